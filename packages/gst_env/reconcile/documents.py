"""A document as either side records it. Amounts are in paise, and a credit note's are negative."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, Self

TOLERANCE = 100
HEADS = ("igst", "cgst", "sgst", "cess")

Kind = Literal["invoice", "credit_note", "debit_note", "bill_of_entry"]
Bar = Literal["blocked", "not_available", "place_of_supply", "time_limit", "rejected", "provisional"]
"""Why a side itself says that the credit may not be taken."""


class Document(NamedTuple):
    rows: tuple[str, ...]  # where it stands in its source; several, once the lines of a document are added up
    gstin: str | None
    supplier: str | None
    kind: Kind
    number: str | None
    day: date | None
    taxable: int | None
    tax: int | None
    heads: tuple[int, ...] | None  # in the order of HEADS; None where only the total is given
    bar: Bar | None = None
    buyer: str | None = None
    reverse_charge: bool | None = None
    problems: tuple[tuple[str, str], ...] = ()  # a field, and what is wrong with it
    # The register's own:
    voucher: str | None = None
    description: str | None = None
    booked_on: date | None = None
    blocked_tax: int = 0  # the tax on blocked lines of a document that also has eligible ones
    # GSTR-2B's own:
    period: date | None = None  # the first day of the month whose GSTR-2B shows it
    section: str | None = None
    amends: tuple[str, date | None] | None = None  # the number and date of the document that it replaces

    @property
    def reduces(self) -> bool:
        return self.kind == "credit_note"

    def negated(self) -> Self:
        return self._replace(
            taxable=self.taxable and -self.taxable,
            tax=self.tax and -self.tax,
            heads=self.heads and tuple([-head for head in self.heads]),
            blocked_tax=-self.blocked_tax,
        )


def amounts_agree(one: Document, other: Document) -> bool:
    """Whether the taxable value, where both give it, and the tax differ by no more than rounding."""
    if one.tax is None or other.tax is None or differ(one.taxable, other.taxable):
        return False
    if not differ(one.tax, other.tax):
        return True
    if one.heads and other.heads:
        return not any(map(differ, one.heads, other.heads))
    return False


def differ(one: int | None, other: int | None) -> bool:
    return one is not None and other is not None and abs(one - other) > TOLERANCE


def added_up(lines: Sequence[Document]) -> Document:
    """The lines of one document as one. A figure that any line lacks is unknown for the whole."""
    if len(lines) == 1:
        return lines[0]
    heads = [line.heads for line in lines if line.heads]
    blocked = [line for line in lines if line.bar]
    wholly_blocked = len(blocked) == len(lines)
    return lines[0]._replace(
        rows=tuple([row for line in lines for row in line.rows]),
        taxable=_total([line.taxable for line in lines]),
        tax=_total([line.tax for line in lines]),
        heads=tuple(map(sum, zip(*heads, strict=True))) if len(heads) == len(lines) else None,
        bar=lines[0].bar if wholly_blocked else None,
        blocked_tax=0 if wholly_blocked else sum(line.tax or 0 for line in blocked),
        problems=tuple(dict.fromkeys(problem for line in lines for problem in line.problems)),
    )


def _total(amounts: list[int | None]) -> int | None:
    return None if None in amounts else sum(filter(None, amounts))
