"""Documents as the text that the agent sees."""

import csv
from collections.abc import Iterable
from datetime import date
from io import StringIO
from operator import itemgetter

from auditgym.values import MONTHS, decimal_text
from gst_env.reconcile.documents import Document
from gst_env.reconcile.expert.stock import Layout
from gst_env.reconcile.periods import period_text

_KINDS = {"invoice": "Invoice", "credit_note": "Credit Note", "debit_note": "Debit Note"}


def render(documents: Iterable[Document], layout: Layout) -> str:
    text = StringIO()
    writer = csv.writer(text, delimiter=layout.separator, lineterminator="\n")
    writer.writerow(layout.columns.values())
    in_order = itemgetter(*layout.columns)
    writer.writerows(in_order(_cells(document, layout)) for document in documents)
    return text.getvalue().removesuffix("\n")


def _cells(document: Document, layout: Layout) -> dict[str, str | None]:
    if document.reduces and not layout.negative_notes:
        document = document.negated()
    igst, cgst, sgst, _ = map(_figure, document.heads or ())
    return {
        "row": document.rows[0],
        "voucher": document.voucher,
        "gstin": document.gstin,
        "supplier": document.supplier,
        "kind": _KINDS[document.kind],
        "number": document.number,
        "day": _date(document.day, layout.date) if document.day else None,
        "taxable": _figure(document.taxable),
        "igst": igst,
        "cgst": cgst,
        "sgst": sgst,
        "description": document.description,
        "period": period_text(document.period) if document.period else None,
        "available": "No" if document.bar else "Yes",
        "amends": document.amends[0] if document.amends else None,
    }


def _figure(paise: int | None) -> str:
    return decimal_text(paise).removesuffix(".00") if paise else "0"


def _date(day: date, form: str) -> str:
    return form.format(day=day.day, month=day.month, month_name=MONTHS[day.month - 1], year=day.year, yy=day.year % 100)
