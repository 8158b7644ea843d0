"""The built-in agents' play on an invoice."""

from auditgym.dice import Dice
from auditgym.domain import Play
from auditgym.episode import Action, Observation
from gst_env.law.discrepancies import KINDS, NONE
from gst_env.law.rates import RateTable, rate_table
from gst_env.law.supply import TAX_TYPES
from gst_env.reader import findings, read_invoice
from gst_env.tasks.cases import solved
from gst_env.tasks.episode import MOST_CODES
from gst_env.tasks.fields import Answer
from gst_env.tasks.flags import Flag

SUBMIT = {"action_type": "submit"}


def answering(answers: dict[str, Answer], flag: Flag | None) -> list[Action]:
    actions: list[Action] = []
    if answers:
        actions.append(setting({name: answer.text for name, answer in answers.items()}))
    if flag:
        actions.append(flagging(flag.kind, flag.place, flag.rationale))
    return [*actions, SUBMIT.copy()]


def setting(fields: dict[str, object]) -> Action:
    return {"action_type": "set_fields", "fields": fields}


def flagging(kind: str, line_item: object, rationale: str) -> Action:
    return {"action_type": "flag_discrepancy", "discrepancy_type": kind, "line_item": line_item, "rationale": rationale}


def reference(observation: Observation) -> Play:
    """Read the invoice as `audit` does, and take the rates from the environment's own replies."""
    task_id, reading = observation["task_id"], read_invoice(observation["invoice_text"])
    codes = list(dict.fromkeys(line.hsn for line in reading.invoice.lines if line.hsn))[:MOST_CODES]
    if task_id == "hard" and codes:
        observation = yield {"action_type": "lookup_rate", "hsn": ", ".join(codes)}
    rates = RateTable.from_look_ups(observation["rates"] or ())
    for action in answering(*solved(task_id, reading.invoice, rates, findings(reading, rates).confirmed)):  # noqa: UP028
        yield action


def doubts(observation: Observation) -> str | None:
    task_id, reading = observation["task_id"], read_invoice(observation["invoice_text"])
    found = findings(reading, rate_table())
    answers, _ = solved(task_id, reading.invoice, rate_table(), found.confirmed)
    unsure = [
        f"{name}: {reading.unread.get(name, 'could not be worked out')}"
        for name in observation["required_fields"]
        if name not in answers or name in reading.unread
    ]
    unsure += [f"possibly {each.kind}: {each.detail}" for each in found.unconfirmed]
    if task_id == "hard" and not reading.itemised:
        unsure.append("the lines could not be read, so they were not checked")
    if not unsure:
        return None
    read = ", ".join(f"{name} = {answer.text}" for name, answer in answers.items())
    return f"Read: {read or 'nothing'}. Unsure: {'; '.join(unsure)}."


def random_action(observation: Observation, dice: Dice) -> Action:
    kind = dice.pick(("set", "set", "flag" if observation["discrepancy_types"] else "set", "look", "submit"))
    if kind == "set":
        return setting({name: random_value(name, dice) for name in observation["required_fields"]})
    if kind == "flag":
        rationale = f"{dice.between(1, 99_999)} is not {dice.between(1, 99_999)}."
        return flagging(dice.pick((*KINDS, NONE)), dice.pick(("invoice", 1, 2, 3)), rationale)
    if kind == "look":
        return {"action_type": "lookup_rate", "hsn": dice.pick(list(rate_table().entries))}
    return SUBMIT.copy()


def random_value(name: str, dice: Dice) -> object:
    if name == "correct_tax_type":
        return dice.pick(TAX_TYPES)
    if name == "gst_rate":
        return dice.pick((5, 12, 18, 28))
    if name == "invoice_date":
        return f"{dice.between(2025, 2026)}-{dice.between(1, 9):02d}-{dice.between(1, 28):02d}"
    return str(dice.between(1, 99_999))
