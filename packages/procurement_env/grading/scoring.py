"""The reward table. A finding is weighted by its rule's severity, and the sum divided by the most it could be."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from auditgym.grading import Grade, Part, charge, grade, part
from auditgym.values import code
from procurement_env.grading.citations import parse_citation
from procurement_env.moves import PolicyViolation
from procurement_env.policy.rules import Playbook, Severity

DETECTION, SEVERITY, REFERENCE, REDLINE, CLEARED, FALSE_FLAG = 0.35, 0.10, 0.05, 0.25, 0.05, 0.15
WEIGHTS: Mapping[Severity, float] = {"critical": 1.0, "high": 0.75, "medium": 0.5, "low": 0.25}
LONGEST_RULE_ID = 20  # an id that the agent made up is echoed in the grade


class Credit(NamedTuple):
    """The share of each item that a finding earned, and what kept it from more."""

    detection: float = 0.0
    severity: float = 0.0
    clause_reference: float = 0.0
    redline: float = 0.0
    note: str = ""


_ITEMS = {"detection": DETECTION, "severity": SEVERITY, "clause_reference": REFERENCE, "redline": REDLINE}
_MISSED = Credit(note="not flagged")


def severity_credit(given: Severity | None, right: Severity) -> float:
    """Full for the right level, and half for one beside it."""
    return 0.0 if given is None else max(0.0, 1 - abs(WEIGHTS[given] - WEIGHTS[right]) * 2)


def weakest(credits: Iterable[tuple[str, Credit]]) -> dict[str, Credit]:
    """One credit a rule: the weakest of several, so that hedging does not pay and order does not matter."""
    return dict(sorted(credits, key=lambda pair: pair[1], reverse=True))


def reward_parts(
    gold: Mapping[str, Severity],
    credits: Mapping[str, Credit],
    false_flags: Collection[str],
    clearable: Mapping[str, float],
    uncleared: Collection[str],
    *,
    redlines: bool = False,
) -> dict[str, Part]:
    """`clearable` has the weight of each rule that is met, and `uncleared` those that the agent did not clear."""
    parts, found = {}, 1.0
    if gold:
        rows = [(rule_id, WEIGHTS[severity], credits.get(rule_id, _MISSED)) for rule_id, severity in gold.items()]
        total = fsum([weight for _, weight, _ in rows])
        for at, (name, value) in enumerate(list(_ITEMS.items())[: 3 + redlines]):
            shares: list[tuple[str, float, float]] = [(rule_id, weight, credit[at]) for rule_id, weight, credit in rows]  # type: ignore[misc]
            short = [_shortfall(rule_id, credits, name) for rule_id, _, share in shares if share < 1]
            earned = fsum([weight * share for _, weight, share in shares]) / total if short else 1.0
            reason = f"{len(rows) - len(short)} of {len(rows)} right" + "".join(short)
            parts[name] = part(value * total, earned, reason)
        found = fsum([credit.detection for _, _, credit in rows]) / len(rows)
    if clearable:
        total = fsum(clearable.values())
        lost = [weight for rule_id, weight in clearable.items() if rule_id in uncleared] if uncleared else []
        reason = f"{len(clearable) - len(lost)} of {len(clearable)} cleared, times {found:.0%} of violations found"
        parts["cleared"] = part(CLEARED * total, found * (1 - fsum(lost) / total), reason)
    if false_flags:
        parts["false_flags"] = charge(
            FALSE_FLAG * len(false_flags), f"wrongly flagged: {', '.join(sorted(false_flags))}"
        )
    return parts


def score_findings(findings: Sequence[PolicyViolation], gold: Sequence[PolicyViolation], playbook: Playbook) -> Grade:
    """Grade findings against a list of violations, for a contract whose facts we do not hold."""
    key = {each.rule_id: each for each in gold}
    severities = {
        rule_id: each.severity or (playbook[rule_id].severity if rule_id in playbook else "medium")
        for rule_id, each in key.items()
    }
    credits = weakest(
        (
            each.rule_id,
            Credit(
                1.0,
                severity_credit(each.severity, severities[each.rule_id]),
                float(_same_reference(each.clause_reference, key[each.rule_id].clause_reference)),
            ),
        )
        for each in findings
        if each.rule_id in key
    )
    false_flags = {each.rule_id[:LONGEST_RULE_ID] for each in findings if each.rule_id not in key}
    clearable = {rule_id: WEIGHTS[rule.severity] for rule_id, rule in playbook.items() if rule_id not in key}
    return grade(
        reward_parts(severities, credits, false_flags, clearable, false_flags),
        {"violations": [each.model_dump(exclude_none=True) for each in key.values()]},
        outcomes={rule_id: rule_id in credits for rule_id in key} | dict.fromkeys(sorted(false_flags), False),
    )


def _shortfall(rule_id: str, credits: Mapping[str, Credit], item: str) -> str:
    credit = credits.get(rule_id, _MISSED)
    explained = item == ("redline" if credit.detection else "detection")
    return f"; {rule_id}: {credit.note}" if explained else f"; not {rule_id}"


def _same_reference(given: str, right: str) -> bool:
    ours, theirs = parse_citation(right), parse_citation(given)
    if not right.strip() or (ours.says_absent and theirs.says_absent):
        return True
    if ours.numbers and theirs.numbers:
        return ours.numbers[0] in theirs.numbers
    shorter, longer = sorted((code(ours.text), code(theirs.text)), key=len)
    return bool(shorter) and shorter in longer
