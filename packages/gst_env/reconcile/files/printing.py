"""A report on the terminal, as a table or as JSON."""

import sys
from collections.abc import Iterator

import orjson

from auditgym.cli.output import print_table
from auditgym.values import grouped
from gst_env.reconcile.documents import Document
from gst_env.reconcile.engine import Outcome
from gst_env.reconcile.report import FORMAT, Report, notes, record, skipped_record, summary

_HEADER = ("line", "supplier", "number", "date", "books tax", "2B tax", "status", "decision", "credit", "notes")
_WIDEST_CELL = 32


def print_report_json(report: Report) -> None:
    """One object on one line, written a document at a time so that a large report is never whole in memory."""
    head = {
        "format": FORMAT,
        "summary": summary(report),
        "warnings": report.warnings,
        "skipped": list(map(skipped_record, report.skipped)),
    }
    sys.stdout.write(orjson.dumps(head).decode().removesuffix("}") + ',"documents":[')
    for position, outcome in enumerate(report.outcomes):
        sys.stdout.write("," * bool(position) + orjson.dumps(record(outcome)).decode())
    sys.stdout.write("]}\n")


def print_documents(report: Report) -> None:
    print_table(_HEADER, map(_cells, report.outcomes))
    if report.skipped:
        print()
        print_table(("skipped", "because"), ((row.row, row.reason) for row in report.skipped))
    print()


def print_summary(report: Report) -> None:
    print_table(("summary", ""), _summary_rows(report))


def _summary_rows(report: Report) -> Iterator[tuple[str, object]]:
    for name, value in summary(report).items():
        yield name.replace("_", " "), grouped(round(value * 100)) if isinstance(value, float) else value


def _cells(outcome: Outcome) -> tuple[object, ...]:
    books, first = outcome.books, outcome.sides[0]
    differences = [f"differs in {', '.join(outcome.differences)}"] * bool(outcome.differences)
    return (
        books and books.rows[0] + "+" * (len(books.rows) > 1),
        _cut(first.gstin or first.supplier),
        _cut(first.number),
        first.day,
        _tax(books),
        _tax(outcome.portal),
        outcome.status,
        outcome.decision,
        grouped(outcome.credit),
        "; ".join([*differences, *notes(outcome)]),
    )


def _tax(document: Document | None) -> str | None:
    return None if document is None else "?" if document.tax is None else grouped(document.tax)


def _cut(text: str | None) -> str | None:
    """One long cell would widen every line of the table."""
    return text if text is None or len(text) <= _WIDEST_CELL else text[: _WIDEST_CELL - 3] + "..."
