"""One review: submissions are scored as they come, and the last one is graded."""

from collections.abc import Iterator
from functools import cache
from math import fsum
from pathlib import Path
from typing import Any

from auditgym.episode import Episode, Observation
from auditgym.errors import Mistake
from auditgym.files.data import load_data
from auditgym.grading import PLACES, Grade, Part, grade, score_of
from procurement_env.case import Case
from procurement_env.grading.findings import answer_and_evidence, credit_for
from procurement_env.grading.quotations import FEWEST_WORDS, MOST_WORDS, is_genuine, shows
from procurement_env.grading.scoring import LONGEST_RULE_ID, Credit, reward_parts, weakest
from procurement_env.moves import PolicyViolation, ProcurementMove
from procurement_env.redlines.effect import why_unreadable

MOST_FINDINGS = 60  # twice the rules there are; more can only be repeats or false flags


@cache
def instructions(task_id: str) -> str:
    paragraphs = load_data(Path(__file__).with_name("instructions.yaml"))
    return " ".join(paragraphs[name] for name in paragraphs["tasks"][task_id])


class ReviewEpisode(Episode[Case, ProcurementMove]):
    move_type = ProcurementMove

    def begin(self) -> None:
        self.findings: list[PolicyViolation] = []
        self.credits: dict[str, Credit] = {}
        self.quoted: set[str] = set()  # named rules cleared by a quotation
        self.false_flags: set[str] = set()
        self.parts: dict[str, Part] = {}
        self.submitted: list[set[str]] = []
        self.best = 0.0
        self.feedback = ""

    def act(self, move: ProcurementMove) -> float:
        case, findings = self.case, move.identified_violations
        if max(len(findings), len(move.cleared_rules or ())) > MOST_FINDINGS:
            raise Mistake(f"send one entry a rule, and at most {MOST_FINDINGS} in a list")
        self.findings = findings
        self.false_flags.update(
            each.rule_id[:LONGEST_RULE_ID] for each in findings if each.rule_id not in case.violations
        )
        self.credits = weakest(
            [(each.rule_id, credit_for(each, case)) for each in findings if each.rule_id in case.violations]
        )
        self.quoted = self.cleared_by_quotation(move) if case.to_clear else self.quoted
        self.parts = self.score_parts()
        score = score_of(self.parts)
        self.finished = move.final or score == 1 or self.is_repeated(move)
        if not self.finished:
            self.feedback = " ".join([f"Recorded {len(findings)} finding(s).", *self.notes_on_form(move)])
        reward, self.best = max(0.0, score - self.best), max(score, self.best)
        return reward

    def is_repeated(self, move: ProcurementMove) -> bool:
        """Whether what is graded, in any order, has been sent before."""
        entries = (*move.identified_violations, *(move.cleared_rules or ()))
        self.submitted.append({repr(entry.model_dump(exclude={"description"})) for entry in entries})
        return self.submitted[-1] in self.submitted[:-1]

    def cleared_by_quotation(self, move: ProcurementMove) -> set[str]:
        case = self.case
        tried = [
            (each.rule_id, shows(each.quote, case.governed[term], term, case.contract))
            for each in move.cleared_rules or ()
            if each.rule_id in case.to_clear and (term := case.playbook[each.rule_id].term)
        ]
        return {rule_id for rule_id, shown in tried if shown} - {rule_id for rule_id, shown in tried if not shown}

    def score_parts(self) -> dict[str, Part]:
        case = self.case
        uncleared = self.false_flags | (set(case.to_clear) - self.quoted)
        gold = {rule_id: violation.rule.severity for rule_id, violation in case.violations.items()}
        return reward_parts(gold, self.credits, self.false_flags, case.clearable, uncleared, redlines=case.evidenced)

    def notes_on_form(self, move: ProcurementMove) -> Iterator[str]:
        """Faults that can be seen without the answer, so that a true and a false flag are told the same."""
        if not self.case.evidenced:
            return
        for each in (*move.identified_violations, *(move.cleared_rules or ())):
            name = each.rule_id[:LONGEST_RULE_ID]
            if each.quote and not is_genuine(each.quote, self.case.contract):
                yield f"{name}: the quote is not {FEWEST_WORDS} to {MOST_WORDS} words copied from the contract."
            if isinstance(each, PolicyViolation) and (fault := why_unreadable(each.redline, self.case)):
                yield f"{name}: {fault}."

    def grade(self) -> Grade:
        case = self.case
        found = [rule_id for rule_id, credit in self.credits.items() if credit.detection]
        self.feedback = (
            f"Found {len(found)} of {len(case.violations)} violation(s), with {len(self.false_flags)} false flag(s)."
        )
        answer, evidence = answer_and_evidence(case)
        outcomes = {rule_id: rule_id in found for rule_id in case.violations}
        outcomes |= {rule_id: False for rule_id in sorted(self.false_flags) if rule_id in case.playbook}
        flagged = len(found) + len(self.false_flags)
        return grade(
            self.parts or self.score_parts(),
            answer,
            outcomes=outcomes,
            metrics={
                "precision": len(found) / flagged if flagged else float(not case.violations),
                "recall": len(found) / len(case.violations) if case.violations else 1.0,
                "false_flags": float(len(self.false_flags)),
            },
            evidence=evidence,
        )

    def view(self) -> Observation:
        case = self.case
        return {
            "instructions": instructions(case.task_id),
            "rules_to_check": case.lines.copy(),
            "rules_to_clear": case.to_clear.copy() or None,
            "contract_text": case.contract.text,
            "task_id": case.task_id,
            "step": self.steps,
            "last_reward": self.rewards[-1] if self.rewards else 0.0,
            "feedback": "" if self.error and not self.done else self.feedback,
        }

    def state_fields(self) -> dict[str, Any]:
        result = self.result
        return {
            "contract_text": self.case.contract.text,
            "gold_violations": result["answer"]["violations"] if result else [],
            "agent_violations": [each.model_dump() for each in self.findings],
            "step": self.steps,
            "max_steps": self.max_steps,
            "cumulative_reward": round(fsum(self.rewards), PLACES),
            "done": self.done,
            "difficulty": self.case.task_id,
            "task_metrics": result["metrics"] if result else {},
        }
