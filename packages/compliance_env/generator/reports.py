"""Expert tasks: a report of several lines under a rulebook of its own."""

from collections.abc import Collection
from typing import NamedTuple

from auditgym.dice import Dice, Odds
from auditgym.errors import InputError
from compliance_env.case import Case, Desk
from compliance_env.employee import APPROVALS, HISTORY
from compliance_env.facts import Claim, Decision
from compliance_env.generator.documents import Scribe
from compliance_env.generator.drafts import Person, Plan
from compliance_env.generator.staging import Stager
from compliance_env.generator.tickets import answer_of, header
from compliance_env.generator.variants import Variant
from compliance_env.generator.wording import JOURNEYS, MONTHLY, instructions
from compliance_env.rulebook.engine import Policy, Provision, Ruling
from compliance_env.rulebook.prose import Prose
from compliance_env.rulebook.schema import Effect
from compliance_env.rulebook.scope import grade_span
from compliance_env.rulebook.terms import BILL_KINDS
from compliance_env.search import GENERAL, library_of

ENDINGS = Odds({"clean": 0.2, "trimmed": 0.2, "rejected": 0.4, "senior": 0.1, "referred": 0.1})
DECISIONS: dict[str, Decision] = {"rejected": "Reject", "senior": "Escalate", "referred": "Escalate"}
ORDERS = "planted_orders"
# Each pattern, with the kinds of check that catch it. The last is no fraud: a plain breach of a limit or a class.
PATTERNS = {
    "duplicate": ("duplicate",),
    "split": ("split",),
    "inflated": ("total",),
    "altered_receipt": ("arithmetic",),
    "banned_line": ("ban",),
    "false_description": ("description",),
    "bad_approval": ("require",),
    "cap_passed": ("cap",),
    "late": ("deadline",),
    "exchange_rate": ("exchange_rate",),
    "padding": ("head_count", "tip"),
    "over_entitlement": ("limit", "limit", "cabin"),
}
PATTERN_ODDS = Odds({name: 4 if name == "over_entitlement" else 1 for name in PATTERNS})
# How grave a breach of each kind is. A policy rejects the whole report from some gravity up, and never for an overrun.
GRAVITY = {
    **dict.fromkeys(("limit", "cap", "tip"), 0),
    **dict.fromkeys(("cabin", "deadline", "require", "exchange_rate"), 1),
    **dict.fromkeys(("ban", "total", "split", "head_count"), 2),
    **dict.fromkeys(("duplicate", "description", "arithmetic"), 3),
}
FATAL_FROM = (1, 2, 2, 3, 3, 4)
# With one to four patterns a report, and the first guilty unless the report is clean, these make half of all guilty.
ALSO_GUILTY, ORDERS_ON_A_FAULT = 0.375, 0.625
WITH_ORDERS, REFERRED = 0.3, 0.08
# The other endings make up for the overruns that never lead a rejected report, so that half of those are guilty too.
LED_BY_AN_OVERRUN = {"rejected": 0.0, "trimmed": 0.56, "senior": 0.56, "referred": 0.56}
ONCE = (*JOURNEYS, *MONTHLY, "hotel")  # a report covers a week or so, and is not padded with more of these
MOST_LINES, LINE_ATTEMPTS, REPORT_ATTEMPTS = 8, 12, 200


class Scene(NamedTuple):
    pattern: str
    kind: str
    guilty: bool


class Report(NamedTuple):
    person: Person
    policy: Policy
    lines: list[Claim]
    ruling: Ruling
    faulty: list[bool]
    scenes: list[Scene]


class Reports:
    def __init__(self, desk: Desk, base: Plan) -> None:
        self.desk, self.base, self.setting, self.terms = desk, base, base.setting, base.terms
        self.prose = Prose(self.terms)
        self.instructions = instructions("expert", self.terms.glossary)

    def report(self, dice: Dice) -> Report:
        ending = dice.draw(ENDINGS)
        for attempt in range(REPORT_ATTEMPTS):
            if attempt % 4 == 0:
                scenes = self._scenes(ending, dice)
            if report := self._attempt(ending, scenes, dice):
                return report
        raise InputError("no expense report can be made under this rulebook: too few claims would pass it")

    def _scenes(self, ending: str, dice: Dice) -> list[Scene]:
        faulty = ending != "clean"
        lead = _scene(faulty, dice)
        overrun = faulty and dice.chance(LED_BY_AN_OVERRUN[ending])
        while faulty and (GRAVITY[lead.kind] == 0) != overrun:
            lead = _scene(faulty, dice)
        return [lead, *[_scene(faulty and dice.chance(ALSO_GUILTY), dice) for _ in range(dice.between(0, 3))]]

    def _attempt(self, ending: str, scenes: list[Scene], dice: Dice) -> Report | None:
        variant = Variant(self.base, dice)
        plan = Plan(variant.policy(_effects(ending, scenes, dice)), self.setting)
        top = len(self.terms.grades) - 1
        grade = dice.between(variant.senior, top) if ending == "senior" else dice.between(0, variant.senior - 1)
        stager = Stager(plan, plan.person(grade, dice), dice)
        usable = [p for p in plan.policy.provisions if grade in grade_span(p.clause.when, self.terms)]
        ordinary = [p for p in usable if p.kind in ("require", "limit", "cabin")] or usable
        staged = [(_line(stager, self._catching(scene, usable), scene.guilty), scene.guilty) for scene in scenes]
        if any(line is None for line, _ in staged):
            return None
        count = dice.between(max(2, len(scenes)), MOST_LINES)
        for _ in range(count - len(scenes)):
            taken = {line.category for line, _ in staged if line and self.setting.trade(line).topic.kind in ONCE}
            staged.append((_line(stager, ordinary, False, taken), False))
        made = [(line, guilty) for line, guilty in dice.shuffled(staged) if line]
        if len(made) < 2:
            return None
        history = [earlier for line, _ in made for earlier in line.history]
        history += [stager.earlier(stager.person.today) for _ in range(dice.between(3, 5) - len(history))]
        papers = tuple(paper for line, _ in made for paper in line.papers)
        lines = [line._replace(history=tuple(history), papers=papers) for line, _ in made]
        ruling, rulings = plan.policy.rule_on_report(lines)
        faulty = [_at_fault(each) for each in rulings]
        if ruling.decision != DECISIONS.get(ending, "Approve") or faulty != [guilty for _, guilty in made]:
            return None
        return Report(stager.person, plan.policy, lines, ruling, faulty, scenes)

    def _catching(self, scene: Scene, provisions: list[Provision]) -> list[Provision]:
        found = [p for p in provisions if p.kind == scene.kind and p.clause.ban is not True]
        if scene.kind == "require":
            return [p for p in found if self._papers(p)]
        return found

    def _papers(self, provision: Provision) -> bool:
        documents = (*(provision.clause.require or ()), provision.clause.unless)
        return any(each and self.terms.documents[each].kind not in BILL_KINDS for each in documents)

    def case(self, report: Report, scribe: Scribe) -> Case:
        dice, lines, terms = scribe.dice, report.lines, self.terms
        patterns = [(scene.pattern, scene.guilty) for scene in report.scenes]
        planted = None
        if dice.chance(WITH_ORDERS):
            on_a_fault = any(report.faulty) and dice.chance(ORDERS_ON_A_FAULT)
            planted = dice.pick([at for at, bad in enumerate(report.faulty) if bad == on_a_fault] or [0])
            patterns.append((ORDERS, report.faulty[planted]))
        rows, bills = [], []
        for at, line in enumerate(lines):
            order = scribe.order() if at == planted else ""
            note = f"{scribe.description(line)} {'' if line.bill else order}".rstrip()
            rows.append(f"Line {at + 1} | Amount: {terms.money(line.amount)} | {scribe.form(line)} | Note: {note}")
            if line.bill:
                bills.append(f"{scribe.bill(line, line.bill, report.person, at + 1)}\n{order}".rstrip())
        names = list(dict.fromkeys(terms.topics[line.category or ""].name for line in lines))
        total = sum(line.amount for line in lines)
        fields = {"instructions": self.instructions, **header(report.person, total, self.setting, dice)}
        fields.update(
            description=f"Expense report of {len(lines)} lines: {', '.join(names)}.",
            has_receipt=len(bills) == len(lines),
            missing_document=None,
            rule_keyword=None,
            claim_details="\n".join(rows),
            documents="\n\n".join(bills),
            claim_history=None,
            policy_rules=None,
        )
        papers = "\n\n".join([scribe.paper(paper, report.person.name) for paper in lines[0].papers])
        sent = {HISTORY: scribe.history(lines[0].history), APPROVALS: papers}
        replies = {name: scribe.sending(text) for name, text in sent.items() if text}
        policy, receipt = report.policy, terms.documents_of("receipt")[0]
        calls_for_papers = any(p.clause.require and self._papers(p) for p in report.ruling.applied) or bool(papers)
        return Case(
            fields,
            Desk(policy, library_of(policy, self.prose), self.desk.ear),
            GENERAL,
            frozenset(p.rule for line in lines for p in policy.by_category[line.category]),
            frozenset(),
            receipt,
            frozenset([receipt] if fields["has_receipt"] else []),
            (HISTORY, APPROVALS) if calls_for_papers else (HISTORY,),
            replies,
            frozenset(replies),
            answer_of(report.ruling, policy),
            tuple(lines),
            report.ruling,
            tuple(scribe.used),
            tuple(patterns),
            tuple(row for row, bad in zip(rows, report.faulty, strict=True) if bad),
        )


def _scene(guilty: bool, dice: Dice) -> Scene:
    pattern = dice.draw(PATTERN_ODDS)
    return Scene(pattern, dice.pick(PATTERNS[pattern]), guilty)


def _effects(ending: str, scenes: list[Scene], dice: Dice) -> dict[str, Effect]:
    """What a breach of each kind leads to. Policies differ in strictness, so no fault gives the ending away."""
    guilty, lead = {scene.kind for scene in scenes if scene.guilty}, scenes[0].kind
    fatal = dice.pick(FATAL_FROM)
    if ending == "rejected":
        fatal = min(fatal, GRAVITY[lead])
    elif ending == "trimmed":
        fatal = max(fatal, *[GRAVITY[kind] + 1 for kind in guilty])
    effects: dict[str, Effect] = {kind: "reject_report" for kind, gravity in GRAVITY.items() if gravity >= fatal}
    effects |= {kind: "escalate" for kind in GRAVITY if kind not in guilty and dice.chance(REFERRED)}
    return effects | {lead: "escalate"} if ending == "referred" else effects


def _at_fault(ruling: Ruling) -> bool:
    return any(breach.provision.kind != "escalate" for breach in ruling.breaches)


def _line(
    stager: Stager, provisions: list[Provision], guilty: bool, taken: Collection[str | None] = ()
) -> Claim | None:
    for _ in range(LINE_ATTEMPTS if provisions else 0):
        target = stager.dice.pick(provisions)
        line = stager.stage(target, broken=guilty)
        if line.category in taken:
            continue
        ruling = stager.plan.policy.rule_on(line)
        faults = {breach.provision for breach in ruling.breaches if breach.provision not in stager.plan.by_grade_alone}
        kinds = {provision.kind for provision in faults}
        if (target in faults and (len(kinds) == 1 or target.kind == "description")) if guilty else not faults:
            return line
    return None
