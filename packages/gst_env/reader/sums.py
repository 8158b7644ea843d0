"""The taxable value, tax and total: the best-supported candidates that add up, or else what the labels say."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from gst_env.invoice import RUPEE, to_rupee
from gst_env.law.discrepancies import ROUNDING, tax_on
from gst_env.reader import candidates
from gst_env.reader.candidates import IN_A_SUM_ROW, LABELLED, LOOSELY_LABELLED, PRINTED, Page, Tax
from gst_env.reader.labelled import HEADS
from gst_env.reader.shapes import implied_rate

PAISE_LOST = 2  # in adding figures that were each rounded
_EXACT, _AT_A_RATE, _IN_WORDS, _EXTRA = 2, 3, 2, -1  # points beside the candidates' own support


class Sums(NamedTuple):
    taxable: int | None = None
    tax: Tax | None = None
    cess: int = 0
    other: int = 0
    round_off: int = 0
    total: int | None = None


def read_sums(page: Page, *, reverse_charge: bool) -> Sums:
    totals, values, taxes = candidates.totals(page), candidates.taxable_values(page), candidates.taxes(page)
    if _may_be_untaxed(page, taxes):
        taxes[Tax()] = IN_A_SUM_ROW
    best = max(_balances(page, totals, values, taxes, reverse_charge), key=lambda each: each[0], default=None)
    return _as_stated(page, best[1], totals, values) if best else _unbalanced(page, totals, values, taxes)


def at_a_rate(page: Page, taxable: int, tax: int) -> bool:
    """Whether the tax is what one slab, or the lines' own rates, give on the taxable value."""
    lines = page.table.lines
    extra = taxable - sum(line.value for line in lines)
    due = (
        tax_on(lines, extra) if abs(extra) <= ROUNDING or extra in {each.paise for each in page.of("freight")} else None
    )
    return bool(tax) and ((due is not None and abs(due - tax) <= ROUNDING) or implied_rate(taxable, tax) is not None)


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
    return any(abs(gap - amount) < ROUNDING for amount in (*page.amounts(), *labelled, *whole)) or any(
        abs(gap - first - second) <= PAISE_LOST for first, second in pairs
    )


def _may_be_untaxed(page: Page, taxes: dict[Tax, int]) -> bool:
    return not any(support >= LOOSELY_LABELLED - 1 for support in taxes.values())


def _balances(
    page: Page, totals: dict[int, int], values: dict[int, int], taxes: dict[Tax, int], reverse_charge: bool
) -> Iterator[tuple[float, Sums]]:
    by_rupee: dict[int, list[int]] = {}
    for value in values:
        by_rupee.setdefault(value // RUPEE, []).append(value)
    cesses = [each.paise for each in page.of("cess")]
    charges = candidates.charges(page)
    extras = {sum(chosen): count for count in (3, 2, 1, 0) for chosen in combinations(charges, count)}
    roundings = {0, *(sign * each.paise for each in page.of("round_off") for sign in (1, -1) if each.paise <= RUPEE)}
    supported = [value for value, support in values.items() if support >= LOOSELY_LABELLED]
    for tax, tax_support in taxes.items():
        # The taxable value is worked back from the total only where the page offers none that fits.
        derive = tax.paise and tax_support > PRINTED and not any(at_a_rate(page, each, tax.paise) for each in supported)
        collected = {tax.paise, 0} if reverse_charge and tax_support >= LOOSELY_LABELLED else {tax.paise}
        for total, cess, other, added in product(totals, {0, sum(cesses), *cesses[-2:]}, extras, collected):
            rest = total - added - cess - other
            points = 1.5 * totals[total] + _IN_WORDS * (total in page.in_words) + tax_support + _EXTRA * extras[other]
            near = (
                value for rupees in range(rest // RUPEE - 1, rest // RUPEE + 2) for value in by_rupee.get(rupees, ())
            )
            for value in near:
                exact = any(abs(rest - value - each) <= PAISE_LOST for each in roundings)
                if exact or (abs(rest - value) < ROUNDING and (total % RUPEE == 0 or values[value] > IN_A_SUM_ROW)):
                    fits = at_a_rate(page, value, tax.paise)
                    if _credible(tax, tax_support, values[value], totals[total], fits):
                        bonus = values[value] + _EXACT * exact + _AT_A_RATE * fits - abs(rest - value) / 1000
                        yield points + bonus, Sums(value, tax, cess, other, rest - value, total)
            if derive and not other and totals[total] > PRINTED:
                for each in roundings:
                    if implied_rate(rest - each, tax.paise):
                        yield points + _AT_A_RATE - 1, Sums(rest - each, tax, cess, 0, each, total)


def _credible(tax: Tax, tax_support: int, value_support: int, total_support: int, fits: bool) -> bool:
    if not tax.paise:
        return value_support >= LOOSELY_LABELLED and total_support > PRINTED
    return fits or (tax_support > PRINTED and total_support > PRINTED and tax_support + value_support > IN_A_SUM_ROW)


def _as_stated(page: Page, sums: Sums, totals: dict[int, int], values: dict[int, int]) -> Sums:
    """Figures that add up are not always those that the invoice states: a plainly labelled one has the last word."""
    assert sums.total is not None and sums.taxable is not None and sums.tax is not None  # noqa: PT018
    total = _stated_total(page, totals)
    if total and totals[total] > max(totals[sums.total], IN_A_SUM_ROW) and total not in (sums.taxable, sums.tax.paise):
        gap = total - sums.total
        if abs(gap) <= ROUNDING:
            sums = sums._replace(total=total, round_off=sums.round_off + gap)
        elif not explained(page, gap):
            sums = sums._replace(total=total) if total > sums.taxable / 2 else sums
        elif totals[total] == LABELLED and all(abs(abs(gap) - e.paise) > ROUNDING for e in page.of("settlement")):
            sums = sums._replace(total=total, other=sums.other + gap)
    labelled = {each.paise for each in page.of("taxable")}
    if len(labelled) == 1 and values.get(sums.taxable or 0, PRINTED) < LABELLED:
        taxable = labelled.pop()
        if (
            taxable
            and not explained(page, taxable - (sums.taxable or 0))
            and all(taxable != e.value for e in page.table.lines)
        ):
            sums = sums._replace(taxable=taxable)
    heads = [each for each in page.of(*HEADS) if not each.in_table and each.paise]
    stated = list(candidates.head_sums(heads))
    complete = stated[0].igst or (stated[0].cgst and stated[0].sgst)
    if (
        complete
        and sums.tax
        and len(heads) <= 2
        and all(abs(each.paise - sums.tax.paise) > ROUNDING for each in stated)
    ):
        if not explained(page, stated[0].paise - sums.tax.paise) and stated[0].paise > sums.tax.paise / 2:
            sums = sums._replace(tax=stated[0])
    return sums


def _stated_total(page: Page, totals: dict[int, int]) -> int | None:
    best = max(totals, key=lambda total: (totals[total], total in page.in_words, total), default=None)
    return best if best and totals[best] > PRINTED else None


def _unbalanced(page: Page, totals: dict[int, int], values: dict[int, int], taxes: dict[Tax, int]) -> Sums:
    total = _stated_total(page, totals)
    pairs = [
        (2 * _AT_A_RATE * fits + values[value] + support, value, tax)
        for tax, support in taxes.items()
        if support >= LOOSELY_LABELLED - 1 or not tax.paise
        for value in values
        if (fits := at_a_rate(page, value, tax.paise)) or values[value] >= LOOSELY_LABELLED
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
