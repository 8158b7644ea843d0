"""A playbook drawn anew for each expert task, so that no threshold can be remembered."""

from functools import cache, lru_cache
from typing import get_args

from auditgym.dice import Dice
from procurement_env.drafting.library import wording
from procurement_env.policy.playbook import Position, apply
from procurement_env.policy.rules import Playbook, Rule, Severity

DROPPED = 0.12
REGRADED = 0.4


def draw_playbook(base: Playbook, dice: Dice) -> Playbook:
    """The base playbook with a few rules left out, and other thresholds, directions, severities and jurisdictions."""
    drawn: dict[str, Rule] = {}
    for rule_id, rule in base.items():
        if drawn and dice.chance(DROPPED):
            continue
        severity = dice.pick(get_args(Severity)) if dice.chance(REGRADED) else rule.severity
        choices = len(_positions().get(rule.term, ()))
        drawn[rule_id] = _repositioned(rule, severity, dice.between(0, choices - 1) if choices else None)
    return drawn


@cache
def _positions() -> dict[str, list[Position]]:
    return {term: [Position(**each) for each in choices] for term, choices in wording("positions").items()}


@lru_cache(maxsize=1024)
def _repositioned(rule: Rule, severity: Severity, choice: int | None) -> Rule:
    return (rule if choice is None else apply(rule, _positions()[rule.term][choice]))._replace(severity=severity)
