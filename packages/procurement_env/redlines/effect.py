"""Apply a redline's terms to the facts, and run the rules again."""

import re
from collections.abc import Mapping

from auditgym.errors import brief
from auditgym.values import amount, code
from procurement_env.case import Case
from procurement_env.contract import Clause, governing, terms_of
from procurement_env.grading.citations import parse_citation
from procurement_env.moves import Redline
from procurement_env.policy.places import find_place
from procurement_env.policy.rules import Rule
from procurement_env.policy.terms import COMPANIONS, TERMS, Terms, Value
from procurement_env.redlines.binding import Unstated
from procurement_env.redlines.plain import Parties
from procurement_env.redlines.statements import stated_terms

ADDED_RANK = -2  # a new clause does not displace one that is left standing

_NAMES = {code(name): name for name in TERMS}
_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}
_UNIT = re.compile(r"\s*(?:%|x|times|days|months)$")


def why_unreadable(redline: Redline | None, case: Case) -> str | None:
    """What is wrong with a redline in itself. This does not depend on the answer."""
    try:
        _proposed(redline, case)
    except Unstated as fault:
        return str(fault)
    return None


def why_no_cure(redline: Redline | None, rule: Rule, case: Case) -> str | None:
    """None if the redline cures the violation of this rule, or else the reason why it does not."""
    try:
        terms = _proposed(redline, case)
    except Unstated as fault:
        return str(fault)
    together = next((group for group in COMPANIONS if rule.term in group), (rule.term,))
    if any(term not in together for term in terms):
        return "the redline changes terms that have nothing to do with this rule"
    after = {**case.terms, **_changes(redline.clause if redline else "", terms, rule, case)}
    if rule.term not in terms or not rule.accepts(terms[rule.term]):
        return "the new terms do not meet the rule"
    if rule.verdict(after) != "compliant":
        return "the redline does not change the clause that governs"
    for other in case.playbook.values():
        if other.term in terms and after.get(other.term) != case.terms.get(other.term):
            if other.verdict(after) == "violated" != case.verdicts[other.rule_id]:
                return f"the redline breaks {other.rule_id}"
            if excess := _out_of_band(other, terms[other.term], is_target=other is rule):
                return excess
    return None


def _proposed(redline: Redline | None, case: Case) -> Mapping[str, Value]:
    if redline is None or not redline.terms:
        raise Unstated("the redline has no terms" if redline else "there is no redline")
    terms = dict(_typed(name, value) for name, value in redline.terms.items())
    contract = case.contract
    return stated_terms(
        redline.wording, terms, Parties(contract.supplier_names, contract.buyer_names), contract.annual_value
    )


def _typed(name: str, value: Value) -> tuple[str, Value]:
    term = name if name in TERMS else _NAMES.get(code(name))
    if term is None:
        raise Unstated(f"{brief(name)} is not a term; each rule's line names its own")
    kind, _, choices = TERMS[term]
    typed: Value | None
    if kind is bool:
        typed = value if isinstance(value, bool) else _YES_OR_NO.get(code(str(value)))
    elif kind is float:
        number = value if type(value) is float else amount(_UNIT.sub("", str(value)[:60]))
        typed = None if number is None else float(number)
    elif choices:
        typed = next((choice for choice in choices if code(choice) == code(str(value))), None)
    else:
        typed = (place := find_place(str(value))) and place.name
    if typed is None:
        raise Unstated(f"{brief(value)} is not a value of {term}")
    return term, typed


def _changes(reference: str, terms: Mapping[str, Value], rule: Rule, case: Case) -> Terms:
    """The terms that govern once the named clause says what the redline says."""
    stated = case.governed.get(rule.term)
    clauses = case.contract.by_topic[stated.topic] if stated else []
    citation = parse_citation(reference)
    named = [clause for clause in clauses if citation.names(clause, package=True)]
    # A clause that only points to another takes that one's place when it is rewritten.
    ranks = [clause.target.rank if clause.stands_for and clause.target else clause.rank for clause in named]
    edited = Clause("", "", terms=terms, rank=max(ranks, default=ADDED_RANK))
    standing = [case.governed[term] for term in terms if term in case.governed]
    governed = governing([*standing, edited])
    return terms_of({term: governed[term] for term in terms}, {})


def _out_of_band(rule: Rule, value: Value, *, is_target: bool) -> str | None:
    if rule.threshold is None:
        asks_too_much = is_target and rule.term != "governing_law" and rule.allowed and value != rule.allowed[0]
        return f"the redline over-reaches: {rule.allowed[0]} is enough" if asks_too_much else None
    if not rule._replace(threshold=float(value)).accepts(rule.preferred):
        return "the redline over-reaches the preferred position"
    if is_target and not rule._replace(threshold=rule.fallback).accepts(value):
        return "the redline falls short of the fallback position"
    return None
