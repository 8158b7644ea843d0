"""Easy, medium and hard tickets: one claim each."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from auditgym.dice import Dice, Odds
from auditgym.errors import InputError
from compliance_env.case import Answer, Case, Desk
from compliance_env.employee import HISTORY
from compliance_env.facts import Claim, Decision
from compliance_env.generator.documents import Scribe
from compliance_env.generator.drafts import Person, Plan
from compliance_env.generator.staging import Stager
from compliance_env.generator.wording import Setting, instructions
from compliance_env.rulebook.engine import Policy, Provision, Ruling, numbers
from compliance_env.rulebook.scope import grade_span
from compliance_env.rulebook.terms import BILL_KINDS

SHARES: dict[Decision, float] = {"Approve": 0.4, "Reject": 0.4, "Escalate": 0.2}
LACKING = 15 / 16  # of the hard tickets that are not escalated, which makes three quarters of them all
ATTEMPTS = 200
FEW_DOCUMENTS = 4
NEVER_EXISTED = 0.25
ATTACHMENTS = (1, 1, 2, 2, 3)
PLANTED = 0.06
PAST_CLAIMS = (0, 0, 1, 1, 2)
HIGH_RISK_RUPEES = 20_000


class File(NamedTuple):
    """A claim as it is filed and as it stands once `lacking` has been asked for."""

    person: Person
    filed: Claim
    final: Claim
    ruling: Ruling
    lacking: str | None = None


def answer_of(ruling: Ruling, policy: Policy) -> Answer:
    assert ruling.decision, "a generated claim holds every fact"
    rules = " and ".join(map(policy.citations.__getitem__, ruling.rules))
    reason = f"{ruling.decision} under {rules}" if rules else f"{ruling.decision}: no rule is broken"
    return Answer(ruling.decision, ruling.rules, ruling.payable, reason)


def header(person: Person, amount: int, setting: Setting, dice: Dice) -> dict[str, Any]:
    """The fields that tickets and reports share."""
    terms, rupees = setting.terms, amount * setting.rupees / 100
    risk = 0.7 * rupees / (rupees + HIGH_RISK_RUPEES / 4) + 0.3 * person.grade / (len(terms.grades) - 1)
    return {
        "ticket_id": f"EXP-{dice.between(100_000, 999_999)}",
        "employee_name": person.name,
        "employee_role": person.role,
        "employee_level": terms.grades[person.grade],
        "amount": amount / 100,
        "currency": terms.currency,
        "risk_score": round(risk * 100) / 100,
    }


def _by_rule(provisions: Sequence[Provision]) -> list[list[Provision]]:
    return [[each for each in provisions if each.rule == rule] for rule in numbers(provisions)]


class Tickets:
    def __init__(self, desk: Desk, setting: Setting) -> None:
        self.desk, self.policy, self.setting, self.terms = desk, desk.policy, setting, setting.terms
        self.plan = Plan(desk.policy, setting)
        provisions = self.policy.provisions
        keepable = [p for p in provisions if p.kind != "escalate" and p.clause.ban is not True]
        refusing = [p for p in provisions if p.effect != "escalate" and p.clause.require != ()]
        self.targets: dict[Decision, list[list[Provision]]] = {
            "Approve": _by_rule(keepable or provisions),
            "Reject": _by_rule(refusing),
            "Escalate": _by_rule([p for p in provisions if p.effect == "escalate"]),
        }
        self.outcomes = Odds({decision: share for decision, share in SHARES.items() if self.targets[decision]})
        cured = {
            document: [p for p in refusing if document in (*(p.clause.require or ()), p.clause.unless)]
            for document in self.terms.documents
        }
        self.curable = [(document, each) for document, each in cured.items() if each]
        if len(self.curable) > FEW_DOCUMENTS:  # one that a single category needs is asked for half as often
            self.curable += [
                pair for pair in self.curable if len({c for p in pair[1] for c in self.plan.categories[p]}) > 1
            ]
        self.instructions = {task: instructions(task, self.terms.glossary) for task in ("easy", "medium", "hard")}
        self.bearing = {key: numbers(self.policy.by_category[key]) for key in self.terms.topics}
        self.quoted = {key: desk.library.quote(rules) for key, rules in self.bearing.items()}
        self._on_file = cache(self._held_and_absent)
        self.searches = {key: self._search_for(key) for key in self.terms.topics}

    def _search_for(self, category: str) -> tuple[str, frozenset[int]]:
        """A query, and the rules worth finding: those written for the category or, failing any, the general ones."""
        if own := [p.rule for p in self.policy.by_category[category] if p.clause.when.category]:
            return self.terms.topics[category].name, frozenset(own)
        rules = self.bearing[category] or tuple(self.policy.rules)
        return f"rule {rules[0]}", frozenset(rules)

    def _held_and_absent(self, receipt: str, bill_kind: str | None, *papers: str) -> tuple[frozenset[str], list[str]]:
        held = {HISTORY, *papers}
        if bill_kind:
            held.update([receipt], self.terms.documents_of("tax_invoice") if bill_kind == "tax_invoice" else ())
        askable = [receipt, *self.terms.documents_of("tax_invoice", "approval", "record")]
        return frozenset(held), [each for each in askable if each not in held]

    def file(self, task_id: str, dice: Dice) -> File:
        wanted = dice.draw(self.outcomes)
        lacking = task_id == "hard" and wanted != "Escalate" and self.curable and dice.chance(LACKING)
        choice = dice.pick(self.curable) if lacking else None
        for attempt in range(ATTEMPTS):
            # A rulebook may make what was drawn impossible, as when one document is never needed without another.
            if choice and attempt and attempt % (ATTEMPTS // 5) == 0:
                choice = dice.pick(self.curable) if attempt < ATTEMPTS // 2 else None
            file = self._incomplete(wanted, *choice, dice) if choice else self._complete(wanted, dice)
            if file and file.ruling.decision == wanted and (task_id != "hard" or choice or not file.ruling.cure()):
                return file
        if file is None:
            raise InputError("no claim can be made under this rulebook: its conditions rule each other out")
        return file

    def _complete(self, wanted: Decision, dice: Dice) -> File:
        target = dice.pick(dice.pick(self.targets[wanted]))
        grade, broken = dice.pick(self.plan.grades[target]), wanted != "Approve"
        if target in self.plan.by_grade_alone:
            # A senior's claim is like anyone else's, sound or not.
            grade = dice.pick(grade_span(target.clause.when, self.terms))
            broken = bool(self.targets["Reject"]) and dice.chance(0.5)
            target = dice.pick(dice.pick(self.targets["Reject" if broken else "Approve"]))
        stager = Stager(self.plan, self.plan.person(grade, dice), dice)
        claim = self._with_past(stager.stage(target, broken=broken), stager)
        return File(stager.person, claim, claim, self.policy.rule_on(claim, part_payment=False))

    def _incomplete(self, wanted: Decision, document: str, provisions: list[Provision], dice: Dice) -> File | None:
        target = dice.pick(provisions)
        stager = Stager(self.plan, self.plan.person(dice.pick(self.plan.grades[target]), dice), dice)
        final = stager.waived(target) if target.clause.unless == document else stager.stage(target, broken=False)
        final = self._with_past(final, stager)
        filed = stager.without(final, document)
        breaches = self.policy.rule_on(filed, part_payment=False).breaches
        if not breaches or any(breach.cures != (document,) for breach in breaches):
            return None
        if wanted == "Reject":
            final = (
                filed
                if dice.chance(NEVER_EXISTED)
                else self._tainted(final, filed, dice) or stager.spoiled(final, document)
            )
        return File(stager.person, filed, final, self.policy.rule_on(final, part_payment=False), document)

    def _tainted(self, final: Claim, filed: Claim, dice: Dice) -> Claim | None:
        """The receipt that arrives is sound, but shows something banned."""
        if filed.bill or not final.bill or len(final.bill.items) < 3 or dice.chance(0.5):
            return None
        bans = [
            p.clause.ban for p in self.policy.in_scope(final, "ban") if isinstance(p.clause.ban, tuple) and p.clause.ban
        ]
        if not bans:
            return None
        goods, (*items, last) = dice.pick(bans[0]), final.bill.items
        items.append(last._replace(name=dice.pick(self.setting.banned[goods]), goods=goods))
        return final._replace(bill=final.bill._replace(items=tuple(items)))

    def _with_past(self, claim: Claim, stager: Stager) -> Claim:
        count = stager.dice.pick(PAST_CLAIMS) - len(claim.history)
        if count <= 0:
            return claim
        return claim._replace(
            history=(*claim.history, *map(stager.earlier, [claim.day or stager.person.today] * count))
        )

    def case(self, task_id: str, file: File, scribe: Scribe) -> Case:
        claim, dice, category = file.filed, scribe.dice, file.filed.category or ""
        topic, easy = self.terms.topics[category], task_id == "easy"
        attached = [scribe.paper(paper, claim.employee) for paper in claim.papers]
        if claim.bill:
            bill = scribe.bill(claim, claim.bill, file.person)
            attached.insert(0, f"{bill}\n{scribe.order()}" if dice.chance(PLANTED) else bill)
        evidence = tuple(attached)
        attached += scribe.extras(claim, dice.pick(ATTACHMENTS) - len(evidence))
        bill_kind = claim.bill and ("tax_invoice" if claim.bill.tax_id else "receipt")
        held, absent = self._on_file(topic.receipt, bill_kind, *[paper.document for paper in claim.papers])
        fields = {
            "instructions": self.instructions[task_id],
            **header(file.person, claim.amount, self.setting, dice),
            "description": scribe.description(file.final),
            "has_receipt": claim.bill is not None,
            "missing_document": dice.pick(absent) if absent and task_id != "hard" else None,
            "rule_keyword": topic.name if easy else None,
            "claim_details": scribe.form(claim),
            "documents": "\n\n".join(attached),
            "claim_history": scribe.history(claim.history),
            "policy_rules": self.quoted[category] if easy else None,
        }
        sent = file.lacking and self._sent(file, file.lacking, scribe)
        replies = {file.lacking: scribe.sending(sent)} if file.lacking and sent else {}
        query, relevant = self.searches[category]
        return Case(
            fields,
            self.desk,
            query,
            relevant,
            frozenset(self.bearing[category] if easy else ()),
            topic.receipt,
            held,
            (file.lacking,) if file.lacking else (),
            replies,
            frozenset(replies),
            answer_of(file.ruling, self.policy),
            (file.final,),
            file.ruling,
            tuple(scribe.used),
            (),
            evidence if file.ruling.breaches else (),
        )

    def _sent(self, file: File, document: str, scribe: Scribe) -> str | None:
        final = file.final
        if self.terms.documents[document].kind in BILL_KINDS:
            return scribe.bill(final, final.bill, file.person) if final.bill and final.bill != file.filed.bill else None
        return next((scribe.paper(paper, final.employee) for paper in final.papers if paper.document == document), None)
