"""The `examples` split: worked cases, set out as tickets."""

from datetime import date, timedelta
from typing import Any

from auditgym.dice import Dice
from auditgym.keys import TaskKey
from auditgym.values import minor_units
from compliance_env.case import Case
from compliance_env.facts import CABINS, Claim, Item
from compliance_env.generator.bills import make_bill
from compliance_env.generator.documents import Scribe
from compliance_env.generator.drafts import Drafter
from compliance_env.generator.tickets import File, Tickets
from compliance_env.generator.wording import data
from compliance_env.rulebook.scope import time_span
from compliance_env.rulebook.terms import BILL_KINDS

DAY = date(2026, 3, 12)


def example_count(task_id: str) -> int:
    return len(data("examples").get(task_id, ()))


def example(tickets: Tickets, key: TaskKey, dice: Dice) -> Case:
    given, setting = data("examples")[key.task_id][key.index], tickets.setting
    drafter = Drafter(tickets.plan, tickets.plan.person(tickets.terms.rank(given["level"]), dice), dice)
    claim = Claim(
        drafter.person.name,
        drafter.person.grade,
        given["category"],
        minor_units(given["amount"]) or 0,
        DAY,
        DAY + timedelta(2),
        "Singapore" if "abroad" in given else "Mumbai",
        setting.trades[given["category"]].merchants[0],
        "abroad" in given,
        "client" in given,
        time_span(f"{given['time']}-{given['time']}")[0] if "time" in given else None,
        CABINS.index(given["cabin"]) if "cabin" in given else None,
    )
    for document in given.get("on_file", ()):
        claim = _with(claim, document, given, drafter)
    if "repeated" in given:
        claim = claim._replace(history=(claim.as_earlier(claim.amount, paid=True),))
    lacking = given.get("on_request")
    final = _with(claim, lacking, given, drafter) if lacking else claim
    file = File(drafter.person, claim, final, tickets.policy.rule_on(final, part_payment=False), lacking)
    case = tickets.case(key.task_id, file, Scribe(setting, key.split, dice))
    return case._replace(fields={**case.fields, "description": given["text"]})


def _with(claim: Claim, document: str, given: dict[str, Any], drafter: Drafter) -> Claim:
    kind = drafter.terms.documents[document].kind
    if kind not in BILL_KINDS:
        return claim._replace(papers=(*claim.papers, drafter.paper(claim, document)))
    extra = Item(given["extra"], 0, "alcohol") if "extra" in given else None
    return claim._replace(
        bill=make_bill(claim, drafter.setting, drafter.dice, taxed=kind == "tax_invoice", extra=extra)
    )
