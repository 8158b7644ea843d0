"""What is known of a claim. Money is in paise or cents, a grade is its rank from 0, and None means unknown."""

from datetime import date
from typing import Literal, NamedTuple

Decision = Literal["Approve", "Reject", "Escalate"]
DECISIONS: tuple[Decision, ...] = ("Approve", "Reject", "Escalate")
CABINS = ("economy", "premium economy", "business", "first")
RATE_SCALE = 10_000


class Item(NamedTuple):
    name: str
    amount: int
    goods: str | None = None
    units: int = 1


class Bill(NamedTuple):
    """A supplier's receipt. One that carries a tax number is a tax invoice."""

    merchant: str
    number: str | None
    day: date
    minute: int | None
    items: tuple[Item, ...]
    total: int
    currency: str
    tax: int = 0
    tip: int = 0
    discount: int = 0
    rounding: int = 0
    tax_id: str | None = None
    cabin: int | None = None
    covers: int | None = None


class Paper(NamedTuple):
    """An approval, or a record such as a boarding pass, with the expense that it speaks of."""

    document: str
    signer: str
    grade: int
    category: str
    day: date
    amount: int


class Earlier(NamedTuple):
    """A claim that came before the one in hand."""

    employee: str
    category: str | None
    amount: int
    day: date | None
    merchant: str | None = None
    number: str | None = None
    trip: str | None = None
    paid: bool = True
    whole: bool = True  # false for a sum of several claims, which nothing can duplicate


class Claim(NamedTuple):
    """One expense. Where there is no bill or paper to read, `stated` says which documents are in order."""

    employee: str
    grade: int | None
    category: str | None
    amount: int
    day: date | None = None
    submitted: date | None = None
    city: str | None = None
    merchant: str | None = None
    abroad: bool | None = False
    client: bool | None = False
    minute: int | None = None
    cabin: int | None = None
    quantity: int | None = None
    hours: int | None = None
    trip: str | None = None
    history: tuple[Earlier, ...] = ()
    bill: Bill | None = None
    papers: tuple[Paper, ...] = ()
    goods: tuple[str, ...] = ()
    rate: int | None = None  # home currency for one unit of the bill's, times RATE_SCALE
    stated: dict[str, bool] | None = None

    def as_earlier(self, amount: int, *, paid: bool) -> Earlier:
        number = self.bill.number if self.bill else None
        return Earlier(self.employee, self.category, amount, self.day, self.merchant, number, self.trip, paid)
