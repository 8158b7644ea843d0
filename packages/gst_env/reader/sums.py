"""The taxable value, tax and total: the best-supported candidates that add up, or else what the labels say."""

import re
from collections.abc import Iterator
from heapq import nlargest
from itertools import chain, combinations, product
from typing import NamedTuple

from gst_env.invoice import RUPEE, share, to_rupee
from gst_env.law.discrepancies import ROUNDING, tax_on
from gst_env.law.rates import SLABS
from gst_env.reader import candidates
from gst_env.reader.candidates import IN_A_SUM_ROW, LABELLED, LOOSELY_LABELLED, PAISE_LOST, PRINTED, Page, Tax
from gst_env.reader.shapes import implied_rate
from gst_env.reader.vocabulary import HEADS, pattern

# Points for a set of figures, beside the support that each has alone.
_EXACT, _AT_A_RATE, _IN_WORDS, _IN_ONE_ROW, _EXTRA = 1.5, 3, 5, 4, -1

_PAYMENT_WITHIN = 2  # rows
_SMALLEST_IN_ROW = 4
_MOST_SUM_ROWS = 8
_RATE_OF_TAX = re.compile(r"GST\W{0,4}[1-9][0-9.]{0,4} ?%|(?<![0-9.])[1-9][0-9.]{0,4} ?% ?[CSI]?GST")


class _Balance(NamedTuple):
    taxable: int
    tax: Tax
    cess: int
    other: int
    round_off: int
    total: int


class Sums(NamedTuple):
    taxable: int | None = None
    tax: Tax | None = None
    cess: int = 0
    other: int = 0
    round_off: int = 0
    total: int | None = None


def read_sums(page: Page, *, reverse_charge: bool) -> Sums:
    totals, values, taxes = candidates.totals(page), candidates.taxable_values(page), candidates.taxes(page)
    if _may_be_untaxed(page, taxes, reverse_charge):
        taxes[Tax()] = IN_A_SUM_ROW
    if max(totals.values(), default=PRINTED) >= LOOSELY_LABELLED:
        totals = {total: support for total, support in totals.items() if support > PRINTED}
    best = max(_balances(page, totals, values, taxes, reverse_charge), key=lambda each: each[0], default=None)
    return _as_stated(page, best[1], totals, values) if best else _unbalanced(page, totals, values, taxes)


def at_a_rate(page: Page, taxable: int, tax: int) -> bool:
    """Whether the tax is what one slab, the lines' rates or the rates beside the taxes give on the taxable value."""
    if not tax:
        return False
    if implied_rate(taxable, tax) is not None:
        return True
    if page.tax_and_base and page.tax_and_base[0] == tax and abs(page.tax_and_base[1] - taxable) <= ROUNDING:
        return True
    extra = taxable - page.lines_value
    if abs(extra) > ROUNDING and all(extra != each.paise for each in page.of("freight")):
        return False
    return abs((tax_on(page.table.lines, extra) or 0) - tax) <= min(ROUNDING, tax // 10)


def _misfit(taxable: int, tax: int) -> int:
    return min(abs(share(taxable, slab) - tax) for slab in SLABS)


def explained(page: Page, gap: int) -> bool:
    """Whether a gap is an amount on the page, or two labelled ones together: a charge that was not understood."""
    gap = abs(gap)
    labelled = {each.paise for each in page.labelled if each.kind != "round_off"}
    pairs = combinations(sorted(labelled)[: candidates.MOST_CANDIDATES], 2)
    whole = [
        each.paise
        for row in page.rows[page.table.end :]
        for each in row.figures[-1:]
        if each.end >= len(row.money.rstrip())
    ]
    return any(abs(gap - amount) < ROUNDING for amount in (*page.amounts, *labelled, *whole)) or any(
        abs(gap - first - second) <= PAISE_LOST for first, second in pairs
    )


def _may_be_untaxed(page: Page, taxes: dict[Tax, int], reverse_charge: bool) -> bool:
    """Not if an amount is labelled as tax; nor if a rate is shown, unless something says why none is charged."""
    if any(support >= LOOSELY_LABELLED - 1 for support in taxes.values()):
        return False
    excused = reverse_charge or page.of(*HEADS, "taxable") or any(pattern("lut").search(row.text) for row in page.rows)
    rated = any(line.rate for line in page.table.lines) or any(_RATE_OF_TAX.search(row.money) for row in page.rows)
    return bool(excused) or not rated


def _balances(
    page: Page, totals: dict[int, int], values: dict[int, int], taxes: dict[Tax, int], reverse_charge: bool
) -> Iterator[tuple[float, _Balance]]:
    """Every way in which the candidates add up, with its points."""
    by_rupee: dict[int, list[int]] = {}
    for value in values:
        by_rupee.setdefault(value // RUPEE, []).append(value)
    cesses = [each.paise for each in page.of("cess")]
    cesses = [sum(cesses), *cesses[-2:]]
    charges = candidates.charges(page)
    extras = {sum(chosen): count for count in (3, 2, 1, 0) for chosen in combinations(charges, count)}
    roundings = {0, *(sign * each.paise for each in page.of("round_off") for sign in (1, -1) if each.paise <= RUPEE)}
    sum_rows = [set(each.beside) for each in page.of("total", "grand") if len(each.beside) > 2][-_MOST_SUM_ROWS:]
    if page.names("cess") and not any(cesses):
        cesses = sorted(set().union(*sum_rows))[:_SMALLEST_IN_ROW]  # it has a column, and no label of its own
    offered = [value for value, support in values.items() if support >= LOOSELY_LABELLED][-candidates.MOST_CANDIDATES :]
    for tax, tax_support in taxes.items():
        collected = {tax.paise, 0} if reverse_charge and tax_support >= LOOSELY_LABELLED else {tax.paise}
        for total, cess, other, added in product(totals, dict.fromkeys((0, *cesses)), extras, collected):
            rest = total - added - cess - other
            points = 1.5 * totals[total] + _IN_WORDS * (total in page.in_words) + tax_support + _EXTRA * extras[other]
            for value in chain.from_iterable(by_rupee.get(rest // RUPEE + step, ()) for step in (-1, 0, 1)):
                exact = any(abs(rest - value - each) <= PAISE_LOST for each in roundings)
                if not exact and (abs(rest - value) >= ROUNDING or (total % RUPEE and values[value] <= IN_A_SUM_ROW)):
                    continue
                fits = at_a_rate(page, value, tax.paise)
                if (fits or not cess or page.of("cess")) and _credible(
                    tax, tax_support, value, values[value], totals[total], fits
                ):
                    together = tax.paise and any({value, max(tax), total} <= row for row in sum_rows)
                    bonus = values[value] + _EXACT * exact + _AT_A_RATE * fits + _IN_ONE_ROW * bool(together)
                    yield (
                        points + bonus - abs(rest - value) / 1000,
                        _Balance(value, tax, cess, other, rest - value, total),
                    )
            if added and not other and tax_support > PRINTED and totals[total] > PRINTED:
                for rounding in roundings:
                    if _may_be_worked_back(page, offered, rest - rounding, added):
                        yield points + _AT_A_RATE - 1, _Balance(rest - rounding, tax, cess, 0, rounding, total)


def _may_be_worked_back(page: Page, offered: list[int], taxable: int, tax: int) -> bool:
    """The total less the tax is the taxable value only if it fits the tax better than any that the page offers."""
    if not at_a_rate(page, taxable, tax):
        return False
    return all(
        implied_rate(value, tax) and _misfit(value, tax) > _misfit(taxable, tax) + 5 * PAISE_LOST
        for value in offered
        if at_a_rate(page, value, tax)
    )


def _credible(tax: Tax, tax_support: int, value: int, value_support: int, total_support: int, fits: bool) -> bool:
    if not tax.paise:
        return value_support >= LOOSELY_LABELLED and total_support > PRINTED
    supported = tax_support > PRINTED and total_support > PRINTED and tax_support + value_support > IN_A_SUM_ROW
    return fits or (supported and 2 * tax.paise < value)


def _as_stated(page: Page, balance: _Balance, totals: dict[int, int], values: dict[int, int]) -> Sums:
    """Figures that add up are not always those that the invoice states: a plainly labelled one has the last word."""
    sums = Sums(*balance)
    total = _stated_total(page, totals)
    if total and balance.total in page.in_words and _is_of_payment(page, total):
        total = None
    if total and totals[total] > max(totals[balance.total], IN_A_SUM_ROW) and total > balance.taxable / 2:
        gap = total - balance.total
        if abs(gap) <= ROUNDING:
            sums = sums._replace(total=total, round_off=sums.round_off + gap)
        elif total != balance.taxable and not explained(page, gap):
            sums = sums._replace(total=total)
        elif totals[total] == LABELLED and all(abs(abs(gap) - e.paise) > ROUNDING for e in page.of("settlement")):
            sums = sums._replace(total=total, other=sums.other + gap)
    labelled = {each.paise for each in page.of("taxable")} - {0}
    if len(labelled) == 1 and values.get(balance.taxable, PRINTED) < LABELLED:
        taxable = labelled.pop()
        if not explained(page, taxable - balance.taxable) and all(taxable != each.value for each in page.table.lines):
            sums = sums._replace(taxable=taxable)
    return sums._replace(tax=_stated_tax(page, balance.tax))


def _is_of_payment(page: Page, total: int) -> bool:
    """One payment may cover all the invoices of an order, and its record may call that sum the invoice's value."""
    rows = [each.row for each in page.of("grand", "total") if each.paise == total]
    near = (page.rows[max(0, at - _PAYMENT_WITHIN) : at + 1] for at in rows)
    return bool(rows) and all(any(pattern("payment").search(row.text) for row in block) for block in near)


def _stated_tax(page: Page, balancing: Tax) -> Tax:
    heads = [each for each in page.of(*HEADS) if not each.in_table and each.paise]
    if sorted(each.kind for each in heads) not in (["igst"], ["cgst", "sgst"]):
        return balancing
    stated = next(candidates.head_sums(heads))
    gap = stated.paise - balancing.paise
    return (
        stated if abs(gap) > ROUNDING and 2 * stated.paise > balancing.paise and not explained(page, gap) else balancing
    )


def _stated_total(page: Page, totals: dict[int, int]) -> int | None:
    """Of the best labelled, the one spelt out, or else the largest. Words for a much smaller sum are the tax's."""
    support = max(totals.values(), default=PRINTED)
    best = [total for total in totals if totals[total] == support > PRINTED]
    spelt = [total for total in best if total in page.in_words and 2 * total > max(best)]
    return max(spelt or best, default=None)


def _unbalanced(page: Page, totals: dict[int, int], values: dict[int, int], taxes: dict[Tax, int]) -> Sums:
    total = _stated_total(page, totals)
    likeliest = nlargest(candidates.MOST_CANDIDATES, values, key=lambda value: (values[value], value))
    pairs = [
        (2 * _AT_A_RATE * fits + values[value] + support, value, tax)
        for tax, support in taxes.items()
        if support > PRINTED
        for value in likeliest
        if (fits := at_a_rate(page, value, tax.paise))
        or (values[value] >= LOOSELY_LABELLED and (support > IN_A_SUM_ROW or not tax.paise))
        if values[value] > PRINTED or support == LABELLED
    ]
    if not pairs:
        return Sums(tax=next((tax for tax, support in taxes.items() if support == LABELLED), None), total=total)
    # Among equals, the pair that comes nearest the total: the whole tax, rather than that of one rate.
    _, value, tax = max(pairs, key=lambda pair: (pair[0], -abs(pair[1] + pair[2].paise - (total or 0))))
    cess = sum({each.paise for each in page.of("cess")})
    exact = value + tax.paise + cess
    rounded = any(each.paise == abs(to_rupee(exact) - exact) for each in page.of("round_off"))
    return Sums(value, tax, cess, 0, to_rupee(exact) - exact if rounded else 0, total)
