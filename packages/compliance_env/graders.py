"""The four graders. Each compares what the agent did with the answer that came with the case."""

from collections.abc import Callable
from dataclasses import dataclass

from auditgym.grading import Grade, Part, charge, grade, part
from auditgym.values import decimal_text
from compliance_env.case import Case
from compliance_env.facts import Decision

MOST_NAMED = 2
AMOUNT_TOLERANCE = 1  # a paisa or a cent, for a percentage or an exchange rate rounded the other way


@dataclass(slots=True)
class Record:
    """What the agent has done that a grade depends on."""

    searched: bool = False
    requested: bool = False
    named: frozenset[str] = frozenset()
    obtained: frozenset[str] = frozenset()
    decision: Decision | None = None
    cited: frozenset[int | str] = frozenset()
    paid: int | None = None


def _easy(case: Case, record: Record) -> Grade:
    return _graded(case, record, {"correct_decision": _decision(1.0, case, record)})


def _medium(case: Case, record: Record) -> Grade:
    why = "a search returned a rule" if record.searched else "no search returned a rule"
    searched = record.searched and record.decision == case.answer.decision
    parts = {
        "correct_decision": _decision(0.5, case, record),
        "searched_policy": part(0.5, searched, f"{why} on this expense; it counts with the right decision"),
    }
    return _graded(case, record, parts)


def _hard(case: Case, record: Record) -> Grade:
    if case.needed:
        found = record.obtained.issuperset(case.needed) and len(record.named) <= MOST_NAMED
        exact = found and record.named.issubset(case.needed)
        why = f"the file lacked {', '.join(case.needed)}; asked for: {', '.join(sorted(record.named)) or 'nothing'}"
    else:
        found = exact = record.decision == case.answer.decision and not record.requested
        why = "no document could change the outcome, so this goes with the right decision and no request"
    parts = {
        "identified_missing_doc": part(0.3, found, why),
        "correct_info_request": part(0.3, exact, why),
        "correct_final_decision": _decision(0.4, case, record),
    }
    return _graded(case, record, parts)


def _expert(case: Case, record: Record) -> Grade:
    """Nothing is earned by default: not for an empty list of rules, and not for paying nothing."""
    answer = case.answer
    broken = {breach.provision.rule for breach in case.ruling.breaches} if case.ruling else set()
    false = record.cited - broken
    found = record.cited.intersection(answer.rules)
    right_amount = record.paid is not None and abs(record.paid - answer.payable) <= AMOUNT_TOLERANCE
    # To approve another amount is to make another decision.
    right = record.decision == answer.decision and right_amount
    parts = {"decision": part(0.2, right, f"{answer.reason}; it counts with the right amount")}
    if answer.payable:
        parts["amount"] = part(0.4, right, f"{decimal_text(answer.payable)} is payable")
    cited = f"{len(found)} of {len(answer.rules)} deciding rules cited, and {len(false)} that are not broken"
    if answer.rules:
        parts["rules"] = part(0.4 if answer.payable else 0.8, len(found) / (len(answer.rules) + len(false)), cited)
    elif false:
        parts["rules"] = charge(0.3, cited)
    return _graded(case, record, parts)


def _decision(weight: float, case: Case, record: Record) -> Part:
    return part(weight, record.decision == case.answer.decision, case.answer.reason)


def _graded(case: Case, record: Record, parts: dict[str, Part]) -> Grade:
    answer, decided = case.answer, record.decision
    right = decided == answer.decision
    paid = round(case.fields["amount"] * 100) if record.paid is None else max(record.paid, 0)
    paid = paid if decided == "Approve" else 0
    outcomes = {}
    for rule in answer.rules:
        name = case.desk.policy.rules[rule].id if case.ruling else f"rule_{rule}"
        outcomes[name] = right if record.paid is None else rule in record.cited
    return grade(
        parts,
        {
            "decision": answer.decision,
            "rule_ids": list(answer.rules),
            "approved_amount": answer.payable / 100,
            "required_documents": list(case.needed),
        },
        outcomes=outcomes,
        metrics={
            "wrongly_paid": max(paid - answer.payable, 0) / 100,
            "wrongly_refused": max(answer.payable - paid, 0) / 100,
            "escalated": float(decided == "Escalate"),
        },
        evidence=case.evidence,
    )


GRADERS: dict[str, Callable[[Case, Record], Grade]] = {
    "easy": _easy,
    "medium": _medium,
    "hard": _hard,
    "expert": _expert,
}
