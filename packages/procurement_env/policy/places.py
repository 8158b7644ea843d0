"""Jurisdictions: their other names, and the country that each lies in."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from auditgym.files.data import load_data
from auditgym.values import fold


class Place(NamedTuple):
    name: str
    country: str


@cache
def places() -> dict[str, Place]:
    """Every place, under each of its folded names and adjectives."""
    known: dict[str, Place] = {}
    for country, entry in load_data(Path(__file__).with_name("places.yaml")).items():
        for names in (f"{country}/{entry.get('also', country)}", *entry.get("parts", ())):
            spellings = names.split("/")
            known |= dict.fromkeys(map(fold, spellings), Place(spellings[0], country))
    return known


def find_place(name: str) -> Place | None:
    """The place that a name such as `the State of New York` or `English law` means."""
    name = fold(name).rstrip(".")
    for prefix in (
        "the ",
        "laws of ",
        "law of ",
        "the ",
        "state of ",
        "commonwealth of ",
        "province of ",
        "republic of ",
    ):
        name = name if name in places() else name.removeprefix(prefix)
    name = name.removesuffix(" law")
    return places().get(name) or places().get(name + ".") or places().get(name.partition(",")[0])


def is_within(name: str, allowed: Iterable[str]) -> bool | None:
    """Whether a place is, or lies in, one of the allowed places; None if we do not know it."""
    place = places().get(name.casefold()) or find_place(name)
    return place and (place.name in allowed or place.country in allowed)
