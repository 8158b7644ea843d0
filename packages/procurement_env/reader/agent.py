"""The reference agent: it reads the contract that the observation shows, and knows nothing else."""

from typing import Any

from auditgym.domain import Play
from auditgym.episode import Observation
from procurement_env.policy.lines import read_rule_lines, requirement
from procurement_env.policy.rules import Playbook, Rule
from procurement_env.reader.findings import Finding, likeliest
from procurement_env.reader.layout import Sentence, Source
from procurement_env.reader.reading import read
from procurement_env.redlines.proposals import propose

LONGEST_QUOTE = 80  # words
MOST_CITED = 4
WITHOUT_REDLINES = ("easy", "medium")


def reference(observation: Observation) -> Play:
    playbook = read_rule_lines(observation["rules_to_check"])
    reading = next(iter(read([Source("contract", observation["contract_text"])])))
    findings = {rule_id: likeliest(rule, reading) for rule_id, rule in playbook.items()}
    labelled = len(reading.contract.documents) > 1
    redlines = observation["task_id"] not in WITHOUT_REDLINES
    violations = [
        _violation(playbook[rule_id], found, playbook, labelled=labelled, redlines=redlines)
        for rule_id, found in findings.items()
        if found.verdict == "violated"
    ]
    asked = ((rule_id, findings[rule_id]) for rule_id in observation["rules_to_clear"] or ())
    cleared = [
        {"rule_id": rule_id, "quote": _quote(found.statement.sentence)}
        for rule_id, found in asked
        if found.verdict == "compliant" and found.statement
    ]
    yield {"identified_violations": violations, "final": True} | ({"cleared_rules": cleared} if cleared else {})


def _violation(rule: Rule, found: Finding, playbook: Playbook, *, labelled: bool, redlines: bool) -> dict[str, Any]:
    statement = found.statement if found.statement and not found.statement.is_near_miss else None
    places = []
    if statement:
        trigger = found.trigger.sentence if found.trigger and rule.term == "data_breach_indemnity" else None
        cited = filter(None, (statement.sentence, statement.sentence.clause.amends, trigger, *statement.support))
        places = list(dict.fromkeys(each.clause.reference(labelled=labelled) for each in cited))[:MOST_CITED]
    violation: dict[str, Any] = {
        "rule_id": rule.rule_id,
        "description": f"{rule.title}. The playbook requires: {requirement(rule)}",
        "severity": rule.severity,
        "clause_reference": "; ".join(places) or "missing",
    }
    if redlines:
        violation["quote"] = statement and _quote(statement.sentence)
        violation["redline"] = propose(rule, places[0] if places else "new", playbook)
    return violation


def _quote(sentence: Sentence) -> str:
    return " ".join(sentence.quote.split()[:LONGEST_QUOTE])
