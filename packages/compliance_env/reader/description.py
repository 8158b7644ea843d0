"""What a claim's free text says: the kind of expense, the time, the cabin, who was there and what was bought."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from compliance_env.facts import CABINS
from compliance_env.lexicon import Lexicon, Mention, words_of
from compliance_env.rulebook.terms import INNOCENT, Terms, vocabulary

MAX_DESCRIPTION = 20_000
REMEMBERED = 4096
REACH = 4

NEGATIONS = frozenset(
    ("no", "not", "without", "never", "non", "zero", "excluding", "bina", "didnt", "wasnt", "nobody", "none")
)
_CLAUSE_ENDS = frozenset(
    (",", ".", ";", "!", "?", "(", ")", "\n", "but", "with", "including", "just", "only", "plus", "and")
)
_ABSENCES = frozenset(
    ("absent", "cancelled", "nahi", "nahin", "missing", "lost", "misplaced", "pending", "awaited", "unavailable")
)
_VERBS = frozenset(("wa", "was", "were", "is", "are", "did", "could", "has", "have", "had", "who", "team"))
_CONTRACTED = frozenset(("didnt", "couldnt", "wasnt", "werent", "isnt", "hasnt", "not"))
_NEGATIVE = NEGATIONS | _ABSENCES | _CONTRACTED | {"dont", "forgot", "awaiting"}
_BEFORE_A_PAPER = frozenset(
    (
        "a",
        "an",
        "any",
        "the",
        "my",
        "prior",
        "written",
        "valid",
        "proper",
        "formal",
        "yet",
        "have",
        "get",
        "got",
        "been",
    )
)
_NEEDED = frozenset(("needed", "required", "necessary", "applicable"))
_SETTING = frozenset(
    ("after", "before", "for", "to", "from", "at", "during", "following", "near", "post", "catch", "in", "on")
)
_PLACES_OF_WORK = frozenset(
    ("site", "office", "location", "project", "call", "visit", "deadline", "demo", "deal", "escalation")
)
# What came before the expense, as in `dinner ended at 9 pm, took a cab`.
_ENDINGS = frozenset(("ended", "finished", "ran", "wrapped", "overran", "worked", "started", "began"))
_OVER = re.compile(
    rf"\b(?:{'|'.join(sorted(_ENDINGS))})\b(?:[^,;]{{0,40}}?[,;]|.{{0,40}}? (?:so|then|and) )(?=.{{0,80}}?\d)"
)
_BARE_BUSINESS = re.compile(r"[,(:-] ?business ?(?:[,.)]|$)")
_UNREPAID = frozenset(("personal",))

_TWELVE_HOUR = r"(?<![\d,.:])(?P<h12>1[0-2]|0?[1-9])(?:[:.]?(?P<m12>[0-5]\d))?\s*(?P<half>[ap])\.?m\b"
_SPOKEN = (
    r"(?<![\d,.:₹])(?P<hour>1[0-2]|0?[1-9])(?:[:.](?P<past>[0-5]\d))?\s*(?:o'?clock\s*)?"
    r"(?:(?:in the|at|last|that)\s+(?P<part>morning|afternoon|evening|night)|(?P<baje>baje))"
)
_AT_AND_A_DOT = r"(?:(?<=at \d\d)|(?<=around \d\d))\."  # `at 14.30` is a time, where a bare 14.30 is a price
_HOUR_MARK = rf":|h|{_AT_AND_A_DOT}|\.?(?=\d\d\s*(?:hrs|hours)\b)"
_TWENTY_FOUR = rf"(?<![\d,.:₹])(?P<h24>[01]?\d|2[0-3])(?:{_HOUR_MARK})(?P<m24>[0-5]\d)(?!\d)"
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PARTS_OF_AN_HOUR = {"half past ": 30, "quarter past ": 15, "quarter to ": -15, "thirty": 30, "fifteen": 15}
_IN_WORDS = re.compile(
    rf"(?<![:.])\b(half past |quarter past |quarter to )?({'|'.join(_NUMBER_WORDS)}|\d\d?)(?:[ -](thirty|fifteen))?"
    r"(?= (?:[ap]\.?m|o'?clock|at night|in the|last night)\b)"
)
_SPOKEN_SIGNS = frozenset((*_NUMBER_WORDS, "half", "quarter"))
_TIME = re.compile(f"{_TWELVE_HOUR}|{_SPOKEN}|{_TWENTY_FOUR}")
_DIGITS = re.compile("[0-9]+")
_HINDI_PARTS = {"raat": "night", "subah": "morning", "dopahar": "afternoon", "shaam": "evening"}
# By minute of the day, only words that leave no doubt whether it was day or night: `evening` and `early morning` do.
_ROUGH_TIMES = {
    "1410": ["late night", "late at night", "near midnight", "night cab", "night taxi", "night ride", "der raat"],
    "0": ["midnight"],
    "720": ["noon", "midday", "lunchtime", "lunch time", "daytime", "day time", "during the day", "office hours"],
    "900": ["afternoon", "dopahar"],
    "600": ["morning", "forenoon"],
    "": ["early morning", "early in the morning", "next morning", "morning flight", "early this morning"],
}
_UNITS = {
    **dict.fromkeys(("people", "person", "pax", "head", "guest", "attendee"), "person"),
    **dict.fromkeys(("km", "kms", "kilometre", "kilometer"), "km"),
    **{unit: unit for unit in ("night", "day", "mile", "hour")},
}


class Reading(NamedTuple):
    category: str | None
    minute: int | None
    cabin: int | None
    client: bool | None
    abroad: bool | None
    goods: tuple[str, ...]
    repeat: bool
    counts: dict[str, int]
    negative: bool  # something is denied, and may be a document


def denied(words: Sequence[str], start: int, end: int) -> bool:
    """Whether a mention is negated, as in `no wine or beer` and `the client did not come`."""
    for word in reversed(words[max(0, start - REACH) : start]):
        if word in NEGATIONS:
            return True
        if word in _CLAUSE_ENDS:
            break
    following = words[end + 2 : end + 4] if words[end : end + 2] == [",", "who"] else words[end : end + 3]
    after = [word for word in following if word not in _VERBS]
    return bool(after) and (after[0] in _ABSENCES or after[0] in _CONTRACTED or after[0] == "free")


def lacking(words: list[str], start: int, end: int) -> bool:
    """Whether a document is said to be absent. `No wine on the bill` and `no note needed` do not say so."""
    after = [word for word in words[end : end + REACH] if word not in _VERBS and word != "still"]
    if not _NEEDED.isdisjoint(after[:2]):
        return False
    before = [word for word in words[max(0, start - REACH) : start] if word not in _BEFORE_A_PAPER]
    if before and before[-1] in _NEGATIVE:
        return True
    return bool(after) and (after[0] in _ABSENCES or after[0] in _CONTRACTED)


class DescriptionReader:
    def __init__(self, terms: Terms) -> None:
        stock = vocabulary()
        self._terms = terms
        foreign = [place for money, places in stock["places"].items() if money != terms.currency for place in places]
        home = [*stock["places"].get(terms.currency, ()), *terms.cities, *(c for t in terms.tiers.values() for c in t)]
        phrases = {"client": stock["clients"], "nobody": stock["nobody"], "abroad": [*stock["abroad"], *foreign]}
        phrases |= {"home": [*stock["at_home"], *home], "repeat": stock["repeats"], "not_repeat": stock["not_repeats"]}
        phrases |= dict(zip(CABINS, stock["cabins"], strict=True))
        self._signs = Lexicon(phrases | _ROUGH_TIMES)
        self._flights = [key for key, topic in terms.topics.items() if topic.kind == "flight"]
        self._travel = next((key for key, topic in terms.topics.items() if topic.kind == "travel"), None)
        self._harmless = Lexicon({"harmless": stock["harmless"]})
        self._vague, self._decisive = frozenset(stock["vague"]), frozenset(stock["decisive"])
        self.read = lru_cache(REMEMBERED)(self._read)

    def _read(self, text: str, category: str | None = None, minute: int | None = None) -> Reading:
        """A category or a minute that is known from elsewhere is not looked for."""
        text = text[:MAX_DESCRIPTION].lower()
        words = words_of(text)
        category = category or self._category(words)
        if minute is None:
            minute = _clock_time(text if _ENDINGS.isdisjoint(words) else _OVER.sub(" ", text), words)
        cabin: int | None = None
        client: bool | None = None
        abroad: bool | None = None
        alone = repeat = resubmitted = False
        for label, start, end in self._signs.find(words):
            true = not denied(words, start, end)
            if label == "client":
                if _PLACES_OF_WORK.isdisjoint(words[end : end + 1]):
                    client = true and client is not False
            elif not true:
                continue
            elif label in ("home", "abroad"):
                abroad = abroad or label == "abroad"
            elif label in CABINS:
                cabin = max(cabin or 0, CABINS.index(label))
            elif label.isdecimal():
                minute = int(label) if minute is None else minute
            else:
                alone |= label == "nobody"
                repeat |= label == "repeat"
                resubmitted |= label == "not_repeat"
        if alone and client is None:
            client = False
        if cabin is None and category in self._flights and _BARE_BUSINESS.search(text):
            cabin = CABINS.index("business")
        if cabin is not None and self._flights and (category is None or self._terms.topics[category].kind == "travel"):
            category = self._flights[0]
        elif abroad and category is None:
            category = self._travel
        counts = {} if _UNITS.keys().isdisjoint(words) else _counts(words)
        goods, negative = self.goods(words), not _NEGATIVE.isdisjoint(words)
        return Reading(category, minute, cabin, client, abroad, goods, repeat and not resubmitted, counts, negative)

    def goods(self, words: list[str]) -> tuple[str, ...]:
        if not (found := self._terms.goods_words.find(words)):
            return ()
        return tuple([label for label, start, end in found if label != INNOCENT and not denied(words, start, end)])

    def _category(self, words: list[str]) -> str | None:
        """The subject of the claim: in `after dinner took a cab to the hotel`, the cab."""
        meant = self._terms.category_words.find(words)
        for phrase in self._harmless.find(words):
            meant = [each for each in meant if not phrase.start <= each.start < phrase.end]
        if not NEGATIONS.isdisjoint(words):
            meant = [each for each in meant if not _ruled_out(words, each.start)]
        if len(meant) < 2:
            return meant[0].label if meant else None

        def standing(mention: Mention) -> int:
            word, alone = words[mention.start], mention.end - mention.start == 1
            setting = not _SETTING.isdisjoint(words[max(0, mention.start - 3) : mention.start])
            setting = setting or not _ENDINGS.isdisjoint(words[mention.end : mention.end + 1])
            if alone and word in self._decisive and (word in _UNREPAID or not setting):
                return 0
            return 1 + setting + 2 * (alone and word in self._vague)

        return min(meant, key=standing).label


def _ruled_out(words: list[str], start: int) -> bool:
    """`not personal` and `not a gift`, but not `non-veg lunch` or `no receipt, lunch`."""
    before = [word for word in words[max(0, start - 2) : start] if word not in ("a", "an", "the", "any", "for")]
    return bool(before) and before[-1] in NEGATIONS


def _counts(words: list[str]) -> dict[str, int]:
    """`2 nights` and `four people`. The tail of `1,200 km` or `12.5 km` is no count."""
    counts = {}
    for at, (count, unit) in enumerate(pairwise(words)):
        if unit in _UNITS and count in _NUMBER_WORDS:
            counts[_UNITS[unit]] = _NUMBER_WORDS.index(count) + 1
        elif unit in _UNITS and count.isdecimal() and len(count) < 6 and not (at > 1 and words[at - 2].isdecimal()):
            counts[_UNITS[unit]] = int(count)
    return counts


def _in_figures(found: re.Match[str]) -> str:
    """`half past ten` as `10:30`."""
    hour = int(found[2]) if found[2].isdecimal() else _NUMBER_WORDS.index(found[2]) + 1
    hour, minute = divmod(hour * 60 + _PARTS_OF_AN_HOUR.get(found[1] or found[3], 0), 60)
    return f"{hour or 12}:{minute:02d}"


def _clock_time(text: str, words: list[str]) -> int | None:
    """The first time of day in the text, which for a ride is when it began."""
    if not _SPOKEN_SIGNS.isdisjoint(words):
        text = _IN_WORDS.sub(_in_figures, text)
    for digits in _DIGITS.finditer(text):  # far quicker than searching for the whole pattern
        if found := _TIME.match(text, digits.start()):
            break
    else:
        return None
    hindi = next(filter(None, map(_HINDI_PARTS.get, words)), None)
    if found["h12"]:
        hour, past = int(found["h12"]) % 12 + 12 * (found["half"] == "p"), found["m12"]
    elif found["h24"]:
        hour, past = int(found["h24"]), found["m24"]
        if 7 <= hour <= 11 and found["h24"][0] != "0" and (hindi == "night" or "night" in words or "tonight" in words):
            hour += 12
    else:
        hour, past, part = int(found["hour"]) % 12, found["past"], found["part"] or hindi
        if part is None:
            return None
        hour += 12 * (part in ("afternoon", "evening") or (part == "night" and hour >= 6))
    return (hour * 60 + int(past or 0) - text.endswith("before ", 0, found.start())) % (24 * 60)


@lru_cache(REMEMBERED)
def time_of(text: str) -> int | None:
    """The minute of the day that a cell such as `23:10` or `2026-03-04 11:10 PM` gives."""
    return _clock_time(text.lower().replace("t", " ", 1) if text[:4].isdigit() else text.lower(), [])
