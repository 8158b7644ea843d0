"""Ranked search over the sections of a policy: BM25, with a company's words for one topic counted as one word."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from math import log
from typing import NamedTuple

from compliance_env.lexicon import Lexicon, words_of
from compliance_env.rulebook.engine import Policy
from compliance_env.rulebook.prose import Prose
from compliance_env.rulebook.terms import Terms, vocabulary

PAGE_SIZE = 3
GENERAL = "general"
NO_MATCH = "No rule matches that query. Try the kind of expense, or `general` for the rules on any expense."
SATURATION, LENGTH_WEIGHT = 1.2, 0.5
TOPIC_WEIGHT = 3
REMEMBERED_QUERIES, REMEMBERED_LENGTH = 256, 200
REMEMBERED_RULES = 2048

_GENERAL_WORDS = Lexicon({GENERAL: (GENERAL, "any expense", "all expenses", "all claims", "any claim", "every claim")})
_STOP_WORDS = frozenset(
    words_of(
        "a an and any are as at be by can claim claims company do does employee expense for from how i if in is it may "
        "must my of on or per policy policies reimbursement rule rs inr that the their there this to what when which "
        "with , . ; ! ? ( ) \n"
    )
)
_PAGE = re.compile(r"\bpage (\d{1,3})\b", re.IGNORECASE)
_RULE_NUMBER = re.compile(r"\brule[ _#-]?(\d{1,4})\b", re.IGNORECASE)
_GRADE_OR_FIGURE = re.compile(r"\b([a-z]?\d[\d,]*)\b", re.IGNORECASE)


class Section(NamedTuple):
    text: str
    words: Sequence[str]


class Page(NamedTuple):
    rules: tuple[int, ...]
    text: str


def search_words(text: str, terms: Terms, *, keep: bool = False) -> list[str]:
    """The words of a text, with a topic's token in place of each word for it, or beside it with `keep`."""
    prose, figures = _apart(text)
    return [*_prose_words(prose, terms, keep=keep), *figures]


def _apart(text: str) -> tuple[str, list[str]]:
    """A text without its grades and figures, and those."""
    pieces = _GRADE_OR_FIGURE.split(text)
    return " ".join(pieces[::2]), [figure.lower().replace(",", "") for figure in pieces[1::2]]


def _prose_words(prose: str, terms: Terms, *, keep: bool = False) -> list[str]:
    words = words_of(prose)
    mentions = [m for each in (terms.goods_words, terms.category_words, _GENERAL_WORDS) for m in each.find(words)]
    named = set() if keep else {at for mention in mentions for at in range(mention.start, mention.end)}
    plain = [word for at, word in enumerate(words) if at not in named and word not in _STOP_WORDS]
    return [*(f"#{mention.label}" for mention in mentions), *plain]


class Library:
    def __init__(self, sections: Callable[[], Mapping[int, Section]], terms: Terms, *, literal: bool = False) -> None:
        """With `literal`, a query's own words count as well as their topics: prose has topics that we do not know.

        Every expert task has a library of its own, so none is written or indexed until it is used.
        """
        self._make_sections, self._terms, self._literal = sections, terms, literal
        self._remembered: dict[str, Page] = {}

    @cached_property
    def _sections(self) -> Mapping[int, Section]:
        return self._make_sections()

    @cached_property
    def texts(self) -> dict[int, str]:
        return {number: section.text for number, section in self._sections.items()}

    @cached_property
    def _index(self) -> dict[str, list[tuple[int, float]]]:
        """For each word, the sections that hold it and how strongly."""
        usual = sum(len(section.words) for section in self._sections.values()) / len(self._sections) or 1
        index: dict[str, list[tuple[int, float]]] = {}
        for number, section in self._sections.items():
            damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * len(section.words) / usual)
            for word, count in Counter(section.words).items():
                index.setdefault(word, []).append((number, count / (count + damping)))
        return index

    def search(self, query: str) -> Page:
        page = self._remembered.get(query)
        if page is None:
            page = self._search(query)
            if len(query) <= REMEMBERED_LENGTH and len(self._remembered) < REMEMBERED_QUERIES:
                self._remembered[query] = page
        return page

    def ranked(self, query: str) -> list[int]:
        scores: dict[int, float] = {}
        for word in dict.fromkeys(search_words(_RULE_NUMBER.sub(" ", query), self._terms, keep=self._literal)):
            holders = self._index.get(word, ())
            rarity = round(log(1 + (len(self.texts) - len(holders) + 0.5) / (len(holders) + 0.5)), 6)
            for number, strength in holders:
                scores[number] = scores.get(number, 0.0) + rarity * strength
        cited = [number for number in map(int, _RULE_NUMBER.findall(query)) if number in self.texts]
        return list(dict.fromkeys([*cited, *sorted(scores, key=lambda number: (-scores[number], number))]))

    def quote(self, rules: Iterable[int]) -> str:
        return "\n".join([self.texts[number] for number in rules])

    def _search(self, query: str) -> Page:
        page = max(1, int(asked[1])) if (asked := _PAGE.search(query)) else 1
        ranked = self.ranked(_PAGE.sub(" ", query))
        found = ranked[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        more = f"\nMore match: add `page {page + 1}` to the same query." if len(ranked) > page * PAGE_SIZE else ""
        return Page(tuple(found), self.quote(found) + more if found else NO_MATCH)


def library_of(policy: Policy, prose: Prose) -> Library:
    return Library(partial(_sections, policy, prose), policy.terms)


def _sections(policy: Policy, prose: Prose) -> dict[int, Section]:
    sections = {}
    for number, rule in sorted(policy.rules.items()):
        text = prose.write(number, rule)
        topics = [f"#{each}" for clause in rule.clauses for each in clause.when.category or (GENERAL,)]
        topics += [f"#{each}" for clause in rule.clauses if isinstance(clause.ban, tuple) for each in clause.ban]
        hints = [word for clause in rule.clauses for word in vocabulary()["checks"][clause.check]]
        about = " ".join([rule.title, *rule.keywords, *dict.fromkeys(hints), text.partition("\n")[2]])
        titled, words = _own_words(rule.title, policy.terms), dict.fromkeys(_own_words(about, policy.terms))
        sections[number] = Section(text, [*list(dict.fromkeys(topics)) * TOPIC_WEIGHT, *titled, *words])
    return sections


def _own_words(text: str, terms: Terms) -> list[str]:
    prose, figures = _apart(text)
    return [*_without_topics(prose, terms), *figures]


@lru_cache(maxsize=REMEMBERED_RULES)  # the rules of expert tasks differ mostly in their figures
def _without_topics(prose: str, terms: Terms) -> tuple[str, ...]:
    """A rule's topics are those it binds, not those that its words happen to mention."""
    return tuple(word for word in _prose_words(prose, terms) if word[0] != "#")
