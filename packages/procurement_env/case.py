"""One task: a contract, its playbook, and the answer that the rules give."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from auditgym.dice import Dice
from auditgym.keys import TaskKey
from procurement_env.contract import Clause, Contract, governing, terms_of
from procurement_env.drafting.contracts import draft_contract
from procurement_env.drafting.playbooks import draw_playbook
from procurement_env.drafting.profiles import EXAMPLES, PROFILES
from procurement_env.grading.scoring import WEIGHTS
from procurement_env.policy.lines import rule_line
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import Playbook, Rule, Verdict, for_document, verdicts
from procurement_env.policy.terms import COMPANIONS, Terms

RULES_TO_CLEAR = 6
# Where a reviewer would look for a term that is missing, and so may fairly point.
NEIGHBOURS = {
    "data_breach_indemnity": "indemnity_given_by",
    "executive_escalation": "dispute_forum",
    "dispute_forum": "governing_law",
    "late_payment_charge": "payment_days",
    "liability_limited": "exclusion_protects",
    "service_credits": "uptime_percent",
    "background_licence": "deliverables_owner",
}


class Violation(NamedTuple):
    """`clause` governs, and is None for an omission. `second` is a clause of another document that is also needed."""

    rule: Rule
    clause: Clause | None
    second: Clause | None


@dataclass(slots=True)
class Case:
    """`evidenced` tasks ask for quotations and redlines. `clearable` has the weights of the rules that are met."""

    task_id: str
    evidenced: bool
    contract: Contract
    playbook: Playbook
    lines: list[str]
    governed: Mapping[str, Clause]
    terms: Terms
    verdicts: Mapping[str, Verdict]
    violations: Mapping[str, Violation]
    to_clear: list[str]
    clearable: Mapping[str, float]
    answer: bytes = b""  # as JSON, worked out on first use


def make_case(key: TaskKey, playbook: Playbook, dice: Dice) -> Case:
    profile = PROFILES[key.task_id]
    script = EXAMPLES[key.task_id] if key.split == "examples" else None
    if script:
        playbook = default_playbook()
    elif key.task_id == "expert":
        playbook = draw_playbook(playbook, dice)
    contract = draft_contract(profile, playbook, dice, test=key.split == "test", script=script)
    playbook = for_document(playbook, contract.document_type)
    governed = governing([clause for clauses in contract.by_topic.values() for clause in clauses])
    terms = terms_of(governed, contract.triggers)
    found = verdicts(playbook, terms)
    violations = {
        rule_id: _violation(playbook[rule_id], governed, contract)
        for rule_id, verdict in found.items()
        if verdict == "violated"
    }
    to_clear = []
    if key.task_id == "expert":
        quotable = [name for name, rule in playbook.items() if rule.term in governed and found[name] != "undetermined"]
        to_clear = sorted(dice.sample(quotable, RULES_TO_CLEAR))
    governed = _keep_graded([playbook[name] for name in (*violations, *to_clear)], governed, contract)
    lines = [rule_line(rule, redlines=profile.package) for rule in playbook.values()]
    clearable = {name: WEIGHTS[playbook[name].severity] for name in to_clear or found if found[name] == "compliant"}
    if not violations and not clearable:  # under a very short playbook, no rule may bear on the deal
        to_clear, clearable = [], {name: WEIGHTS[rule.severity] for name, rule in playbook.items()}
    return Case(
        key.task_id, profile.package, contract, playbook, lines, governed, terms, found, violations, to_clear, clearable
    )


def _violation(rule: Rule, governed: Mapping[str, Clause], contract: Contract) -> Violation:
    clause = governed.get(rule.term)
    if clause is None or contract.document_type != "MSA" or "SOW" not in contract.titles:
        return Violation(rule, clause, None)
    related = list(contract.by_topic[clause.topic])
    if rule.term == "data_breach_indemnity":
        related += contract.by_topic["personal_data"]
    elif rule.term == "cap_multiple" and contract.cap_in_money:
        related += contract.by_topic["annual_value"]
    return Violation(rule, clause, next((each for each in related if each.document != clause.document), None))


def _keep_graded(rules: list[Rule], governed: Mapping[str, Clause], contract: Contract) -> dict[str, Clause]:
    """Let go of the clauses on which no grade can turn, since a server holds thousands of cases."""
    terms = {rule.term for rule in rules}
    terms.update(*[group for group in COMPANIONS if not terms.isdisjoint(group)])
    kept = {term: clause for term, clause in governed.items() if term in terms}
    drafted = contract.by_topic
    contract.by_topic = {clause.topic: drafted[clause.topic] for clause in kept.values()} | {
        rule.term: [
            clause
            for topic in (rule.term, rule.trigger, NEIGHBOURS.get(rule.term))
            for clause in drafted.get(topic or "", ())
        ]
        for rule in rules
        if rule.term not in kept
    }
    return kept
