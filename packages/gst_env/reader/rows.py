"""A document as rows, with OCR's slips undone and the figures on each picked out."""

import re
import unicodedata
from decimal import Decimal
from itertools import groupby, pairwise
from typing import NamedTuple

from auditgym.values import MONTHS
from gst_env.invoice import RUPEE

LONGEST_ROW = 1_000  # longer ones are cut into several
COLUMN_GAP = "    "  # fewer spaces may be a PDF's idea of one

AS_DIGITS = str.maketrans("OolISB", "001158")
AS_LETTERS = str.maketrans("0158", "OISB")
_AS_SMALL_LETTERS = str.maketrans("01", "ol")
_PUNCTUATION = str.maketrans({**dict.fromkeys("‐‑‒–—−", "-"), "’": "'", "\u200b": "", "\ufeff": "", "\xad": "-"})

_MONTH = rf"(?:{'|'.join(MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?:[0-2]?[0-9]|3[01])"
_ORDINAL = rf"{_DAY}(?:st|nd|rd|th)?"
_YEAR = r"(?:20[0-9]{2}|[0-9]{2}(?![.,:][0-9]))"
DATE = re.compile(
    rf"(?<![0-9/])(?<![0-9][.,-])(?<![A-Z]-)(?:{_DAY} ?(?P<mark>[-/.]) ?{_DAY} ?(?P=mark) ?{_YEAR}"
    rf"|20[0-9]{{2}}(?P<iso>[-/.])[01]?[0-9](?P=iso){_DAY}"
    rf"|{_ORDINAL}[-/ .]{{0,3}}{_MONTH}[-/ ,']{{0,4}}{_YEAR}"
    rf"|(?<![a-z]){_MONTH} {{0,3}}{_ORDINAL}[ ,]{{1,7}}20[0-9]{{2}})(?![0-9]|/[0-9])",
    re.IGNORECASE,
)

_LETTER_AMONG_DIGITS = re.compile(r"(?<=[0-9])[OlISB](?=[,.]?[0-9])")
_SMUDGED_AMOUNT = re.compile(r"(?<![\w.,])(?=[^ ]{0,15}[0-9])[0-9OlISB][0-9OolISB,]{0,15}\.[0-9OolISB]{2}(?![\w.])")
_DIGIT_AMONG_LETTERS = re.compile(r"(?<=[A-Za-z])[01](?=[a-z]{2})")
_CURRENCY = re.compile(
    r"[₹`]|(?<![a-z])(?:rs\b\.?|rs(?=[0-9])|inr(?![a-z]))|(?-i:Rs)\.(?= ?[0-9])|\(cid:[0-9]+\)|/-", re.IGNORECASE
)
_TIME = re.compile(r"(?<![0-9.])[0-2]?[0-9]:[0-5][0-9](?::[0-5][0-9])?(?![0-9.,])")
_SPLIT_AMOUNT = re.compile(r"(?<=[0-9],) (?=(?:[0-9]{2},)?[0-9]{3}\.[0-9])|(?<=[0-9]) (?=[.,][0-9]{2})")
_RUN_TOGETHER = re.compile(r"(?<=[0-9]\.[0-9]{2})(?=[0-9][0-9,]{0,15}\.[0-9]{2})")
_FIGURE = re.compile(
    r"(?<![0-9])(?<![0-9][.,])(?P<whole>[0-9]{1,3}(?:,[0-9]{2,3}){0,4},[0-9]{3}|[0-9]{1,12})(?![0-9])"
    r"(?P<decimals>\.[0-9]{1,6}(?![0-9]))?(?P<percent> {0,2}%)?"
)
_PART_OF_CODE_BEFORE = re.compile(r"(?:[A-WYZa-wyz]|[0-9A-Za-z][-/])$")
_PART_OF_CODE_AFTER = re.compile(r"[-/][0-9A-Za-z]|[A-Za-z]+[0-9]")
_LONGEST_WHOLE_AMOUNT = 8  # digits; a longer number without commas or paise is a phone or an account

_DOTTED_WORDS = re.compile(r"^\.{0,3}(?:[A-Za-z ]{1,3}\.{1,4}){5,30}[A-Za-z]?\.{10,}", re.MULTILINE)
_LEADER_THEN_LABEL = re.compile(
    r"^\.{10,}(?P<value>\w.{0,40})\n(?P<label>[A-Za-z]+ (?:number|date|ID)\b)", re.MULTILINE
)
_BARE_LABEL = re.compile(r"[^0-9]{0,40}(?:no\.?|number|date|terms|supply|total|amount|value|off|[:#%)]|gst)\s*", re.I)


class Figure(NamedTuple):
    """Without its sign, which prints too many ways to be trusted; arithmetic settles it."""

    hundredths: Decimal  # paise of an amount, or a rate as `Invoice` holds it
    text: str
    percent: bool
    start: int
    end: int

    @property
    def paise(self) -> int:
        return round(self.hundredths)

    @property
    def bare(self) -> bool:
        """Whether it is digits alone, as a count or a code would be."""
        return not self.percent and self.text.isdecimal()

    @property
    def has_paise(self) -> bool:
        return not self.percent and self.text[-3:-2] == "."


class Row(NamedTuple):
    raw: str
    text: str  # with lookalikes put right, character for character
    money: str  # and without dates and currency signs; the figures' places are in this
    figures: list[Figure]


def rows_of(text: str) -> list[Row]:
    text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    lines = [line.expandtabs().rstrip() for line in _without_leaders(text).splitlines() if line.strip()]
    cut = [line[at : at + LONGEST_ROW] for line in lines for at in range(0, len(line), LONGEST_ROW)]
    return [_row(line) for line in _unstacked(cut)]


def _without_leaders(text: str) -> str:
    """A line of dots drawn through a label comes out between its letters, or with the value a row above the label."""
    text = _DOTTED_WORDS.sub(lambda match: match[0].replace(".", "") + " ", text)
    return _LEADER_THEN_LABEL.sub(r"\g<label> \g<value>", text)


def _row(raw: str) -> Row:
    text = _LETTER_AMONG_DIGITS.sub(lambda match: match[0].translate(AS_DIGITS), raw)
    text = _SMUDGED_AMOUNT.sub(lambda match: match[0].translate(AS_DIGITS), text)
    text = _DIGIT_AMONG_LETTERS.sub(lambda match: match[0].translate(_AS_SMALL_LETTERS), text)
    money = _CURRENCY.sub(" ", _TIME.sub(" ", DATE.sub(" date ", text)))
    money = _RUN_TOGETHER.sub(" ", _SPLIT_AMOUNT.sub("", money))
    return Row(raw, text, money, [figure for match in _FIGURE.finditer(money) if (figure := _figure(match))])


def _figure(match: re.Match[str]) -> Figure | None:
    text, start, end = match["whole"] + (match["decimals"] or ""), match.start(), match.end()
    if text.isdecimal() and not match["percent"]:
        before, after = match.string[max(0, start - 2) : start], match.string[end : end + 12]
        if len(text) > _LONGEST_WHOLE_AMOUNT or _PART_OF_CODE_BEFORE.search(before) or _PART_OF_CODE_AFTER.match(after):
            return None
    return Figure(Decimal(text.replace(",", "")) * RUPEE, text, bool(match["percent"]), start, end)


def _unstacked(lines: list[str]) -> list[str]:
    """A PDF's text may give a column of labels and then their values. Put each value beside its label."""
    runs = [list(run) for _, run in groupby(lines, _is_bare_label)]
    joined: list[str] = []
    for labels, values in pairwise([*runs, []]):
        count = len(labels)
        if count > 1 and _is_bare_label(labels[0]) and _are_values(values[:count], count):
            joined += [f"{label} {value.strip()}" for label, value in zip(labels, values, strict=False)]
            del values[:count]
        else:
            joined += labels
    return joined


def _is_bare_label(line: str) -> bool:
    words = re.sub(r"[0-9.]+ ?%|(?<=GST)[0-9.]+", "%", line.strip())
    return _BARE_LABEL.fullmatch(words) is not None and COLUMN_GAP not in words and not words.startswith(":")


def _are_values(lines: list[str], count: int) -> bool:
    numeric = sum(any(map(str.isdigit, line)) or line.lstrip().startswith(":") for line in lines)
    return len(lines) == count and all(len(line.split()) <= 4 for line in lines) and numeric > count / 2
