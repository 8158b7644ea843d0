"""The amounts that might be the total, the tax and the taxable value, each with how well the page supports it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nlargest
from itertools import accumulate
from typing import NamedTuple

from gst_env.invoice import RUPEE, WHOLE
from gst_env.law.supply import CGST_SGST, IGST
from gst_env.reader.labelled import Labelled
from gst_env.reader.rows import Row
from gst_env.reader.serials import numbers
from gst_env.reader.shapes import MOST_FIGURES, best_shape
from gst_env.reader.table import Table
from gst_env.reader.vocabulary import HEADS, pattern

# How well a candidate is supported.
PRINTED, IN_A_SUM_ROW, LOOSELY_LABELLED, LABELLED = 0, 1, 3, 4
MOST_CANDIDATES = 60
MOST_TOTALS = 12
PAISE_LOST = 2  # in adding figures that were each rounded


class Tax(NamedTuple):
    cgst: int = 0
    sgst: int = 0
    igst: int = 0
    unsplit: int = 0  # printed as GST, under no head

    @property
    def paise(self) -> int:
        return sum(self)


@dataclass
class Page:
    """All that the page says about money."""

    rows: Sequence[Row]
    table: Table
    labelled: list[Labelled]
    in_words: set[int]
    _by_kinds: dict[tuple[str, ...], list[Labelled]] = field(default_factory=dict)

    def of(self, *kinds: str) -> list[Labelled]:
        if kinds not in self._by_kinds:
            self._by_kinds[kinds] = [each for each in self.labelled if each.kind in kinds]
        return self._by_kinds[kinds]

    def names(self, kind: str) -> bool:
        """Whether the table or what follows it has such a label, with an amount or not."""
        rows = self.rows[max(0, self.table.start - 2) if self.table.lines else 0 :]
        return any(pattern("amounts", kind).search(row.money) for row in rows)

    @cached_property
    def amounts(self) -> list[int]:
        """Those outside the table's lines."""
        lines = set(self.table.rows)
        rows = (row for at, row in enumerate(self.rows) if at not in lines)
        return [figure.paise for row in rows for figure in row.figures if not figure.percent and not figure.bare]

    @cached_property
    def lines_value(self) -> int:
        return sum(line.value for line in self.table.lines)

    @cached_property
    def heads_named(self) -> str | None:
        """The tax type, if the page names the heads of one type only."""
        halves, whole = self.names("cgst"), self.names("igst")
        return None if halves == whole else CGST_SGST if halves else IGST

    @cached_property
    def has_two_numbers(self) -> bool:
        """Whether an invoice number stands above the table, and another, plainly labelled, below its heading."""
        found = list(numbers(self.rows))
        above = {each.text for each in found if each.row <= self.table.start}
        return bool(above) and any(each.rank == 0 and each.text not in above for each in found)

    @cached_property
    def tax_and_base(self) -> tuple[int, int] | None:
        """All the rows of tax together, and the value that they imply if each shows its rate."""
        heads = [each for each in self.of(*HEADS) if each.paise]
        bases = [each.paise * WHOLE // each.rate for each in heads if each.rate]
        return (sum(each.paise for each in heads), sum(bases)) if heads and len(bases) == len(heads) else None


def totals(page: Page) -> dict[int, int]:
    found = dict.fromkeys(sorted(set(page.amounts), reverse=True)[:6], PRINTED)
    found |= dict.fromkeys(page.in_words, IN_A_SUM_ROW)
    for kind, support in (("settlement", PRINTED), ("total", LOOSELY_LABELLED), ("grand", LABELLED)):
        for each in page.of(kind)[-MOST_CANDIDATES:]:
            # Some PDFs give a row's columns from right to left, so the total need not be the last figure.
            for amount, its_support in ((max(each.beside), min(support, IN_A_SUM_ROW)), (each.paise, support)):
                found[amount] = max(found.get(amount, 0), its_support)
    found.pop(0, None)
    return {total: found[total] for total in nlargest(MOST_TOTALS, found, key=lambda total: (found[total], total))}


def taxable_values(page: Page) -> dict[int, int]:
    found = dict.fromkeys(page.amounts, PRINTED)
    for each in page.of("total", "grand", "subtotal"):
        found |= dict.fromkeys(each.beside, IN_A_SUM_ROW)
    bases = {each.paise: LOOSELY_LABELLED for each in page.of("subtotal")}
    bases |= {sum(each.beside): LOOSELY_LABELLED for each in page.of("subtotal") if len(each.beside) == 2}
    if page.table.lines:
        # Where the page prints the lines' sum, rounded in its own way, that is the figure.
        printed = [each for each in found if abs(each - page.lines_value) <= PAISE_LOST]
        bases[min(printed, key=lambda each: abs(each - page.lines_value), default=page.lines_value)] = LOOSELY_LABELLED
    freight, discount = (sum(each.paise for each in _once(page.of(kind))) for kind in ("freight", "discount"))
    charges = sum(each.paise for each in _once(page.of("charge")))
    for base in list(bases):
        for change in (freight, -discount, freight - discount, freight + charges - discount):
            bases.setdefault(base + change, LOOSELY_LABELLED)
    found |= bases
    if summary := _summary(page):
        found[sum(value for value, _ in summary)] = LOOSELY_LABELLED
    if labelled := [each.paise for each in page.of("taxable")]:
        found |= dict.fromkeys((sum(labelled), *labelled), LABELLED)
    found.pop(0, None)
    return found


def taxes(page: Page) -> dict[Tax, int]:
    """In order of preference where the arithmetic cannot choose."""
    named = page.heads_named
    found: dict[Tax, int] = {}
    for tax in head_sums([each for each in page.of(*HEADS) if not each.in_table]):
        found.setdefault(tax, LABELLED)
    line_tax = sum(line.tax or 0 for line in page.table.lines)
    found.setdefault(_under_heads(line_tax, CGST_SGST if page.table.halved else named), LOOSELY_LABELLED)
    for tax in head_sums(page.of(*HEADS)):
        found.setdefault(tax, LOOSELY_LABELLED)
    if summary := _summary(page):
        found.setdefault(Tax(*map(sum, zip(*(tax for _, tax in summary), strict=True))), LOOSELY_LABELLED)
    lumps = [each.paise for each in page.of("tax", "any_tax")][:MOST_CANDIDATES]
    sums = [each.beside for each in page.of("total", "grand", "subtotal", "taxable") if len(each.beside) > 1]
    loose = [((*lumps, sum(lumps)), LOOSELY_LABELLED - 1), *((row, IN_A_SUM_ROW) for row in sums[:MOST_CANDIDATES])]
    for amounts, support in (*loose, (page.amounts[-MOST_CANDIDATES * 2 :], PRINTED)):
        for amount, count in Counter(amounts).items():
            if count > 1 and named != IGST and support <= IN_A_SUM_ROW:
                found.setdefault(Tax(amount, amount), support)
            found.setdefault(_under_heads(amount, named), support)
    found.pop(Tax(), None)
    return {tax: found[tax] for tax in nlargest(3 * MOST_CANDIDATES, found, key=found.__getitem__)}


def head_sums(heads: list[Labelled]) -> Iterator[Tax]:
    """Rows of tax may be repeated by a summary or a total, so any first or last run of them may be the whole."""
    cgst, sgst, igst = ([each.paise for each in heads if each.kind == head and each.paise] for head in HEADS)
    yield Tax(sum(cgst), sum(sgst), sum(igst))
    # Parts and labour, say, may each have a column.
    yield Tax(*(sum(sum(each.beside) for each in heads if each.kind == head and each.paise) for head in HEADS))
    for step in (1, -1):
        for halves in zip(accumulate(cgst[::step][:MOST_CANDIDATES]), accumulate(sgst[::step]), strict=False):
            yield Tax(*halves)
        for whole in accumulate(igst[::step][:MOST_CANDIDATES]):
            yield Tax(igst=whole)


def charges(page: Page) -> list[int]:
    """What may be added after tax, or taken off."""
    signs = {"freight": (1,), "discount": (-1,), "charge": (1, -1), "round_off": (1, -1)}
    found = [each for each in _once(page.of(*signs)) if each.kind != "round_off" or each.paise > RUPEE]
    lines = page.table.lines
    outside_gst = sum(line.value for line in lines if line.rate is None) if any(line.tax for line in lines) else 0
    return [
        *(sign * each.paise for each in found[:5] for sign in signs[each.kind]),
        *([outside_gst] * bool(outside_gst)),
    ]


def _once(labelled: list[Labelled]) -> list[Labelled]:
    return list({(each.kind, each.paise): each for each in labelled if each.paise}.values())


def _under_heads(amount: int, tax_type: str | None) -> Tax:
    if tax_type == CGST_SGST:
        return Tax(amount - amount // 2, amount // 2)
    return Tax(igst=amount) if tax_type == IGST else Tax(unsplit=amount)


def _summary(page: Page) -> list[tuple[int, Tax]]:
    """The value and tax of each row in a summary by rate or code, under the table."""
    summary: list[tuple[int, Tax]] = []
    named, labelled = page.heads_named, {each.row for each in page.labelled}
    for at, row in enumerate(page.rows[page.table.end : page.table.end + MOST_CANDIDATES], page.table.end):
        figures = row.figures[-MOST_FIGURES:]
        if at not in labelled and (shape := best_shape(figures)) and shape.taxes and shape.value:
            if len(summary) > 1 and figures[shape.value].paise == sum(value for value, _ in summary):
                break  # its own total
            tax = figures[shape.taxes[0]].paise
            summary.append(
                (figures[shape.value].paise, Tax(tax, tax) if shape.parts == 2 else _under_heads(tax, named))
            )
    return summary
