"""Writing up a sale as a billing program would. A slip made at one step is carried through the steps after it."""

from typing import NamedTuple

from auditgym.dice import Dice
from gst_env.generator.sales import REVERSE_CHARGE, SEZ, Sale
from gst_env.generator.slips import mistyped, mistyped_gstin, other_rate
from gst_env.invoice import Invoice, Line, share, to_rupee
from gst_env.law.supply import IGST, tax_type


class TaxRow(NamedTuple):
    """The tax at one rate."""

    rate: int
    value: int
    cgst: int
    sgst: int
    igst: int


class Bill(NamedTuple):
    sale: Sale
    invoice: Invoice
    as_igst: bool
    tax_rows: list[TaxRow]


def bill(dice: Dice, sale: Sale, number: str, slip: str | None, *, tax_by_line: bool) -> Bill:
    """`slip` names the step at which the biller goes wrong. What that breaks is for the rules to say."""
    as_igst = (tax_type(sale.supplier.state, sale.place, sez=sale.supply == SEZ) == IGST) != (slip == "wrong_tax_type")
    reverse_charge = sale.supply == REVERSE_CHARGE
    taxed = not sale.under_lut and (not reverse_charge or slip == "tax_under_reverse_charge")
    parts = 1 if as_igst else 2
    lines = _lines(dice, sale, slip, parts if tax_by_line else 0, taxed)
    rows = _tax_rows(dice, lines, sale.freight, parts, slip) if taxed else []
    taxable = sum([line.value for line in lines]) + sale.freight
    if slip == "subtotal_mismatch":
        taxable = mistyped(dice, taxable)
    cgst = sgst = igst = cess = 0
    for row in rows:
        cgst, sgst, igst = cgst + row.cgst, sgst + row.sgst, igst + row.igst
    for line, item in zip(lines, sale.items, strict=True):
        if item.period.cess and taxed:
            cess += share(line.value, item.period.cess)
    exact = taxable + cgst + sgst + igst + cess
    total = to_rupee(exact) if dice.chance(0.6) else exact
    round_off = total - exact
    if slip == "total_mismatch":
        total = mistyped(dice, total)
    absent = dice.pick(("invoice_number", "invoice_date")) if slip == "missing_field" and _coded(lines) else None
    invoice = Invoice(
        mistyped_gstin(dice, sale.supplier.gstin) if slip == "invalid_gstin" else sale.supplier.gstin,
        sale.buyer.gstin or None,
        None if absent == "invoice_number" else number,
        None if absent == "invoice_date" else sale.day,
        sale.supplier.state,
        sale.place,
        sale.supply == SEZ,
        sale.under_lut,
        reverse_charge,
        tuple(lines),
        sale.freight,
        taxable,
        cgst,
        sgst,
        igst,
        cess,
        0,
        round_off,
        total,
        mistyped(dice, total) if slip == "words_mismatch" else total,
        (absent,) if absent else (),
    )
    return Bill(sale, invoice, as_igst, rows)


def _coded(lines: list[Line]) -> bool:
    return all(line.hsn for line in lines)


def _lines(dice: Dice, sale: Sale, slip: str | None, parts: int, taxed: bool) -> list[Line]:
    """`parts` is the number of heads among which each line's tax is shown; 0 if lines show none."""
    target = _target(dice, sale) if slip else None
    lines = []
    for index, item in enumerate(sale.items):
        here = slip if index == target else None
        gross = item.quantity * item.price
        discount = share(gross, item.discount_rate) if item.discount_rate else 0
        value = mistyped(dice, gross - discount) if here == "line_arithmetic" else gross - discount
        rate = 0 if sale.under_lut else other_rate(dice, item) if here == "wrong_rate" else item.period.rate
        tax = None
        if parts:
            each = share(value, rate, parts) if taxed else 0
            tax = parts * (mistyped(dice, each) if here == "tax_amount" else each)
        hsn = "" if here == "missing_field" and sale.buyer.gstin and dice.chance(1 / 3) else item.hsn
        lines.append(Line(value, rate, hsn, item.quantity, item.price, discount, tax))
    return lines


def _target(dice: Dice, sale: Sale) -> int:
    """A taxed line, and if possible one whose code no other line shares, so that no neighbour shows its rate."""
    codes = [item.hsn[:4] for item in sale.items]
    taxed = [at for at, item in enumerate(sale.items) if item.period.rate and not item.period.cess] or [0]
    return dice.pick([at for at in taxed if codes.count(codes[at]) == 1] or taxed)


def _tax_rows(dice: Dice, lines: list[Line], freight: int, parts: int, slip: str | None) -> list[TaxRow]:
    values: dict[int, int] = {}
    shown: dict[int, int] = {}
    for line in lines:
        if rate := line.rate:
            values[rate] = values.get(rate, 0) + line.value
            if line.tax is not None:
                shown[rate] = shown.get(rate, 0) + line.tax // parts
    if freight and values:
        values[max(values)] += freight
    by_rupee = len(values) == 1 and dice.chance(0.2)
    target = max(values, key=values.__getitem__, default=None) if slip else None
    rows = []
    for rate in sorted(values):
        if shown:
            each = shown[rate]
        else:
            each = share(values[rate], rate, parts)
            each = to_rupee(each) if by_rupee else each
            each = mistyped(dice, each) if rate == target and slip == "tax_amount" else each
        if parts == 1:
            rows.append(TaxRow(rate, values[rate], 0, 0, each))
        elif rate == target and slip == "unequal_halves":
            cgst, sgst = dice.shuffled((each, mistyped(dice, each)))
            rows.append(TaxRow(rate, values[rate], cgst, sgst, 0))
        else:
            rows.append(TaxRow(rate, values[rate], each, each, 0))
    return rows
