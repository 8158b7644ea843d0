"""The GST environment: three tasks on an invoice, and a month's reconciliation."""

from typing import Any

from auditgym.dice import Dice
from auditgym.domain import Domain, Play, Task
from auditgym.episode import Action, Episode, Observation
from auditgym.errors import InputError, brief
from auditgym.keys import TaskKey
from auditgym.values import amount
from gst_env.generator.examples import example_invoice
from gst_env.generator.invoices import draw_invoice
from gst_env.law.discrepancies import discrepancies
from gst_env.law.rates import rate_table
from gst_env.moves import GstMove
from gst_env.plugin import DEFAULT_NOISE, PLUGIN
from gst_env.reconcile import task as reconcile
from gst_env.tasks import agents
from gst_env.tasks.cases import Case, passages, solved
from gst_env.tasks.episode import InvoiceEpisode
from gst_env.tasks.labelled import read_labelled

EXPERT = "expert"


class GstDomain(Domain[Case | reconcile.Month]):
    plugin = PLUGIN
    version = "1"
    move_type = GstMove
    tasks = {  # noqa: RUF012
        "easy": Task("basic_extraction", 8, "Read five fields from an invoice."),
        "medium": Task("tax_validation", 10, "Decide between IGST and CGST with SGST, and give the tax due."),
        "hard": Task("fraud_detection", 20, "Find an invoice's discrepancy, if it has one, and prove it."),
        EXPERT: reconcile.TASK,
    }

    def __init__(self, **options: str) -> None:
        super().__init__(**options)
        noise = amount(options.get("noise", DEFAULT_NOISE))
        if noise is None or not 0 <= noise <= 1:
            raise InputError(f"noise must be a number from 0 to 1, not {brief(options['noise'])}")
        self.noise = float(noise)
        self.labelled = read_labelled(options["invoices"]) if "invoices" in options else None

    def size(self, task_id: str, split: str) -> int | None:
        if split == "examples":
            return 0 if task_id == EXPERT else 1
        return None if self.labelled is None else len(self.labelled.get((task_id, split), ()))

    def generate(self, key: TaskKey, dice: Dice) -> Case | reconcile.Month:
        task_id, split, index = key
        if task_id == EXPERT:
            return reconcile.generate(key, dice)
        if split == "examples":
            bill, layout, text = example_invoice(dice, task_id)
        elif self.labelled is not None:
            return self.labelled[task_id, split][index]
        else:
            bill, layout, text = draw_invoice(dice, task_id, held_out=split == "test", noise=self.noise)
        invoice, rates = bill.invoice, rate_table()
        answers, flag = solved(task_id, invoice, rates, discrepancies(invoice, rates) if task_id == "hard" else [])
        return Case(text, answers, flag, passages(text, invoice, flag), layout)

    def episode_type(self, task_id: str) -> type[Episode[Any, Any]]:
        return reconcile.ReconcileEpisode if task_id == EXPERT else InvoiceEpisode

    def oracle(self, case: Case | reconcile.Month) -> list[Action]:
        return agents.answering(case.answers, case.flag) if isinstance(case, Case) else reconcile.oracle(case)

    def reference(self, observation: Observation) -> Play:
        agent = reconcile.reference if observation["invoice_text"] is None else agents.reference
        return agent(observation)

    def random_action(self, observation: Observation, dice: Dice) -> Action:
        choose = reconcile.random_action if observation["invoice_text"] is None else agents.random_action
        return choose(observation, dice)

    def doubts(self, observation: Observation) -> str | None:
        return None if observation["invoice_text"] is None else agents.doubts(observation)
