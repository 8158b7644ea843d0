"""Claims from JSON, CSV or a workbook, as one kind of table; and the staff list."""

from collections.abc import Mapping
from itertools import repeat
from pathlib import Path
from typing import Any

from auditgym.errors import InputError, brief, unknown
from auditgym.files.columns import Table
from auditgym.files.raw import read_json
from auditgym.files.tables import read_table
from auditgym.values import code

UNSAID = "?"
"""Stands for a `missing_document` that a claim does not have at all, which is not the same as null."""

# Each field's other headings: ours, and those of Expensify, Concur, Zoho Expense and ERPNext.
COLUMNS: dict[str, tuple[str, ...]] = {
    "id": ("ticket id", "claim id", "expense id", "claim no", "transaction id", "reference"),
    "employee_id": ("report owner id", "emp id", "employee code", "employee no", "employee number"),
    "employee_name": ("employee", "claimant", "submitter", "submitted by", "report owner", "employee email", "email"),
    "employee_level": ("level", "grade", "band", "employee grade"),
    "employee_role": ("role", "designation", "job title"),
    "home_amount": ("posted amount", "bcy total"),
    "amount": ("transaction amount", "total", "amount (expenses)", "claimed amount", "expense amount", "amount (inr)"),
    "currency": ("transaction currency code", "currency code"),
    "exchange_rate": (),
    "original_currency": (),
    "category": (
        "expense type name",
        "expense type",
        "category name",
        "expense claim type",
        "expense claim type (expenses)",
    ),
    "description": (
        "comment",
        "description (expenses)",
        "purpose",
        "business purpose",
        "narration",
        "details",
        "notes",
    ),
    "rule_keyword": (),
    "date": ("expense date", "transaction date", "timestamp", "expense date (expenses)", "bill date", "claim date"),
    "submitted": ("submitted date", "submitted on", "submission date", "submit date", "posting date"),
    "time": ("pickup time", "ride time"),
    "merchant": ("vendor description", "merchant name", "vendor", "supplier"),
    "city": ("location name", "location"),
    "cabin": ("class", "travel class", "cabin class"),
    "client": ("client present",),
    "abroad": ("international",),
    "quantity": ("nights", "distance", "km", "people", "head count"),
    "attendees": (),
    "hours": (),
    "trip": ("trip id",),
    "personal": ("is personal",),
    "has_receipt": ("receipt", "has image", "receipt attached", "receipt url", "receipt name"),
    "tax_receipt_type": (),
    "missing_document": ("missing documents",),
    "on_file": ("documents on file",),
    "items": ("line items",),
    "bill_number": ("invoice number", "invoice no", "bill no", "receipt number"),
    "receipt_total": (),
    "tip": (),
    "approval_status": (),
    "status": (),
    "history": (),
}
STAFF_COLUMNS = {
    "employee_id": (*COLUMNS["employee_id"], "id"),
    "employee_name": (*COLUMNS["employee_name"], "name"),
    "employee_level": COLUMNS["employee_level"],
}


def json_claims(path: str | Path) -> list[dict[str, Any]]:
    """A list of claims, the same under a `claims` key, or one claim alone."""
    data = read_json(path)
    if isinstance(data, dict):
        data = data.get("claims", [data] if "amount" in data else None)
    if not isinstance(data, list):
        raise InputError(f"{path}: expected a list of claims, or an object with one under `claims`")
    for number, claim in enumerate(data, 1):
        if not isinstance(claim, dict):
            raise InputError(f"{path}: claim {number} is {brief(claim)}, not an object")
    return data


def as_table(claims: list[dict[str, Any]], source: str, renames: Mapping[str, str] | None = None) -> Table:
    renames = renames or {}
    keys: dict[str, list[str]] = {}
    for key in dict.fromkeys(key for shape in dict.fromkeys(map(tuple, claims)) for key in shape):
        keys.setdefault(code(key), []).append(key)
    for name, key in renames.items():
        if name not in COLUMNS:
            raise unknown("field in the column map", name, COLUMNS)
        if code(key) not in keys:
            raise InputError(f"{source}: no claim has {brief(key)}, which the column map gives for {name}")
    cells: dict[str, list[object]] = {}
    for name, others in COLUMNS.items():
        spellings = [renames[name]] if name in renames else (name, *others)
        absent = UNSAID if name == "missing_document" else None
        for key in reversed(
            [key for spelling in dict.fromkeys(map(code, spellings)) for key in keys.get(spelling, ())]
        ):
            cells[name] = list(map(dict.get, claims, repeat(key), cells.get(name) or repeat(absent)))
    for name in ("items", "on_file", "missing_document", "attendees", "date", "submitted"):
        if name in cells:
            cells[name] = [
                ", ".join(map(str, cell)) if isinstance(cell, (list, dict)) else cell for cell in cells[name]
            ]
    return Table(source, list(range(1, len(claims) + 1)), cells)


def read_claims(path: str | Path, renames: Mapping[str, str]) -> Table:
    if Path(path).suffix.lower() == ".json":
        return as_table(json_claims(path), str(path), renames)
    table = read_table(path, COLUMNS, ["amount"], renames)
    if "approval_status" in table.cells and "id" in table.cells:
        _fill_down(table)
    return table


def _fill_down(table: Table) -> None:
    """ERPNext gives a claim's header on its first row only."""
    header = ("id", "employee_id", "employee_name", "employee_level", "currency", "submitted", "approval_status")
    columns = [table.cells[name] for name in header if name in table.cells]
    for row in range(1, len(table.lines)):
        if all(column[row] == "" for column in columns):
            for column in columns:
                column[row] = column[row - 1]


def read_staff(path: str | Path) -> dict[str, str]:
    """Each employee's level, by name and by id. A name that two people of different levels share is left out."""
    table = read_table(path, STAFF_COLUMNS, ["employee_level"])
    if len(table.cells) == 1:
        raise InputError(f"{path}: a staff list needs a column headed employee or employee_id")
    levels: dict[str, set[str]] = {}
    for *names, level in zip(*map(table.texts, STAFF_COLUMNS), strict=True):
        for name in filter(None, names) if level else ():
            levels.setdefault(code(name), set()).add(code(level or ""))
    return {name: found.pop() for name, found in levels.items() if len(found) == 1}
