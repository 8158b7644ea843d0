"""Sample a deal and the terms of its contract, so that the chosen rules break and no term contradicts another."""

from collections.abc import Mapping
from typing import NamedTuple

from auditgym.dice import Dice
from procurement_env.drafting.profiles import Profile
from procurement_env.drafting.values import WORKING_WEEKS, candidates
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import Playbook, Rule, for_document
from procurement_env.policy.terms import Value

OMITTED = 0.35
USUALLY_OMITTED = {"force_majeure": 0.85, "export_controls": 1.0, "anti_corruption": 1.0, "liability_limited": 0.6}
HARMLESS_SILENCE = 0.2
# The gravest faults are the likeliest to have been negotiated away, so that betting on the heaviest rules pays less.
NEGOTIATED_AWAY = {"critical": 0.35, "high": 0.15}
# With a survival clause in the contract, silence on how long confidentiality lasts could be read as "for ever".
NEVER_SILENT = ("confidentiality_months", "cap_multiple", "cap_protects")
NEED_A_CAP = ("cap_multiple", "cap_protects")
# Terms on which a statement of work may disagree with its master agreement.
PROJECT_TERMS = (
    "payment_days", "warranty_months", "deliverables_owner", "background_licence", "uptime_percent", "service_credits",
    "late_payment_charge", "currency_risk", "insurance_usd", "subcontracting_needs_approval", "buyer_may_audit",
    "suspension_needs_notice",
)  # fmt: skip

# The chance of each trigger, by type of document: custom work, hosting, service levels, personal data.
_CHANCES = {
    "MSA": (0.9, 0.75, 0.7, 0.8),
    "SOW": (1.0, 0.0, 0.6, 0.6),
    "SLA": (0.0, 0.85, 1.0, 0.6),
    "DPA": (0.0, 0.0, 0.0, 1.0),
    "PO": (0.4, 0.0, 0.0, 0.0),
    "NDA": (0.0, 0.0, 0.0, 0.8),
}


class Deal(NamedTuple):
    """`rules` has every rule for the type of document, checked or not. `stated` is what finally governs."""

    document_type: str
    triggers: Mapping[str, bool]
    rules: Mapping[str, Rule]
    stated: dict[str, Value]
    broken: frozenset[str]


def sample_deal(
    profile: Profile, playbook: Playbook, dice: Dice, script: Mapping[str, Value | None] | None = None
) -> Deal:
    """With a `script`, the deal is an MSA that has everything and gets exactly those terms wrong."""
    document_type = "MSA" if script else dice.draw(profile.document_types)
    if not for_document(playbook, document_type):
        document_type = "MSA"
    triggers = _triggers(document_type, dice, everything=bool(script), with_dpa=profile.package and not profile.long)
    rules = {
        rule.term: rule
        for rule in for_document({**default_playbook(), **playbook}, document_type).values()
        if rule.trigger is None or triggers[rule.trigger]
    }
    broken = list(script) if script else _choose_broken(profile, playbook, rules, dice)
    spanning = [term for term in broken[:1] if profile.package and term in PROJECT_TERMS]  # never an omission
    stated = {}
    for term, rule in rules.items():
        if script and term in script:
            value = script[term]
        elif _is_silent(rule, term in broken, dice) and term not in spanning:
            value = None
        else:
            value = dice.pick(candidates(rule, met=term not in broken, plain=profile.plain))
        if value is not None:
            stated[term] = value
    if not profile.plain and not stated.get("liability_limited"):
        _add_computation(rules["convenience_notice_days"], broken, stated, dice)
    _reconcile(stated)
    return Deal(document_type, triggers, rules, stated, frozenset(broken))


def _triggers(document_type: str, dice: Dice, *, everything: bool, with_dpa: bool) -> dict[str, bool]:
    custom, hosted, levels, personal = (everything or dice.chance(chance) for chance in _CHANCES[document_type])
    return {
        "custom_work": custom,
        "goods_or_deliverables": custom or document_type == "PO",
        "background_ip": custom and (everything or dice.chance(0.8)),
        "hosted_service": hosted,
        "service_levels": hosted or levels,
        "personal_data": personal or with_dpa,
        "software_or_services": True,
    }


def _choose_broken(profile: Profile, playbook: Playbook, rules: Mapping[str, Rule], dice: Dice) -> list[str]:
    count = dice.draw(profile.violations)
    # A package that always has a DPA cannot lack one.
    barred = {"dpa_incorporated"} if profile.package and not profile.long else set()
    broken: list[str] = []
    order = dice.shuffled(rules)
    order.sort(key=lambda term: dice.chance(NEGOTIATED_AWAY.get(rules[term].severity, 0)))
    if profile.package:  # the first is one that can be spread over two documents
        order.insert(0, order.pop(next(at for at, term in enumerate(order) if term in PROJECT_TERMS)))
    for term in order:
        if len(broken) == count:
            break
        rule = rules[term]
        if term not in barred and rule.rule_id in playbook and candidates(rule, met=False, plain=profile.plain):
            broken.append(term)
            barred.update(NEED_A_CAP if term == "liability_limited" else ["liability_limited"] * (term in NEED_A_CAP))
    return broken


def _is_silent(rule: Rule, broken: bool, dice: Dice) -> bool:
    if rule.term in NEVER_SILENT or broken != (rule.silence == "violated"):
        return False
    return dice.chance(USUALLY_OMITTED.get(rule.term, OMITTED) if broken else HARMLESS_SILENCE)


def _add_computation(rule: Rule, broken: list[str], stated: dict[str, Value], dice: Dice) -> None:
    """With no cap to work out, a notice period is given in business days."""
    periods = [days for days in candidates(rule, met=rule.term not in broken, plain=False) if days in WORKING_WEEKS]
    if periods:
        stated[rule.term] = dice.pick(periods)


def _reconcile(stated: dict[str, Value]) -> None:
    """Drop or change what another term rules out. No verdict changes."""
    if not stated.get("liability_limited"):
        for term in NEED_A_CAP:
            stated.pop(term, None)
    if stated.get("indemnity_given_by") in (None, "buyer"):
        if stated.get("data_breach_indemnity"):
            stated["indemnity_given_by"] = "supplier"
        else:
            stated.pop("data_breach_indemnity", None)
