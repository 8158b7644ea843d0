"""One task: facts are sampled, the engine gives the answer, and the two tables are rendered."""

from datetime import date
from typing import NamedTuple

from auditgym.dice import Dice
from auditgym.keys import TaskKey
from gst_env.reconcile.credit import Decision, Return
from gst_env.reconcile.documents import Document
from gst_env.reconcile.engine import Outcome, reconcile
from gst_env.reconcile.expert.events import DELAYS, DISGUISES, EVENTS, REFUSALS, Event, ordinary
from gst_env.reconcile.expert.ledger import Ledger
from gst_env.reconcile.expert.stock import stock
from gst_env.reconcile.expert.tables import render
from gst_env.reconcile.periods import period_text

FEWEST, MOST = 10, 200
FEWEST_EVENTS = 9
EVENTFUL_SHARE = 0.3
OLD_AFTER_DAYS = 150
TITLE_LINES = 2  # above the register's header

HELD_KINDS = (
    "duplicate",
    "superseded",
    "blocked",
    "place_of_supply",
    "time_limit",
    "not_reported",
    "not_booked",
    "later_period",
    "wrong_heads",
)
CLAIMED_KINDS = (
    "credit_note",
    "amendment",
    "other_gstin",
    "lower_amount",
    "retyped_number",
    "rounding",
    "late_filing",
    "within_time_limit",
    "not_blocked",
)
ORDINARY = "ordinary"


class Verdict(NamedTuple):
    """One entry of an answer."""

    books: str | None
    gstr2b: str | None
    decision: Decision


class Item(NamedTuple):
    verdict: Verdict
    kind: str
    credit: int


class Month(NamedTuple):
    purchase_register: str
    gstr2b: str
    documents: dict[str, Document]  # by row
    items: tuple[Item, ...]
    total: int
    filing: Return
    layout: str


def generate(key: TaskKey, dice: Dice) -> Month:
    goods = stock(held_out=key.split == "test")
    spread = dice.random()
    size = FEWEST + int((MOST - FEWEST + 1) * spread * spread * spread * spread)  # most fit a small model's context
    ledger = Ledger(dice, goods, size)
    for event in _events(dice, max(FEWEST_EVENTS, int(size * EVENTFUL_SHARE))):
        event(ledger)
    while min(counts := (len(ledger.books), len(ledger.portal))) < FEWEST or max(counts) < size:
        ordinary(ledger)

    first_voucher = dice.between(20, 900)
    books = [
        document._replace(rows=(f"B{row}",), voucher=f"P{first_voucher + row}", period=None, amends=None)
        for row, (_, document) in enumerate(sorted(ledger.books, key=lambda booking: booking[0]), 1)
    ]
    portal = [document._replace(rows=(f"G{row}",)) for row, document in enumerate(_listed(dice, ledger.portal), 1)]
    lookalikes = {wording for purchase in goods.lookalikes for wording in purchase.wordings}
    items = tuple(
        Item(verdict_of(outcome), _kind(outcome, ledger.period, lookalikes), outcome.credit)
        for outcome in reconcile(books, portal, ledger.filing)
    )
    layout = dice.pick(goods.registers)
    title = (
        f"{ledger.buyer.name}, GSTIN {ledger.buyer.gstin}\n"
        f"Return for period {period_text(ledger.period)}, to be filed on {ledger.filed_on.isoformat()}\n"
    )
    return Month(
        title + render(books, layout),
        render(portal, goods.gstr2b),
        {document.rows[0]: document for document in (*books, *portal)},
        items,
        sum(item.credit for item in items),
        ledger.filing,
        layout.name,
    )


def verdict_of(outcome: Outcome) -> Verdict:
    books, portal = outcome.books, outcome.portal
    return Verdict(books.rows[0] if books else None, portal.rows[0] if portal else None, outcome.decision)


def _events(dice: Dice, count: int) -> list[Event]:
    """Even the smallest month calls for each of the three decisions in more ways than one."""
    events = [*dice.sample(REFUSALS, 3), *dice.sample(DELAYS, 2), *dice.sample(DISGUISES, 2)]
    while len(events) < count:
        events += dice.sample(EVENTS, count - len(events))
    return events


def _listed(dice: Dice, documents: list[Document]) -> list[Document]:
    """By supplier, and otherwise at random: in order of GSTIN and date, the refusals would come first."""
    by_supplier: dict[str | None, list[Document]] = {}
    for document in dice.shuffled(documents):
        by_supplier.setdefault(document.gstin, []).append(document)
    return [document for group in by_supplier.values() for document in group]


def _kind(outcome: Outcome, period: date, lookalikes: set[str]) -> str:
    """What makes the entry hard, if anything does."""
    books, portal, differences = outcome.books, outcome.portal, outcome.differences
    if outcome.reason != "agreed" and not (books and portal and portal.amends):
        return outcome.reason
    assert books
    assert portal
    assert portal.day
    signs = {
        "amendment": portal.amends,
        "other_gstin": "gstin" in differences,
        "retyped_number": "number" in differences,
        "rounding": differences,
        "within_time_limit": (period - portal.day).days > OLD_AFTER_DAYS,
        "late_filing": portal.period != portal.day.replace(day=1),
        "not_blocked": books.description in lookalikes,
    }
    return next((kind for kind, shown in signs.items() if shown), ORDINARY)
