"""From a profile and a playbook to a finished contract."""

from collections.abc import Mapping

from auditgym.dice import Dice
from procurement_env.contract import Contract
from procurement_env.drafting import figures
from procurement_env.drafting.clauses import Drafter
from procurement_env.drafting.facts import sample_deal
from procurement_env.drafting.pages import Typesetter
from procurement_env.drafting.parties import sample_setting
from procurement_env.drafting.profiles import Profile
from procurement_env.drafting.provisions import CAP, Plan, plan_provisions
from procurement_env.policy.rules import Playbook
from procurement_env.policy.terms import UNKNOWN, Value


def draft_contract(
    profile: Profile, playbook: Playbook, dice: Dice, *, test: bool, script: Mapping[str, Value | None] | None = None
) -> Contract:
    """`test` brings in the held-out phrasings and layouts."""
    deal = sample_deal(profile, playbook, dice, script)
    plan = plan_provisions(deal, profile, dice, scripted=script is not None)
    setting = sample_setting(dice, plain=profile.plain, redacted=plan.redacted)
    setting.slots.update(_plan_slots(plan, dice))
    drafter = Drafter(deal, plan, setting, profile, dice, test=test)
    drafter.draft()
    typesetter = Typesetter(drafter, dice)
    return Contract(
        text=typesetter.typeset(),
        document_type=deal.document_type,
        titles=typesetter.titles,
        article_count=len(typesetter.numbers),
        clause_count=sum(map(len, drafter.outline.clauses.values())),
        by_topic=drafter.by_topic,
        triggers=deal.triggers,
        supplier_names=(setting.supplier, setting.slots["supplier"]),
        buyer_names=(setting.buyer, setting.slots["buyer"]),
        annual_value=setting.annual_value,
        cap_in_money=drafter.cap_in_money,
        styles=drafter.styles,
    )


def _plan_slots(plan: Plan, dice: Dice) -> dict[str, str]:
    order = ["the Statement of Work", "this Master Services Agreement"][:: 1 if plan.sow_prevails else -1]
    slots = {"higher": order[0], "lower": order[1]}
    if plan.chains.get(CAP) and plan.chains[CAP][0].terms[CAP] == "unequal":
        caps = [each.terms["cap_multiple"] for each in plan.chains[CAP]]
        highest = max(float(cap) for cap in caps if cap is not UNKNOWN)
        slots["other"] = figures.multiple(int(highest) + dice.between(1, 3), dice)
    return slots
