"""Invented businesses, each with a name, an address and a sound GSTIN."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from auditgym.dice import Dice, Odds
from auditgym.files.data import load_data
from gst_env.law.gstin import gstin_for

_PAN_SERIES = tuple(map("".join, product("A", "ABCDEF", ascii_uppercase)))


class Party(NamedTuple):
    name: str
    street: str
    city: str  # with its PIN code
    state: str  # the state code
    gstin: str


class _Stock(NamedTuple):
    states: Odds[str]
    cities: dict[str, tuple[str, ...]]
    forms: dict[str, Any]
    names: list[str]
    trades: list[str]
    doors: list[str]
    streets: list[str]


def draw_state(dice: Dice, besides: str | None = None) -> str:
    """A state code, the busier states more often."""
    while (state := dice.draw(_stock().states)) == besides:
        pass
    return state


def draw_party(dice: Dice, state: str | None = None, trades: Sequence[str] = (), forms: tuple[str, ...] = ()) -> Party:
    """A registered business. `state` is one that `draw_state` can give; `trades` are words such as "Steels"."""
    stock, pick = _stock(), dice.pick
    state = state or dice.draw(stock.states)
    name = pick(stock.names)
    ending, holder = dice.draw(_forms(forms))
    digits = dice.between(0, 10**8 - 1)  # one draw, cut up: this runs twice or more for every task
    pan = f"{pick(_PAN_SERIES)}{holder}{name[0]}{digits % 9999 + 1:04d}{ascii_uppercase[digits % 19]}"
    return Party(
        f"{name} {pick(trades or stock.trades)}{ending}",
        f"{pick(stock.doors)}{digits // 400_000 + 1}, {pick(stock.streets)}",
        f"{pick(stock.cities[state])}{digits % 29 + 1:02d}",
        state,
        gstin_for(state, pan),
    )


@cache
def _forms(names: tuple[str, ...]) -> Odds[tuple[str, str]]:
    """The ending of the name and the PAN's holder, for the legal forms named, or else for all."""
    forms = [form for name, form in _stock().forms.items() if name in names or not names]
    return Odds({(form["ending"], form["holder"]): form["weight"] for form in forms})


@cache
def _stock() -> _Stock:
    data = load_data(Path(__file__).parent / "data/parties.yaml")
    return _Stock(
        Odds({code: state["weight"] for code, state in data["states"].items()}),
        {
            code: tuple(f"{city} - {pin}" for city, pin in state["cities"].items())
            for code, state in data["states"].items()
        },
        data["forms"],
        data["names"],
        data["trades"],
        data["doors"],
        data["streets"],
    )
