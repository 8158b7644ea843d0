"""A rule, and its verdict on a contract's terms. There are four kinds of check: a flag, a number, a choice, a place."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from procurement_env.policy.places import is_within
from procurement_env.policy.terms import UNKNOWN, Terms, Value

Severity = Literal["critical", "high", "medium", "low"]
Direction = Literal["at_least", "at_most"]
Verdict = Literal["violated", "compliant", "not_applicable", "undetermined"]

TOLERANCE = 1e-9  # 24 months of fees over twelve must meet a threshold of 2 however it was computed


class Rule(NamedTuple):
    """A row of the rule table with a playbook's position on it. Only numeric rules have a `threshold`."""

    rule_id: str
    category: str
    title: str
    requirement: str
    term: str
    silence: Verdict
    documents: tuple[str, ...]
    severity: Severity = "low"
    trigger: str | None = None
    allowed: tuple[str, ...] = ()
    direction: Direction = "at_least"
    threshold: float | None = None
    fallback: float = 0
    preferred: float = 0

    def accepts(self, value: Value) -> bool | None:
        """Whether a stated value meets the rule; None for a place that we do not know."""
        if self.threshold is not None:
            margin = float(value) - self.threshold
            return margin >= -TOLERANCE if self.direction == "at_least" else margin <= TOLERANCE
        if self.term == "governing_law":
            return is_within(str(value), self.allowed)
        return value in self.allowed if self.allowed else value is True

    def verdict(self, terms: Terms, *, complete: bool = True) -> Verdict:
        """`complete` is false for an excerpt, whose silence shows nothing."""
        value = terms.get(self.term)
        if value is None:
            met = self.silence == "compliant" if complete else None
        else:
            met = None if value is UNKNOWN else self.accepts(value)
        if met:
            return "compliant"
        applies = terms.get(self.trigger, False if complete else UNKNOWN) if self.trigger else True
        if applies is False:
            return "not_applicable"
        return "undetermined" if met is None or applies is UNKNOWN else "violated"


Playbook = Mapping[str, Rule]
"""The rules in force, by id."""


def verdicts(playbook: Playbook, terms: Terms) -> dict[str, Verdict]:
    return {rule_id: rule.verdict(terms) for rule_id, rule in playbook.items()}


def for_document(playbook: Playbook, document_type: str) -> dict[str, Rule]:
    """The rules that apply to a type of document. A package led by an MSA is an MSA."""
    return {name: rule for name, rule in playbook.items() if document_type == "MSA" or document_type in rule.documents}
