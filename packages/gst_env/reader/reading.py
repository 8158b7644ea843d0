"""What a reader hands to the rules, and which of their findings its reading is sure enough to bear."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gst_env.fields import fields_of
from gst_env.invoice import Invoice
from gst_env.law.discrepancies import Discrepancy, discrepancies
from gst_env.law.rates import RateTable

TAX_INVOICE, CREDIT_NOTE, DEBIT_NOTE = "tax_invoice", "credit_note", "debit_note"
BILL_OF_SUPPLY, NOT_AN_INVOICE = "bill_of_supply", "not_a_tax_invoice"


class Reading(NamedTuple):
    invoice: Invoice
    kind: str
    unread: dict[str, str]  # by field, why it is null
    doubt: Callable[[Discrepancy], str | None] = lambda _: None  # why a finding may be a misreading
    note: str | None = None
    itemised: bool = True  # whether the invoice's lines are the document's own


class Findings(NamedTuple):
    confirmed: list[Discrepancy]
    unconfirmed: list[Discrepancy]  # each with the reason for doubt in its detail


def findings(reading: Reading, rates: RateTable) -> Findings:
    found = Findings([], [])
    for each in discrepancies(reading.invoice, rates) if reading.kind != NOT_AN_INVOICE else ():
        if each.kind == "wrong_rate" and reading.kind != TAX_INVOICE:
            continue  # a note carries the rate of the invoice that it amends
        if doubt := reading.doubt(each):
            found.unconfirmed.append(each._replace(detail=f"{each.detail}; but {doubt}"))
        else:
            found.confirmed.append(each)
    return found


def unread(invoice: Invoice, reasons: Mapping[str, str], otherwise: str) -> dict[str, str]:
    return {name: reasons.get(name, otherwise) for name, value in fields_of(invoice).items() if value is None}
