"""The observation's two tables as documents, by the reader that takes users' registers. It sees text only."""

import re
from datetime import date

from auditgym.files.tables import read_table
from gst_env.reconcile.blocked import blocked_as
from gst_env.reconcile.credit import Return
from gst_env.reconcile.documents import Document
from gst_env.reconcile.files.register import headings, register_of
from gst_env.reconcile.periods import period_of

_FILING = re.compile(r"period (?P<period>[0-9-]+), to be filed on (?P<day>[0-9-]+)")
_LABEL = re.compile(r"^[BG][0-9]+\b", re.MULTILINE)
_OWN_COLUMNS = {"row": (), "period": ("2B period",), "amends": ()}


def read_filing(purchase_register: str) -> Return:
    match = _FILING.search(purchase_register)
    return Return(period_of(match["period"]), date.fromisoformat(match["day"])) if match else Return()


def row_labels(text: str) -> list[str]:
    return _LABEL.findall(text)


def read_rows(text: str) -> list[Document]:
    table = read_table("the observation", {**headings(), **_OWN_COLUMNS}, ("row",), text=text)
    documents = register_of(table).documents
    return [
        document._replace(
            rows=(row or "",),
            voucher=row,
            bar="blocked" if blocked_as(document.description) else document.bar,
            period=period_of(period or ""),
            amends=(amends, document.day) if amends else None,
        )
        for document, row, period, amends in zip(documents, *map(table.texts, _OWN_COLUMNS), strict=True)
    ]
