"""What a sentence says about a term, and which of several such statements govern."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from procurement_env.policy.terms import UNKNOWN, Unknown, Value
from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import KINDS, Clause, Document, Sentence
from procurement_env.reader.patterns import Pattern, any_of

EXHIBIT = "Exhibit"
SHORT_CLAUSE = 3  # sentences: the opening words of such a clause rank all of it
RAMBLING = 600  # characters: a sentence this long is the last choice for a quotation


class Force(IntEnum):
    MENTIONED = 0  # the topic comes up in words that the reader cannot make out, so the text is not silent
    IMPLIED = 1  # holds unless something plainer is said
    STATED = 2


class Statement(NamedTuple):
    value: Value | Unknown | None  # None where the text says that there is no such term
    sentence: Sentence
    force: Force = Force.STATED
    support: tuple[Sentence, ...] = ()
    leans_on_silence: bool = False  # such as "only the supplier is capped", which an excerpt cannot show
    only_in_an_excerpt: bool = False

    @property
    def is_near_miss(self) -> bool:
        """It is the nearest that the text comes to a term that it leaves out."""
        return self.value is False and self.leans_on_silence and self.force is Force.IMPLIED


def mention(sentence: Sentence) -> Statement:
    return Statement(UNKNOWN, sentence, Force.MENTIONED)


_DESPITE = any_of("notwithstanding", "despite", "regardless of", "in place of", "instead of", "overrid(?:es|ing)")
_OVERRIDES_A_CLAUSE = Pattern(rf"{_DESPITE} [^,;]{{0,50}}?(?:section|clause|article|paragraph)s? (?:[a-z]\.)?\d")
_OVERRIDES_ALL = Pattern(rf"{_DESPITE} (?:anything|any other|any provision|the foregoing|the above)")
_YIELDS = Pattern(
    r"\b(?:except|unless|save|subject to)\b[^,;]{0,40}?"
    r"(?:exhibit|schedule|annex|order|statement of work|sow)\b[^,;]{0,40},"
)
_CONFLICT = Pattern(r"conflict|inconsisten|precedence|discrepanc|differ|disagree|contradict")
_PREVAILS = Pattern(
    r"\b(?:prevails?|controls?|governs?|takes? (?:precedence|priority)|overrides?|wins|ranks? (?:above|ahead|first))\b"
)
_LISTED = Pattern(
    r"(?:following|this|descending) order[^:]{0,80}?(?::| - |\((?:a|i|1)\))",
    r"order of (?:precedence|priority)[^:]{0,80}?(?::| is )|rank[^:]{0,60}:",
)
_NOT_DOCUMENTS = Pattern(r" laws?\b|over this (?:clause|section)")
_NAMED = Pattern(
    r"(?P<own>\bthis (?:agreement|addendum|sow|dpa|statement of work|order)\b|\bthese terms\b|\bbody\b)",
    r"(?P<Exhibit>\b(?:exhibit|schedule|annex|attachment|appendi)\w{0,3})",
    *(f"(?P<{kind}>{pattern.source})" for kind, pattern in KINDS.items()),
)


def governing(contract: Contract, statements: Iterable[Statement]) -> list[Statement]:
    """Those of the highest rank. What they displaced, and the clause that ranked them, become their support."""
    return contract.once(_Precedence).highest(statements)


class _Precedence:
    """A later amendment, then a clause that overrides another by number, then the order of precedence."""

    def __init__(self, contract: Contract) -> None:
        self.contract = contract

    def highest(self, statements: Iterable[Statement]) -> list[Statement]:
        ranked = [(self._rank(statement), statement) for statement in statements]
        if len(ranked) < 2:
            return [statement for _, statement in ranked]
        highest = max(rank for rank, _ in ranked)
        winners = [statement for rank, statement in ranked if rank == highest]
        winners.sort(key=lambda each: len(each.sentence.text) > RAMBLING)
        first = winners[0]
        displaced = [each.sentence for rank, each in ranked if rank != highest and each.force is Force.STATED][:1]
        if displaced and displaced[0].clause.document is not first.sentence.clause.document and self._order:
            displaced.append(self._order[1])
        return [first._replace(support=(*first.support, *displaced)), *winners[1:]]

    def _rank(self, statement: Statement) -> tuple[int, ...]:
        if statement.force is Force.MENTIONED:
            return ()
        clause, text = statement.sentence.clause, statement.sentence.text.lower()
        if len(clause.sentences) <= SHORT_CLAUSE:
            text = f"{clause.sentences[0].text.lower()} {text}"
        return (
            self._amendments.get(clause.document, 0),
            bool(_OVERRIDES_A_CLAUSE(text)),
            statement.force,
            not _YIELDS(text),
            -self._standing(clause),
            bool(_OVERRIDES_ALL(text)),
        )

    def _standing(self, clause: Clause) -> int:
        order = self._order[0] if self._order else []
        kind = (
            EXHIBIT if clause.exhibit and EXHIBIT in order and clause.document.kind == "MSA" else clause.document.kind
        )
        # A document that the order leaves out is part of the main agreement, and ranks with it.
        return next((order.index(each) for each in (kind, "MSA") if each in order), len(order))

    @cached_property
    def _amendments(self) -> dict[Document, int]:
        amendments = [document for document in self.contract.documents if document.kind == "Amendment"]
        amendments.sort(key=lambda document: document.serial)
        return {document: place for place, document in enumerate(amendments, 1)}

    @cached_property
    def _order(self) -> tuple[list[str], Sentence] | None:
        """Kinds of document from the highest down, and the sentence that says so."""
        orders = []
        for sentence in self.contract.having("prevail", "preceden", "conflict", "inconsisten", "priority", " rank"):
            text, own = sentence.text.lower(), sentence.clause.document.kind
            if own != "Amendment" and (order := _stated_order(text, own)):
                orders.append((order, sentence))
        return max(orders, key=lambda each: len(each[0]), default=None)


def _stated_order(text: str, own: str) -> list[str]:
    def kinds(part: str) -> list[str]:
        return [own if match.lastgroup == "own" else str(match.lastgroup) for match in _NAMED.compiled.finditer(part)]

    if listed := _LISTED(text):
        order = kinds(text[listed.end() :])
    elif (verb := _PREVAILS(text)) and (_CONFLICT(text) or " over " in text) and not _NOT_DOCUMENTS(text):
        before = text[: verb.start()]
        order = [*(kinds(before.rpartition(",")[2]) or kinds(before))[-1:], *kinds(text[verb.end() :]), *kinds(before)]
    else:
        return []
    order = list(dict.fromkeys(order))
    return order if len(order) > 1 else []
