"""The rules that an invoice can break. A rule says nothing where a value that it needs is not known."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from auditgym.values import grouped
from gst_env.invoice import RUPEE, WHOLE, Invoice, Line, percent_text, share
from gst_env.law.gstin import gstin_fault
from gst_env.law.rates import RateTable
from gst_env.law.supply import CGST_SGST, IGST, tax_type

NONE = "none"
WHOLE_INVOICE = "invoice"
ROUNDING = RUPEE


class Discrepancy(NamedTuple):
    kind: str
    place: str  # a line's number, the name of a missing field, or WHOLE_INVOICE
    detail: str
    stated: int = 0  # the two amounts (or rates) that disagree
    due: int = 0


class _Fault(NamedTuple):
    detail: str
    stated: int = 0
    due: int = 0
    place: str = WHOLE_INVOICE


def discrepancies(invoice: Invoice, rates: RateTable) -> list[Discrepancy]:
    """All that is wrong, in order of precedence."""
    return [
        Discrepancy(kind, fault.place, fault.detail, fault.stated, fault.due)
        for kind, rule in _RULES.items()
        for fault in rule(invoice, rates)
    ]


def due_tax_type(invoice: Invoice) -> str | None:
    return tax_type(invoice.supplier_state, invoice.place_of_supply, sez=invoice.sez)


def tax_on(lines: Sequence[Line], freight: int) -> int | None:
    """The tax at the lines' own rates. Freight follows the highest of them."""
    rates = [line.rate for line in lines if line.rate is not None]
    if not lines or len(rates) < len(lines):
        return None
    return share(sum([line.value * rate for line, rate in zip(lines, rates, strict=True)]) + freight * max(rates), 1)


def due_total(invoice: Invoice, rates: RateTable) -> int | None:
    """What the total would be with every line's value and rate put right, before any round-off."""
    lines = [Line(_due_value(line), _due_rate(line, invoice, rates)) for line in invoice.lines]
    tax = 0 if invoice.reverse_charge or invoice.under_lut else tax_on(lines, invoice.freight)
    if tax is None or not lines:
        return None
    return sum([line.value for line in lines]) + invoice.freight + tax + invoice.cess + invoice.other


def _due_value(line: Line) -> int:
    if not line.quantity or line.price is None:
        return line.value
    due = round(line.quantity * line.price) - line.discount
    # A price printed to the paisa may be up to half a paisa from the one that was multiplied.
    return due if abs(due - line.value) > ROUNDING + abs(int(line.quantity)) // 2 else line.value


def _due_rate(line: Line, invoice: Invoice, rates: RateTable) -> int | None:
    """Nil and the 0.1% for merchant exporters rest on who is buying, which the table cannot know."""
    period = rates.on(line.hsn, invoice.day)
    if period is None or line.rate is None or line.rate <= WHOLE // 1000 or line.rate in period.others:
        return line.rate
    return period.rate


def _differ(what: str, stated: int, due: int, why: str, place: str = WHOLE_INVOICE) -> _Fault:
    return _Fault(f"{what} is {grouped(stated)}, but {why} {grouped(due)}", stated, due, place)


def _missing_field(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    for name in invoice.absent:
        yield _Fault(f"there is no {name.replace('_', ' ')}", place=name)
    for number, line in enumerate(invoice.lines, 1):
        if line.hsn == "":
            yield _Fault("the line has no HSN or SAC code", place=str(number))


def _invalid_gstin(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    for party, gstin in (("supplier", invoice.supplier_gstin), ("buyer", invoice.buyer_gstin)):
        if gstin and (fault := gstin_fault(gstin)):
            yield _Fault(f"the {party}'s GSTIN {gstin} is not valid: {fault}")


def _line_arithmetic(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    for number, line in enumerate(invoice.lines, 1):
        if (due := _due_value(line)) != line.value:
            yield _differ("the line's value", line.value, due, "quantity, price and discount give", str(number))


def _subtotal_mismatch(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    due = sum([line.value for line in invoice.lines]) + invoice.freight
    if invoice.lines and invoice.taxable is not None and abs(invoice.taxable - due) > ROUNDING:
        yield _differ("the taxable value", invoice.taxable, due, "the lines add up to")


def _wrong_rate(invoice: Invoice, rates: RateTable) -> Iterator[_Fault]:
    for number, line in enumerate(invoice.lines, 1):
        due = _due_rate(line, invoice, rates)
        if due is not None and line.rate is not None and due != line.rate:
            detail = f"the line is taxed at {percent_text(line.rate)}%, but its code then bore {percent_text(due)}%"
            yield _Fault(detail, line.rate, due, str(number))


def _tax_under_reverse_charge(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    if invoice.reverse_charge and (tax := invoice.tax) and _collects_tax(invoice):
        yield _Fault(f"tax of {grouped(tax)} is collected, but under reverse charge the recipient pays it", tax)


def _wrong_tax_type(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    due = due_tax_type(invoice)
    if due == IGST and (halves := (invoice.cgst or 0) + (invoice.sgst or 0)):
        yield _Fault(f"{grouped(halves)} is charged as CGST and SGST on an inter-state supply", halves)
    elif due == CGST_SGST and invoice.igst:
        yield _Fault(f"{grouped(invoice.igst)} is charged as IGST on a supply within the state", invoice.igst)


def _unequal_halves(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    if invoice.cgst is not None and invoice.sgst is not None and abs(invoice.cgst - invoice.sgst) > ROUNDING:
        yield _differ("CGST", invoice.cgst, invoice.sgst, "SGST is")


def _tax_amount(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    tax, lines = invoice.tax, invoice.lines
    if tax is None or (not tax and (invoice.reverse_charge or invoice.under_lut)):
        return
    faults = [
        _differ("the line's tax", line.tax, due, "its value and rate give", str(number))
        for number, line in enumerate(lines, 1)
        if line.tax is not None
        and line.rate is not None
        and abs(line.tax - (due := share(line.value, line.rate))) > ROUNDING
    ]
    yield from faults
    if faults or (due_tax := tax_on(lines, invoice.freight)) is None:
        return
    # Each rate's tax may be rounded to the rupee, or else each line's.
    agrees_with_lines = abs(tax - sum([line.tax or 0 for line in lines])) <= ROUNDING and lines[0].tax is not None
    if abs(tax - due_tax) > ROUNDING * len({line.rate for line in lines}) and not agrees_with_lines:
        yield _differ("the tax", tax, due_tax, "the values and rates give")


def _total_mismatch(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    tax = invoice.tax
    if invoice.total is None or invoice.taxable is None or tax is None:
        return
    due = invoice.taxable + invoice.other + invoice.round_off
    if not invoice.reverse_charge or _collects_tax(invoice):
        due += tax + invoice.cess
    if abs(invoice.total - due) > ROUNDING:
        yield _differ("the total", invoice.total, due, "the taxable value, tax and charges add up to")


def _words_mismatch(invoice: Invoice, _: RateTable) -> Iterator[_Fault]:
    if invoice.total is not None and invoice.in_words is not None and abs(invoice.total - invoice.in_words) > ROUNDING:
        yield _differ("the total in figures", invoice.total, invoice.in_words, "in words it is")


def _collects_tax(invoice: Invoice) -> bool:
    """Under reverse charge an invoice may show the tax, so long as the total leaves it out."""
    if invoice.total is None or invoice.taxable is None:
        return False
    return abs(invoice.total - invoice.taxable - invoice.other - invoice.round_off) > ROUNDING


_RULES: dict[str, Callable[[Invoice, RateTable], Iterator[_Fault]]] = {
    "missing_field": _missing_field,
    "invalid_gstin": _invalid_gstin,
    "line_arithmetic": _line_arithmetic,
    "subtotal_mismatch": _subtotal_mismatch,
    "wrong_rate": _wrong_rate,
    "tax_under_reverse_charge": _tax_under_reverse_charge,
    "wrong_tax_type": _wrong_tax_type,
    "unequal_halves": _unequal_halves,
    "tax_amount": _tax_amount,
    "total_mismatch": _total_mismatch,
    "words_mismatch": _words_mismatch,
}
KINDS = tuple(_RULES)
