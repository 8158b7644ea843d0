"""The right flag for an invoice: its type, its place, and the evidence that a rationale must give."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from auditgym.values import grouped
from gst_env.invoice import PERCENT, RUPEE, WHOLE, Invoice, percent_text, share
from gst_env.law.discrepancies import NONE, WHOLE_INVOICE, Discrepancy
from gst_env.law.rates import SLABS

SOUND = Discrepancy(NONE, WHOLE_INVOICE, "")

Proof = tuple[int, ...]


class Flag(NamedTuple):
    kind: str
    place: str
    rationale: str  # holds the evidence and no other number
    proofs: tuple[Proof, ...]  # the figures of any one of these are the evidence
    gstin: str  # evidence too, if there is one here
    working: Callable[[], list[int]]  # figures that an argument may mention freely; few rationales need them listed
    invoice_number: str


def flag_for(found: Discrepancy, invoice: Invoice, expected_total: int) -> Flag:
    kind, tax, total = found.kind, invoice.tax or 0, invoice.total or 0
    rationale, gstin = found.detail, ""
    proofs: list[Proof] = [(found.stated, found.due)]
    if kind == NONE:
        taxable = invoice.taxable or 0
        parts = f"a taxable value of {grouped(taxable)} and tax of {grouped(tax)}" if tax else "the untaxed lines"
        rationale = f"{parts} agree with the total of {grouped(total)}"
        proofs = [(taxable, total, *each) for each in _ways_to_give_tax(invoice)]
    elif kind == "missing_field":
        rationale, proofs = f"{rationale} on this invoice for {grouped(total)}", [(total,)]
    elif kind == "invalid_gstin":
        gstin = invoice.supplier_gstin or ""
        rationale, proofs = f"the supplier's GSTIN {gstin} has a wrong check character", [()]
    elif kind in ("wrong_tax_type", "tax_under_reverse_charge"):
        proofs = list(_ways_to_give_tax(invoice))
    elif kind == "unequal_halves":
        gap = found.stated - found.due
        for due in _tax_by_rate(invoice):
            proofs += [(due // 2 + gap, due // 2), (due // 2, due // 2 - gap)]
    elif kind == "tax_amount":
        if found.place == WHOLE_INVOICE:
            proofs += [(due + found.stated - found.due, due) for due in _tax_by_rate(invoice)]
        else:
            proofs.append((tax, tax - found.stated + found.due))
        if invoice.cgst:
            proofs += [(stated // 2, due // 2) for stated, due in proofs]
    elif kind == "total_mismatch":
        proofs.append((found.stated, expected_total))
    working = partial(_working, found, invoice, expected_total)
    rationale = f"{rationale[0].upper()}{rationale[1:]}."
    return Flag(kind, found.place, rationale, tuple(proofs), gstin, working, invoice.number or "")


def spelt(figure: int, kind: str) -> str:
    return f"{percent_text(figure)}%" if kind == "wrong_rate" else grouped(figure)


def _values_by_rate(invoice: Invoice) -> dict[int, int]:
    values: dict[int, int] = {}
    for line in invoice.lines:
        if line.rate:
            values[line.rate] = values.get(line.rate, 0) + line.value
    if values:
        values[max(values)] += invoice.freight
    return values


def _tax_by_rate(invoice: Invoice) -> list[int]:
    return [share(value, rate) for rate, value in _values_by_rate(invoice).items()]


def _ways_to_give_tax(invoice: Invoice) -> Iterator[Proof]:
    """As one sum, by head, or by head and rate as many invoices print it."""
    if not invoice.tax:
        yield ()
        return
    yield (invoice.tax,)
    if invoice.cess:
        yield (invoice.tax + invoice.cess,)
    if invoice.cgst:
        yield (invoice.cgst,)
    if len(taxes := _tax_by_rate(invoice)) > 1:
        yield tuple(taxes)
        if invoice.cgst:
            yield tuple([tax // 2 for tax in taxes])


_SMALL_TALK = (0, RUPEE, 2 * RUPEE, WHOLE, *SLABS, *(slab // 2 for slab in SLABS))
_CHECKSUM_TALK = tuple(range(0, 14 * 36 * RUPEE, RUPEE))  # as far as the sum over a GSTIN can go


def _working(found: Discrepancy, invoice: Invoice, expected_total: int) -> list[int]:
    """The figures that someone arguing this point would use on the way."""
    tax, total, taxable, lines = invoice.tax or 0, invoice.total or 0, invoice.taxable or 0, invoice.lines
    gap = found.stated - found.due
    figures = [*_SMALL_TALK, tax, tax // 2, taxable, total, expected_total, total - expected_total, gap, gap // 2]
    figures += (invoice.cgst or 0, invoice.sgst or 0, invoice.cess, invoice.freight, taxable - invoice.freight)
    figures += (len(lines) * RUPEE, tax - gap, (tax - gap) // 2)
    for rate, value in _values_by_rate(invoice).items():
        figures += (value, share(value, rate), share(value, rate, 2))
    codes = [invoice.supplier_state, invoice.place_of_supply, (invoice.buyer_gstin or "")[:2]]
    codes += [line.hsn[:length] for line in lines if line.hsn for length in (4, 6, 8)]
    figures += [int(each) * PERCENT for each in codes if each and each.isdecimal()]
    if found.kind == "invalid_gstin":
        figures += _CHECKSUM_TALK
    elif found.kind == "subtotal_mismatch":
        figures += [line.value for line in lines] + [found.due - invoice.freight]
    elif found.place.isdecimal() and 0 < int(found.place) <= len(lines):
        line = lines[int(found.place) - 1]
        quantity, price = line.quantity or 0, line.price or 0
        gross, rate = int(quantity * price), line.rate or 0
        figures += (int(found.place) * RUPEE, int(quantity * RUPEE), int(price), gross, line.discount, line.value)
        figures += (line.discount * WHOLE // (gross or 1), line.value + (line.tax or 0))
        taxes = [share(line.value, rate)]
        if found.kind == "wrong_rate":
            taxes += (share(line.value, found.due), share(line.value, abs(gap)))
            figures.append(taxable + tax - expected_total)
        elif found.kind == "line_arithmetic":
            taxes += (share(found.due, rate), share(abs(gap), rate), expected_total - taxable + gap - invoice.cess)
            figures.append(taxable - gap)
        figures += taxes + [each // 2 for each in taxes]
    return figures
