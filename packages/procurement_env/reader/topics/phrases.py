"""Wording that several topics share, and the table form that the simpler topics take."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from procurement_env.policy.terms import (
    DAYS_A_BUSINESS_DAY,
    DAYS_A_MONTH,
    DAYS_A_YEAR,
    UNKNOWN,
    Unknown,
    Value,
)
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import span
from procurement_env.reader.patterns import Pattern, any_of
from procurement_env.reader.statements import Force, Statement

Reader = Callable[[Contract], Iterable[Statement]]

SUPPLIER_TOO = "(?:SUPPLIER|EITHER)"
BUYER_TOO = "(?:BUYER|EITHER)"
MUST = any_of("shall", "will", "must", "agrees? to", "undertakes? to", "(?:is|are) (?:required |obliged )?to")
MAY = any_of(
    "may(?! not)",
    "can(?! not|not)",
    r"(?:is|are|shall be|will be) (?:entitled|free|permitted|at liberty) to",
    r"(?:has|have|reserves|retains) the (?:\w+ )?(?:right|option|ability)",
)
NOT = any_of(r"\b(?:not|no|never|neither|nor|nothing|none|cannot)\b", "NEITHER")
NEGATION = Pattern(NOT)
DENIED = Pattern(rf"{NOT}[^,;]{{0,45}}$")  # of the words before a verb
EXCEPT = any_of(
    r"except(?:ing)?|other than|excluding|excludes?|save (?:for|that|as|in)|apart from|but not|with the exception of"
)
ELSEWHERE = r"(?:exhibit|schedule|annex|appendix|attachment|order form|cover page|statement of work|key terms)\b"

_DAYS = {"days": 1, "business_days": DAYS_A_BUSINESS_DAY, "weeks": 7, "months": DAYS_A_MONTH, "years": DAYS_A_YEAR}


def days(period: str) -> float | Unknown:
    length = span(period)
    return UNKNOWN if length is None else round(float(length.count) * _DAYS[length.unit], 2)


def months(period: str) -> float | Unknown:
    """Both 360 and 365 days are twelve months."""
    length = span(period)
    if length is None:
        return UNKNOWN
    if length.unit in ("months", "years"):
        return float(length.count) * (12 if length.unit == "years" else 1)
    years, rest = divmod(float(length.count) * _DAYS[length.unit], DAYS_A_YEAR)
    return years * 12 + min(rest / DAYS_A_MONTH, 11.9)


class Case(NamedTuple):
    pattern: Pattern
    value: Value | Unknown | None
    force: Force = Force.STATED
    leans_on_silence: bool = False


def when(value: Value | None, *alternatives: str, force: Force = Force.STATED) -> Case:
    return Case(Pattern(*alternatives), value, force)


def falls_short(*alternatives: str) -> Case:
    """A near miss, such as the right given to the wrong party. It is a no only if nothing else says yes."""
    return Case(Pattern(*alternatives), False, Force.IMPLIED, leans_on_silence=True)


def unclear(*alternatives: str) -> Case:
    return Case(Pattern(*alternatives), UNKNOWN, Force.MENTIONED)


def passed_over(*alternatives: str) -> Case:
    return Case(Pattern(*alternatives), None, Force.MENTIONED)


def table(stems: Sequence[str], *cases: Case, unless: Sequence[str] = ()) -> Reader:
    """A reader that gives each sentence with one of the stems the value of the first case that fits it."""
    beside_the_point = Pattern(*unless)

    def read(contract: Contract) -> Iterator[Statement]:
        for sentence in contract.having(*stems):
            if sentence.defines or (unless and beside_the_point(sentence.plain)):
                continue
            case = next((each for each in cases if each.pattern(sentence.plain)), None)
            if case and (case.value is not None or case.force is not Force.MENTIONED):
                yield Statement(case.value, sentence, case.force, leans_on_silence=case.leans_on_silence)

    return read
