"""The wording files' template language, compiled once to format strings.

`$S` and `$B` are the parties, `$A` the agreement and `$n` the figure; any other `$name` is a slot too.
`[a|b]` are interchangeable parts. `<a~b>` holds the words that differ with the term, one for each of its values.
The figure and those words decide a rule, so they are marked.
"""

import re
from collections.abc import Mapping
from functools import cache
from itertools import product

from auditgym.dice import Dice

FIGURE = ("\x01", "\x02")
WORDS = ("\x03", "\x04")
MARKS = FIGURE + WORDS
CAPITALISED = ("S", "B", "A")

_PARTS = re.compile(r"\[([^]]*)]")
_VARIANTS = re.compile(r"<([^>]*)>")
_SLOT = re.compile(r"\$([a-z_]+|[SBA])")
_OPENING_SLOT = re.compile(rf"(^|\. )([{WORDS[0]}]?)\{{([{''.join(CAPITALISED)}])}}")


@cache
def forms(template: str, variant: int = 0, *, opening: bool = True) -> tuple[str, ...]:
    """Every format string that a template stands for. Without `opening`, it continues a sentence."""

    def choose(match: re.Match[str]) -> str:
        words = match[1].split("~")[variant]
        return words and words.join(WORDS)

    text = _SLOT.sub(r"{\1}", _VARIANTS.sub(choose, template)).replace("{n}", "{n}".join(FIGURE))
    pieces = [piece.split("|") if at % 2 else [piece] for at, piece in enumerate(_PARTS.split(text))]
    return tuple(_cased("".join(choice), opening) for choice in product(*pieces))


def fill(template: str, slots: Mapping[str, str], dice: Dice) -> str:
    return dice.pick(forms(template)).format_map(slots)


def unmarked(text: str) -> str:
    return text.replace(MARKS[0], "").replace(MARKS[1], "").replace(MARKS[2], "").replace(MARKS[3], "")


def _cased(text: str, opening: bool) -> str:
    """A party that opens a sentence takes the slot `{S^}`, which holds "The Supplier" for "the Supplier"."""
    text = _OPENING_SLOT.sub(lambda at: f"{at[1]}{at[2]}{{{at[3]}^}}" if at[1] or opening else at[0], text)
    first = 1 + text.startswith(WORDS[0])
    return (
        text
        if opening or text.lstrip(WORDS[0]).startswith(("Confidential", "Deliverables"))
        else text[:first].lower() + text[first:]
    )
