"""The wording files, loaded on first use."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.files.data import load_data
from procurement_env.drafting.templates import forms

# A clause that uses one of these words is sound only in a deal that has the thing.
NEEDS = {
    "Deliverables": "goods_or_deliverables",
    "Service Level": "service_levels",
    "personal data": "personal_data",
    "Services": "annual_value",
    "Fees": "annual_value",
}


class Neutral(NamedTuple):
    """A clause that speaks to no rule."""

    article: str
    core: bool
    position: int
    heading: str
    forms: tuple[str, ...]
    size: int
    needs: frozenset[str]
    definitions: tuple[str, ...]


class Article(NamedTuple):
    headings: list[str]
    core: tuple[Neutral, ...]
    extra: tuple[Neutral, ...]


@cache
def wording(*names: str) -> dict[str, Any]:
    folder = Path(__file__).with_name("wording")
    return {key: value for name in names for key, value in load_data(folder / f"{name}.yaml").items()}


def topics() -> dict[str, Any]:
    """The clauses that state a term, by its name."""
    return wording("commercial", "risk", "legal")


@cache
def articles() -> dict[str, Article]:
    return {
        name: Article(entry["headings"], _neutrals(name, entry, "core"), _neutrals(name, entry, "extra"))
        for name, entry in wording("articles_common", "articles_master", "articles_long", "articles_special").items()
    }


@cache
def definitions() -> dict[str, Neutral]:
    return {clause.heading: clause for clause in articles()["definitions"].extra}


@lru_cache(maxsize=512)
def extras(article: str, present: frozenset[str]) -> tuple[Neutral, ...]:
    """The optional clauses of an article that suit a deal with these things."""
    return tuple(clause for clause in articles()[article].extra if clause.needs <= present)


def _neutrals(article: str, entry: Mapping[str, Any], kind: str) -> tuple[Neutral, ...]:
    defined = wording("articles_common")["definitions"]["extra"]
    made = []
    for position, (heading, text) in enumerate(entry.get(kind, {}).items()):
        uses = tuple(name for name in defined if name in text)
        if article == "definitions":
            text = f'"{heading}" means {text}'
        spelt_out = " ".join([text, *(defined[name] for name in uses)])
        needs = frozenset(need for word, need in NEEDS.items() if word in spelt_out)
        made.append(
            Neutral(article, kind == "core", position, heading, forms(text), size_of(forms(text)[0]), needs, uses)
        )
    return tuple(made)


def size_of(text: str) -> int:
    """About how many words a clause takes, with its number and heading."""
    return text.count(" ") + 5
