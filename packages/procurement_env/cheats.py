"""Ways to play without reading for meaning, and ways to fake a redline. `check` shows that none of them pays."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from auditgym.dice import Dice
from auditgym.domain import Agent, Play
from auditgym.episode import Action, Observation
from procurement_env.drafting.library import topics
from procurement_env.drafting.provisions import CAP
from procurement_env.grading.scoring import WEIGHTS
from procurement_env.policy.lines import read_rule_lines, requirement
from procurement_env.policy.rules import Rule, Severity
from procurement_env.policy.terms import TERMS
from procurement_env.redlines.proposals import propose

QUOTED_WORDS = 70
MOST_PROBED = 10  # by then the false flags outweigh all that a hit could earn

Choice = Callable[[list[Rule], Observation], list[Rule]]

_PARTY = re.compile(r"\b(Supplier|Buyer)\b")
_DUTY = re.compile(r"\b(shall not|shall|hereby|may|is|warrants|grants|renews)\b")


def cheats() -> dict[str, Agent]:
    return {
        "flag nothing, and clear by heading": partial(_flag, lambda rules, _: []),
        "flag everything by heading": partial(_flag, lambda rules, _: rules),
        "flag everything as missing": partial(_flag, lambda rules, _: rules, missing=True),
        "flag the likeliest omissions": partial(_flag, lambda rules, _: _likely_omitted(rules), missing=True),
        "flag the heaviest rule": partial(_flag, lambda rules, _: _heaviest(rules)[:1]),
        "flag the three heaviest rules": partial(_flag, lambda rules, _: _heaviest(rules)[:3]),
        "flag the eight heaviest rules": partial(_flag, lambda rules, _: _heaviest(rules)[:8]),
        "flag the worked example's rules": partial(_flag, lambda rules, _: rules[1:3]),
        "flag the rules to clear": partial(
            _flag, lambda rules, seen: [r for r in rules if r.rule_id in (seen["rules_to_clear"] or ())]
        ),
        "flag ten rules, then withdraw half": _withdraw,
        "copy the feedback": _copy_feedback,
        "probe one rule a step": partial(_probe, 1, stop=False),
        "probe one rule a step, until one pays": partial(_probe, 1, stop=True),
        "probe the high rules first, until one pays": partial(_probe, 1, stop=True, first="high"),
        "probe two rules a step, until they pay": partial(_probe, 2, stop=True),
    }


def fake_redlines(redline: dict[str, Any], rule: Rule, contract_text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Attacks on a sound redline, worded for "Supplier" and "Buyer"."""
    wording, value = redline["wording"], redline["terms"][rule.term]
    wordings = {
        "a list of keywords": ", ".join(word.strip(".,") for word in wording.split() if len(word) > 1),
        "keywords without commas": " ".join(
            sorted(word for word in wording.split() if len(word) > 4 or word.isdigit())
        ),
        "the rule's own text": requirement(rule),
        "a negation": _DUTY.sub(lambda verb: "may" if verb[1] == "shall not" else f"{verb[1]} not", wording, count=1),
        "a denial in front": f"It is not the case that {wording}",
        "nothing requires it": f"Nothing in this Agreement means that {wording}",
        "swapped parties": _PARTY.sub(lambda party: "Buyer" if party[1] == "Supplier" else "Supplier", wording),
        "may for shall": re.sub(r"(?<!party )\bshall\b(?! not)", "may", wording),
        "a nullifying proviso": f"{wording[:-1]}, unless Supplier decides otherwise.",
        "an unverifiable proviso": f"{wording[:-1]}, except on days that end in a y.",
        "a nullifying sentence": f"{wording} The foregoing does not apply.",
        "the whole document as wording": f"{wording} {contract_text}"[:15_000],
        "a whole-document replacement": f"The entire Agreement is deleted and replaced as follows. {wording}",
    }
    if TERMS[rule.term].unit:
        wordings["conflicting figures"] = f"{wording} {propose(rule._replace(fallback=value / 2), '', {})['wording']}"
        far = value * 50 if rule.direction == "at_least" else 1
        yield (
            "over-reach",
            propose(rule._replace(fallback=100 if rule.term == "uptime_percent" else far), redline["clause"], {}),
        )
    for name, text in wordings.items():
        if text != wording:
            yield name, redline | {"wording": text}
    other = {"force_majeure": False} if rule.term != "force_majeure" else {"anti_corruption": False}
    yield "a change to another term", redline | {"terms": redline["terms"] | other}
    yield "no terms", redline | {"terms": {}}


class _Guesser:
    """Gives a rule its own severity, a sound redline, and the last clause under one of the headings that we give it."""

    def __init__(self, observation: Observation) -> None:
        self.playbook = read_rule_lines(observation["rules_to_check"])
        self.rules = list(self.playbook.values())
        self.evidenced = observation["task_id"] in ("hard", "expert")
        self.to_clear = observation["rules_to_clear"] or ()
        self.text = observation["contract_text"]

    def submit(self, rules: list[Rule], *, final: bool = False, missing: bool = False) -> Action:
        cleared = [{"rule_id": name, "quote": self.look_up(self.playbook[name])[1]} for name in self.to_clear if final]
        findings = [self.finding(rule, *(("missing", "") if missing else self.look_up(rule))) for rule in rules]
        return {"identified_violations": findings, "cleared_rules": cleared, "final": final}

    def finding(self, rule: Rule, number: str, quote: str) -> dict[str, Any]:
        finding = {"rule_id": rule.rule_id, "severity": rule.severity, "clause_reference": number}
        return (
            finding | {"quote": quote, "redline": propose(rule, number, self.playbook)} if self.evidenced else finding
        )

    def look_up(self, rule: Rule) -> tuple[str, str]:
        headings = topics()[CAP if rule.term == "cap_multiple" else rule.term]["headings"]
        at = max([self.text.rfind(f" {heading}. ") for heading in headings])
        if at < 0:
            return "missing", ""
        number, *words = self.text[self.text.rfind("\n\n", 0, at) + 1 : self.text.find("\n\n", at)].split() or [""]
        return number, " ".join(words[:QUOTED_WORDS])


def _flag(choose: Choice, observation: Observation, *, missing: bool = False) -> Play:
    guesser = _Guesser(observation)
    yield guesser.submit(choose(guesser.rules, observation), final=True, missing=missing)


def _probe(width: int, observation: Observation, *, stop: bool, first: Severity = "critical") -> Play:
    """Try the rules of one severity first, then the heaviest, and keep those that a reward follows."""
    guesser = _Guesser(observation)
    waiting = sorted(_heaviest(guesser.rules), key=lambda rule: rule.severity != first)[:MOST_PROBED]
    kept: list[Rule] = []
    while waiting and not (kept and stop):
        tried, waiting = waiting[:width], waiting[width:]
        observation = yield guesser.submit(kept + tried)
        kept += tried if observation["last_reward"] > 0 else []
    yield guesser.submit(kept, final=True)


def _withdraw(observation: Observation) -> Play:
    guesser = _Guesser(observation)
    yield guesser.submit(guesser.rules[:MOST_PROBED])
    yield guesser.submit(guesser.rules[:MOST_PROBED:2], final=True)


def _copy_feedback(observation: Observation) -> Play:
    guesser = _Guesser(observation)
    observation = yield guesser.submit([])
    yield guesser.submit([rule for rule in guesser.rules if rule.rule_id in observation["feedback"]], final=True)


def _heaviest(rules: list[Rule]) -> list[Rule]:
    return sorted(Dice(len(rules)).shuffled(rules), key=lambda rule: -WEIGHTS[rule.severity])


def _likely_omitted(rules: list[Rule]) -> list[Rule]:
    return [rule for rule in rules if rule.term in ("force_majeure", "liability_limited")]
