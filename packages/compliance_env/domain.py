"""The compliance environment: its tasks, and where each comes from."""

from functools import cached_property
from typing import Any

from auditgym.dice import Dice
from auditgym.domain import Domain, Play, Task
from auditgym.episode import Action, Episode, Observation
from auditgym.keys import TaskKey
from auditgym.values import decimal_text
from compliance_env.case import Case, Desk
from compliance_env.employee import HISTORY, Ear
from compliance_env.episode import ReportEpisode, TicketEpisode
from compliance_env.facts import DECISIONS
from compliance_env.generator.documents import Scribe
from compliance_env.generator.examples import example, example_count
from compliance_env.generator.reports import Reports
from compliance_env.generator.tickets import Tickets
from compliance_env.generator.wording import Setting
from compliance_env.labelled import TICKET_TASKS, LabelledClaims
from compliance_env.moves import ComplianceMove
from compliance_env.plugin import PLUGIN
from compliance_env.reader.agent import Auditor, request, resolve, search
from compliance_env.rulebook.prose import Prose
from compliance_env.rulebook.shelf import DEFAULT, load_policy
from compliance_env.search import library_of

TASKS = {
    "easy": Task("single_step_classification", 3, "Decide a claim by the rules shown with it."),
    "medium": Task("policy_retrieval", 5, "Search the policy, then decide the claim."),
    "hard": Task("multi_turn_contextual", 8, "Ask for the document that is lacking, judge the reply, and decide."),
    "expert": Task("report_audit", 20, "Audit a report of several lines under a policy drawn anew for it."),
}


class ComplianceDomain(Domain[Case]):
    plugin = PLUGIN
    version = "1"
    move_type = ComplianceMove
    tasks = TASKS
    unprompted = ("is_terminal",)

    def __init__(self, **options: str) -> None:
        super().__init__(**options)
        self.labelled = LabelledClaims(options.get("policy"), options["claims"]) if "claims" in options else None
        if self.labelled:
            self.desk = self.labelled.desk
            self.tasks = {task_id: TASKS[task_id] for task_id in TICKET_TASKS}
        else:
            policy = load_policy(options.get("policy"))
            self.desk = Desk(policy, library_of(policy, Prose(policy.terms)), Ear(policy.terms))

    @cached_property
    def tickets(self) -> Tickets:
        return Tickets(self.desk, Setting(self.desk.policy))

    @cached_property
    def reports(self) -> Reports:
        return Reports(self.desk, self.tickets.plan)

    @cached_property
    def _auditor(self) -> Auditor:
        return Auditor(self.desk.policy.terms)

    def size(self, task_id: str, split: str) -> int | None:
        if self.labelled:
            return len(self.labelled.claims[task_id, split])
        if split != "examples":
            return None
        return example_count(task_id) if self.options.get("policy", DEFAULT) == DEFAULT else 0

    def generate(self, key: TaskKey, dice: Dice) -> Case:
        if self.labelled:
            return self.labelled.case(*key)
        tickets = self.tickets
        if key.split == "examples":
            return example(tickets, key, dice)
        scribe = Scribe(tickets.setting, key.split, dice)
        if key.task_id == "expert":
            return self.reports.case(self.reports.report(dice), scribe)
        return tickets.case(key.task_id, tickets.file(key.task_id, dice), scribe)

    def episode_type(self, task_id: str) -> type[Episode[Case, Any]]:
        return ReportEpisode if task_id == "expert" else TicketEpisode

    def oracle(self, case: Case) -> list[Action]:
        answer, names = case.answer, case.desk.policy.terms.document_names
        actions = [] if case.shown else [search(case.query)]
        actions += [request(names.get(document, document)) for document in case.needed]
        if HISTORY not in case.needed:
            return [*actions, resolve(answer.decision, answer.reason)]
        amount = decimal_text(answer.payable)
        return [*actions, resolve(answer.decision, answer.reason, rule_ids=list(answer.rules), approved_amount=amount)]

    def reference(self, observation: Observation) -> Play:
        return self.labelled.reference(observation) if self.labelled else self._auditor(observation)

    def random_action(self, observation: Observation, dice: Dice) -> Action:
        terms = self.desk.policy.terms
        kind = dice.between(0, 2)
        if kind == 0:
            return search(dice.pick([topic.name for topic in terms.topics.values()]))
        if kind == 1:
            return request(dice.pick(list(terms.document_names.values())))
        decision = dice.pick(DECISIONS)
        amount = observation["amount"] if decision == "Approve" else 0
        return resolve(decision, rule_ids=[dice.between(1, 15)] * dice.between(0, 1), approved_amount=amount)
