"""The values that a term takes in contracts, sorted by whether a rule accepts them."""

from functools import lru_cache

from procurement_env.drafting.library import topics, wording
from procurement_env.policy.places import is_within
from procurement_env.policy.rules import Rule
from procurement_env.policy.terms import TERMS, UNLIMITED, Value

USUAL = {
    "times": (0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 8, 10, 25),
    "days": (3, 5, 10, 15, 20, 25, 30, 40, 45, 50, 60, 75, 80, 90, 100, 120, 150, 180, 270, 365),
    "months": (1, 3, 6, 9, 12, 18, 24, 30, 36, 48, 60, 72, 84, 120),
    "percent": (95, 97, 98, 98.5, 99, 99.2, 99.4, 99.5, 99.7, 99.8, 99.9, 99.95, 99.99),
    "usd": (
        5_000,
        50_000,
        100_000,
        250_000,
        500_000,
        750_000,
        10**6,
        1_500_000,
        2 * 10**6,
        3 * 10**6,
        5 * 10**6,
        10**7,
    ),
}
# Periods that are drafted in Business Days, as calendar days: 10, 15, 20... working days.
WORKING_WEEKS = (14, 21, 28, 42, 56, 63, 70, 84, 98, 126)
BORDERLINE_DAYS = 2
NEAREST = 5


@lru_cache(maxsize=2048)
def candidates(rule: Rule, *, met: bool, plain: bool) -> tuple[Value, ...]:
    """Values that meet the rule, or that break it. `plain` leaves out those that take a conversion."""
    term = TERMS[rule.term]
    values: list[Value]
    if rule.threshold is not None:
        values = _numbers(rule, rule.threshold, met, plain)
    elif rule.term == "governing_law":
        values = list(wording("names")["laws"])
        values += [name for name in rule.allowed if not any(is_within(str(law), [name]) for law in values)]
    else:
        values = topics().get(rule.term, {}).get("values", ()) if term.choices else [True, False]
    return tuple(value for value in values if rule.accepts(value) == met)


def _numbers(rule: Rule, threshold: float, met: bool, plain: bool) -> list[Value]:
    unit = TERMS[rule.term].unit
    usual = list(USUAL[unit])
    if unit == "days" and not plain:
        usual += [days for days in WORKING_WEEKS if abs(days - threshold) > BORDERLINE_DAYS]
    side = sorted((each for each in usual if rule.accepts(each) == met), key=lambda each: abs(each - threshold))
    nearest = side[: NEAREST + 3 * (len(usual) > len(USUAL[unit]))]
    # "As is", a mere target and "in perpetuity" have wordings of their own.
    special = topics().get(rule.term, {}).get("values", [None])[1:]
    fitting = [each for each in special if rule.direction == "at_least" or each == UNLIMITED]
    return [*nearest, threshold, *fitting]
