"""Auditing a file: its invoices, their fields, and what is wrong with them."""

from datetime import date
from pathlib import Path
from typing import Any

from auditgym.errors import InputError
from auditgym.files.documents import document_text
from auditgym.files.raw import read_bytes, read_json
from gst_env.audit.einvoice import e_invoices
from gst_env.fields import fields_of
from gst_env.invoice import RUPEE
from gst_env.law.discrepancies import Discrepancy
from gst_env.law.rates import rate_table
from gst_env.reader.pages import invoices_in
from gst_env.reader.reading import TAX_INVOICE, Reading, findings
from gst_env.reader.text import read_rows

MAX_CHARACTERS = 20_000_000  # some thousands of invoices

Result = dict[str, Any]


def audit_file(path: str | Path) -> list[Result]:
    """One result, of JSON values, for each invoice in a text, PDF, Word or e-invoice JSON file."""
    name = str(path)
    if Path(path).suffix.lower() == ".json":
        # A saved exchange with the portal holds each invoice twice: as sent, and as signed.
        found = {reading.invoice: reading for reading in e_invoices(read_json(path))}
        if not found:
            raise InputError(f"{name}: holds no e-invoice; expected the keys DocDtls and ValDtls of schema INV-01")
        return [_result(name, None, reading) for reading in found.values()]
    data = read_bytes(path)
    results = audit_text(document_text(data, name, layout=True), name)
    if Path(path).suffix.lower() == ".pdf" and _gaps(results):
        # Text laid out by position suits most PDFs; some read better in the order that they were drawn.
        results = min(results, audit_text(document_text(data, name), name), key=_gaps)
    return results


def audit_text(text: str, name: str = "text") -> list[Result]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{name}: longer than the limit of {MAX_CHARACTERS:,} characters; split it")
    results = [_result(name, page, read_rows(rows, loose=loose)) for page, rows, loose in invoices_in(text)]
    if not results:
        raise InputError(f"{name}: holds no text")
    return results


def _gaps(results: list[Result]) -> float:
    return sum(len(each["unread"]) + len(each["unconfirmed"]) + len(each["discrepancies"]) for each in results) / len(
        results
    )


def _result(name: str, page: int | None, reading: Reading) -> Result:
    found = findings(reading, rate_table())
    fields = fields_of(reading.invoice)
    return {
        "file": name,
        "page": page,
        "document_type": reading.kind,
        "is_tax_invoice": reading.kind == TAX_INVOICE,
        "note": reading.note,
        "fields": {field: None if field in reading.unread else _as_json(value) for field, value in fields.items()},
        "unread": reading.unread,
        "lines_checked": len(reading.invoice.lines) if reading.itemised else 0,
        "discrepancies": [_finding(each) for each in found.confirmed],
        "unconfirmed": [_finding(each) for each in found.unconfirmed],
    }


def _as_json(value: object) -> object:
    return value / RUPEE if isinstance(value, int) else value.isoformat() if isinstance(value, date) else value


def _finding(found: Discrepancy) -> dict[str, str]:
    return {"discrepancy_type": found.kind, "line_item": found.place, "detail": found.detail}
