"""Finding known phrases in free text, in time that grows only with the text."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, compress, count
from typing import NamedTuple

_WORD = re.compile(r"[^\W\d_]+|\d+|[,.;!?()\n]")


class Mention(NamedTuple):
    label: str
    start: int
    end: int


def _singular(word: str) -> str:
    if len(word) <= 3 or word[-1] != "s" or word.endswith(("ss", "us")):
        return word
    return word[:-3] + "y" if word.endswith("ies") and word != "movies" else word[:-1]


@lru_cache(maxsize=8192)
def _words_in(token: str) -> tuple[str, ...]:
    plain = token.lower().replace("’", "'").removesuffix("'s").replace("'", "").replace("w/o", "without")
    return tuple(map(_singular, _WORD.findall(plain)))


def words_of(text: str) -> list[str]:
    """Lower-case words in the singular, numbers, and the marks that end a clause. `don't` is `dont`."""
    return [*chain.from_iterable(map(_words_in, text.split(" ")))]


class Lexicon:
    """Phrases under labels. The longest phrase wins, so `ginger beer` is not also `beer`; then the last label given."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        labels = {tuple(words_of(phrase)): label for label, each in phrases.items() for phrase in each}
        self._by_first: dict[str, list[tuple[list[str], str]]] = {}
        for phrase in sorted(filter(None, labels), key=len, reverse=True):
            self._by_first.setdefault(phrase[0], []).append((list(phrase), labels[phrase]))

    def find(self, words: list[str]) -> list[Mention]:
        by_first, end = self._by_first, 0
        found: list[Mention] = []
        if by_first.keys().isdisjoint(words):
            return found
        for start in compress(count(), map(by_first.__contains__, words)):
            if start >= end:
                for phrase, label in by_first[words[start]]:
                    if len(phrase) == 1 or words[start : start + len(phrase)] == phrase:
                        end = start + len(phrase)
                        found.append(Mention(label, start, end))
                        break
        return found

    def labels(self, text: str) -> list[str]:
        return [mention.label for mention in self.find(words_of(text))]
