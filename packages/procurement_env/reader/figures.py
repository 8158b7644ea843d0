"""Numbers, periods and money. `in_figures` rewrites a sentence so that every later pattern meets one spelling."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from text_to_num import text2num

from auditgym.values import amount
from procurement_env.reader.patterns import Pattern, any_of

HIDDEN = "?"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

_SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_TEENS = [f"{stem}teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")]
_TENS = [f"{stem}ty" for stem in ("twen", "thir", "for", "fif", "six", "seven", "eigh", "nine")]
_NUMBER_WORDS = frozenset((*_SMALL, *_TEENS, *_TENS))
_APART = bytes.maketrans(b'-(),.;:"', b" " * 8)
_WORD = any_of(*_TEENS, *_TENS, *_SMALL)
_WORDS = (
    rf"\b{_WORD}\b(?:(?:- ?| | and (?<=hundred and )| and (?<=thousand and ))"
    rf"(?:{_WORD}|hundred|thousand|million)\b){{0,11}}"
)
_DIGITS = r"\d{1,15}(?:[.,]\d{1,3}){0,6}"
_CURRENCY_SIGNS = {
    **dict.fromkeys(("us$", "us $", "u.s.$", "u.s. $", "usd", "$"), "USD"),
    **dict.fromkeys(("inr", "rs.", "rs", "₹"), "INR"),
    **dict.fromkeys(("eur", "€"), "EUR"),
    **dict.fromkeys(("gbp", "£"), "GBP"),
    **{code.lower(): code for code in ("AUD", "CAD", "CHF", "CNY", "HKD", "JPY", "RMB", "SGD", "AED")},
    "s$": "SGD",
    "c$": "CAD",
    "a$": "AUD",
    "hk$": "HKD",
    "¥": "JPY",
}
_CURRENCY_NAMES = {"dollar": "USD", "rupee": "INR", "euro": "EUR", "pound": "GBP"}
_SIGN = any_of(*map(re.escape, _CURRENCY_SIGNS))
_SCALES = {"thousand": 10**3, "k": 10**3, "lakh": 10**5, "lac": 10**5, "million": 10**6, "m": 10**6, "crore": 10**7}
_SCALE = r"(?: ?(?P<scale>thousand|lakh|lac|million|crore|k|m)s?\b)?"
_NAME = r"(?:u\.?s\.? |united states |indian )?(?P<name>dollar|rupee|euro|pound)s?\b"
_UNITS = r"(?:business |working |calendar )?(?:days?|months?|years?|weeks?|times)"
_FRACTION = r"(?: and (?:a|one|\w{3,5})[- ](?:half|quarters?|tenths?|hundredths?)| point(?: \w{3,5}){1,3})?"

_REDACTION = Pattern(
    r"\[[ *•●·_x#.]{0,40}\]",
    r"\[ ?(?:redacted|omitted|confidential|tbd|tbc|insert|number|amount|to be )[^\[\]]{0,60}\]",
    r"\*{2,40}|_{3,80}|█{1,80}",
)
_SPELLED = Pattern(
    rf"(?P<words>{_WORDS})(?P<fraction>{_FRACTION})"
    rf"(?P<unit> (?:per ?cent\.?|{_UNITS}|(?:lakh |crore )?(?:[a-z.]{{2,6}} ){{0,2}}(?:dollars|rupees|euros?|pounds)))?"
    rf"(?: ?\( ?(?P<sign>{_SIGN})? ?(?P<digits>{_DIGITS}|\d[- ]\d/\d) ?(?P<mark>%|x|×| {_UNITS})? ?\))?"
)
_DIGITS_THEN_WORDS = Pattern(rf"\b(\d{{1,4}}) \(({_WORDS})\)")
_FIGURE = Pattern(r"[\d?]")
_MONEY_CLUES = (*(sign for sign in _CURRENCY_SIGNS if sign not in ("rs", "rs.")), " rs", "(rs", *_CURRENCY_NAMES)
_TIDYING: tuple[tuple[str, Pattern, str | Callable[[re.Match[str]], str]], ...] = (
    (HIDDEN, Pattern(r"\? ?\( ?\?%? ?\)"), HIDDEN),
    ("(", Pattern(r"\( ?(\d{1,3}) ?\)(?= ?-?(?:business |calendar |working )?(?:day|month|year|week))"), r"\1"),
    (
        " quarter",
        Pattern(r"\b(\d) (?:full |calendar |fiscal ){0,2}quarters?\b"),
        lambda match: f"{int(match[1]) * 3} months",
    ),
    ("half", Pattern(r"\b(?:a )?half[- ](?:a )?year"), "6 months"),
    (
        " day",
        Pattern(
            r"(?:[a-z-]{3,15} \(|\b)(\d{1,3})(?:st|nd|rd|th)\)? day(?= (?:prior|before|preceding|after|following))"
        ),
        r"\1 days",
    ),
    ("1/2", Pattern(r"\b(\d)[- ]1/2\b"), r"\1.5"),
    ("½", Pattern(r"\b(\d) ?½"), r"\1.5"),
    ("cent", Pattern(r" ?per ?cent\b"), "%"),
    (",", Pattern(r"\b(\d),(\d{3})(?= ?%| (?:calendar )?days)"), r"\1\2"),
    (" %", Pattern(" %"), "%"),
    ("-", Pattern(r"([\d?]) ?- ?(?=business|calendar|working|day|month|year|week)"), r"\1 "),
    ("a year", Pattern(r"(?<!\d )\ba (?=year(?:'s| after| from| before| prior| following| of))"), "1 "),
    ("a month", Pattern(r"(?<!\d )\ba (?=month(?:'s| before| prior))"), "1 "),
)
_MONEY = Pattern(
    rf"(?<![a-z])(?P<sign>{_SIGN}) ?(?P<digits>{_DIGITS}|\?){_SCALE}",
)
_MONEY_AFTER = Pattern(
    rf"(?<![\d.,])(?P<digits>{_DIGITS}){_SCALE} ?(?:(?P<sign>usd|inr|eur|gbp|chf|€)(?![a-z])|{_NAME})"
)
_EUROPEAN_THOUSANDS = Pattern(r"^[1-9]\d{0,2}(?:\.\d{3})+$")
_COUNTED = Pattern(r"^[ -]{1,2}(?:business|calendar|working|day|month|year|week|times|hundred|lakh|crore|%)")

NUMBER = r"(?<![\d.])(?:\d{1,9}(?:\.\d{1,4})?|\?)"
PERIOD = (
    rf"{NUMBER} ?(?:(?:full|clear|contract|consecutive|business|working|calendar) ){{0,2}}(?:day|week|month|year)s?\b"
)
MONEY = r"[A-Z]{3}=(?:[\d.]{1,30}\d|\d|\?)"
PERIODS, AMOUNTS, PERCENTAGES = Pattern(PERIOD), Pattern(MONEY), Pattern(f"({NUMBER})%")


class Span(NamedTuple):
    """A period as the contract states it."""

    count: Decimal  # type: ignore[assignment]  # hides tuple.count
    unit: str  # business_days, days, weeks, months or years


def in_figures(lower: str) -> tuple[str, bool]:
    """`forty-five (45) days` as `45 days`, money as `USD=500`, a redaction as `?`; and whether words and digits clash.

    Where they clash the words win, as they conventionally do.
    """
    clashes = []

    def spelled(match: re.Match[str]) -> str:
        unit, digits, mark = match["unit"] or "", match["digits"], match["mark"] or ""
        if digits and (match["sign"] or match["fraction"] or mark == "%"):
            return f"{match['sign']}{digits}" if match["sign"] else digits + (mark or unit)
        if match["words"] == "one" and not (digits or unit or match["fraction"] or _COUNTED(lower[match.end() :][:12])):
            return match[0]
        value = _value(match["words"], match["fraction"])
        if value is None:
            return digits + (unit or mark) if digits else match[0]
        if digits and amount(digits) != value:
            clashes.append(match[0])
        return f"{value}{unit or mark}"

    # Most sentences hold no figure, and these tests cost a tenth of what the patterns do.
    lower = lower.replace(HIDDEN, " ")
    if any(map(lower.__contains__, "[*_█")):
        lower = _REDACTION.compiled.sub(HIDDEN, lower)
    if not _NUMBER_WORDS.isdisjoint(lower.encode("ascii", "replace").translate(_APART).decode().split()):
        lower = _SPELLED.compiled.sub(spelled, _DIGITS_THEN_WORDS.compiled.sub(r"\2 (\1)", lower))
    for clue, pattern, replacement in _TIDYING:
        if clue in lower:
            lower = pattern.compiled.sub(replacement, lower)
    if _FIGURE(lower) and any(map(lower.__contains__, _MONEY_CLUES)):
        lower = _MONEY_AFTER.compiled.sub(_money, _MONEY.compiled.sub(_money, lower))
    return lower, bool(clashes)


@lru_cache(maxsize=1024)
def _value(words: str, fraction: str) -> Decimal | None:
    try:
        whole = Decimal(text2num(words.replace("- ", "-"), "en"))
        if fraction.startswith(" point"):
            return Decimal(f"{whole}.{''.join(str(text2num(word, 'en')) for word in fraction.split()[1:])}")
        if fraction:
            count, part = fraction.replace("-", " ").split()[1:]
            parts = {"half": 2, "quarter": 4, "tenth": 10, "hundredth": 100}[part.removesuffix("s")]
            return whole + Decimal(1 if count == "a" else text2num(count, "en")) / parts
    except ValueError:
        return None
    return whole


def _money(match: re.Match[str]) -> str:
    currency = _CURRENCY_SIGNS[match["sign"]] if match["sign"] else _CURRENCY_NAMES[match["name"]]
    digits = match["digits"]
    # No currency here has three decimal places, so the stop in `250.000` can only be a thousands mark.
    value = amount(digits.replace(".", "") if _EUROPEAN_THOUSANDS(digits) and not match["scale"] else digits)
    return f"{currency}={HIDDEN if value is None else format(value * _SCALES.get(match['scale'], 1), 'f')}"


def number(text: str) -> Decimal | None:
    """A match of `NUMBER`; None if it is redacted."""
    return None if text == HIDDEN else Decimal(text)


def span(text: str) -> Span | None:
    """A match of `PERIOD`; None if its number is redacted."""
    digits = text[: len(text) - len(text.lstrip("0123456789."))]
    if not digits:
        return None
    unit = next(unit for unit in ("day", "week", "month", "year") if unit in text)
    working = unit == "day" and ("business" in text or "working" in text)
    return Span(Decimal(digits), "business_days" if working else f"{unit}s")


def money(text: str) -> tuple[str, Decimal | None]:
    """A match of `MONEY`, as currency and amount."""
    currency, _, digits = text.partition("=")
    return currency, number(digits)
