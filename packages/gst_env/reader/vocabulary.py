"""The patterns of data/labels.yaml, compiled when first needed."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from auditgym.files.data import load_data

# Kinds of label under `amounts`.
HEADS = ("cgst", "sgst", "igst")
TAXES = (*HEADS, "cess", "tax", "any_tax")

_GAP = r"[ .\-]{0,3}"


@cache
def pattern(*path: str | int) -> re.Pattern[str]:
    """Any of the entries listed at a path of the file."""
    return re.compile(_whole_words(_any_of(_at(path))), re.IGNORECASE)


@cache
def kinds(*path: str) -> re.Pattern[str]:
    """Any entry of any list under a path. A match's `lastgroup` is the name of its list."""
    groups = (f"(?P<{kind}>{_any_of(entries)})" for kind, entries in _at(path).items())
    return re.compile(_whole_words("|".join(groups)), re.IGNORECASE)


def ranks(name: str) -> list[re.Pattern[str]]:
    return [pattern(name, rank) for rank in range(len(_at((name,))))]


def _any_of(entries: Iterable[str]) -> str:
    return "|".join(re.sub(r" \??", lambda _: _GAP, entry) for entry in entries)


def _whole_words(choices: str) -> str:
    """Digits may touch a label, as in `CGST9` and `Total1,180.00`. No choice is tried where no word starts."""
    return f"(?=[a-z]|^)(?<![a-z])(?:{choices})(?:(?![a-z])|(?<=#))"


def _at(path: tuple[str | int, ...]) -> Any:
    node = _labels()
    for key in path:
        node = node[key]
    return node


@cache
def _labels() -> Any:
    return load_data(Path(__file__).parents[1] / "data/labels.yaml")
