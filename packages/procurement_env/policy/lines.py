"""`rules_to_check`: a playbook as one line for each rule, and back again."""

import re
from collections.abc import Iterable
from functools import lru_cache

from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import Playbook, Rule
from procurement_env.policy.terms import TERMS, TRIGGERS

_UNITS = {"times": "{} times", "days": "{} days", "months": "{} months", "percent": "{}%", "usd": "USD {}"}
_FIGURE = r"([0-9][0-9,]*(?:\.[0-9]+)?)"
_HEAD = re.compile(r"(RULE_[0-9]+) [^(]*\([^,]*, (\w+)\)")
_LIMIT = re.compile(rf"at (least|most) (?:USD )?{_FIGURE}")
_BAND = re.compile(rf"Redline: \w+ from {_FIGURE} to {_FIGURE}")
_PLACES = re.compile(r"province in it: (.*?)\. If silent")


def figure(number: float) -> str:
    """`60`, `99.95` or `1,000,000`."""
    return f"{number:,.4f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def requirement(rule: Rule) -> str:
    """What the rule asks for, with the playbook's figures."""
    if rule.threshold is None:
        return rule.requirement.format(limit="; ".join(rule.allowed))
    amount = _UNITS[TERMS[rule.term].unit].format(figure(rule.threshold))
    return rule.requirement.format(limit=f"{rule.direction.replace('_', ' ')} {amount}")


@lru_cache(maxsize=4096)
def rule_line(rule: Rule, *, redlines: bool) -> str:
    silence = f"{rule.silence} if {TRIGGERS[rule.trigger]}; otherwise the rule does not apply" if rule.trigger else None
    line = (
        f"{rule.rule_id} {rule.title} ({rule.category}, {rule.severity}): {requirement(rule)} "
        f"If silent: {silence or rule.silence}."
    )
    return f"{line} Redline: {_redline_hint(rule)}." if redlines else line


def read_rule_lines(lines: Iterable[str]) -> Playbook:
    """The playbook that an observation's `rules_to_check` states."""
    return {rule.rule_id: rule for rule in map(_read_line, lines)}


def _redline_hint(rule: Rule) -> str:
    if rule.threshold is not None:
        return f"{rule.term} from {figure(rule.fallback)} to {figure(rule.preferred)}"
    if rule.term == "governing_law":
        return "governing_law = the place"
    if rule.term == "liability_limited":
        return "liability_limited = true, with the new cap's cap_multiple and cap_protects"
    return f"{rule.term} = {rule.allowed[0] if rule.allowed else 'true'}"


@lru_cache(maxsize=4096)
def _read_line(line: str) -> Rule:
    rule_id, severity = _HEAD.findall(line)[0]
    rule = default_playbook()[rule_id]._replace(severity=severity)
    if allowed := _PLACES.search(line):
        return rule._replace(allowed=tuple(allowed[1].split("; ")))
    if rule.threshold is None:
        return rule
    side, threshold = _LIMIT.findall(line)[0]
    band = _BAND.findall(line) or [(threshold, threshold)]
    threshold, fallback, preferred = (float(text.replace(",", "")) for text in (threshold, *band[0]))
    direction = "at_least" if side == "least" else "at_most"
    return rule._replace(direction=direction, threshold=threshold, fallback=fallback, preferred=preferred)  # type: ignore[arg-type]
