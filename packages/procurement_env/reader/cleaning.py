"""Page furniture and markup are overwritten, never removed, so an offset means the same in both texts."""

import re
from collections import Counter

from procurement_env.reader.patterns import Pattern, any_of

PAGE_MARK = "\f"
LONGEST_FURNITURE = 120
RUNNING_LINE_REPEATS = 3

_PLAIN_CHARACTERS = {
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’`´", "'"),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("\t\r\u00a0\u2002\u2003\u2007\u2009\u202f\u200b\ufeff", " "),
    **dict.fromkeys("\v\x85\u2028\u2029", "\n"),
}
_MARKUP = Pattern(
    r"</?(?:span|a|b|i|u|p|em|strong|br|div|sup|sub|ins|td|tr|th|table|omitted)\b[^<>\n]{0,200}>",
    r"\*\*(?<![*\[]\*\*)(?![*\]])(?:(?<=\S\*\*)|(?=\S))",
    r"\]\((?:#|http)[^()\s]{0,200}\)",
    r"\n {0,3}(?:#{1,6}|>) ",
    r"--(?:-{1,200})",
)
_PAGE_COUNT = r"(?i:page) \d{1,4} ?(?:(?i:of)|/) ?\d{1,4}"
_INLINE_PAGE = Pattern(r"Page \d{1,4} of \d{1,4}", r"Source: [^\n]{3,80}, \d\d?/\d\d?/\d{4}")
_PAGE_LINE = Pattern(
    r"^[-—\[( ]{0,4}(?i:page |p\. ?|pg\.? )?(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,4})(?: ?(?:of|/) ?\d{1,4})?[-—\]) ]{0,4}$",
    rf"^[-—\[( ]{{0,4}}{_PAGE_COUNT}(?:[-—\]) ]{{0,4}}$| {{1,9}}[-—|·•])",
    rf"(?:[-—|·•,/]| ) {{1,9}}(?:{_PAGE_COUNT}|(?i:page) \d{{1,4}})[\]) ]{{0,2}}$",
    rf"[|·•] {{0,9}}(?:{_PAGE_COUNT}|(?i:page) \d{{1,4}}) {{0,9}}[|·•]",
    r"^<PAGE>",
    "^" + any_of("(?i:(?:strictly |private (?:and|&) )?confidential)", "(?i:execution (?:copy|version))") + "$",
)
_UNIT_FIRST = Pattern(r"^(?:business |calendar |working )?(?:days?|months?|years?|weeks?|percent)\b")


def cleaned(text: str) -> str:
    """The same length as `text`, with plain punctuation, no markup, and `PAGE_MARK`s where page furniture stood."""
    for odd, plain in _PLAIN_CHARACTERS.items():
        if odd in text:
            text = text.replace(odd, plain)
    text = _MARKUP.compiled.sub(_blank, "\n" + text)[1:]
    lines = text.split("\n")
    for index in _furniture([line.strip() for line in lines]):
        lines[index] = PAGE_MARK * len(lines[index])
    return _INLINE_PAGE.compiled.sub(lambda match: PAGE_MARK * len(match[0]), "\n".join(lines))


def _blank(match: re.Match[str]) -> str:
    return ("\n" if match[0][0] == "\n" else " ").ljust(len(match[0]))


def _furniture(lines: list[str]) -> list[int]:
    """Page numbers, and the running headers and footers that keep turning up beside them."""
    filled = [index for index, line in enumerate(lines) if line]
    numbers, neighbours = [], set()
    for place, index in enumerate(filled):
        line, around = lines[index], filled[max(place - 1, 0) : place + 2]
        if len(line) > LONGEST_FURNITURE or not (len(line) < 30 or "age " in line or "AGE" in line):
            continue
        if _PAGE_LINE(line) and not (line.isdigit() and _UNIT_FIRST(lines[around[-1]])):
            numbers.append(index)
            neighbours.update(around)
    repeats = Counter(lines[index] for index in neighbours if len(lines[index]) <= LONGEST_FURNITURE)
    return numbers + [index for index in filled if repeats[lines[index]] >= RUNNING_LINE_REPEATS]
