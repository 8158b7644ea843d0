"""Several invoices in one document."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from auditgym.files.documents import PAGE_BREAK
from gst_env.reader.gstins import gstins_in, parties
from gst_env.reader.rows import Row, rows_of
from gst_env.reader.serials import Number, numbers
from gst_env.reader.titles import TITLE_WITHIN, document_title
from gst_env.reader.vocabulary import pattern

_LATER_PAGE = re.compile(r"page\W*(?:no\W*)?(?:[2-9]|[1-9][0-9])", re.IGNORECASE)


class Found(NamedTuple):
    page: int  # its first
    rows: list[Row]
    loose: bool  # nothing marks where it meets its neighbour, so it may hold the other's letterhead or footer


def invoices_in(text: str) -> Iterator[Found]:
    """A page goes with the one before unless it shows another number."""
    first_page, rows, loose = 1, list[Row](), False
    number: Number | None = None
    gstins, seen = set[str](), set[tuple[str, ...]]()
    for page, page_text in enumerate(text.split(PAGE_BREAK), 1):
        for part, loosely_cut in _parts(rows_of(page_text)):
            own = next(numbers(part), None)
            supplier = next((gstin for row in part for _, gstin in gstins_in(row)), None)
            if own and number:
                other_supplier = supplier is not None and bool(gstins) and supplier not in gstins
                fresh = own.rank <= max(number.rank, 1) and own.text != number.text
                fresh = fresh or (other_supplier and _opens(part)) or (own.text != number.text and _opens(part))
            else:
                fresh = _opens(part) and _has_total(rows)
            if fresh:
                yield Found(first_page, rows, loose)
                rows, number, gstins, seen, loose = [], None, set(), set(), False
            # The copies for the transporter and the supplier repeat the original's figures.
            figures = tuple(figure.text for row in part for figure in row.figures if not figure.bare)
            if not figures or figures not in seen:
                first_page = first_page if rows else page
                rows += part
                loose |= loosely_cut
            seen.add(figures)
            number = number or own
            gstins |= {gstin for row in part for _, gstin in gstins_in(row)}
    if rows:
        yield Found(first_page, rows, loose)


def _opens(rows: list[Row]) -> bool:
    titled = document_title(rows[:TITLE_WITHIN]) is not None
    return titled and _has_total(rows) and not any(_LATER_PAGE.search(row.text) for row in rows)


def _has_total(rows: list[Row]) -> bool:
    return any(pattern("amounts", kind).search(row.money) for row in rows for kind in ("grand", "total"))


def _parts(rows: list[Row]) -> Iterator[tuple[list[Row], bool]]:
    """One page, or a text without page breaks, cut between invoices of different numbers; and whether loosely."""
    found = sorted(numbers(rows), key=lambda each: each.row)
    start, loose_start = 0, False
    for (before, after), limit in zip(pairwise(found), [*(each.row for each in found[2:]), len(rows)], strict=False):
        first_sum = next((at for at in range(before.row + 1, after.row) if _is_sum(rows, at)), None)
        if before.text == after.text or first_sum is None:
            continue
        titles = [at for at in range(first_sum + 1, after.row + 1) if _is_title(rows[at])]
        # Without a title, a second number may be no more than a receipt's or a remittance slip's.
        priced = any(_is_sum(rows, at) for at in range(after.row, limit))
        priced = priced and any(map(gstins_in, rows[first_sum:limit]))
        if titles or (priced and after.rank <= max(before.rank, 1)):
            headed = bool(titles) and titles[-1] < after.row
            cut = _end_of_invoice(rows, first_sum, titles[-1] if titles else after.row, headed=headed)
            if titles and parties(rows[start:cut], cut - start).supplier is None:
                cut = titles[-1]  # its GSTIN is in its footer
            loose_end = not _is_title(rows[cut]) or any(map(gstins_in, rows[first_sum:cut]))
            yield rows[start:cut], loose_start or loose_end
            start, loose_start = cut, loose_end
    if rows[start:]:
        yield rows[start:], loose_start


def _is_sum(rows: list[Row], at: int) -> bool:
    """A total's label with a figure beside it, or with figures alone under it."""
    below = rows[at + 1 : at + 2]
    filled = rows[at].figures or any(row.figures and not any(map(str.isalpha, row.money)) for row in below)
    return bool(filled) and _has_total([rows[at]])


def _is_title(row: Row) -> bool:
    return bool(pattern("titles", "tax_invoice").search(row.text)) or row.text.strip().lower() == "invoice"


def _end_of_invoice(rows: list[Row], first_sum: int, limit: int, *, headed: bool) -> int:
    """After its last closing row or amount; what follows is the next one's letterhead."""
    for at in range(limit - 1, first_sum, -1):
        row = rows[at]
        if pattern("endings").search(row.text) or any(figure.has_paise for figure in row.figures):
            return at + 1
        if headed and pattern("footings").search(row.text):
            return at + 1
    return first_sum + 1
