"""`export --format claims`: labelled claims as plain JSON records, which `audit` and `--claims` both read."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import count
from typing import Any

import orjson

from auditgym.dice import Dice
from auditgym.domain import Domain
from auditgym.errors import InputError, unknown
from auditgym.files.writing import writing
from auditgym.keys import TaskKey
from compliance_env.case import Case
from compliance_env.domain import ComplianceDomain
from compliance_env.facts import CABINS, Claim, Earlier
from compliance_env.generator.documents import clock
from compliance_env.labelled import TICKET_TASKS
from compliance_env.rulebook.engine import Policy

DEFAULT_COUNT = 100
SHOWN = ("employee_name", "employee_role", "employee_level", "description", "amount", "currency", "risk_score")
NEEDS_THE_RECEIPT = ("arithmetic", "description", "exchange_rate", "head_count")


def export(domain: Domain[Any], arguments: Namespace) -> None:
    if not isinstance(domain, ComplianceDomain) or domain.labelled:
        raise InputError("claims are exported from a rulebook, not from --claims")
    task_ids = list(dict.fromkeys(arguments.task or TICKET_TASKS))
    for task_id in task_ids:
        if task_id not in TICKET_TASKS:
            raise unknown("task for single claims", task_id, TICKET_TASKS)
    total = arguments.count or DEFAULT_COUNT
    number = 0
    with writing(arguments.output) as file:
        file.write(b'{"format": 1, "claims": [')
        for at, task_id in enumerate(task_ids):
            share = (total + at) // len(task_ids)
            for _, case in zip(range(share), _cases(domain, task_id, arguments.split, arguments.seed), strict=False):
                number += 1
                file.write((b",\n" if number > 1 else b"\n") + orjson.dumps(_record(case, number, task_id)))
        file.write(b"\n]}\n")


def _cases(domain: ComplianceDomain, task_id: str, split: str, seed: int) -> Iterator[Case]:
    """Tickets whose label a record can bear out: not those paid in part, nor those that turn on a receipt's face."""
    size, policy = domain.size(task_id, split), domain.desk.policy
    for index in range(size) if size is not None else count(Dice("claims", seed).between(0, 2**48)):
        case = domain.case(TaskKey(task_id, split, index))
        ruling = policy.rule_on(case.lines[0])
        on_its_face = any(breach.provision.kind in NEEDS_THE_RECEIPT for breach in ruling.breaches)
        if ruling.decision == case.answer.decision and not on_its_face:
            yield case


def _record(case: Case, number: int, task_id: str) -> dict[str, Any]:
    claim, policy, answer = case.lines[0], case.desk.policy, case.answer
    topic, bill = policy.terms.topics[claim.category or ""], claim.bill
    # Banned lines and their lookalikes go into the description too, for those who read no other field.
    notable = [item.name for item in bill.items if policy.terms.goods_words.labels(item.name)] if bill else []
    facts = {
        "category": claim.category,
        "date": claim.day,
        "submitted": claim.submitted,
        "time": None if claim.minute is None else clock(claim.minute),
        "city": claim.city,
        "merchant": claim.merchant,
        "abroad": claim.abroad,
        "client": claim.client,
        "cabin": None if claim.cabin is None else CABINS[claim.cabin],
        "quantity": claim.quantity,
        "hours": claim.hours,
        "trip": claim.trip,
        "items": bill and [item.name for item in bill.items],
        "bill_number": bill and bill.number,
        "receipt_total": bill and (bill.total / 100 if claim.rate is None else None),
        "tip": bill and (bill.tip / 100 or None),
    }
    return {
        "id": f"EXP-{number:03d}",
        **{name: case.fields[name] for name in SHOWN},
        "description": " ".join([case.fields["description"], *(f"Bill includes {name}." for name in notable)]),
        "has_receipt": policy.evidence.holds(claim, topic.receipt),
        "missing_document": " and ".join(_lacking(claim, policy)) or None,
        "rule_keyword": topic.name,
        **{name: value for name, value in facts.items() if value is not None},
        "history": [_earlier(each, claim) for each in claim.history],
        "difficulty": task_id,
        "ground_truth_decision": answer.decision,
        "ground_truth_reason": answer.reason,
        "rule_ids": answer.rules,
    }


def _lacking(claim: Claim, policy: Policy) -> list[str]:
    return list(dict.fromkeys(document for breach in policy.rule_on(claim).breaches for document in breach.cures))


def _earlier(earlier: Earlier, claim: Claim) -> dict[str, Any]:
    record = {
        "employee": None if earlier.employee == claim.employee else earlier.employee,
        "date": earlier.day,
        "category": earlier.category,
        "amount": earlier.amount / 100,
        "merchant": earlier.merchant,
        "bill_number": earlier.number,
        "trip": earlier.trip,
        "status": "paid" if earlier.paid else "rejected",
    }
    return {name: value for name, value in record.items() if value is not None}
