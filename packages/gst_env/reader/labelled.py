"""Amounts that carry a label, beside it or under it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gst_env.reader.rows import Figure, Row
from gst_env.reader.shapes import FULL_RATES
from gst_env.reader.table import Table
from gst_env.reader.vocabulary import HEADS, TAXES, kinds, pattern

_OTHER_HALF_WITHIN = 6  # rows
_JOINS_LABELS = re.compile(r"(?:[(:&/,+@ ]|and|on|incl\w*\.?|of|[0-9.]{1,5} ?%){0,6}", re.IGNORECASE)
_RUNS_ON = re.compile(r" ?(?!only)[a-z,]", re.IGNORECASE)

_Found = tuple[str, list[Figure], int | None]  # a label's kind, its amounts and its rate


class Labelled(NamedTuple):
    kind: str  # one of those under `amounts` in data/labels.yaml
    paise: int
    row: int
    rate: int | None  # of all heads together, if one is printed with it
    in_table: bool
    beside: tuple[int, ...]  # every amount after the label, this one included


def labelled_amounts(rows: Sequence[Row], table: Table) -> list[Labelled]:
    found, table_end = [], table.end
    line_totals = {at: line.value + (line.tax or 0) for at, line in zip(table.rows, table.lines, strict=True)}
    if table.rows and _shows_one_half(rows[table.rows[-1]]):
        table_end += _OTHER_HALF_WITHIN
    for at, row in enumerate(rows):
        labels = list(kinds("amounts").finditer(row.money))
        has_amount = any(not figure.percent for figure in row.figures)
        for kind, figures, rate in _beside(row, labels) if has_amount else _under(row, labels, rows[at + 1 : at + 2]):
            paise = _chosen(kind, figures)
            # On a line's own row, a head's name may be followed by the quantity or the line's total instead.
            if at not in line_totals or (kind in HEADS and paise != line_totals[at] and not figures[0].bare):
                inside = table.start <= at < (table_end if kind == "sgst" else table.end)
                amounts = tuple(figure.paise for figure in figures)
                found.append(Labelled(kind, paise, at, rate, inside, amounts))
    return found


def _shows_one_half(row: Row) -> bool:
    """Whether a line names CGST alone, so that its SGST follows on a row of its own."""
    return bool(pattern("amounts", "cgst").search(row.money)) and not pattern("amounts", "sgst").search(row.money)


def _beside(row: Row, labels: list[re.Match[str]]) -> Iterator[_Found]:
    first = None  # of a run of labels, as in `Total (incl. freight) 500`; it is the one that counts
    for index, label in enumerate(labels):
        between = row.money[labels[index - 1].end() : label.start()] if first else "  "
        if first is None or label.lastgroup in HEADS or "  " in between or not _JOINS_LABELS.fullmatch(between):
            first = label
        end = labels[index + 1].start() if index + 1 < len(labels) else len(row.money)
        following = [figure for figure in row.figures if label.end() <= figure.start < end]
        figures = [figure for figure in following if not figure.percent]
        if not figures:
            continue
        kind, first = first.lastgroup or "", None
        if not _reaches(kind, row.money[label.end() : figures[0].start], figures):
            continue
        rates = [figure for figure in following if figure.percent]
        rates = rates or [each for each in row.figures if each.percent and 0 <= label.start() - each.end <= 2]
        if kind in TAXES and not rates and len(figures) > 1 and FULL_RATES.get(figures[0].paise):
            rates, figures = figures[:1], figures[1:]
        if figures := _amounts(figures, row):
            yield kind, figures, _full_rate(kind, rates)


def _reaches(kind: str, gap: str, figures: list[Figure]) -> bool:
    """Over fillers always; over other words only to a plain amount that no other label claims, and never for a tax."""
    gap = re.sub(r"\([^)]*\)", "", gap)
    if gap.strip(" :") == "%" and len(figures) == 1 and figures[0].paise in FULL_RATES:
        return False  # `IGST % 18`
    if not re.search("[A-Za-z]", pattern("fillers").sub("", gap)):
        return True
    return kind not in TAXES and not figures[-1].bare and ":" not in gap.rstrip(" :-")


def _amounts(figures: list[Figure], row: Row) -> list[Figure]:
    """Up to the next column's words; none if they are bare numbers that run on into words, like `30 days`."""
    kept = figures[:1]
    for figure in figures[1:]:
        between = row.money[kept[-1].end : figure.start]
        if len(between.replace("|", " ").split()) > 3 or ":" in between:
            break
        kept.append(figure)
    return [] if all(figure.bare for figure in kept) and _RUNS_ON.match(row.money, kept[-1].end) else kept


def _under(row: Row, labels: list[re.Match[str]], below: Sequence[Row]) -> Iterator[_Found]:
    if not labels or not below or re.search("[A-Za-z]{2}", below[0].money):
        return
    figures = [figure for figure in below[0].figures if not figure.percent]
    if len(labels) == len(figures):
        for label, figure in zip(labels, figures, strict=True):
            rates = [each for each in (*row.figures, *below[0].figures) if each.percent] if len(labels) == 1 else []
            yield label.lastgroup or "", [figure], _full_rate(label.lastgroup or "", rates)
    elif figures and len(labels) == 1 and labels[0].lastgroup in ("total", "grand"):
        yield labels[0].lastgroup, figures, None


def _full_rate(kind: str, rates: list[Figure]) -> int | None:
    if not rates or kind not in TAXES or kind == "cess":
        return None
    rate = rates[0].paise * (2 if kind in ("cgst", "sgst") else 1)
    return rate if FULL_RATES.get(rate) == rate else None


def _chosen(kind: str, figures: list[Figure]) -> int:
    """A sum is the last figure of its row. A tax is the first, unless that is the value that it is charged on."""
    first, second = figures[0].paise, figures[:2][-1].paise
    if kind == "taxable":
        return max(first, second) if figures[0].bare else first
    if kind in TAXES:
        return second if 2 * second < first else first
    return figures[-1].paise
