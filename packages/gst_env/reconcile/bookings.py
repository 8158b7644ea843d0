"""From the register's rows to its documents: adding up lines, and finding what was booked twice."""

from collections.abc import Hashable, Iterable, Iterator

from gst_env.reconcile.documents import HEADS, TOLERANCE, Document, added_up, amounts_agree
from gst_env.reconcile.identity import Entry


def gather(rows: Iterable[Document]) -> list[Entry]:
    """One entry for each supplier, number and date."""
    entries: dict[Hashable, Entry] = {}
    for position, row in enumerate(rows):
        entry = Entry(row)
        first = entries.setdefault(
            (entry.party, entry.number, row.day, row.reduces) if entry.number else position, entry
        )
        if first is not entry:
            first.lines.append(row)
    for entry in entries.values():
        if len(entry.lines) > 1:
            _read_as(entry, *_without_repeats(entry.lines, by_voucher=True))
    return list(entries.values())


def reconsider(entry: Entry, reported: Document) -> None:
    """Two equal rows may be two lines or one booking twice. Take the reading that GSTR-2B bears out, if any."""
    if len(entry.lines) + len(entry.repeats) > 1 and not amounts_agree(entry.document, reported):
        for lines, repeats in _readings([*entry.lines, *entry.repeats], reported):
            if amounts_agree(added_up(lines), reported):
                _read_as(entry, lines, repeats)
                return


def rebooked(entries: list[Entry]) -> dict[Entry, Entry]:
    """Unpaired entries that repeat another under a retyped number or another date, each with the one it repeats."""
    # Taking a number apart is the costly step, so it is spared those whose tax is like no unpaired entry's.
    suspects = {_band(entry, step) for entry in entries if not entry.partner for step in (-1, 0, 1)}
    near = [entry for entry in entries if entry.number and _band(entry) in suspects]
    firsts: dict[Hashable, Entry] = {}
    repeats = {}
    for entry in sorted(near, key=lambda entry: not entry.partner):
        for number in (entry.serial or entry.number, entry.squeezed):
            first = firsts.setdefault((_supplier(entry), entry.year, entry.document.reduces, number), entry)
            if first is entry or entry.partner or not first.same_series(entry):
                continue
            if amounts_agree(first.document, entry.document):
                repeats[entry] = first
                break
    return repeats


def vouchers(rows: list[Document]) -> list[list[Document]]:
    """The rows by voucher. One without a voucher number stands alone."""
    grouped: dict[Hashable, list[Document]] = {}
    for position, row in enumerate(rows):
        grouped.setdefault(row.voucher or position, []).append(row)
    return list(grouped.values())


def _supplier(entry: Entry) -> str | None:
    return entry.pan or entry.party


def _band(entry: Entry, step: int = 0) -> Hashable:
    return _supplier(entry), (entry.document.tax or 0) // (len(HEADS) * TOLERANCE) + step


def _readings(rows: list[Document], reported: Document) -> Iterator[tuple[list[Document], list[Document]]]:
    yield rows, []
    yield _without_repeats(rows, by_voucher=False)
    bookings = vouchers(rows)
    for lines in bookings:
        if amounts_agree(added_up(lines), reported):
            yield lines, [row for other in bookings if other is not lines for row in other]


def _without_repeats(rows: list[Document], *, by_voucher: bool) -> tuple[list[Document], list[Document]]:
    """The rows that count, and those that repeat an earlier one's amounts (`by_voucher`: outside its voucher)."""
    firsts: dict[Hashable, Document] = {}
    lines, repeats = list[Document](), list[Document]()
    for row in rows:
        first = firsts.setdefault((row.taxable, row.tax), row)
        counts = first is row or (by_voucher and row.voucher is not None and row.voucher == first.voucher)
        (lines if counts else repeats).append(row)
    return lines, repeats


def _read_as(entry: Entry, lines: list[Document], repeats: list[Document]) -> None:
    entry.document, entry.lines, entry.repeats = added_up(lines), lines, repeats
