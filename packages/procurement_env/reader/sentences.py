"""Where sentences begin and end, whether the text is hard-wrapped, run together on one line or broken by pages."""

from collections.abc import Iterator
from typing import NamedTuple

from procurement_env.reader.cleaning import PAGE_MARK
from procurement_env.reader.patterns import Pattern, any_of

LONGEST_SENTENCE = 2_400
LONGEST_HEADING = 90
FEWEST_PAGE_NUMBERS = 6

_NUMBERING = (
    r"(?:(?:Section|SECTION|Article|ARTICLE|Clause|CLAUSE|§) ?(?P<named>\d{1,3}(?:\.\d{1,3}){0,3}|[IVXL]{1,6})\b[.:]?"
    r"|(?P<dotted>[A-Z]?\d{1,3}(?:\.\d{1,3}){1,3}|[A-Z][.-]?\d{1,2})\.?|(?P<plain>\d{1,3}|[IVX]{1,5})[.)])"
    r"(?:\s{1,40}(?:[-—:]\s{1,9})?(?=[A-Z\"(\[]|\d{1,3}\.\d)|\s{0,9}$)"
)
NUMBERED = Pattern(rf"^\"?{_NUMBERING}")
_LINE = Pattern(r"[^\s][^\n]*")
_OPEN_ENDED = Pattern(
    r"(?:[,;:(-]|\b(?:the|an?|of|to|and|or|in|by|for|with|within|under|than|that|any|at|on|from|as|is|be|shall"
    r"|will|may|not|its|this|such|Sections?|[Cc]lauses?|Articles?|OF|THE|TO|AND|OR|ANY|FOR|IN|BE|NOT|SHALL))$"
)
_CITING = Pattern(r"(?i)\b(?:sections?|clauses?|articles?|paragraphs?|and|or|to|of|in|under)$")
_ROW = Pattern(r"^(?:[A-Z][\w /&'()-]{1,45} ?(?::| \|) {1,40}\S|\||[=_*~]{3})")
_STOP = Pattern(r"[.!?][\"')\]]{0,2}(?=\s{1,400}[A-Z0-9\"(\[•*])")
_ABBREVIATION = Pattern(
    r"(?i)(?:\b"
    + any_of(
        "inc|ltd|corp|co|pvt|pte|pty|nos?|rs|mr|ms|mrs|dr|st|sec|art|para|vs?|cf|seq|approx|ex|viz", r"[a-z]\.[a-z]"
    )
    + r")$"
)
_OPENER = Pattern(r"\s+(?:The|This|Each|Either|Neither|Any|All|If|In|No|\d+\.\d+) ")
_ONLY_A_NUMBER = Pattern(r"^\s*\"?(?:(?i:section|article|clause) )?(?:[A-Z]?[\d.]{1,12}|[IVXL]{1,6}|[A-Za-z])$")
_A_PARTY_DOES = Pattern(r"^(?:Supplier|Vendor|Provider|Buyer|Customer|Client) [a-z]{2,20}s [a-z]")
_VERBS = frozenset((
    "shall", "will", "may", "must", "cannot", "is", "are", "has", "have", "do", "does", "hereby", "means", "agree",
    "agrees", "apply", "applies", "govern", "governs", "survive", "survives", "renews", "owns", "bear", "bears",
    "accrue", "accrues", "prevail", "prevails", "pay", "pays", "stops", "carry", "carries", "waive", "waives",
))  # fmt: skip
_LINKS = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "upon", "with", "without"]
)


class Piece(NamedTuple):
    start: int
    end: int
    indent: int | None  # None if it does not begin a line


def _has_verb(text: str) -> bool:
    return not _VERBS.isdisjoint(text.lower().rstrip(".:").replace(",", " ").split())


def is_heading(text: str) -> bool:
    """Short, and with neither a verb nor a value."""
    if len(text) > LONGEST_HEADING or text[-1:] in ",;" or text[:1].islower() or _ROW(text):
        return False
    prose = text.endswith(".") and (_A_PARTY_DOES(text) or not (text.isupper() or _is_title(text)))
    return text.count(" ") < 10 and not prose and not _has_verb(text)


def is_contents(text: str) -> bool:
    """A table of contents names every topic and says nothing about any."""
    return (
        len(text) > 3 * LONGEST_HEADING
        and not _has_verb(text)
        and sum(map(str.isdigit, text.split())) >= FEWEST_PAGE_NUMBERS
    )


def pieces(clean: str) -> Iterator[Piece]:
    """Headings and sentences, in order. A list stays in one piece with its lead-in."""
    for start, end, indent in _blocks(clean):
        for stop in _STOP.compiled.finditer(clean, start, end):
            before = clean[max(start, stop.start() - 20) : stop.start()]
            if stop.start() - start < 20 and _ONLY_A_NUMBER(before):
                continue
            if _ABBREVIATION(before[-7:]) and not _OPENER.compiled.match(clean, stop.end()):
                continue
            yield from _bounded(clean, start, stop.end(), indent)
            start, indent = _skip_space(clean, stop.end()), None
        yield from _bounded(clean, start, end, indent)


def _blocks(clean: str) -> Iterator[Piece]:
    start = end = indent = -1
    last = ""
    for match in _LINE.compiled.finditer(clean):
        line = match[0].rstrip()
        if start < 0 or _breaks(last, clean[end : match.start()], line):
            if start >= 0:
                yield Piece(start, end, indent)
            start = match.start()
            indent = start - clean.rfind("\n", max(end, 0), start) - 1
        end, last = match.start() + len(line), line
    if start >= 0:
        yield Piece(start, end, indent)


def _breaks(last: str, between: str, line: str) -> bool:
    """Whether a line begins something new, or carries on from the last."""
    tail = last[-12:]
    if NUMBERED(line):
        return not _CITING(tail) or (between.count("\n") > 1 and PAGE_MARK not in between)
    if _ROW(line) or (_ROW(last) and len(last) <= LONGEST_HEADING * 2 and line[0].isupper() and not _OPEN_ENDED(tail)):
        return True
    if _OPEN_ENDED(tail) or line[0].islower():
        return False
    if between.count("\n") > 1 and PAGE_MARK not in between:
        return True
    if last.rfind("(") > last.rfind(")"):
        return False
    if tail[-1] == ".":
        return not _ABBREVIATION(tail[:-1])
    title = NUMBERED.compiled.sub("", last, 1).rpartition(". ")[2]
    return (
        is_heading(title) and ((title.isupper() and not line.isupper()) or _is_title(title)) and not line[0].isdigit()
    )


def _is_title(text: str) -> bool:
    words = text.split()
    return not text.isupper() and (len(words) <= 4 or all(word in _LINKS for word in words if word[0].islower()))


def _bounded(clean: str, start: int, end: int, indent: int | None) -> Iterator[Piece]:
    """Text with no full stop is cut at a semicolon or else a space, which keeps the cost of every pattern in bounds."""
    while end - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        cuts = (clean.rfind(mark, limit - LONGEST_SENTENCE // 2, limit) for mark in "; ")
        cut = next((cut + 1 for cut in cuts if cut > 0), limit)
        yield Piece(start, cut, indent)
        start, indent = _skip_space(clean, cut), None
    if start < end:
        yield Piece(start, end, indent)


_SPACE = Pattern(r"\s*")


def _skip_space(clean: str, position: int) -> int:
    match = _SPACE.compiled.match(clean, position)
    return match.end() if match else position
