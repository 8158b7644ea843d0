"""What `check` needs to know about the three tasks on an invoice."""

import re
from collections.abc import Iterator

from auditgym.check.probes import Features, Probes
from auditgym.check.variations import AMOUNT, CODE, DATE, Variation, one_of
from auditgym.domain import Agent
from auditgym.episode import Action
from gst_env.law.discrepancies import KINDS, NONE, WHOLE_INVOICE
from gst_env.law.supply import TAX_TYPES
from gst_env.tasks.agents import SUBMIT, answering, flagging, setting
from gst_env.tasks.cases import Case
from gst_env.tasks.cheats import STUFFINGS, cheats
from gst_env.tasks.fields import FIELDS

COIN_FLIP_LIMIT = 0.30  # guessing the tax type is right half the time, and it is half of medium's score
SHORTEST_SECRET = 7

_EVIDENCE = re.compile(r"(?<![\w,.])[0-9][0-9A-Z,]*")
_GRADED = {
    **{name: AMOUNT for name in FIELDS if name.endswith(("value", "amount"))},
    "supplier_gstin": CODE,
    "invoice_number": CODE,
    "invoice_date": DATE,
    "correct_tax_type": one_of(*TAX_TYPES),
    "gst_rate": Variation(
        lambda rate: [float(rate) / 2, f"1{rate}", f"-{rate}"], lambda rate: [float(rate), f"{rate} %"]
    ),
    "discrepancy_type": one_of(*KINDS, NONE),
    "line_item": Variation(
        lambda place: [int(place) + 1, WHOLE_INVOICE] if place.isdecimal() else [1, "nowhere"],
        lambda place: [int(place), f"Line {place}"] if place.isdecimal() else [place.upper(), place.replace("_", " ")],
    ),
    "rationale": Variation(
        lambda text: [f"{text[: each.start()]}77{text[each.start() :]}" for each in _EVIDENCE.finditer(text)],
        lambda text: [text.replace(",", ""), text.lower(), _EVIDENCE.sub(r"Rs.\g<0>", text)],
    ),
}


class InvoiceProbes(Probes[Case]):
    evidence = ("instructions", "invoice_text", "rates")
    silent = True

    def limit(self, task_id: str) -> float:
        return COIN_FLIP_LIMIT if task_id == "medium" else super().limit(task_id)

    def cheats(self, task_id: str) -> dict[str, Agent]:
        return cheats(task_id)

    def graded(self, task_id: str) -> dict[str, Variation]:
        return _GRADED

    def wrong_plays(self, case: Case) -> Iterator[tuple[str, list[Action]]]:
        if flag := case.flag:
            fields = answering(case.answers, None)[0]
            yield "no flag", [fields, SUBMIT]
            stuffed = f"{flag.rationale} {STUFFINGS['every number'](case.text)}"
            yield "every number in the rationale", [fields, flagging(flag.kind, flag.place, stuffed), SUBMIT]

    def right_plays(self, case: Case) -> Iterator[tuple[str, list[Action]]]:
        oracle = answering(case.answers, case.flag)
        yield "one more look-up", [{"action_type": "lookup_rate", "hsn": "2523"}, *oracle]
        singly = [setting({name: answer.text}) for name, answer in reversed(case.answers.items())]
        yield "one field a step, in reverse", [*oracle[1:-1], *singly, SUBMIT]
        yield "a wrong value put right", [setting({"taxable_value": 1}), *oracle]

    def labels(self, case: Case) -> dict[str, str]:
        if case.flag:
            return {"discrepancy": case.flag.kind, "sound": str(case.flag.kind == NONE)}
        if "gst_rate" in case.answers:
            return {"tax type": case.answers["correct_tax_type"].text}
        total = case.answers.get("total_invoice_value")
        return {"total is in whole rupees": str(total is not None and total.text.endswith(".00"))}

    def surface(self, case: Case) -> Features:
        return {"layout": case.layout}

    def secrets(self, case: Case) -> list[str]:
        texts = [answer.text for answer in case.answers.values()] + ([case.flag.rationale] if case.flag else [])
        return [text for text in texts if len(text) >= SHORTEST_SECRET and text not in TAX_TYPES]

    def styles(self, case: Case) -> list[str]:
        return [case.layout]

    def rules(self, task_id: str) -> tuple[str, ...]:
        return {"medium": TAX_TYPES, "hard": KINDS}.get(task_id, ())

    def broken(self, case: Case) -> dict[str, bool]:
        if case.flag:
            return {kind: kind == case.flag.kind for kind in KINDS}
        due = case.answers.get("correct_tax_type")
        return {tax_type: tax_type != due.text for tax_type in TAX_TYPES} if due else {}
