"""Reduce a redline's wording to plain text, in which each party, duty and number has one spelling."""

import re
from functools import lru_cache
from typing import NamedTuple

from text_to_num import alpha2digit

from procurement_env.redlines.grammar import common

SUPPLIER_WORDS = ("service provider", "supplier", "vendor", "provider", "contractor", "seller", "processor")
BUYER_WORDS = ("buyer", "customer", "client", "purchaser", "controller")
NUMBER_WORDS = frozenset(
    (
        *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
        *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty"),
        *("forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "twice"),
    )
)
SCALES = {"million": 10**6, "m": 10**6, "lakh": 10**5, "crore": 10**7, "k": 1000, "thousand": 1000}

_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", '"': "", "“": "", "”": "", "-": " ", "–": " ", "—": ", ", "*": ""})
_ABBREVIATION = re.compile(r"\b(?:u\.s\.(?:a\.)?|(?:inc|ltd|pte|no|e\.g|i\.e)\.(?= [a-z0-9(]|,))")
_SCALED = re.compile(rf"(?<![0-9.])([0-9]{{1,9}}(?:\.[0-9]{{1,6}})?) ?({'|'.join(SCALES)})\b")
_GROUPING = re.compile(r"(?<=[0-9]),(?=[0-9]{2,3}\b)")
_SPACED = bytes.maketrans(b".,;:()/'", b" " * 8)
_DIGIT = re.compile(r"[0-9]")
_HALF = re.compile(r"([0-9]+) and (?:a|1) half")
_PERCENT = re.compile(r" ?(?:per ?cent\b|%)")
_NUMBER = r"([0-9]{1,15}(?:\.[0-9]{1,6})?)"
_RESTATED = re.compile(rf"{_NUMBER}(%| (?:\w+ ){{0,2}}dollars| times)? \((usd ?|us\$|\$)?{_NUMBER}(%|x)?\)")


class Parties(NamedTuple):
    """What the contract calls each side, and its full name."""

    supplier: tuple[str, ...]
    buyer: tuple[str, ...]


def plain(wording: str, parties: Parties) -> str:
    text = " ".join(wording.lower().translate(_PUNCTUATION).split())
    for name, side in _party_names(parties):
        if name in text:
            text = _name_pattern(name).sub(side, text).replace(f"the {side}", side)
    if "." in text[:-1]:
        text = _ABBREVIATION.sub(lambda short: short[0].replace(".", ""), text)
    words = words_of(text)
    for idiom, replacement, cues in common().idioms:
        if not cues.isdisjoint(words):
            text = idiom.sub(replacement, text)
    return _in_digits(text.replace("  ", " "), spelt_out=not NUMBER_WORDS.isdisjoint(words))


def words_of(text: str) -> set[str]:
    return set(text.encode("ascii", "replace").translate(_SPACED).decode().split())


@lru_cache(maxsize=256)
def _party_names(parties: Parties) -> list[tuple[str, str]]:
    """Each name with its side, the longest first."""
    sides = dict.fromkeys(SUPPLIER_WORDS, "S") | dict.fromkeys(BUYER_WORDS, "B")
    for side, (called, full_name) in zip("SB", parties, strict=True):
        sides |= dict.fromkeys((full_name.lower().rstrip("."), full_name.lower().split()[0], called.lower()), side)
    return sorted(sides.items(), key=lambda pair: -len(pair[0]))


@lru_cache(maxsize=512)
def _name_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"{re.escape(name)}\b(?<![a-z]{re.escape(name)})(?<!sub {re.escape(name)})")


def _in_digits(text: str, *, spelt_out: bool) -> str:
    """`sixty (60)` becomes one number; `sixty (45)` stays two, which then conflict."""
    if not spelt_out and not _DIGIT.search(text):
        return text
    text = _SCALED.sub(lambda each: f"{float(each[1]) * SCALES[each[2]]:.0f}", _GROUPING.sub("", text))
    if spelt_out:
        text = (
            _HALF.sub(r"\1.5", alpha2digit(text, "en", 0)).replace("3rd party", "third party").replace("1st", "first")
        )
        text = text.replace("1 another", "one another")
    text = _PERCENT.sub("%", text.replace("twice", "2 times"))
    return _RESTATED.sub(_restated, text) if "(" in text else text


def _restated(match: re.Match[str]) -> str:
    first, unit, currency, second, sign = match.groups("")
    tail = unit or {"x": " times"}.get(sign, sign)
    if float(first) == float(second):
        return f"{currency}{first}{tail}"
    return f"{currency}{first}{tail} or {currency}{second}{tail}"
