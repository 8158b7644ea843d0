"""What each action does and earns."""

import re
from math import fsum
from typing import Any

from auditgym.episode import Episode, Observation
from auditgym.errors import Mistake
from auditgym.grading import PLACES, Grade
from auditgym.values import code, minor_units
from compliance_env.case import Case
from compliance_env.employee import APPROVALS, HISTORY
from compliance_env.graders import GRADERS, MOST_NAMED, Record
from compliance_env.moves import ComplianceMove
from compliance_env.rulebook.terms import BILL_KINDS

RIGHT, WRONG, USEFUL, SEEN_BEFORE, ALREADY_HELD, OUT_OF_STEPS = 1.0, -1.0, 0.1, -0.05, -0.2, -0.5
LONGEST_CITATION = 200
OPENING = "New ticket received. What is your action?"
UNCLEAR = "Employee: Sorry, which document do you need?"
TOO_MANY = "Employee: That is a long list. Which one or two do you really need?"

_RULE_NUMBER = re.compile(r"(?:rule|r)?(?:no|number)?0*([0-9]{1,4})")


class TicketEpisode(Episode[Case, ComplianceMove]):
    move_type = ComplianceMove
    most_at_once = MOST_NAMED

    def begin(self) -> None:
        self.message = OPENING
        self.seen, self.held = self.case.shown, self.case.held
        self.record = Record()

    def act(self, move: ComplianceMove) -> float:
        if move.action_type == "SearchPolicy":
            return self._search(move.query or "")
        if move.action_type == "RequestInformation":
            return self._request(self.understood(move.message or ""))
        self.resolve(move)
        self.finished, self.message = True, f"Ticket resolved: {move.decision}."
        return RIGHT if move.decision == self.case.answer.decision else WRONG

    def understood(self, message: str) -> tuple[str, ...]:
        return self.case.desk.ear.asked(message, self.case.receipt)

    def resolve(self, move: ComplianceMove) -> None:
        self.record.decision = move.decision

    def _search(self, query: str) -> float:
        case = self.case
        rules, self.message = case.desk.library.search(query)
        if rules and self.seen.issuperset(rules):
            return SEEN_BEFORE
        # A general rule that decides this claim counts for the score. A reward for it would give the answer away.
        relevant = not case.relevant.isdisjoint(rules)
        self.record.searched |= relevant or any(rule in rules for rule in case.answer.rules)
        useful = relevant and case.relevant.isdisjoint(self.seen)
        self.seen = self.seen.union(rules)
        return USEFUL if useful else 0.0

    def _request(self, documents: tuple[str, ...]) -> float:
        case, record = self.case, self.record
        record.requested = True
        record.named = record.named.union(documents)
        if not 0 < len(documents) <= self.most_at_once:
            self.message = TOO_MANY if documents else UNCLEAR
            return 0.0
        self.message = "\n\n".join(map(self._reply, documents))
        wasted = not self.held.isdisjoint(documents)
        useful = [each for each in documents if each in case.needed and each not in record.obtained]
        record.obtained = record.obtained.union(documents)
        self.held = self.held.union(case.arriving.intersection(documents))
        return ALREADY_HELD * wasted + USEFUL * len(useful)

    def _reply(self, document: str) -> str:
        name = self.case.desk.policy.terms.document_names.get(document, document)
        if document in self.held:
            return f"Employee: You already have the {name}."
        return self.case.replies.get(document) or f"Employee: Sorry, I have no {name} to send."

    def last_reward(self, reward: float, result: Grade) -> float:
        return reward if self.finished else OUT_OF_STEPS

    def grade(self) -> Grade:
        return GRADERS[self.key.task_id](self.case, self.record)

    def view(self) -> Observation:
        return {
            **self.case.fields,
            "env_message": self.message,
            "step_count": self.steps,
            "max_steps": self.max_steps,
            "is_terminal": self.result is not None,
        }

    def state_fields(self) -> dict[str, Any]:
        return {
            "current_observation": self.observe(),
            "steps_taken": self.steps,
            "actions_history": [
                {"step": step, **(move.model_dump(exclude_defaults=True) if move else {"action_type": None})}
                for step, move in enumerate(self.moves, 1)
            ],
            "rewards_history": list(self.rewards),
            "cumulative_reward": round(fsum(self.rewards), PLACES),
            "is_done": self.done,
        }


class ReportEpisode(TicketEpisode):
    """The employee sends all of a report's approvals at once, and the last reward follows the score."""

    most_at_once = 3  # the history, the approvals and the receipts

    def understood(self, message: str) -> tuple[str, ...]:
        bills = self.case.desk.policy.terms.documents_of(*BILL_KINDS)
        asked = super().understood(message)
        meant = [each if each == HISTORY else self.case.receipt if each in bills else APPROVALS for each in asked]
        return tuple(dict.fromkeys(meant))

    def resolve(self, move: ComplianceMove) -> None:
        if move.approved_amount is None and move.decision == "Approve":
            raise Mistake("to approve a report, give `approved_amount`")
        paid = 0 if move.approved_amount is None else minor_units(move.approved_amount)
        if paid is None:
            raise Mistake("`approved_amount` must be one amount")
        rules = self.case.desk.policy.rules
        names = {code(name): number for number, rule in rules.items() for name in (rule.title, rule.id)}
        self.record.cited = frozenset(_rule_meant(given, names) for given in move.rule_ids or ())
        self.record.decision, self.record.paid = move.decision, paid

    def last_reward(self, reward: float, result: Grade) -> float:
        return WRONG + (RIGHT - WRONG) * result["score"] if self.finished else OUT_OF_STEPS


def _rule_meant(given: str | int, names: dict[str, int]) -> int | str:
    """A rule's number from `12`, `RULE_12`, `Rule 12 (Duplicate claims)`, its name or its title; else the text."""
    if isinstance(given, int):
        return given
    given = given[:LONGEST_CITATION]
    number = _RULE_NUMBER.fullmatch(code(re.split(r"[(:]", given, maxsplit=1)[0]))
    return int(number[1]) if number else names.get(code(given), code(given))
