"""One task as the episode needs it: what is shown, what can be found or asked for, and the answer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from compliance_env.employee import Ear
from compliance_env.facts import Claim, Decision
from compliance_env.rulebook.engine import Policy, Ruling
from compliance_env.search import Library


class Answer(NamedTuple):
    decision: Decision
    rules: tuple[int, ...]
    payable: int
    reason: str


class Desk(NamedTuple):
    """What all tickets under one policy share. Prose has no `policy` of its own, and borrows the default's words."""

    policy: Policy
    library: Library
    ear: Ear


class Case(NamedTuple):
    fields: Mapping[str, Any]  # the observation fields that never change
    desk: Desk
    query: str  # a search that finds one of the `relevant` rules
    relevant: frozenset[int]
    shown: frozenset[int]
    receipt: str  # the document that a plain request for the receipt means
    held: frozenset[str]
    needed: tuple[str, ...]  # the documents not on file that could change the outcome
    replies: Mapping[str, str]
    arriving: frozenset[str]  # the documents whose reply brings something to read
    answer: Answer
    lines: tuple[Claim, ...] = ()  # the facts, once everything has been asked for
    ruling: Ruling | None = None
    styles: tuple[str, ...] = ()
    patterns: tuple[tuple[str, bool], ...] = ()  # each fraud pattern staged: true if guilty, false if its twin
    evidence: tuple[str, ...] = ()
