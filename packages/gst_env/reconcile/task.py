"""The `expert` task as the environment sees it: its case, its episode and its three agents."""

from auditgym.dice import Dice
from auditgym.domain import Play, Task
from auditgym.episode import Action, Observation
from auditgym.values import decimal_text
from gst_env.reconcile.credit import DECISIONS
from gst_env.reconcile.engine import reconcile
from gst_env.reconcile.expert.episode import ReconcileEpisode
from gst_env.reconcile.expert.grader import entry
from gst_env.reconcile.expert.month import Month, Verdict, generate, verdict_of
from gst_env.reconcile.expert.reader import read_filing, read_rows, row_labels

__all__ = ["TASK", "Month", "ReconcileEpisode", "answer", "generate", "oracle", "random_action", "reference"]

TASK = Task("gstr2b_reconciliation", 12, "Pair a purchase register with GSTR-2B, decide each credit and total it.")


def answer(verdicts: list[Verdict], total: int) -> list[Action]:
    return [
        {"action_type": "reconcile", "decisions": list(map(entry, verdicts)), "total_credit": decimal_text(total)},
        {"action_type": "submit"},
    ]


def oracle(case: Month) -> list[Action]:
    return answer([item.verdict for item in case.items], case.total)


def reference(observation: Observation) -> Play:
    register = observation["purchase_register"]
    outcomes = reconcile(read_rows(register), read_rows(observation["gstr2b"]), read_filing(register))
    decide, submit = answer(list(map(verdict_of, outcomes)), sum(outcome.credit for outcome in outcomes))
    yield decide
    yield submit


def random_action(observation: Observation, dice: Dice) -> Action:
    if dice.chance(0.3):
        return {"action_type": "submit"}
    books, portal = row_labels(observation["purchase_register"]), row_labels(observation["gstr2b"])
    decisions = [
        {"books": booked, "gstr2b": reported, "decision": dice.pick(DECISIONS)}
        for booked, reported in zip(books, dice.shuffled(portal), strict=False)
    ]
    return {"action_type": "reconcile", "decisions": decisions, "total_credit": dice.between(0, 500_000)}
