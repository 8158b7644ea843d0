"""Wrong values, and other spellings of right ones, for each kind of graded value."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from auditgym.values import decimal_text, grouped, minor_units


class Variation(NamedTuple):
    wrong: Callable[[Any], Iterable[Any]] = lambda _: ()
    same: Callable[[Any], Iterable[Any]] = lambda _: ()


def _wrong_amounts(value: object) -> list[str]:
    minor = minor_units(value) or 0
    text = decimal_text(abs(minor))
    return [decimal_text(minor + 1_000), "1" + text, *([decimal_text(-minor), decimal_text(minor * 10)] * bool(minor))]


def _same_amounts(value: object) -> list[object]:
    minor = minor_units(value) or 0
    return [grouped(minor), grouped(minor, lakh=False), f"₹{decimal_text(minor)}", f"Rs. {grouped(minor)}", minor / 100]


def _wrong_dates(value: str) -> list[str]:
    return [(date.fromisoformat(value) + timedelta(days)).isoformat() for days in (-1, 31, 365)]


def _same_dates(value: str) -> list[str]:
    day = date.fromisoformat(value)
    return [f"{day:%d/%m/%Y}", f"{day:%d-%b-%y}", f"{day:%B} {day.day}, {day.year}", f"{day:%Y/%m/%d}"]


def _other_cases(value: str) -> list[str]:
    return [value.lower(), value.upper(), f" {value} "]


AMOUNT = Variation(_wrong_amounts, _same_amounts)
DATE = Variation(_wrong_dates, _same_dates)
CODE = Variation(lambda value: [value + "1", value[:-1] + ("7" if value[-1] != "7" else "3")], _other_cases)
UNORDERED = Variation(
    lambda items: [items[:at] + items[at + 1 :] for at in range(len(items))], lambda items: [items[::-1]]
)
"""A list in which every item counts and order does not."""


def one_of(*options: str) -> Variation:
    return Variation(lambda value: [option for option in options if option != value], _other_cases)
