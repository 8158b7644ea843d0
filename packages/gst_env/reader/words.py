"""Amounts in words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gst_env.invoice import RUPEE
from gst_env.numerals import ONES, TENS
from gst_env.reader.rows import Row

_UNITS = {
    **{word: value for value, word in enumerate(ONES)},
    **{word: 10 * tens for tens, word in enumerate(TENS, 2)},
    "fourty": 40,
    "ninty": 90,
}
_SCALES = {"thousand": 10**3, "lakh": 10**5, "lac": 10**5, "million": 10**6, "crore": 10**7}
_NUMERAL = "|".join(sorted((*_UNITS, *(f"{scale}s?" for scale in ("hundred", *_SCALES))), key=len, reverse=True))
_JOINER = "and|rupees?|paisa|paise|point"
_PHRASE = re.compile(rf"\b(?:{_NUMERAL})\b(?:[\s,-]+(?:{_NUMERAL}|{_JOINER})\b){{0,40}}(?P<only>[\s.]+only)?")
_OPENER = re.compile(r"(?:rupees?|\brs|inr|₹|words?|o\.? ?e)[\s.:)(|-]*$")
_LARGE = re.compile(r"hundred|thousand|lakh|\blac|crore")
_NEARBY = 160  # characters


class Spelt(NamedTuple):
    paise: int
    whole: bool  # it has a clear beginning and end, and no stray part of it lies near


def amounts_in_words(rows: Sequence[Row]) -> Iterator[Spelt]:
    text = "\n".join(" ".join(row.text.split()) for row in rows).lower()
    for match in _PHRASE.finditer(text):
        paise = _value(re.findall("[a-z]+", match[0].removesuffix("only")))
        if paise and (match["only"] or paise >= 100 * RUPEE):
            before = text[max(0, match.start() - _NEARBY) : match.start()]
            unfinished = _LARGE.search(before.rpartition("only")[2])
            yield Spelt(paise, bool(match["only"] and _OPENER.search(before) and not unfinished))


def _value(words: list[str]) -> int | None:
    while words and words[-1] in ("and", "rupee", "rupees"):
        words.pop()
    marks = [at for at, word in enumerate(words) if word in ("paise", "paisa", "point")]
    if not marks:
        rupees, paise = words, []
    elif marks[0] < len(words) - 1:
        rupees, paise = words[: marks[0]], words[marks[0] + 1 :]
    else:
        ends = [at for at, word in enumerate(words) if word in ("and", "rupee", "rupees")]
        rupees, paise = words[: max(ends, default=0)], words[max(ends, default=0) :]
    whole, fraction = _whole(rupees), _whole(paise)
    if "point" in words:
        digits = "".join(str(_UNITS.get(word, "")) for word in paise)
        fraction = int(digits.ljust(2, "0")[:2]) if fraction is None or fraction < 10 else fraction
    return None if whole is None or fraction is None or fraction >= RUPEE else whole * RUPEE + fraction


def _whole(words: list[str]) -> int | None:
    """None if the words are in no order that makes a number."""
    total = current = 0
    for word in words:
        if word in _UNITS:
            if current % 10 or (current % 100 and (_UNITS[word] >= 10 or current % 100 < 20)):
                return None
            current += _UNITS[word]
        elif word.startswith("hundred"):
            current = (current or 1) * 100
        elif scale := _SCALES.get(word.removesuffix("s")):
            total, current = (total + current) * scale if total < scale else total + current * scale, 0
    return total + current
