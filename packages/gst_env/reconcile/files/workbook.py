"""A report as an Excel workbook. Every text is written as a string, so none can become a formula or a link."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import filterfalse
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook

from auditgym.errors import InputError
from auditgym.files.writing import writing
from gst_env.reconcile.documents import Document
from gst_env.reconcile.engine import Outcome
from gst_env.reconcile.periods import period_text
from gst_env.reconcile.report import FORMAT, Report, notes, rows_text, rupees, skipped_record, summary

MAX_ROWS = 2**20 - 1  # a sheet's, less the heading

_MONEY, _DATE = "#,##0.00", "dd-mmm-yyyy"
Columns = Mapping[str, tuple[int, str | None]]
"""By heading, a column's width and number format."""

_NAMING: Columns = {
    "Supplier": (30, None),
    "GSTIN": (18, None),
    "Number": (18, None),
    "Date": (13, None),
    "Books rows": (11, None),
}
_AGREED: Columns = {**_NAMING, "Taxable": (15, _MONEY), "Credit": (14, _MONEY), "2B period": (11, None)}
_TO_REVIEW: Columns = {
    "Status": (15, None),
    "Decision": (10, None),
    "Credit": (14, _MONEY),
    **_NAMING,
    "Books taxable": (15, _MONEY),
    "Books tax": (14, _MONEY),
    "2B taxable": (15, _MONEY),
    "2B tax": (14, _MONEY),
    "2B period": (11, None),
    "Differences": (20, None),
    "2B GSTIN, if other": (18, None),
    "2B number, if other": (19, None),
    "2B date, if other": (16, None),
    "Notes": (70, None),
}
_SUMMARY: Columns = {"Item": (22, None), "Value": (18, None)}
_SKIPPED: Columns = {"Row": (30, None), "Reason": (60, None), "Taxable": (15, _MONEY), "Tax": (14, _MONEY)}


def write_workbook(report: Report, path: Path) -> None:
    if max(len(report.outcomes), len(report.skipped)) > MAX_ROWS:
        raise InputError(f"{path}: a sheet holds at most {MAX_ROWS:,} rows; use --json")
    with writing(path) as file, Workbook(file) as book:
        figures = [(name.replace("_", " "), value) for name, value in summary(report).items()]
        warnings = [("warning", warning) for warning in report.warnings]
        _add_sheet(book, "Summary", _SUMMARY, [*figures, *warnings, ("format", FORMAT)])
        _add_sheet(book, "To review", _TO_REVIEW, map(_cells, filterfalse(_in_order, report.outcomes)))
        _add_sheet(book, "Agreed", _AGREED, map(_agreed_cells, filter(_in_order, report.outcomes)))
        _add_sheet(book, "Skipped", _SKIPPED, (list(skipped_record(row).values()) for row in report.skipped))


def _add_sheet(book: Any, name: str, columns: Columns, rows: Iterable[Sequence[object]]) -> None:
    sheet = book.add_worksheet(name)
    for at, (width, number_format) in enumerate(columns.values()):
        sheet.set_column(at, at, width, number_format and book.add_format({"num_format": number_format}))
    sheet.write_row(0, 0, columns, book.add_format({"bold": True, "bottom": 1}))
    sheet.freeze_panes(1, 0)
    date_format = book.add_format({"num_format": _DATE})
    line = 0
    for line, row in enumerate(rows, 1):
        for at, value in enumerate(row):
            if isinstance(value, str):
                # xlsxwriter takes a string between these tags for its own rich-text markup, and copies it unescaped.
                sheet.write_string(line, at, f" {value}" if value.startswith("<r>") else value)
            elif isinstance(value, date):
                sheet.write_datetime(line, at, value, date_format)
            elif value is not None:
                sheet.write_number(line, at, value)
    sheet.autofilter(0, 0, line, len(columns) - 1)


def _in_order(outcome: Outcome) -> bool:
    """Claimed in full, with nothing to say about it."""
    return not outcome.differences and not any(notes(outcome))


def _agreed_cells(outcome: Outcome) -> list[object]:
    return [*_naming(outcome), _amounts(outcome.portal)[0], rupees(outcome.credit), _period(outcome.portal)]


def _cells(outcome: Outcome) -> list[object]:
    ours, theirs = _identity(outcome.sides[0]), _identity(outcome.sides[-1])
    return [
        outcome.status,
        outcome.decision,
        rupees(outcome.credit),
        *_naming(outcome),
        *_amounts(outcome.books),
        *_amounts(outcome.portal),
        _period(outcome.portal),
        ", ".join(outcome.differences) or None,
        *[None if booked == reported else reported for booked, reported in zip(ours, theirs, strict=True)],
        "; ".join(notes(outcome)) or None,
    ]


def _naming(outcome: Outcome) -> tuple[object, ...]:
    first, *_ = sides = outcome.sides
    rows = outcome.books and rows_text(outcome.books.rows)
    return first.supplier or sides[-1].supplier, first.gstin or sides[-1].gstin, first.number, first.day, rows


def _period(document: Document | None) -> str | None:
    return period_text(document.period) if document and document.period else None


def _identity(document: Document) -> tuple[object, ...]:
    return document.gstin, document.number, document.day


def _amounts(document: Document | None) -> tuple[float | None, float | None]:
    return (rupees(document.taxable), rupees(document.tax)) if document else (None, None)
