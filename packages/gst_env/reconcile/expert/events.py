"""What happens to documents on their way into the books and GSTR-2B. An event makes facts; the engine judges them."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from gst_env.law.gstin import gstin_for
from gst_env.parties import draw_state
from gst_env.reconcile.documents import Document
from gst_env.reconcile.expert.ledger import Ledger, Supplier, taxed
from gst_env.reconcile.periods import FIRST_MONTH, financial_year, months_after, out_of_time

Event = Callable[[Ledger], None]

_YEAR = re.compile(r"(?<![0-9])(?:2[0-9]-2[0-9]|202[0-9])/|/2[0-9]-2[0-9]$")
_LEADING_ZEROS = re.compile(r"(?<![0-9])0+")
_NOT_DIGITS = re.compile(r"[^0-9]+")
_RETYPINGS: tuple[Callable[[str], str], ...] = (
    str.lower,
    lambda number: number.replace("/", "-"),
    lambda number: number.replace("/", " ").replace("-", " "),
    lambda number: number.replace("/", "").replace("-", ""),
    lambda number: _LEADING_ZEROS.sub("", number),
    lambda number: _LEADING_ZEROS.sub(lambda zeros: "O" * len(zeros[0]), number),
    lambda number: _YEAR.sub("", number),
    lambda number: _NOT_DIGITS.sub("", _YEAR.sub("", number)),
    lambda number: _NOT_DIGITS.sub("", _YEAR.sub("", number)).lstrip("0"),
)
_SIMPLE_NUMBERS = "INV-{serial}"


def ordinary(ledger: Ledger) -> None:
    ledger.record(ledger.issue())


def retyped(ledger: Ledger) -> None:
    document = ledger.issue()
    ledger.record(document, _retype(ledger, document))


def rounded(ledger: Ledger) -> None:
    document = ledger.issue()
    heads = tuple([(head + 50) // 100 * 100 for head in document.heads or ()])
    ledger.record(document, document._replace(heads=heads, tax=sum(heads)))


def misbooked_value(ledger: Ledger) -> None:
    supplier = ledger.dice.pick(ledger.regulars)
    document = ledger.issue(supplier)
    ledger.record(document, _revalued(ledger, document, supplier))


def misbooked_heads(ledger: Ledger) -> None:
    supplier = ledger.dice.pick(ledger.regulars)
    document = ledger.issue(supplier)
    ledger.record(document, _priced(document, document.taxable or 0, supplier, local=not _local(document)))


def other_gstin(ledger: Ledger) -> None:
    """The supplier's master record still has the registration of another branch."""
    document = ledger.issue()
    gstin = document.gstin or ""
    state = gstin[:2] if _local(document) else draw_state(ledger.dice, besides=ledger.buyer.state)
    ledger.record(document, document._replace(gstin=gstin_for(state, gstin[2:12], 2 if state == gstin[:2] else 1)))


def booked_twice(ledger: Ledger) -> None:
    document = ledger.issue()
    ledger.book(_retype(ledger, document) if ledger.dice.chance(0.5) else document, after=ledger.record(document))


def standing_order(ledger: Ledger) -> None:
    """Consecutive invoices for the same amount: both in order, or one on each side only."""
    supplier, day = ledger.dice.pick(ledger.regulars), ledger.period + timedelta(ledger.dice.between(0, 20))
    first = ledger.issue(supplier, day)
    second = first._replace(number=supplier.number(day), day=day + timedelta(ledger.dice.between(1, 7)))
    if ledger.dice.chance(0.5):
        ledger.record(first)
        ledger.record(second)
    else:
        booked, reported = ledger.dice.shuffled((first, second))
        ledger.book(booked)
        ledger.report(reported)


def shared_number(ledger: Ledger) -> None:
    """Two suppliers happen to use one number, and one of them has not filed."""
    suppliers = [ledger.supplier(ledger.dice.pick(ledger.stock.everyday)) for _ in range(2)]
    suppliers[0].numbering = _SIMPLE_NUMBERS
    first, second = map(ledger.issue, suppliers)
    (ledger.record if ledger.dice.chance(0.5) else ledger.report)(first)
    ledger.book(second._replace(number=first.number))


def credit_note(ledger: Ledger) -> None:
    ledger.record(ledger.issue(kind="credit_note"))


def one_sided_credit_note(ledger: Ledger) -> None:
    (ledger.report if ledger.dice.chance(0.6) else ledger.book)(ledger.issue(kind="credit_note"))


def debit_note(ledger: Ledger) -> None:
    ledger.record(ledger.issue(kind="debit_note"))


def amended(ledger: Ledger) -> None:
    """The supplier corrects last month's value or number; the books hold the old version or the new."""
    dice = ledger.dice
    supplier, day = dice.pick(ledger.regulars), ledger.day_in(months_after(ledger.period, -1))
    original = ledger.issue(supplier, day)
    renumbered = dice.chance(0.25)
    revised = original._replace(number=supplier.number(day)) if renumbered else _revalued(ledger, original, supplier)
    ledger.report(original)
    amendment = revised._replace(period=ledger.period, amends=(original.number or "", day))
    ledger.record(amendment, dice.pick((original, revised)))


def filed_late(ledger: Ledger) -> None:
    """An invoice of an earlier month reaches GSTR-2B only now."""
    day = ledger.day_in(months_after(ledger.period, -ledger.dice.between(1, 3)))
    ledger.record(ledger.issue(day=day)._replace(period=ledger.period))


def not_yet_filed(ledger: Ledger) -> None:
    document = ledger.issue()
    ledger.book(document)
    if ledger.late:
        ledger.report(document._replace(period=ledger.next_period))


def not_filed(ledger: Ledger) -> None:
    ledger.book(ledger.issue())


def not_booked(ledger: Ledger) -> None:
    ledger.report(ledger.issue())


def blocked_purchase(ledger: Ledger) -> None:
    document = ledger.issue(ledger.supplier(ledger.dice.pick(ledger.stock.blocked)))
    if ledger.dice.chance(0.9):
        ledger.report(document)
    ledger.book(document._replace(bar="blocked"))


def lookalike_purchase(ledger: Ledger) -> None:
    ledger.record(ledger.issue(ledger.supplier(ledger.dice.pick(ledger.stock.lookalikes))))


def hotel_stay(ledger: Ledger) -> None:
    """A hotel in another state charges that state's tax, which the portal shows as not available."""
    away = ledger.dice.chance(0.6)
    state = ledger.other_state() if away else ledger.buyer.state
    document = ledger.issue(ledger.supplier(ledger.dice.pick(ledger.stock.on_site), state))
    ledger.record(document._replace(bar="place_of_supply" if away else None), document)


def stale_bill(ledger: Ledger) -> None:
    """A bill turns up that is dated shortly before the oldest year still open."""
    document = ledger.issue(day=_oldest_open_day(ledger) - timedelta(ledger.dice.between(1, 75)))
    if ledger.dice.chance(0.85):
        ledger.report(document)
    ledger.book(document)


def old_bill(ledger: Ledger) -> None:
    ledger.record(ledger.issue(day=_oldest_open_day(ledger) + timedelta(ledger.dice.between(0, 75))))


def _oldest_open_day(ledger: Ledger) -> date:
    year = financial_year(ledger.filed_on) - 1
    return date(year + out_of_time(date(year, FIRST_MONTH, 1), ledger.filed_on), FIRST_MONTH, 1)


def _retype(ledger: Ledger, document: Document) -> Document:
    number = document.number or ""
    spellings = (retyping(number) for retyping in ledger.dice.shuffled(_RETYPINGS))
    return document._replace(number=next(spelling for spelling in spellings if spelling != number))


def _local(document: Document) -> bool:
    return document.heads is not None and document.heads[0] == 0


def _revalued(ledger: Ledger, document: Document, supplier: Supplier) -> Document:
    percent = 100 + ledger.dice.pick((-1, 1)) * ledger.dice.between(4, 25)
    return _priced(document, (document.taxable or 0) * percent // 10_000 * 100, supplier, local=_local(document))


def _priced(document: Document, value: int, supplier: Supplier, *, local: bool) -> Document:
    taxable, tax, heads = taxed(value, supplier.sells.rate, local=local)
    return document._replace(taxable=taxable, tax=tax, heads=heads)


REFUSALS: tuple[Event, ...] = (booked_twice, amended, blocked_purchase, stale_bill)
"""Events that leave a row whose credit is never due."""

DELAYS: tuple[Event, ...] = (misbooked_heads, not_yet_filed, not_booked)
"""Events that leave a row whose credit must wait."""

DISGUISES: tuple[Event, ...] = (retyped, other_gstin, credit_note)
"""Events that make good credit look wrong."""

OTHERS: tuple[Event, ...] = (
    retyped,
    rounded,
    misbooked_value,
    standing_order,
    shared_number,
    one_sided_credit_note,
    debit_note,
    filed_late,
    not_filed,
    lookalike_purchase,
    hotel_stay,
    old_bill,
)
EVENTS = (*REFUSALS, *DELAYS, *DISGUISES, *OTHERS)
