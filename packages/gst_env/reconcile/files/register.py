"""A purchase register's rows as documents. A row that holds none is listed with the reason, never dropped."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeGuard

from auditgym.errors import InputError
from auditgym.files.columns import DateOrder, Table
from auditgym.files.data import load_data
from auditgym.files.tables import read_table
from auditgym.values import code
from gst_env.reconcile.documents import Document, Kind, differ
from gst_env.reconcile.files.amounts import LEDGERS, Figures, read_figures
from gst_env.reconcile.files.source import Skipped, Source, gstin_problem

_A_TOTAL = "it is a total"
_TOTAL = re.compile(r"\b(?:sub ?|grand ?)?totals?\b|\bresult\b|\b(?:carried|brought) (?:over|forward)\b", re.IGNORECASE)
_NOTHING = frozenset(("", "na", "nil", "none", "null", "nan", "urp", "urd", "unregistered", "notapplicable"))
_YES = frozenset(("y", "yes", "true", "1", "x", "blocked", "ineligible"))
_NO = frozenset(("n", "no", "false", "0"))
_INELIGIBLE = re.compile(r"ineligible|(?<!not)(?<!non)(?<!un)blocked|no[nt]eligible|notavailable|noitc")
_VOID = frozenset(("void", "voided", "cancelled", "canceled", "deleted", "draft"))
_CREDIT_NOTE = re.compile(r"cre?d?i?t?note|creditmemo|vendorcredit|return|^(?:c|cn|crn|cdn|kg)$")
_DEBIT_NOTE = re.compile(r"de?b?i?t?r?note|debitmemo|^(?:d|dn|dbn)$")
_IMPORT = re.compile(r"billofentry|^(?:boe|impg|import)$")

_TEXTS = (
    "supplier_gstin",
    "supplier_name",
    "bill_number",
    "voucher_number",
    "document_type",
    "voucher_type",
    "itc_eligible",
    "itc_blocked",
    "reverse_charge",
    "buyer_gstin",
    "description",
    "bill_status",
)


class _Row(NamedTuple):
    line: int
    day: date | None
    booked_on: date | None
    figures: Figures
    problems: dict[str, str]
    gstin: str | None
    supplier: str | None
    number: str | None
    voucher: str | None
    document_type: str | None
    voucher_type: str | None
    eligible: str | None
    blocked: str | None
    reverse_charge: str | None
    buyer: str | None
    description: str | None
    status: str | None


@cache
def headings() -> dict[str, list[str]]:
    columns: dict[str, list[str]] = load_data(Path(__file__).parents[1] / "data/headings.yaml")
    return columns


def read_register(path: str | Path, renames: Mapping[str, str] | None = None, order: DateOrder | None = None) -> Source:
    ledgers = {field: pattern for field, pattern in LEDGERS.items() if field not in (renames or ())}
    try:
        return register_of(read_table(path, headings(), ("bill_number",), renames, families=ledgers), order)
    except InputError as refusal:
        try:
            table = read_table(path, headings(), ("voucher_number",), renames, families=ledgers)
        except InputError:
            raise refusal from None
        if "bill_number" in table.cells:
            raise
    # Tally's plain register shows only its own voucher number, in which many users type the supplier's.
    table.cells["bill_number"] = table.cells["voucher_number"]
    source = register_of(table, order)
    source.warnings.append(f"{path}: no column for the supplier's invoice number, so the voucher number stands for it")
    return source


def register_of(table: Table, order: DateOrder | None = None) -> Source:
    source = Source([], [], [])
    if "note_number" in table.cells:  # beside a note's own number, the invoice number is that of the invoice it alters
        numbers = zip(table.texts("note_number"), table.cells["bill_number"], strict=True)
        table.cells["bill_number"] = [note if _given(note) else invoice for note, invoice in numbers]
    sums = _Sums()
    previous: _Row | None = None
    for row in _rows(table, order):
        reason = _why_skipped(row, sums)
        if reason is None and _anonymous(row):
            if previous and row.figures.tax:
                row = _continuing(previous, row)
            else:
                reason = "it has no supplier, number or date"
        if reason:
            source.skipped.append(Skipped(f"{table.source}:{row.line}", reason, row.figures.taxable, row.figures.tax))
            previous = previous if _anonymous(row) and reason != _A_TOTAL else None
        else:
            source.documents.append(_document(row))
            sums.add(row.figures.tax or 0)
            previous = row
    return source


class _Sums:
    """The tax of the rows so far, by which a total is known even when it has no label."""

    def __init__(self) -> None:
        self.overall = self.since_total = 0

    def add(self, tax: int) -> None:
        self.overall += tax
        self.since_total += tax

    def reached(self, tax: int | None) -> bool:
        return bool(tax) and not (differ(tax, self.overall) and differ(tax, self.since_total))


def _rows(table: Table, order: DateOrder | None) -> Iterator[_Row]:
    billed, booked = (table.days(name, order, usual="dmy") for name in ("bill_date", "voucher_date"))
    columns = zip(table.lines, billed, booked, read_figures(table), *map(table.texts, _TEXTS), strict=True)
    for at, (line, day, booked_on, figures, *texts) in enumerate(columns):
        problems = table.problems.get(at, {})
        yield _Row(line, day or (None if "bill_date" in problems else booked_on), booked_on, figures, problems, *texts)


def _anonymous(row: _Row) -> bool:
    return not (row.number or row.day or row.voucher or row.gstin or row.supplier)


def _why_skipped(row: _Row, sums: _Sums) -> str | None:
    if row.status and code(row.status) in _VOID:
        return f"its status is {code(row.status)}"
    if row.day and row.number:
        return None
    labels = (row.number, row.gstin, row.supplier, row.voucher, row.voucher_type, row.document_type, row.description)
    numbered = row.number and not _TOTAL.search(row.number)
    if not row.day and not numbered:
        labelled = _TOTAL.search(" ".join([*filter(None, labels), *row.problems.values()]))
        if labelled or (_anonymous(row) and sums.reached(row.figures.tax)):
            sums.since_total = 0
            return _A_TOTAL
    if not numbered and row.figures.tax == 0 and not row.figures.taxable:
        return "it has no invoice number and no amount"
    return None


def _continuing(previous: _Row, row: _Row) -> _Row:
    """Where cells are merged down a document's lines, only its first line names it."""
    return previous._replace(
        line=row.line,
        figures=row.figures,
        problems={**row.problems, "row": f"line {row.line} names no document; read as a line of the one above"},
        eligible=row.eligible or previous.eligible,
        blocked=row.blocked or previous.blocked,
    )


def _document(row: _Row) -> Document:
    problems = list(row.problems.items())
    number = row.number if _given(row.number) else None
    if number is None:
        problems.append(("bill_number", "the invoice number is missing"))
    if row.day is None and not row.problems.keys() & {"bill_date", "voucher_date"}:
        problems.append(("bill_date", "the date is missing"))
    gstin = _gstin(row.gstin)
    if fault := gstin_problem(gstin):
        problems.append(("supplier_gstin", fault))
    taxable, tax, heads = row.figures
    negative = (tax or taxable or 0) < 0
    kind = "credit_note" if negative else _kind(row.document_type, row.voucher_type)
    document = Document(
        (str(row.line),),
        gstin,
        row.supplier,
        kind,
        number,
        row.day,
        taxable,
        tax,
        heads,
        "blocked" if _ineligible(row.eligible, row.blocked) else None,
        _gstin(row.buyer),
        _yes_or_no(row.reverse_charge),
        tuple(problems),
        row.voucher,
        row.description,
        row.booked_on,
    )
    return document.negated() if document.reduces and not negative else document


def _given(text: str | None) -> TypeGuard[str]:
    return text is not None and code(text) not in _NOTHING


@lru_cache(maxsize=2**15)
def _gstin(text: str | None) -> str | None:
    return code(text).upper() if _given(text) else None


@lru_cache(maxsize=256)
def _kind(document_type: str | None, voucher_type: str | None) -> Kind:
    """A document type is the supplier's name for it. A voucher type is the buyer's, whose debit note is a return."""
    stated, entered = code(document_type or ""), code(voucher_type or "")
    if _CREDIT_NOTE.search(stated):
        return "credit_note"
    if _DEBIT_NOTE.search(stated):
        return "debit_note"
    if _DEBIT_NOTE.search(entered) or _CREDIT_NOTE.search(entered):
        return "credit_note"
    return "bill_of_entry" if _IMPORT.search(stated or entered) else "invoice"


@lru_cache(maxsize=256)
def _ineligible(eligible: str | None, blocked: str | None) -> bool:
    word = code(eligible or "")
    return (word in _NO and word != "0") or bool(_INELIGIBLE.search(word)) or _yes_or_no(blocked) is True


@lru_cache(maxsize=256)
def _yes_or_no(text: str | None) -> bool | None:
    word = code(text or "")
    return True if word in _YES else False if word in _NO else None
