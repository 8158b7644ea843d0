"""A contract, or a package of them, indexed so that a topic reader visits only the sentences that may concern it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar

from procurement_env.reader.amendments import amended
from procurement_env.reader.layout import Clause, Document, Sentence
from procurement_env.reader.patterns import Pattern

MOST_DEFINITIONS_USED = 8
LONGEST_TERM = 5  # words

ResultT = TypeVar("ResultT")

_DEFINING = Pattern(
    r'^(?:\(\w\) )?(?:(?:In|For) [^,"]{1,50}, )?(?:[Tt]he (?:term )?)?"?(?P<term>[A-Z][\w -]{1,50}?)"? '
    r"(?:means|shall mean|MEANS|SHALL MEAN)\b:? ?",
    r'^(?:The )?"(?P<quoted>[A-Z][\w -]{1,50})"(?: is| are| shall be|:) ',
)
_CAPITALISED = Pattern(r"\b[A-Z][\w-]{1,30}(?: [A-Z][\w-]{0,30})*")


class Contract:
    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self.documents: list[Document] = list(dict.fromkeys(each.document for each in clauses if each.sentences))
        self.sentences = amended(clauses)
        lowered = [sentence.text.lower() for sentence in self.sentences]
        self.lower = "\n".join(lowered)
        self._starts = [0, *accumulate(len(text) + 1 for text in lowered)]
        self._results: dict[object, Any] = {}
        self._indexes = {sentence: index for index, sentence in enumerate(self.sentences)}

    def once(self, work: Callable[["Contract"], ResultT]) -> ResultT:
        """The result of work that several topic readers share."""
        if work not in self._results:
            self._results[work] = work(self)
        result: ResultT = self._results[work]
        return result

    def having(self, *words: str) -> list[Sentence]:
        """The sentences in force that hold any of these lower-case stems, in order."""
        found = set()
        for word in words:
            position = self.lower.find(word)
            while position >= 0:
                following = bisect_right(self._starts, position)
                found.add(following - 1)
                position = self.lower.find(word, self._starts[following])
        return [self.sentences[index] for index in sorted(found)]

    def beside(self, sentence: Sentence, reach: int = 2) -> list[Sentence]:
        """Its neighbours in the same clause: those after it, and then those before."""
        index = self._indexes[sentence]
        around = (
            *self.sentences[index + 1 : index + 1 + reach],
            *reversed(self.sentences[max(index - reach, 0) : index]),
        )
        return [each for each in around if each.clause is sentence.clause]

    def wordings(self, sentence: Sentence) -> Iterator[tuple[str, Sentence]]:
        """The sentence as it stands, then with each defined term spelled out; each with where its figures come from."""
        yield sentence.plain, sentence
        for term, definition, meaning in self.definitions_in(sentence):
            marked = sentence.parties.marked(term)
            yield sentence.plain.replace(f"the {marked}", marked).replace(marked, meaning), definition

    def definitions_in(self, sentence: Sentence) -> list[tuple[str, Sentence, str]]:
        """Each defined term that a sentence uses, with the sentence that defines it and its plain meaning."""
        used = {}
        for run in _CAPITALISED.compiled.findall(sentence.text) if self._definitions else ():
            words = run.lower().split()
            for first in (index for index, word in enumerate(words) if word in self._first_words):
                for name in accumulate(words[first : first + LONGEST_TERM], "{} {}".format):
                    if (found := self._definitions.get(name)) and found[1] is not sentence:
                        used[found[0]] = found[1]
        chosen = sorted(used.items(), key=lambda each: -len(each[0]))[:MOST_DEFINITIONS_USED]
        return [(term, where, _meaning(where.plain)) for term, where in chosen]

    @cached_property
    def _first_words(self) -> set[str]:
        return {term.partition(" ")[0] for term in self._definitions}

    @cached_property
    def _definitions(self) -> dict[str, tuple[str, Sentence]]:
        matches = ((_DEFINING(each.text), each) for each in self.having(" mean", '" is ', '" are ', '" shall be', '":'))
        terms = ((match["term"] or match["quoted"], sentence) for match, sentence in matches if match)
        return {term.lower(): (term, sentence) for term, sentence in terms}


_MEANING = Pattern(r'(?:\bmeans|\bshall mean|" is|" are|" shall be|":):? (?:an? period of |the period of )?(.*)')


def _meaning(plain: str) -> str:
    match = _MEANING(plain)
    return match[1].rstrip(".") if match else plain
