"""What one finding earns, and the findings that earn everything."""

from typing import Any

import orjson

from procurement_env.case import Case, Violation
from procurement_env.contract import Clause
from procurement_env.grading.citations import parse_citation
from procurement_env.grading.quotations import passage, shows
from procurement_env.grading.scoring import Credit, severity_credit
from procurement_env.moves import PolicyViolation
from procurement_env.policy.lines import requirement
from procurement_env.redlines.effect import why_no_cure
from procurement_env.redlines.proposals import propose


def credit_for(finding: PolicyViolation, case: Case) -> Credit:
    """The credit for a finding on a rule that really is broken."""
    rule, clause, second = case.violations[finding.rule_id]
    citation, package = parse_citation(finding.clause_reference), len(case.contract.titles) > 1
    related = case.contract.by_topic.get(clause.topic if clause else rule.term, ())
    if clause is None:
        cited = citation.says_absent or any(citation.names(near_miss, package=package) for near_miss in related)
        if case.evidenced and not cited:
            return Credit(note='the contract is silent on this, so its clause_reference is "missing"')
    else:
        if case.evidenced and not shows(finding.quote, clause, rule.term, case.contract):
            return Credit(note=f"the quotation does not show the deciding words of {clause.citation}")
        cited = any(citation.names(each, package=package) for each in related if each is clause or each.stands_for)
        cited = cited and (second is None or citation.names_document_of(second))
    fault = why_no_cure(finding.redline, rule, case) if case.evidenced else None
    return Credit(1.0, severity_credit(finding.severity, rule.severity), float(cited), float(not fault), fault or "")


def answer_and_evidence(case: Case) -> tuple[dict[str, Any], list[str]]:
    """The right answer and the passages that decide it, as fresh values."""
    if not case.answer:
        answer: dict[str, Any] = {"violations": [right_finding(each, case) for each in case.violations.values()]}
        if case.to_clear:
            answer["cleared_rules"] = _right_clearances(case)
        case.answer = orjson.dumps((answer, [passage(each.clause) for each in case.violations.values() if each.clause]))
    answer, evidence = orjson.loads(case.answer)
    return answer, evidence


def right_finding(violation: Violation, case: Case) -> dict[str, Any]:
    rule, clause, second = violation
    cited = [_cite(each, case) for each in (clause, second) if each]
    finding: dict[str, Any] = {
        "rule_id": rule.rule_id,
        "description": f"{'Not met' if clause else 'Not addressed'}: {requirement(rule)}",
        "severity": rule.severity,
        "clause_reference": "; ".join(cited) or "missing",
    }
    if case.evidenced:
        contract = case.contract
        finding["quote"] = clause and passage(clause)
        finding["redline"] = propose(
            rule, cited[0] if cited else "new", case.playbook, contract.supplier_names[0], contract.buyer_names[0]
        )
    return finding


def _right_clearances(case: Case) -> list[dict[str, str]]:
    return [
        {"rule_id": rule_id, "quote": passage(case.governed[case.playbook[rule_id].term])}
        for rule_id in case.to_clear
        if rule_id not in case.violations
    ]


def _cite(clause: Clause, case: Case) -> str:
    return clause.citation if len(case.contract.titles) > 1 else clause.number
