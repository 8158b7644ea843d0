"""The table of lines."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from gst_env.invoice import RUPEE, Line
from gst_env.reader.rows import Figure, Row
from gst_env.reader.shapes import FULL_RATES, MOST_FIGURES, Shape, best_shape, discount_of, implied_rate
from gst_env.reader.vocabulary import HEADS, TAXES, kinds, pattern

HEADING_ROWS = 4
MOST_SHAPES = 4
CODE_LENGTHS = (4, 6, 8)

_SERIAL = re.compile(r"[\s|]*[0-9]{1,3}[.)]?[\s|]+(?=[A-Za-z]|[0-9]{4,8}\s+[A-Za-z])")
_LABELLED_CODE = re.compile(r"\b(?:hsn|sac)(?:\W|sac|code|no)*([0-9]{4,8})(?![0-9]|[.,][0-9])", re.IGNORECASE)
_ANY_CODE = re.compile(r"(?<![0-9.,])[0-9]{4}(?:[ .]?[0-9]{2}){0,2}(?![0-9]|[.,][0-9])")
_RATE_HEADING = re.compile(r"(?:gst|tax)\s*(?:\(?%|rate)|%\s*(?:gst|tax)", re.IGNORECASE)
_ALSO_IN_PROSE = {"total", "amount", "value", "taxable", "goods", "services", "service"}
_SUMS = ("taxable", "grand", "subtotal", "total", "round_off")


class Table(NamedTuple):
    start: int  # the heading's row, or failing one the first line's
    end: int  # the row after the last line
    lines: list[Line]
    rows: list[int]  # of each line
    halved: bool | None  # whether the lines' tax is shown in halves; None if they show none


class _Entry(NamedTuple):
    row: int
    figures: list[Figure]
    shape: Shape | None


def read_table(rows: Sequence[Row]) -> Table:
    heading = next((at for at, row in enumerate(rows) if _is_heading(row)), None)
    entries = _entries(rows, heading)
    if not entries:
        start = len(rows) if heading is None else heading
        return Table(start, start, [], [], None)
    start = entries[0].row if heading is None else heading
    headings = " ".join(row.text for row in rows[max(0, start - 1) : min(start + HEADING_ROWS, entries[0].row)])
    if re.search("(?i)discount.*total|total.*discount", headings):
        entries = [entry for entry in entries if not _is_waived(entry)] or entries
    entries = _aligned(entries, plain=not re.search(r"(?i)dis|less|incl|mrp|free|rebate", headings))
    ends = [*(entry.row for entry in entries[1:]), min(len(rows), entries[-1].row + HEADING_ROWS + 1)]
    blocks = [rows[entry.row : end] for entry, end in zip(entries, ends, strict=True)]
    if any(_LABELLED_CODE.search(row.text) for row in rows[start : entries[0].row]):
        starts = [start, *(entry.row + 1 for entry in entries[:-1])]
        blocks = [rows[first : entry.row + 1][::-1] for entry, first in zip(entries, starts, strict=True)]
    lines = [_line(entry, block, headings) for entry, block in zip(entries, blocks, strict=True)]
    if len(coded := [line for line in lines if line.hsn]) == len(lines) - 1 and len(coded) > 1:
        lines = [_uncoded(line, block) for line, block in zip(lines, blocks, strict=True)]
    halves = {entry.shape.parts == 2 for entry in entries if entry.shape and entry.shape.taxes}
    return Table(start, entries[-1].row + 1, lines, [entry.row for entry in entries], max(halves, default=None))


def _is_heading(row: Row) -> bool:
    words = {match[0].lower() for match in pattern("columns").finditer(row.text)}
    if words <= _ALSO_IN_PROSE or not all(figure.percent or figure.bare for figure in row.figures):
        return False
    return len(words) >= (4 if ":" in row.text else 3 if len(row.text.split()) > 12 else 2)


def _entries(rows: Sequence[Row], heading: int | None) -> list[_Entry]:
    """The rows that hold lines, from the heading to the first sum."""
    entries: list[_Entry] = []
    headings = {rows[heading - 1].text, rows[heading].text} if heading else set()
    for at in range(0 if heading is None else heading + 1, len(rows)):
        row = rows[at]
        if pattern("continues").search(row.text) or (row.text in headings and not row.figures):
            continue
        if not entries and not row.figures:
            headings.add(row.text)  # to be passed over when a later page repeats it
        elif not row.figures and _heads_a_summary(row):
            break
        serial = _SERIAL.match(row.money)
        figures = [figure for figure in row.figures if not serial or figure.start >= serial.end()][-MOST_FIGURES:]
        if not figures:
            continue
        amounts = [figure for figure in figures if figure.has_paise and figure.hundredths]
        kind = _opening_label(row, numbered=bool(serial))
        shape = best_shape(figures)
        product = shape is not None and shape.quantity is not None
        if kind in _SUMS and not (product and len(re.findall("[A-Za-z]{3,}", row.money)) > 3):
            if entries and not any(pattern("continues").search(each.text) for each in rows[at + 1 : at + 3]):
                break
        elif kind in TAXES and not product:
            if entries and amounts and not _shows_tax(entries[-1], rows):
                break
        elif shape and (serial or (heading is not None and product and len(figures) < 6) or _has_fraction(figures)):
            entries.append(_Entry(at, figures, shape))
        elif heading is not None and amounts and (serial or (len(amounts) > 1 and kind is None)):
            entries.append(_Entry(at, figures, None))
    return entries


def _is_waived(entry: _Entry) -> bool:
    """A charge that is discounted in full ends in a nil value, tax and total."""
    return not any(figure.hundredths for figure in entry.figures[-3:])


def _has_fraction(figures: list[Figure]) -> bool:
    return any(not figure.bare and not figure.percent for figure in figures)


def _opening_label(row: Row, *, numbered: bool) -> str | None:
    """The kind of a label that neither a description nor a line's amounts come before."""
    label = kinds("amounts").search(row.money)
    if label is None or re.search(r"[A-Za-z]{5}|[0-9]{4}", row.money[: label.start()]):
        return None
    if numbered and label.lastgroup not in HEADS:  # a ledger may number its rows of tax along with its lines
        return None
    if _LABELLED_CODE.search(row.text, label.end()) and label.lastgroup in _SUMS:
        return None  # a product's name begins with it
    if label.lastgroup == "freight" and sum(each.has_paise for each in row.figures) > 3 and row.figures[-1].hundredths:
        return None  # it fills the columns as a line does
    return label.lastgroup if sum(each.has_paise for each in row.figures if each.end <= label.start()) < 2 else None


def _heads_a_summary(row: Row) -> bool:
    named = {label.lastgroup for label in kinds("amounts").finditer(row.money)}
    return len(named) > 2 and not named.isdisjoint(TAXES) and "," not in row.text


def _shows_tax(entry: _Entry, rows: Sequence[Row]) -> bool:
    """Whether a row of tax under this line may be the line's own rather than the invoice's."""
    return bool(entry.shape and entry.shape.taxes) or bool(pattern("amounts", "cgst").search(rows[entry.row].money))


def _aligned(entries: list[_Entry], *, plain: bool) -> list[_Entry]:
    """Give a row whose arithmetic fails the columns of the rows like it, so that the rules can say what is wrong."""
    votes = Counter((entry.shape, _look(entry.figures, entry.shape)) for entry in entries if entry.shape)
    common = sorted(votes, key=lambda vote: (-votes[vote], -vote[0].weight))[:MOST_SHAPES]
    aligned = []
    for entry in entries:
        own = shape = entry.shape
        for usual, look in common:
            fuller = own is None or (usual.weight > own.weight and (own.value == usual.value or votes[usual, look] > 1))
            if fuller and _look(entry.figures, usual) == look:
                holds = own is not None and own.quantity is not None and own.value == usual.value
                shape = (
                    own._replace(taxes=usual.taxes, total=usual.total, parts=usual.parts) if own and holds else usual
                )
                break
        aligned.append(entry._replace(shape=shape or _by_position(entry.figures, plain)))
    return aligned


def _by_position(figures: list[Figure], plain: bool) -> Shape:
    """The last amount is the value. In a table without discounts, a count and one more amount before it multiply."""
    counted = [at for at in range(-len(figures), 0) if not figures[at].percent]
    amounts = [at for at in counted if figures[at].has_paise]
    if plain and len(counted) > 2 and amounts == counted[-2:] and len(figures[counted[-3]].text) < min(CODE_LENGTHS):
        return Shape(counted[-1], counted[-3], counted[-2])
    return Shape(amounts[-1])


def _look(figures: list[Figure], shape: Shape) -> tuple[tuple[bool, bool], ...]:
    """How the figures that a shape spans are written. Rows of one table agree in this."""
    return tuple((figure.percent, figure.bare) for figure in figures[min(shape.places) :])


def _line(entry: _Entry, block: Sequence[Row], headings: str) -> Line:
    figures, shape = entry.figures, entry.shape or Shape(-1)
    tax = None
    if shape.taxes:
        tax = sum(figures[at].paise for at in shape.taxes) * shape.parts // len(shape.taxes)
    value = figures[shape.value].paise if shape.value else figures[shape.total or -1].paise - (tax or 0)
    if shape.total and tax is None:
        tax = figures[shape.total].paise - value
    quantity = price = None
    discount = 0
    if shape.quantity and shape.price and not _gross_only(headings):
        quantity, price = figures[shape.quantity].hundredths / RUPEE, figures[shape.price].hundredths
        if shape.discount:
            discount = _discount(figures[shape.discount], quantity, quantity * price, value, headings)
    spare = [figures[at] for at in range(-len(figures), 0) if at not in shape.places]
    implied = tax and implied_rate(value, tax)
    # A rate on a row nearby may be the next line's, so it is no ground for doubting a tax that works out.
    rate = _printed_rate(spare, block if implied is None else block[:1], headings, figures[min(shape.places)].start)
    rate = rate if implied is None else rate or implied
    return Line(value, rate, _code(spare, block, headings, rate), quantity, price, discount, tax)


def _code(spare: list[Figure], block: Sequence[Row], headings: str, rate: int | None) -> str | None:
    """Labelled, on the line's row or one nearby that shows no other rate; or else in a column of its own."""
    own = [block[0], *(row for row in block[1:] if rate is None or not _shows_other_rate(row, rate))]
    code = next((match[1] for row in own if (match := _LABELLED_CODE.search(row.text))), None)
    if code is None and re.search(r"(?i)hsn|sac\b", headings):
        codes = [each for each in spare if each.bare and len(each.text) in CODE_LENGTHS]
        return max(reversed(codes), key=lambda each: len(each.text)).text if codes else None
    return code


def _shows_other_rate(row: Row, rate: int) -> bool:
    rates = [each.paise for each in _rates_of_tax(row)]
    return bool(rates) and not any(rate in (each, 2 * each) for each in rates)


def _rates_of_tax(row: Row) -> list[Figure]:
    """Percentages that follow a tax's name."""
    rates = [figure for figure in row.figures if figure.percent and figure.paise in FULL_RATES]
    return [figure for figure in rates if re.search(r"(?i)gst\W*$", row.money[: figure.start])]


def _gross_only(headings: str) -> bool:
    """Whether the table gives what the whole quantity comes to, and no price for one."""
    return "gross" in headings.lower() and not re.search("(?i)price|rate|mrp", headings)


def _discount(figure: Figure, quantity: Decimal, gross: Decimal, value: int, headings: str) -> int:
    readings = list(discount_of(figure, quantity, gross))
    fitting = [off for off in readings if abs(gross - off - value) <= RUPEE]
    as_share = re.search(r"(?i)dis\w*\.?\s*\(?%", headings)
    return (fitting or readings[-1:] * bool(as_share) or readings or [0])[0]


def _printed_rate(spare: list[Figure], block: Sequence[Row], headings: str, columns_start: int) -> int | None:
    """Beside the figures, or under them after a tax's name; without its % sign only if a heading announces it."""
    candidates = [each for each in spare if each.percent and each.paise in FULL_RATES]
    if not candidates:
        wordy = [row for row in block[1:] if all(each.percent or each.bare for each in row.figures)]
        candidates = [figure for row in wordy for figure in _rates_of_tax(row)]
    if not candidates and _RATE_HEADING.search(headings):
        candidates = [each for each in spare if each.paise in FULL_RATES and each.start > columns_start]
    rates = {FULL_RATES[each.paise] for each in candidates}
    return max(rates) if len(rates - {0}) <= 1 and rates else None


def _uncoded(line: Line, block: Sequence[Row]) -> Line:
    """Mark the one line without a code, if it is a line of goods with nothing near it that could be one."""
    if line.hsn or line.quantity is None or pattern("incidentals").search(block[0].text):
        return line
    own = {str(line.quantity), str(line.value // RUPEE), str(int(line.price or 0) // RUPEE)}
    near = [match[0] for row in block[:2] for match in _ANY_CODE.finditer(row.money) if match[0] not in own]
    return line if near else line._replace(hsn="")
