"""One invoice, from its rows."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from gst_env.invoice import Invoice, Line
from gst_env.law.discrepancies import ROUNDING, due_tax_type, tax_on
from gst_env.law.supply import CGST_SGST, IGST
from gst_env.reader import places
from gst_env.reader.candidates import Page, Tax
from gst_env.reader.dates import invoice_date
from gst_env.reader.doubts import doubt
from gst_env.reader.gstins import parties
from gst_env.reader.labelled import labelled_amounts
from gst_env.reader.reading import BILL_OF_SUPPLY, NOT_AN_INVOICE, TAX_INVOICE, Reading, unread
from gst_env.reader.rows import Row, rows_of
from gst_env.reader.serials import lacks_number, numbers
from gst_env.reader.sums import Sums, explained, read_sums
from gst_env.reader.table import read_table
from gst_env.reader.titles import document_title
from gst_env.reader.vocabulary import HEADS
from gst_env.reader.words import Spelt, amounts_in_words

GST_BEGAN = date(2017, 7, 1)

_WHY_UNREAD = {
    "invoice_number": "no number stands beside or under a label for one",
    "invoice_date": "no date is labelled as the invoice's",
    "taxable_value": "no amount is labelled as it, or adds up with the tax to the total",
    "total_invoice_value": "no amount is labelled or spelt out as the total",
    "correct_tax_type": "the supplier's state or the place of supply is not shown",
    "place_of_supply": "neither it nor the buyer's state is shown",
}


def read_invoice(text: str) -> Reading:
    return read_rows(rows_of(text))


def read_rows(rows: Sequence[Row], *, loose: bool = False) -> Reading:
    """`loose` says that the first or last rows may be another invoice's."""
    table = read_table(rows)
    spelt = list(amounts_in_words(rows))
    page = Page(rows, table, labelled_amounts(rows, table), {each.paise for each in spelt})
    reverse_charge = places.reverse_charge(rows)
    sums = read_sums(page, reverse_charge=reverse_charge)
    who = parties(rows, table.end if table.lines else len(rows))
    number = next(numbers(rows), None)
    dated = invoice_date(rows, table.start)
    lines, freight = _complete_lines(page, sums)
    if not who.buyer:
        lines = [line._replace(hsn=line.hsn or None) for line in lines]  # codes are optional on sales to consumers
    tax = sums.tax
    charged = _tax_type_of(tax) if tax and tax.paise else page.heads_named
    supply = places.supply(rows, who, table.lines, charged)
    # A page that lacks both number and date is more likely a fragment than a faulty invoice.
    absent = {
        "invoice_number": number is None and dated.day and lacks_number(rows[: table.start]),
        "invoice_date": dated.absent and number,
    }
    invoice = Invoice(
        supplier_gstin=who.supplier,
        buyer_gstin=who.buyer,
        number=number and number.text,
        day=dated.day,
        supplier_state=supply.supplier_state,
        place_of_supply=supply.place,
        sez=supply.sez,
        under_lut=supply.under_lut,
        reverse_charge=reverse_charge,
        lines=tuple(lines or _one_line(page, sums)),
        freight=freight,
        taxable=sums.taxable,
        cess=sums.cess,
        other=sums.other,
        round_off=sums.round_off,
        total=sums.total,
        in_words=_total_in_words(page, spelt, sums),
        absent=tuple(name for name, lacking in absent.items() if lacking and lines),
    )
    if tax and not tax.unsplit:
        invoice = invoice._replace(cgst=tax.cgst, sgst=tax.sgst, igst=tax.igst)
    elif tax and due_tax_type(invoice) == IGST and page.names("igst"):
        invoice = invoice._replace(cgst=0, sgst=0, igst=tax.unsplit)  # the one column of three that is filled
    elif tax:
        invoice = invoice._replace(unsplit_tax=tax.unsplit)
    kind, note = _kind(page, invoice, sums)
    if kind == NOT_AN_INVOICE:
        bare = Invoice(who.supplier, who.buyer, invoice.number, invoice.day, total=invoice.total)
        return Reading(bare, kind, unread(bare, {"supplier_gstin": who.why_not}, note or ""), note=note, itemised=False)
    reasons = unread(invoice, {**_WHY_UNREAD, "supplier_gstin": who.why_not}, "no amount is shown under this head")
    if not supply.sure and tax and tax.paise and charged not in (None, due_tax_type(invoice)):
        reasons["correct_tax_type"] = (
            "the place of supply is not plain, and the likely one does not fit the tax charged"
        )
    return Reading(invoice, kind, reasons, partial(doubt, page, invoice, supply.sure, loose), note, bool(lines))


def _tax_type_of(tax: Tax) -> str | None:
    return IGST if tax.igst else CGST_SGST if tax.cgst or tax.sgst else None


def _complete_lines(page: Page, sums: Sums) -> tuple[list[Line], int]:
    """The lines and the freight, if there is proof that no line was missed: they give the taxable value, or the tax."""
    lines, rate = page.table.lines, _only_rate(page)
    if not lines or sums.taxable is None:
        return [], 0
    if all(line.rate is None for line in lines):
        lines = [line._replace(rate=rate) for line in lines]
    gap = sums.taxable - sum(line.value for line in lines)
    freights = (0, sum({each.paise for each in page.of("freight")}))
    for freight in freights:
        if abs(gap - freight) <= ROUNDING:
            return lines, freight
    for freight in freights:
        due = tax_on(lines, freight)
        if due and sums.tax and abs(due - sums.tax.paise) <= ROUNDING and not explained(page, gap - freight):
            return (lines, freight) if page.of("taxable", "subtotal") and not _is_tax(gap, due) else ([], 0)
    return [], 0


def _is_tax(gap: int, tax: int) -> bool:
    """Some invoices call the sum of the lines with their tax a subtotal."""
    return abs(abs(gap) - tax) <= ROUNDING


def _one_line(page: Page, sums: Sums) -> list[Line]:
    """Where the lines cannot be read, one rate for the whole invoice still lets its tax be checked."""
    rate = _only_rate(page)
    return [Line(sums.taxable, rate)] if rate and sums.taxable else []


def _only_rate(page: Page) -> int | None:
    rates = {each.rate for each in page.of(*HEADS, "tax", "any_tax") if each.rate and each.paise}
    return rates.pop() if len(rates) == 1 else None


def _total_in_words(page: Page, spelt: list[Spelt], sums: Sums) -> int | None:
    """Words may also spell the tax or a balance, so any that match another amount on the page are passed over."""
    if sums.total is None or any(abs(each.paise - sums.total) <= ROUNDING for each in spelt):
        return sums.total if spelt else None
    others = (*page.amounts, *(each.paise for each in page.labelled), sums.tax.paise if sums.tax else 0)
    return next((e.paise for e in spelt if e.whole and all(abs(e.paise - other) > ROUNDING for other in others)), None)


def _kind(page: Page, invoice: Invoice, sums: Sums) -> tuple[str, str | None]:
    title = document_title(page.rows)
    taxed = bool(sums.tax and sums.tax.paise)
    if invoice.day and invoice.day < GST_BEGAN:
        reason = "it is dated before GST began"
    elif title == "not_an_invoice":
        reason = "it is headed as a receipt, an order or an offer"
    elif title == BILL_OF_SUPPLY and not taxed:
        return title, "a bill of supply, not a tax invoice: it charges no tax and gives no credit"
    elif not (invoice.supplier_gstin or invoice.buyer_gstin or page.of(*HEADS) or page.heads_named):
        reason = "it shows neither a GSTIN nor any GST"
    elif title is None and not taxed and not (invoice.number and invoice.total):
        reason = "it is not headed as one and shows no GST"
    else:
        return TAX_INVOICE if title in (None, BILL_OF_SUPPLY) else title, None
    return NOT_AN_INVOICE, f"not a tax invoice: {reason}"
