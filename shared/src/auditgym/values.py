"""When two spellings mean the same amount, date or name. Graders and file readers share these readings."""

import re
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dateutil.parser import parser

LONGEST_VALUE = 48
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")  # in any locale

_CURRENCY = r"(?:[₹$€£]|rs\.?|inr|usd|us\$|eur|gbp|rupees?)"
_PLAIN = re.compile(r"-?[0-9]{1,18}(?:\.[0-9]+)?(?:[eE][-+][0-9]{1,2})?")  # spreadsheets save 1.2E+05
_EXACT = re.compile(r"(-?[0-9]{1,18})(?:\.([0-9]{1,2}))?")  # nearly every amount; it needs no rounding
_DRESSED = re.compile(
    rf"(?P<open>\()?(?P<sign>[-+])? ?{_CURRENCY}? ?(?P<late_sign>-)?(?P<digits>[0-9.](?:[0-9.,' ]*[0-9])?)"
    rf"(?:/-)? ?{_CURRENCY}?(?(open)\))"
)
# Digit groups and the decimal mark, in order of trust: "1,234" is a thousand and more, "1.234" is one and a bit.
_NOTATIONS = (
    (re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[,' ][0-9]{2,3})*[,' ][0-9]{3})(?:\.[0-9]+)?"), "."),
    (re.compile(r"[0-9]+,(?:[0-9]{1,2}|[0-9]{4,})|[1-9][0-9]{0,2}(?:[.' ][0-9]{3})+(?:,[0-9]+)?"), ","),
)
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """Text without regard to letter case or spacing."""
    return " ".join(text.casefold().split())


def code(text: str) -> str:
    """A name without regard to case or punctuation: `CGST + SGST` and `cgst_sgst` are one."""
    return _NOT_ALPHANUMERIC.sub("", text.casefold())


def amount(value: object) -> Decimal | None:
    """The one number that a value spells (`1,20,000.00`, `₹120000`, `(45)`, `1.234,50`), or None."""
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        return None
    if not isinstance(value, str):
        number = Decimal(repr(value)) if isinstance(value, float) else Decimal(value)
        return number if number.is_finite() and number.adjusted() < 18 else None
    if len(value) > LONGEST_VALUE:
        return None
    if _PLAIN.fullmatch(value):
        return amount(Decimal(value))
    match = _DRESSED.fullmatch(fold(value).replace("\N{MINUS SIGN}", "-").replace("’", "'"))
    if match:
        for notation, mark in _NOTATIONS:
            if notation.fullmatch(match["digits"]):
                whole, _, fraction = match["digits"].partition(mark)
                negative = match["open"] or match["late_sign"] or match["sign"] == "-"
                return amount(Decimal(f"{'-' if negative else ''}0{code(whole)}.{fraction}"))
    return None


def minor_units(value: object) -> int | None:
    """An amount in paise or cents, a half rounded up, or None."""
    if type(value) in (str, float) and (exact := _EXACT.fullmatch(str(value))):
        return int(exact[1] + (exact[2] or "").ljust(2, "0"))
    number = amount(value)
    return None if number is None else int((number * 100).to_integral_value(ROUND_HALF_UP))


def decimal_text(minor: int) -> str:
    """Paise or cents as `120000.00`."""
    return f"{'-' if minor < 0 else ''}{abs(minor) // 100}.{abs(minor) % 100:02d}"


def grouped(minor: int, *, lakh: bool = True) -> str:
    """Paise or cents as `1,20,000.00`, or as `120,000.00` without lakh grouping."""
    whole, fraction = divmod(abs(minor), 100)
    if lakh and whole >= 100_000:
        head, tail = whole // 1000, f"{whole % 1000:03d}"
        while head >= 100:
            head, tail = head // 100, f"{head % 100:02d},{tail}"
        return f"{'-' if minor < 0 else ''}{head},{tail}.{fraction:02d}"
    return f"{'-' if minor < 0 else ''}{whole:,}.{fraction:02d}"


def dates(value: object) -> tuple[date, ...]:
    """Every date that a value can mean, day first: none, one, or two for the likes of `03/04/2026`."""
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value,)
    return _dates(value.strip()) if isinstance(value, str) and len(value) <= LONGEST_VALUE else ()


def day(value: object) -> date | None:
    """The date that a value spells, reading `03/04/2026` day first as Indian documents do, or None."""
    readings = dates(value)
    return readings[0] if readings else None


@lru_cache(maxsize=8192)
def _dates(text: str) -> tuple[date, ...]:
    try:
        return (date.fromisoformat(text),)
    except ValueError:
        pass
    orders = (False,) if text[:4].isdigit() else (True, False)
    # dateutil fills what a text leaves out from its default, so two defaults expose an incomplete date.
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 2))
    readings: dict[date, None] = {}
    for day_first in orders:
        try:
            first, second = (_parser().parse(text, each, ignoretz=True, dayfirst=day_first) for each in defaults)
        except (ValueError, ArithmeticError):
            continue
        if first.date() == second.date():
            readings[first.date()] = None
    return tuple(readings)


@cache
def _parser() -> "parser":
    from dateutil.parser import parser, parserinfo

    class ThisCentury(parserinfo):
        """dateutil would read a two-digit year by the clock."""

        def convertyear(self, year: int, century_specified: bool = False) -> int:
            return year + 2000 if year < 100 else year

    return parser(ThisCentury())
