"""The states and union territories, by GST state code."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from auditgym.files.data import load_data
from auditgym.values import code

ABROAD = "96"


class State(NamedTuple):
    code: str
    name: str
    letters: str
    aliases: Sequence[str] = ()
    other_letters: Sequence[str] = ()  # of ISO 3166, present or past
    utgst: bool = False
    retired: bool = False


@cache
def states() -> dict[str, State]:
    data = load_data(Path(__file__).parents[1] / "data/states.yaml")
    return {number: State(number, **fields) for number, fields in data.items()}


def state_code(text: str) -> str | None:
    """The code of the state that a text names: `27`, `7`, `Maharashtra`, `MH`, `27-Maharashtra`."""
    if digits := re.search("[0-9]+", text):
        return number if (number := digits[0].zfill(2)) in states() else None
    return _codes_by_name().get(code(text.replace("&", "and")))


@cache
def _codes_by_name() -> dict[str, str]:
    return {
        code(name.replace("&", "and")): state.code
        for state in states().values()
        if not state.retired
        for name in (state.name, state.letters, *state.other_letters, *state.aliases)
        if name
    }
