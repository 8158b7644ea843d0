"""A clause's `when`, compiled into tests that say yes, no, or the name of the fact that they lack."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import lru_cache

from compliance_env.facts import Claim
from compliance_env.rulebook.schema import Range, When
from compliance_env.rulebook.terms import Terms

MINUTES_A_DAY = 24 * 60

Test = Callable[[Claim], bool | str]


def grade_span(when: When, terms: Terms) -> range:
    start = terms.rank(when.from_grade) if when.from_grade else 0
    return range(start, terms.rank(when.to_grade) + 1 if when.to_grade else len(terms.grades))


@lru_cache(maxsize=64)
def time_span(window: str) -> tuple[int, int]:
    """The first minute of `22:00-05:59`, and how many minutes follow it."""
    start, end = (int(clock[:2]) * 60 + int(clock[3:]) for clock in window.split("-"))
    return start, (end - start) % MINUTES_A_DAY


def tests_of(when: When, terms: Terms) -> Iterator[Test]:
    """The category is not among them: a policy files its clauses by category."""
    if when.amount:
        low, high = when.amount.hundredths
        yield lambda claim: low <= claim.amount <= high
    if when.from_grade or when.to_grade:
        grades = grade_span(when, terms)
        yield lambda claim: "level" if claim.grade is None else claim.grade in grades
    if (abroad := when.abroad) is not None:
        yield lambda claim: "abroad" if claim.abroad is None else claim.abroad == abroad
    if (client := when.client) is not None:
        yield lambda claim: "client" if claim.client is None else claim.client == client
    if tier := when.tier:
        yield lambda claim: "city" if claim.city is None else terms.tier(claim.city) == tier
    if when.from_date or when.to_date:
        first, last = when.from_date or date.min, when.to_date or date.max
        yield lambda claim: "date" if claim.day is None else first <= claim.day <= last
    if when.time:
        yield _timed(*time_span(when.time))
    if when.quantity:
        yield _counted("quantity", when.quantity)
    if when.hours:
        yield _counted("hours", when.hours)
    if when.trip_total:
        yield _trip(when.category, *when.trip_total.hundredths)


def _timed(start: int, length: int) -> Test:
    def test(claim: Claim) -> bool | str:
        minute = claim.bill.minute if claim.bill and claim.bill.minute is not None else claim.minute
        return "time" if minute is None else (minute - start) % MINUTES_A_DAY <= length

    return test


def _counted(fact: str, span: Range) -> Test:
    low, high = span.hundredths
    return lambda claim: fact if (count := getattr(claim, fact)) is None else low <= count * 100 <= high


def _trip(categories: tuple[str, ...], low: int, high: int) -> Test:
    def test(claim: Claim) -> bool:
        total = claim.amount
        for earlier in claim.history if claim.trip else ():
            if earlier.paid and earlier.trip == claim.trip and (not categories or earlier.category in categories):
                total += earlier.amount
        return low <= total <= high

    return test
