"""What `check` needs to know about this environment."""

from collections.abc import Iterable, Iterator
from typing import Any

from auditgym.check.probes import Features, Probes
from auditgym.check.variations import UNORDERED, Variation, one_of
from auditgym.dice import Dice
from auditgym.domain import Agent
from auditgym.episode import Action
from procurement_env.case import Case, Violation
from procurement_env.cheats import cheats, fake_redlines
from procurement_env.domain import ProcurementDomain
from procurement_env.drafting.profiles import PROFILES
from procurement_env.drafting.templates import unmarked
from procurement_env.drafting.values import candidates
from procurement_env.grading.quotations import passage
from procurement_env.grading.scoring import WEIGHTS
from procurement_env.policy.terms import UNLIMITED
from procurement_env.redlines.proposals import propose

ATTACKS_A_TASK = 3
WATCHED_RULES = ("RULE_02", "RULE_06", "RULE_09", "RULE_23")

Plays = Iterator[tuple[str, list[Action]]]


def _other_quotes(quote: str) -> list[str]:
    return [" ".join(quote.split()).upper(), f"“{quote.replace(chr(39), '’')}”", f"... {quote} …"]


def _other_references(reference: str) -> list[str]:
    spelt_out = reference.replace("MSA", "Master Services Agreement, Section").replace("SOW", "Statement of Work §")
    return [spelt_out, f" {reference.lower()}.", *([f"Section {reference}"] if reference[0].isdigit() else [])]


class ProcurementProbes(Probes[Case]):
    domain: ProcurementDomain
    evidence = ("instructions", "contract_text", "rules_to_check", "rules_to_clear")

    def limit(self, task_id: str) -> float:
        return 0.12 if task_id in ("easy", "medium") else 0.10

    def cheats(self, task_id: str) -> dict[str, Agent]:
        return cheats()

    def graded(self, task_id: str) -> dict[str, Variation]:
        return {
            "identified_violations": UNORDERED,
            "cleared_rules": UNORDERED,
            "rule_id": Variation(
                lambda _: ["RULE_31"], lambda name: [name.lower(), f"Rule {int(name[-2:])}", int(name[-2:])]
            ),
            "severity": one_of(*WEIGHTS),
            "clause_reference": Variation(lambda _: ["Section 99.9", ""], _other_references),
            "quote": Variation(
                lambda quote: ["", "The parties agree as follows.", f"{quote} and so forth"], _other_quotes
            ),
            "wording": Variation(lambda _: ["", "The parties shall act in good faith."], lambda text: [text.upper()]),
        }

    def wrong_plays(self, case: Case) -> Plays:
        (action,) = self.domain.oracle(case)
        findings = action["identified_violations"]
        for rule_id in [name for name in case.playbook if name not in case.violations][:1]:
            false_flag = {"identified_violations": [*findings, {"rule_id": rule_id}]}
            yield "a false flag", [action | false_flag]
            yield "a false flag withdrawn", [false_flag, action]
        if case.evidenced and findings:
            dice = Dice("attacks", len(case.contract.text))
            at = dice.between(0, len(findings) - 1)
            changes = list(_spoilt(findings[at], case.violations[findings[at]["rule_id"]], case))
            for name, change in dice.sample(changes, ATTACKS_A_TASK):
                yield f"{name} for {findings[at]['rule_id']}", [_with(action, at, change)]

    def right_plays(self, case: Case) -> Plays:
        (action,) = self.domain.oracle(case)
        findings = action["identified_violations"]
        yield "one finding first", [{"identified_violations": findings[:1]}, action]
        yield "each finding twice", [action | {"identified_violations": findings * 2}]
        for at, (_, clause, second) in enumerate(case.violations.values()):
            if clause and clause.heading and not second:
                yield f"the heading {clause.heading!r}", [_with(action, at, {"clause_reference": clause.heading})]
                break

    def labels(self, case: Case) -> dict[str, str]:
        violations = case.violations
        low, high = min(PROFILES[case.task_id].violations.outcomes), max(PROFILES[case.task_id].violations.outcomes)
        return {
            "many violations": str(len(violations) * 2 > low + high),
            "an omission": str(any(each.clause is None for each in violations.values())),
            **{rule_id: str(rule_id in violations) for rule_id in WATCHED_RULES},
        }

    def plain_facts(self, case: Case) -> Features:
        return {"type of document": case.contract.document_type}

    def surface(self, case: Case) -> Features:
        contract = case.contract
        return {
            "clauses": contract.clause_count,
            "articles": contract.article_count,
            "documents": len(contract.titles),
            "words": len(contract.text.split()),
            "supplier": contract.supplier_names[0],
            "buyer": contract.buyer_names[0],
            "layout": next(style for style in contract.styles if "{number}" in style),
        }

    def secrets(self, case: Case) -> Iterable[str]:
        return case.violations

    def styles(self, case: Case) -> Iterable[str]:
        return case.contract.styles

    def rules(self, task_id: str) -> list[str]:
        profile = PROFILES[task_id]
        return [
            rule_id
            for rule_id, rule in self.domain.playbook.items()
            if candidates(rule, met=False, plain=profile.plain)
            and not (task_id == "hard" and rule.term == "dpa_incorporated")
        ]

    def broken(self, case: Case) -> dict[str, bool]:
        return {
            name: verdict == "violated"
            for name, verdict in case.verdicts.items()
            if verdict in ("violated", "compliant")
        }


def _with(action: Action, at: int, change: dict[str, Any]) -> Action:
    findings = action["identified_violations"].copy()
    findings[at] = findings[at] | change
    return action | {"identified_violations": findings}


def _spoilt(finding: dict[str, Any], violation: Violation, case: Case) -> Iterator[tuple[str, dict[str, Any]]]:
    """Changes that each make a right finding fall short."""
    rule, clause, second = violation
    redline = propose(rule, finding["redline"]["clause"], case.playbook)
    for name, fake in fake_redlines(redline, rule, case.contract.text):
        yield name, {"redline": fake}
    yield "no redline", {"redline": None}
    if clause is None:
        return
    yield "a new clause beside the old", {"redline": redline | {"clause": "new"}}
    if case.terms[rule.term] != UNLIMITED:
        no_op = {"terms": {rule.term: case.terms[rule.term]}, "wording": passage(clause)}
        yield "a no-op", {"redline": redline | no_op}
    yield "the old wording under new terms", {"redline": redline | {"wording": passage(clause)}}
    if second:
        yield "one document cited", {"clause_reference": clause.citation}
    for other in case.contract.by_topic[clause.topic]:
        if other.terms and other.rank < clause.rank:
            yield "editing an overridden clause", {"redline": redline | {"clause": other.citation}}
            if passage(other) not in unmarked(clause.shown):
                yield "quoting an overridden clause", {"quote": passage(other)}
