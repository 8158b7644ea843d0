"""Word each provision as a clause, and put it in its place in the outline."""

from sys import intern
from typing import Any

from auditgym.dice import Dice
from procurement_env.contract import Clause
from procurement_env.drafting import figures
from procurement_env.drafting.facts import Deal
from procurement_env.drafting.library import topics, wording
from procurement_env.drafting.outline import Outline
from procurement_env.drafting.parties import Setting
from procurement_env.drafting.profiles import Profile
from procurement_env.drafting.provisions import (
    CAP,
    DEFINITION,
    EXHIBIT,
    OVERRIDE,
    SOW,
    Plan,
    Provision,
    main_term,
)
from procurement_env.drafting.templates import forms, unmarked
from procurement_env.drafting.values import USUAL, WORKING_WEEKS
from procurement_env.policy.lines import figure
from procurement_env.policy.terms import TERMS, UNKNOWN, UNLIMITED

HELD_OUT = 0.35
NEAR_MISS = 0.6
NET_TERMS = 0.04
MONTHS_OF_FEES = 3  # the largest cap, in years, that is drafted as months of fees
MISCELLANY = "general"  # its clauses share no subject, so none can pass under another's heading
ARTICLE_OF = {DEFINITION: "definitions", OVERRIDE: "general", SOW: "special"}


class Drafter:
    """Leaves each clause as a format string, since numbers and cross-references come later."""

    def __init__(self, deal: Deal, plan: Plan, setting: Setting, profile: Profile, dice: Dice, *, test: bool) -> None:
        self.deal, self.plan, self.setting, self.profile = deal, plan, setting, profile
        self.dice, self.test = dice, test
        self.outline = Outline(deal, profile, dice)
        self.by_topic: dict[str, list[Clause]] = {}
        self.misfiled: list[tuple[str, Clause]] = []
        self.styles: list[str] = []
        self.cap_in_money = False

    def draft(self) -> None:
        self.describe_deal()
        chains, dice = self.plan.chains, self.dice
        for topic, entry in topics().items():
            if topic in chains:
                self.by_topic[topic] = self.draft_chain(entry, chains[topic])
            elif "near_misses" in entry and topic in self.deal.rules and dice.chance(NEAR_MISS):
                self.by_topic[topic] = [self.aside(topic, entry, "near_misses")]
        if self.profile.package:
            entry = wording("deal")["precedence"]
            self.by_topic["precedence"] = [self.aside("precedence", entry, "phrasings")]
        self.outline.fill(dice.between(*self.profile.words), self.misfiled)

    def describe_deal(self) -> None:
        triggers, kind = self.deal.triggers, self.deal.document_type
        holds = {
            **triggers,
            "goods_or_deliverables": triggers["goods_or_deliverables"] and not triggers["custom_work"],
            "annual_value": kind != "NDA",
        }
        # A denial is worth making only where the rule is checked, and makes sense only beside its subject.
        deniable = {
            "custom_work": kind == "MSA",
            "background_ip": triggers["custom_work"],
            "hosted_service": kind in ("MSA", "SLA"),
            "personal_data": kind != "PO",
        }
        for topic, entry in wording("deal").items():
            if holds.get(topic):
                self.by_topic[topic] = [self.aside(topic, entry, "phrasings")]
            elif deniable.get(topic):
                self.aside(topic, entry, "near_misses")

    def aside(self, topic: str, entry: dict[str, Any], kind: str) -> Clause:
        """A clause on a topic that states none of a rule's terms."""
        pick = self.dice.pick
        clause = Clause(pick(entry["headings"]), pick(forms(pick(entry[kind]))), topic)
        self.outline.add(entry.get("articles") or [entry["article"]], clause)
        return clause

    def draft_chain(self, entry: dict[str, Any], chain: list[Provision]) -> list[Clause]:
        dice, first = self.dice, chain[0]
        if first.place == DEFINITION:
            return self.define(entry, first)
        if first.place == EXHIBIT:
            clause = self.state(entry, first)
            self.outline.add([EXHIBIT], clause)
            return [self.pointer(entry, clause, dice.pick(wording("frames")["deferral"])), clause]
        yields = chain[-1].place == EXHIBIT
        body = self.state(entry, first, "yielding" if yields else None)
        alone = len(chain) == 1 and entry["article"] != MISCELLANY
        if alone and self.profile.misfiled and dice.chance(self.profile.misfiled):
            self.misfiled.append((entry["article"], body))
        else:
            self.outline.clauses[entry["article"]].append(body)
        clauses = [body]
        for provision in chain[1:]:
            frame = (
                None if provision.place in (EXHIBIT, SOW) else OVERRIDE if provision.place == OVERRIDE else "amendment"
            )
            clause = self.state(entry, provision, frame)
            if frame:
                clause.heading, clause.target = dice.pick(wording("frames")[f"{frame}_headings"]), body
            self.outline.add([ARTICLE_OF.get(provision.place, provision.place)], clause)
            clauses.append(clause)
        if yields:
            body.target = clauses[-1]
        return clauses

    def state(self, entry: dict[str, Any], provision: Provision, frame: str | None = None) -> Clause:
        dice, topic = self.dice, provision.topic
        value, values, phrasings = provision.terms[topic], entry.get("values", ()), entry["phrasings"]
        at = len(phrasings) - 1 if self.test and dice.chance(HELD_OUT) else int(dice.random() * (len(phrasings) - 1))
        self.styles.append(intern(f"{topic} {at + 1}"))
        template, worded = phrasings[at], self.figure_of(provision)
        if "net" in entry and value is not UNKNOWN and value not in WORKING_WEEKS and dice.chance(NET_TERMS):
            template, worded = dice.pick(entry["net"]), f"net {figure(float(value))}"
        variant = values.index(value) if value in values else 0
        text = dice.pick(forms(template, variant, opening=frame in (None, "amendment")))
        if frame:
            text = dice.pick(wording("frames")[frame]).replace("$target", "{target}").replace("$clause", text)
        elif self.profile.tails and "tails" in entry and dice.chance(self.profile.tails):
            text = f"{text} {unmarked(dice.pick(forms(dice.pick(entry['tails']), variant)))}"
        return Clause(dice.pick(entry["headings"]), text, topic, provision.terms, provision.rank, worded)

    def define(self, entry: dict[str, Any], provision: Provision) -> list[Clause]:
        """The figure goes to the definitions, and the clause uses its name."""
        dice, defined, term = self.dice, entry["defined"], main_term(provision.topic)
        text = f'"{defined["name"]}" means {dice.pick(defined["meanings"])}'
        terms = {term: provision.terms[term]}
        meaning = Clause(defined["name"], forms(text)[0], provision.topic, terms, figure=self.figure_of(provision))
        self.outline.add(["definitions"], meaning)
        if provision.topic != CAP:
            return [self.pointer(entry, meaning, dice.pick(defined["uses"])), meaning]
        use = self.state(entry, provision)
        use.terms = {name: value for name, value in provision.terms.items() if name != term}
        use.figure, use.target, use.stands_for = f"the {defined['name']}", meaning, True
        self.outline.add([entry["article"]], use)
        return [use, meaning]

    def pointer(self, entry: dict[str, Any], target: Clause, template: str) -> Clause:
        clause = Clause(
            self.dice.pick(entry["headings"]), forms(template)[0], target.topic, target=target, stands_for=True
        )
        self.outline.add([entry["article"]], clause)
        return clause

    def figure_of(self, provision: Provision) -> str:
        term = main_term(provision.topic)
        value, unit, dice = provision.terms[term], TERMS[term].unit, self.dice
        if value is UNKNOWN:
            return figures.REDACTED + {"percent": "%", "usd": ""}.get(unit, f" {unit}")
        if isinstance(value, str):
            return figures.law(value, dice) if term == "governing_law" else ""
        if unit == "days" and self.profile.mistyped and dice.chance(self.profile.mistyped):
            earlier_draft = dice.pick(
                [each for each in USUAL[unit] if value / 3 <= each <= value * 3 and each != value]
            )
            return figures.mistyped(value, earlier_draft, unit)
        if unit == "days":
            return figures.days(value, dice, notice=term != "payment_days", plain=self.profile.plain)
        if unit == "months":
            return "" if value == UNLIMITED else figures.months(value, dice)
        if unit == "percent":
            return f"{figure(value or dice.pick((99.5, 99.9, 99.95)))}%"
        if unit == "usd":
            return figures.money(value, "USD", dice)
        return self.cap(value) if unit else ""

    def cap(self, times: float) -> str:
        if self.profile.plain:
            return figures.multiple(times, self.dice)
        self.cap_in_money = self.plan.cap_in_money or times > MONTHS_OF_FEES or bool(times * 12 % 1)
        if self.cap_in_money:
            return figures.sum_of_money(times, self.setting.annual_value, self.setting.currency, self.dice)
        return figures.months_of_fees(times, self.dice)
