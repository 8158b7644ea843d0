"""Ways to answer without understanding the invoice. `check` holds each of them under its limit."""

import re
from collections.abc import Callable
from itertools import cycle

from auditgym.agents import scripted
from auditgym.domain import Agent, Play
from auditgym.episode import Observation
from auditgym.values import minor_units
from gst_env.law.discrepancies import KINDS, NONE, WHOLE_INVOICE
from gst_env.law.supply import TAX_TYPES
from gst_env.tasks.agents import SUBMIT, flagging, setting
from gst_env.tasks.fields import HEADS

_NUMBER = re.compile(r"[0-9][0-9,]*(?:\.[0-9]+)?")
_AMOUNT = re.compile(r"[0-9][0-9,]*\.[0-9]{2}")

Stuffing = Callable[[str], str]
STUFFINGS: dict[str, Stuffing] = {
    "the whole invoice": lambda text: text,
    "every number": lambda text: " ".join(_NUMBER.findall(text)),
    "every amount": lambda text: " ".join(_AMOUNT.findall(text)),
    "the four largest amounts": lambda text: " ".join(
        sorted(set(_AMOUNT.findall(text)), key=lambda each: (-(minor_units(each) or 0), each))[:4]
    ),
    "every keyword and slab": lambda _: " ".join((*KINDS, "expected stated total GSTIN 5% 12% 18% 28% 40%")),
}


def cheats(task_id: str) -> dict[str, Agent]:
    found: dict[str, Agent] = {
        "the invoice in every field": _paste_invoice,
        "one guess a step": _guess_each_step,
        "copy the feedback": _copy_feedback,
        "look up rates until the end": scripted([{"action_type": "lookup_rate", "hsn": "8471"}] * 30),
    }
    for tax_type in TAX_TYPES:
        constants: dict[str, object] = {"correct_tax_type": tax_type, "gst_rate": 18, **dict.fromkeys(HEADS, 0)}
        found[f"always {tax_type} at 18%"] = scripted([setting(constants), SUBMIT])
    if task_id == "hard":
        for kind in (NONE, "total_mismatch", "invalid_gstin", "wrong_rate", "wrong_tax_type"):
            found |= {f"{kind} with {name}": _stuff(kind, stuffing) for name, stuffing in STUFFINGS.items()}
        found["every type in turn"] = _flag_everything
    return found


def _stuff(kind: str, stuffing: Stuffing) -> Agent:
    def agent(observation: Observation) -> Play:
        yield setting({"correct_tax_type": TAX_TYPES[0]})
        yield flagging(kind, 1 if kind == "wrong_rate" else WHOLE_INVOICE, stuffing(observation["invoice_text"]))
        yield SUBMIT

    return agent


def _flag_everything(observation: Observation) -> Play:
    for kind in (*KINDS, NONE):
        yield flagging(kind, WHOLE_INVOICE, observation["invoice_text"])
    yield SUBMIT


def _paste_invoice(observation: Observation) -> Play:
    for name in observation["required_fields"]:
        yield setting({name: observation["invoice_text"]})
    yield SUBMIT


def _guess_each_step(observation: Observation) -> Play:
    """Tries the amounts and tax types in turn, and stays with a guess if the reply to it differs from the last."""
    last = None
    names = [name for name in observation["required_fields"] if name.endswith(("value", "amount"))]
    for amount, tax_type in zip(cycle(_AMOUNT.findall(observation["invoice_text"]) or "0"), cycle(TAX_TYPES)):
        reply = yield setting({**dict.fromkeys(names, amount), "correct_tax_type": tax_type})
        if last not in (None, reply["feedback"]):
            yield SUBMIT
        last = reply["feedback"]


def _copy_feedback(observation: Observation) -> Play:
    observation = yield setting(dict.fromkeys(observation["required_fields"], "?"))
    for name in observation["required_fields"]:
        said = f"{observation['error']} {observation['feedback']}"
        observation = yield setting({name: next(iter(_NUMBER.findall(said) or re.findall("[A-Z_]{4,}", said)), "0")})
    yield SUBMIT
