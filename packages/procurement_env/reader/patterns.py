"""Patterns that compile on first use, and the pieces that they are composed from.

No gap in a pattern is unbounded and no sentence is longer than `sentences.LONGEST_SENTENCE`, so no input makes matching
cost more than a fixed amount per character.
"""

import re
from functools import cached_property


class Pattern:
    """A small file touches few topics, and compiling every topic's patterns would outlast reading it."""

    def __init__(self, *alternatives: str) -> None:
        self.source = "|".join(alternatives)

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def __call__(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(text)


def any_of(*alternatives: str) -> str:
    return f"(?:{'|'.join(alternatives)})"


def gap(most: int) -> str:
    """Up to this many characters, as few as will do."""
    return f".{{0,{most}}}?"


def near(most: int) -> str:
    """A gap that stays within one limb of the sentence."""
    return f"[^;]{{0,{most}}}?"
