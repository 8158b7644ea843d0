"""Amounts that carry a label, beside it or under it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gst_env.invoice import share
from gst_env.reader.rows import Figure, Row
from gst_env.reader.shapes import FULL_RATES
from gst_env.reader.table import Table
from gst_env.reader.vocabulary import kinds, pattern

HEADS = ("cgst", "sgst", "igst")
_TAXES = (*HEADS, "cess", "tax", "any_tax")


class Labelled(NamedTuple):
    kind: str  # one of those under `amounts` in data/labels.yaml
    paise: int
    row: int
    rate: int | None  # of all heads together, if one is printed with it
    in_table: bool
    beside: tuple[int, ...]  # every amount after the label, this one included


def labelled_amounts(rows: Sequence[Row], table: Table) -> list[Labelled]:
    found, line_rows = [], set(table.rows)
    for at, row in enumerate(rows):
        labels = list(kinds("amounts").finditer(row.money))
        for kind, figures, rate in (
            _beside(row, labels) if _has_amount(row) else _under(row, labels, rows[at + 1 : at + 2])
        ):
            if at not in line_rows or kind in HEADS:
                amounts = tuple(figure.paise for figure in figures)
                inside = (
                    table.start
                    <= at
                    < table.end
                    + (kind == "sgst" and table.end - 1 in line_rows and _half_shown(rows[table.end - 1])) * 4
                )
                found.append(Labelled(kind, _chosen(kind, figures), at, rate, inside, amounts))
    return found


def _half_shown(row: Row) -> bool:
    """Whether a line names CGST alone, so that its SGST follows on a row of its own."""
    return bool(pattern("amounts", "cgst").search(row.money)) and not pattern("amounts", "sgst").search(row.money)


def _has_amount(row: Row) -> bool:
    return any(not figure.percent for figure in row.figures)


def _beside(row: Row, labels: list[re.Match[str]]) -> Iterator[tuple[str, list[Figure], int | None]]:
    reached: list[re.Match[str]] = []
    for index, label in enumerate(labels):
        end = labels[index + 1].start() if index + 1 < len(labels) else len(row.money)
        following = [figure for figure in row.figures if label.end() <= figure.start < end]
        figures = [figure for figure in following if not figure.percent]
        # In `Total (incl. freight) 500` and `Tax Amount: GST 90` the first label is the one that counts.
        joined = reached and re.fullmatch(
            r"(?i) ?(?:[(:&/,+]|and|on|incl\w*\.?|of|[0-9.]+ ?%|@| ){0,6}", row.money[reached[-1].end() : label.start()]
        )
        reached = [*reached, label] if joined and label.lastgroup not in HEADS and "  " not in joined[0] else [label]
        if not figures:
            continue
        gap = re.sub(r"\([^)]*\)", "", row.money[label.end() : figures[0].start])
        kind, reached = reached[0].lastgroup or "", []
        if re.search("[A-Za-z]", pattern("fillers").sub("", gap)) and (
            kind in _TAXES or figures[-1].bare or ":" in gap.rstrip(" :-")
        ):
            continue
        rates = [figure for figure in following if figure.percent]
        rates = rates or [each for each in row.figures if each.percent and 0 <= label.start() - each.end <= 2]
        if kind in _TAXES and not rates and len(figures) > 1 and figures[0].paise in FULL_RATES and figures[0].paise:
            rates, figures = figures[:1], figures[1:]
        if figures := _amounts(figures, row):
            yield kind, figures, _full_rate(kind, rates)


def _amounts(figures: list[Figure], row: Row) -> list[Figure]:
    """Up to the first word that is no unit or filler, leaving out what may be a code or a count of days."""
    kept = figures[:1]
    for figure in figures[1:]:
        if len(row.money[kept[-1].end : figure.start].split()) > 3 or ":" in row.money[kept[-1].end : figure.start]:
            break
        kept.append(figure)
    if (
        all(figure.bare for figure in kept)
        and re.match(r" ?[A-Za-z,]", row.money[kept[-1].end :])
        and not re.match(r"(?i) ?only", row.money[kept[-1].end :])
    ):
        return []
    return kept


def _under(
    row: Row, labels: list[re.Match[str]], below: Sequence[Row]
) -> Iterator[tuple[str, list[Figure], int | None]]:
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
    if not rates or kind not in _TAXES or kind == "cess":
        return None
    rate = rates[0].paise * (2 if kind in ("cgst", "sgst") else 1)
    return rate if FULL_RATES.get(rate) == rate else None


def _chosen(kind: str, figures: list[Figure]) -> int:
    """A sum is the last figure of its row. A tax is the first, unless that is the value that it is charged on."""
    if kind == "taxable":
        return max(figures[:2], key=lambda figure: figure.paise).paise if figures[0].bare else figures[0].paise
    if kind not in _TAXES:
        return figures[-1].paise
    base = figures[0].paise
    charged = [
        each.paise for each in figures[1:2] if any(abs(share(base, r) - each.paise) <= 100 for r in FULL_RATES if r)
    ]
    return (
        charged[0]
        if charged and charged[0] < base
        else figures[1].paise
        if figures[1:] and figures[1].paise * 3 < base
        else base
    )
