"""Reconciling a user's files, and the result as plain values. Amounts here are in rupees."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import add
from pathlib import Path
from typing import Any, NamedTuple, get_args

from auditgym.files.columns import DateOrder
from gst_env.reconcile.blocked import blocked_as
from gst_env.reconcile.credit import REASONS, Return, by_head, claimable
from gst_env.reconcile.documents import HEADS, Document
from gst_env.reconcile.engine import Outcome, Status, reconcile
from gst_env.reconcile.files.portal import read_gstr2b
from gst_env.reconcile.files.register import read_register
from gst_env.reconcile.files.source import Skipped
from gst_env.reconcile.periods import period_text

FORMAT = 1


class Report(NamedTuple):
    outcomes: list[Outcome]
    skipped: list[Skipped]
    warnings: list[str]


def reconcile_files(
    register: str | Path,
    statements: Sequence[str | Path],
    filing: Return | None = None,
    renames: Mapping[str, str] | None = None,
    date_order: DateOrder | None = None,
) -> Report:
    """Match a register (CSV or a workbook) to one or more GSTR-2B JSON files."""
    books = read_register(register, renames, date_order)
    sources = [books, *map(read_gstr2b, statements)]
    reported = [document for source in sources[1:] for document in source.documents]
    return Report(
        reconcile(books.documents, reported, filing or Return()),
        [row for source in sources for row in source.skipped],
        [warning for source in sources for warning in source.warnings],
    )


def summary(report: Report) -> dict[str, Any]:
    """Counts by status, and the tax by what is to be done with it. Duplicates and replaced originals add to none."""
    statuses = Counter(outcome.status for outcome in report.outcomes)
    heads = [0] * len(HEADS)
    held = {"defer": 0, "refuse": 0}
    for outcome in report.outcomes:
        if outcome.decision == "claim" and outcome.portal:
            heads = list(map(add, heads, by_head(outcome.credit, outcome.books, outcome.portal)))
        elif outcome.instead is None:
            held[outcome.decision] += claimable(outcome.books, outcome.portal)
    return {
        **{status: statuses[status] for status in get_args(Status)},
        "skipped": len(report.skipped),
        "credit_to_claim": rupees(sum(heads)),
        **{f"{head}_to_claim": rupees(paise) for head, paise in zip(HEADS, heads, strict=True)},
        "credit_deferred": rupees(held["defer"]),
        "credit_refused": rupees(held["refuse"]),
    }


def record(outcome: Outcome) -> dict[str, Any]:
    related = outcome.instead or outcome.possibly
    return {
        "status": outcome.status,
        "decision": outcome.decision,
        "reason": outcome.reason,
        "credit": rupees(outcome.credit),
        "differences": outcome.differences,
        "notes": list(notes(outcome)),
        "books": outcome.books and _booked(outcome.books),
        "gstr2b": outcome.portal and _reported(outcome.portal),
        "related": related and {"rows": related.rows, "number": related.number},
    }


def skipped_record(row: Skipped) -> dict[str, Any]:
    return {"row": row.row, "reason": row.reason, "taxable_value": rupees(row.taxable), "tax": rupees(row.tax)}


def notes(outcome: Outcome) -> Iterator[str]:
    """In words: the reason, unless all is in order, and whatever else a person should know."""
    books, portal = outcome.books, outcome.portal
    if outcome.reason != "agreed":
        yield REASONS[outcome.reason][1]
    if related := outcome.instead or outcome.possibly:
        lead = "see" if outcome.instead else "possibly"
        yield f"{lead} {related.number or 'the document'} at row {rows_text(related.rows)}"
    if outcome.original_missing:
        yield "it amends a document in an earlier GSTR-2B: deduct any credit already taken on that"
    if outcome.decision == "claim":
        if portal and portal.reverse_charge:
            yield "reverse charge: pay the tax in cash first"
        if books and (name := blocked_as(books.description)):
            yield f"check section 17(5): the description suggests {name}"
    yield from dict.fromkeys(problem for side in outcome.sides for _, problem in side.problems)


def rows_text(rows: Iterable[str]) -> str:
    return ", ".join(rows)


def rupees(paise: int | None) -> float | None:
    return None if paise is None else paise / 100


def _common(document: Document) -> dict[str, Any]:
    igst, cgst, sgst, cess = map(rupees, document.heads or (None,) * len(HEADS))
    return {
        "rows": document.rows,
        "gstin": document.gstin,
        "supplier": document.supplier,
        "kind": document.kind,
        "number": document.number,
        "date": document.day and document.day.isoformat(),
        "taxable_value": rupees(document.taxable),
        "igst": igst,
        "cgst": cgst,
        "sgst": sgst,
        "cess": cess,
        "tax": rupees(document.tax),
        "problems": dict(document.problems),
    }


def _booked(document: Document) -> dict[str, Any]:
    return _common(document) | {"voucher": document.voucher}


def _reported(document: Document) -> dict[str, Any]:
    return _common(document) | {
        "section": document.section,
        "period": document.period and period_text(document.period),
        "reverse_charge": document.reverse_charge,
        "amends": document.amends and document.amends[0],
    }
