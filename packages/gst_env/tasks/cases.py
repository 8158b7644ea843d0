"""A task about one invoice: its text, and the answers that the rules give on its facts."""

from typing import NamedTuple

from auditgym.values import grouped
from gst_env.fields import fields_of
from gst_env.invoice import Invoice, share
from gst_env.law.discrepancies import ROUNDING, Discrepancy, due_tax_type, due_total
from gst_env.law.rates import RateTable
from gst_env.law.supply import IGST
from gst_env.tasks.fields import HEADS, NIL, REQUIRED, Answer, computed, exactly
from gst_env.tasks.flags import SOUND, Flag, flag_for


class Case(NamedTuple):
    text: str
    answers: dict[str, Answer]  # for the fields that the task requires
    flag: Flag | None
    passages: tuple[str, ...] = ()  # of the text, which decide the answers
    layout: str = ""


def stated_fields(invoice: Invoice) -> dict[str, object]:
    """Those that need no sums. The heads of tax are not among them, since a task asks for what is due under each."""
    stated = fields_of(invoice)
    stated["stated_total_invoice_value"] = invoice.total
    for name in ("place_of_supply", *HEADS):
        del stated[name]
    return stated


def solved(
    task_id: str, invoice: Invoice, rates: RateTable, found: list[Discrepancy]
) -> tuple[dict[str, Answer], Flag | None]:
    """The task's answers, leaving out any that the invoice does not settle. `found` matters on hard alone."""
    stated = stated_fields(invoice)
    answers = {name: exactly(name, value) for name in REQUIRED[task_id] if (value := stated.get(name)) is not None}
    flag = None
    if task_id == "medium" and len(shown := {line.rate for line in invoice.lines}) == 1 and (rate := shown.pop()):
        answers |= tax_answers(rate, invoice.taxable, due_tax_type(invoice), invoice.tax)
    elif task_id == "hard":
        total = invoice.total or 0
        due = due_total(invoice, rates) or total
        agrees = abs(due + invoice.round_off - total) <= ROUNDING
        expected = total if agrees else due + invoice.round_off
        answers["expected_total_invoice_value"] = computed(expected, due)
        flag = flag_for(found[0] if found else SOUND, invoice, due)
    return {name: answers[name] for name in REQUIRED[task_id] if name in answers}, flag


def tax_answers(rate: int, taxable: int | None, tax_type: str | None, printed: int | None) -> dict[str, Answer]:
    """The rate and what is due under each head. The invoice's own tax is right too, if it is that but for rounding."""
    answers = {"gst_rate": exactly("gst_rate", rate)}
    if taxable is not None and tax_type is not None:
        parts = 1 if tax_type == IGST else 2
        due = share(taxable, rate, parts)
        own = printed // parts if printed and abs(printed - due * parts) <= ROUNDING else due
        each = computed(own, due)
        answers.update(zip(HEADS, (NIL, NIL, each) if tax_type == IGST else (each, each, NIL), strict=True))
    return answers


def passages(text: str, invoice: Invoice, flag: Flag | None) -> tuple[str, ...]:
    """The deciding values as the text spells them. One that OCR has smudged everywhere is left out."""
    found = [each for each in (invoice.supplier_gstin, invoice.number) if each and each in text]
    for amount in dict.fromkeys((invoice.taxable, invoice.total, *(flag.proofs[0] if flag else ()))):
        if amount and ((spelt := grouped(amount)) in text or (spelt := grouped(amount, lakh=False)) in text):
            found.append(spelt)
    return tuple(found)
