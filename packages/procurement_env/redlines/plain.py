"""Reduce a redline's wording to plain text, in which each party, duty and number has one spelling."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from text_to_num import alpha2digit

from procurement_env.redlines.grammar import Rewrite, common

SUPPLIER_WORDS = ("service provider", "supplier", "vendor", "provider", "contractor", "seller", "processor")
BUYER_WORDS = ("buyer", "customer", "client", "purchaser", "controller")
SCALES = {"million": 10**6, "m": 10**6, "lakh": 10**5, "crore": 10**7, "k": 1000, "thousand": 1000}

_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", '"': "", "“": "", "”": "", "-": " ", "–": " ", "—": ", ", "*": ""})
_ABBREVIATION = re.compile(r"\b(?:u\.s\.(?:a\.)?|(?:inc|ltd|pte|no|e\.g|i\.e)\.(?= [a-z0-9(]|,))")
_SCALED = re.compile(rf"(?<![0-9.])([0-9]{{1,9}}(?:\.[0-9]{{1,6}})?) ?({'|'.join(SCALES)})\b")
_GROUPING = re.compile(r"(?<=[0-9]),(?=[0-9]{2,3}\b)")
_NUMBER_WORD = re.compile(r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thir|fif|twenty|forty)")
_HALF = re.compile(r"([0-9]+) and (?:a|1) half")
_PERCENT = re.compile(r" ?(?:per ?cent\b|%)")
_NUMBER = r"([0-9]{1,15}(?:\.[0-9]{1,6})?)"
_RESTATED = re.compile(rf"{_NUMBER}(%| (?:\w+ ){{0,2}}dollars| times)? \((usd ?|us\$|\$)?{_NUMBER}(%|x)?\)")


class Parties(NamedTuple):
    """What the contract calls each side, and its full name."""

    supplier: tuple[str, ...]
    buyer: tuple[str, ...]


def plain(wording: str, parties: Parties) -> str:
    text = " ".join(wording.translate(_PUNCTUATION).lower().split())
    pattern, sides = _party_pattern(parties)
    text = pattern.sub(lambda name: sides[name[1]], text)
    text = _ABBREVIATION.sub(lambda short: short[0].replace(".", ""), text)
    return _in_digits(rewritten(text, common().idioms))


def rewritten(text: str, rewrites: Iterable[Rewrite]) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text.replace("  ", " ")


@lru_cache(maxsize=256)
def _party_pattern(parties: Parties) -> tuple[re.Pattern[str], dict[str, str]]:
    sides = dict.fromkeys(SUPPLIER_WORDS, "S") | dict.fromkeys(BUYER_WORDS, "B")
    for side, (called, full_name) in zip("SB", parties, strict=True):
        sides |= dict.fromkeys((full_name.lower().rstrip("."), full_name.lower().split()[0], called.lower()), side)
    names = "|".join(map(re.escape, sorted(sides, key=len, reverse=True)))
    return re.compile(rf"(?<!sub )\b(?:the )?({names})\b"), sides


def _in_digits(text: str) -> str:
    """`sixty (60)` becomes one number; `sixty (45)` stays two, which then conflict."""
    text = _SCALED.sub(lambda each: f"{float(each[1]) * SCALES[each[2]]:.0f}", _GROUPING.sub("", text))
    if _NUMBER_WORD.search(text):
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
