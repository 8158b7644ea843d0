"""A register's amounts, whether it has one column for each tax head, one for each ledger, or only the total."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from auditgym.errors import InputError
from auditgym.files.columns import Table

TAX_COLUMNS = ("igst_amount", "cgst_amount", "sgst_amount", "utgst_amount", "cess_amount")

_RATE = r"(?:at)?[0-9]+(?:percent)?"
_LEDGER_WORD = r"(?:input|itc|tax|credit|receivable|paid|value|amount|amt|account|ac|on|purchases?|rcm)"
_PURCHASE_WORD = r"(?:purchases?|local|interstate|intrastate|gst|igst|taxable|value|amount|amt|account|ac)"

LEDGERS = {
    **{
        name: re.compile(
            rf"{_LEDGER_WORD}*(?:{_RATE})?{name.removesuffix('_amount')}(?:(?!purchase){_LEDGER_WORD}|onpurchases?)*"
            rf"(?:{_RATE})?(?:input|amount|amt|ac)?"
        )
        for name in TAX_COLUMNS
    },
    "taxable_value": re.compile(
        rf"(?=.*(?:purchase|taxable))(?!.*(?:input|onpurchase)){_PURCHASE_WORD}+{_RATE}{_PURCHASE_WORD}*"
    ),
}
"""Columns named after ledgers, of which a field may have several: `Input CGST 9%`, `CGST @ 2.5%`, `Purchase 18%`."""

_SIDE = re.compile(r"(?P<figure>.{1,40}?[0-9]) ?(?:(?P<credit>cr\.?|-)|dr\.?)", re.IGNORECASE)


class Figures(NamedTuple):
    taxable: int | None
    tax: int | None
    heads: tuple[int, ...] | None


def read_figures(table: Table) -> Iterator[Figures]:
    """For each row. An empty tax cell is nil; an unreadable one makes the tax unknown."""
    taxable = _field(table, "taxable_value")
    columns = [_field(table, name) for name in TAX_COLUMNS]
    if "taxable_value" in table.cells:
        for at in (at for at, value in enumerate(taxable) if value is None):
            table.problems.setdefault(at, {}).setdefault("taxable_value", "the taxable value is missing")
    taxed = {name for field in TAX_COLUMNS for name in _columns(table, field)}
    if not taxed and "total_tax" not in table.cells:
        raise InputError(
            f"{table.source}: no column for the tax. Name one with --map FIELD=HEADING; the fields are "
            f"{', '.join(TAX_COLUMNS)} and total_tax"
        )
    rows = zip(taxable, _field(table, "total_tax"), *columns, strict=True)
    for at, (value, total, igst, cgst, sgst, utgst, cess) in enumerate(rows):
        unread = table.problems.get(at, {})
        heads = (igst or 0, cgst or 0, (sgst or 0) + (utgst or 0), cess or 0)
        if not taxed.isdisjoint(unread):
            yield Figures(value, None, None)
        elif any(heads[:3]) or (taxed and not total and "total_tax" not in unread):
            unread.pop("total_tax", None)  # not needed, and beside the heads a column "GST" often holds the rate
            yield Figures(value, sum(heads), heads)
        else:
            yield Figures(value, None if "total_tax" in unread else total or 0, None)


def _columns(table: Table, field: str) -> list[str]:
    return [name for name in table.cells if name.partition(":")[0] == field]


def _field(table: Table, field: str) -> list[int | None]:
    """The field's own column or, in a row where that is empty or nil, the sum of its ledgers' columns."""
    own = _amounts(table, field)
    ledgers = [_amounts(table, name) for name in _columns(table, field) if name != field]
    if not ledgers:
        return own
    return [value or sum(filter(None, parts)) or value for value, *parts in zip(own, *ledgers, strict=True)]


def _amounts(table: Table, name: str) -> list[int | None]:
    if name not in table.cells:
        return [None] * len(table.lines)
    table.cells[name] = list(map(_signed, table.cells[name]))
    return table.amounts(name)


def _signed(cell: object) -> object:
    """Ledgers write `1,800.00 Cr` or `1,800.00-` for the side that reduces purchases and input tax."""
    if isinstance(cell, str) and not cell[-1:].isdigit() and (match := _SIDE.fullmatch(cell.strip())):
        return f"-{match['figure']}" if match["credit"] else match["figure"]
    return cell
