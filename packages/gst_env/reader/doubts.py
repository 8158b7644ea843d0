"""A second look at each finding: could a sound invoice, misread, have given it?"""

from decimal import Decimal
from itertools import combinations

from gst_env.invoice import WHOLE, Invoice, share
from gst_env.law.discrepancies import ROUNDING, WHOLE_INVOICE, Discrepancy, tax_on
from gst_env.law.rates import MAIN_SLABS
from gst_env.reader.candidates import PAISE_LOST, Page
from gst_env.reader.sums import at_a_rate, explained
from gst_env.reader.vocabulary import HEADS

_FAR_OFF = 20  # times; then a column has been taken for another
_PACK_SIZES = (10, 12, 100, 1000)
_FROM_HEAD_OR_FOOT = ("missing_field", "tax_under_reverse_charge", "wrong_tax_type", "words_mismatch")
_RATE_GAPS = {abs(first - second) for first, second in combinations((0, *MAIN_SLABS), 2)}


def doubt(page: Page, invoice: Invoice, sure_of_place: bool, loose: bool, found: Discrepancy) -> str | None:
    kind, gap = found.kind, found.stated - found.due
    tax, taxable = invoice.tax or 0, invoice.taxable or 0
    if loose and kind in _FROM_HEAD_OR_FOOT:
        return "nothing shows just where this invoice ends and its neighbour begins"
    if page.has_two_numbers:
        return "two invoices may have run together"
    if kind == "wrong_tax_type" and not sure_of_place:
        return "the invoice does not make its place of supply or its supplier plain"
    if kind == "line_arithmetic":
        if _is_other_basis(found.stated, found.due):
            return "the price may include tax, be for a pack, or bear a discount that is not shown"
        at = page.table.rows[int(found.place) - 1]
        near = [page.rows[at], *(page.rows[at + 1 : at + 2] if at + 1 not in page.table.rows else ())]
        others = [each.paise for row in near for each in row.figures if each.has_paise]
        line = invoice.lines[int(found.place) - 1]
        if any(abs(abs(gap) - each) <= PAISE_LOST for each in others if each != line.price):
            return "the difference is printed on the line"
    if kind == "wrong_rate" and tax and abs((tax_on(invoice.lines, invoice.freight) or 0) - tax) > 2 * ROUNDING:
        return "the tax charged does not bear out the rates as they were read"
    if kind == "unequal_halves" and not (found.stated and found.due):
        return "only one half could be read"
    if kind == "tax_amount":
        return _tax_doubt(page, invoice, found)
    if kind == "total_mismatch":
        lines = page.lines_value + invoice.freight
        if not (at_a_rate(page, taxable, tax) if tax else lines == taxable and not _shows_rate(page, invoice)):
            return "the taxable value and the tax do not bear each other out"
        if explained(page, gap) or abs(abs(gap) - tax) <= ROUNDING:
            return "the difference is an amount printed elsewhere on the invoice"
        if abs(gap) > taxable / 2 and not page.of("taxable", "subtotal"):
            return "some lines may have been missed"
        if not page.of("total", "grand"):
            return "the total has no label"
    return None


def _is_other_basis(stated: int, due: int) -> bool:
    if not stated / _FAR_OFF < due < stated * _FAR_OFF:
        return True
    ratios = [Decimal(WHOLE + slab) / WHOLE for slab in MAIN_SLABS] + [Decimal(size) for size in _PACK_SIZES]
    if any(
        abs(first * ratio - second) <= ratio * 5 for ratio in ratios for first, second in ((stated, due), (due, stated))
    ):
        return True
    return any(abs(share(due, WHOLE - off) - stated) <= PAISE_LOST for off in range(500, 7500, 500))


def _shows_rate(page: Page, invoice: Invoice) -> bool:
    """Whether tax seems due though none was read."""
    return not invoice.reverse_charge and any(line.rate for line in page.table.lines)


def _tax_doubt(page: Page, invoice: Invoice, found: Discrepancy) -> str | None:
    if not invoice.tax:
        return "no amount of tax could be read"
    if found.place != WHOLE_INVOICE:
        carried = abs(sum(line.tax or 0 for line in invoice.lines) - invoice.tax) <= ROUNDING
        return None if carried else "the invoice's tax is not the sum of the lines' as they were read"
    if not page.of(*HEADS, "tax", "any_tax"):
        return "the tax has no label"
    # Part of the value may be taxed at another rate, or not at all.
    parts = [each.paise for each in page.of("freight", "discount", "charge")]
    if any(line.rate is None for line in page.table.lines) or len(page.table.lines) != len(invoice.lines):
        parts += [line.value for line in page.table.lines]
    gap = abs(found.stated - found.due)
    if any(abs(share(part, rate) - gap) <= 5 * PAISE_LOST for part in (*parts, sum(parts)) for rate in _RATE_GAPS):
        return "the difference is the tax on a part that may bear another rate"
    return None
