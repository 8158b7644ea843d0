"""Ordinary claims: drawn within a clause's scope, inside every limit, and with all the papers that they need."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import inf
from typing import Any, NamedTuple

from auditgym.dice import Dice
from compliance_env.facts import CABINS, Claim, Earlier, Paper
from compliance_env.generator.bills import bill_number, make_bill
from compliance_env.generator.wording import ANY_QUANTITY, JOURNEYS, MONTHLY, Setting, Trade, rounded
from compliance_env.rulebook.checks import minor
from compliance_env.rulebook.engine import Policy, Provision
from compliance_env.rulebook.schema import Range, When
from compliance_env.rulebook.scope import MINUTES_A_DAY, grade_span, time_span
from compliance_env.rulebook.terms import BILL_KINDS

YEAR = tuple(date(2026, 1, 20) + timedelta(days) for days in range(330))
ON_THE_BOUNDARY = 0.1
WITH_CLIENT = {"meal": 0.35, "entertainment": 1.0}
TRAVELLING = ("flight", "hotel", "travel")
AWAY = (*JOURNEYS, "hotel", "per_diem")
# How many days before a claim its maker was in each place, so that the lines of a report make an itinerary.
AT_HOME, ELSEWHERE, ABROAD = (tuple(map(timedelta, days)) for days in ((1, 2, 3, 7), (4, 5, 6), (8, 9, 10)))
LONG_AGO = tuple(map(timedelta, range(11, 56)))
PETTY_PAISE = 1_500_00
# The kinds of expense on which a check of any expense is most at home.
HAUNTS = {"ban": ("meal", "entertainment", "hotel"), "tip": ("meal", "cab"), "exchange_rate": ("meal", "cab", "hotel")}


class Person(NamedTuple):
    name: str
    grade: int
    role: str
    today: date
    cities: tuple[str, str]  # where they work, and where they have been lately


class Plan:
    """What the generator works out once about a policy."""

    def __init__(self, policy: Policy, setting: Setting) -> None:
        self.policy, self.setting, self.terms = policy, setting, policy.terms
        always = [p for p in policy.provisions if not p.tests and (p.clause.ban is True or p.kind == "escalate")]
        barred = {category for provision in always for category in provision.clause.when.category}
        self.ordinary = [key for key in setting.trades if key not in barred] or list(setting.trades)
        capped = {key for p in policy.provisions if p.kind == "cap" for key in p.clause.when.category}
        self.uncapped = [key for key in self.ordinary if key not in capped] or self.ordinary
        self.by_grade_alone = [p for p in policy.provisions if p.kind == "escalate" and _grade_alone(p.clause.when)]
        senior = {grade for p in self.by_grade_alone for grade in grade_span(p.clause.when, self.terms)}
        everyone = range(len(self.terms.grades))
        self.juniors = [grade for grade in everyone[:-1] if grade not in senior] or list(everyone)
        self._documents: dict[tuple[Provision, ...], tuple[list[str], set[str]]] = {}
        self.facts = {key: _facts_tested(policy.by_category[key], policy) for key in setting.trades}
        self.categories = {provision: self._categories(provision) for provision in policy.provisions}
        self.grades = {
            p: [grade for grade in self.juniors if grade in span] or list(span)
            for p in policy.provisions
            for span in [grade_span(p.clause.when, self.terms)]
        }

    def _categories(self, provision: Provision) -> Sequence[str]:
        when, trades = provision.clause.when, self.setting.trades
        floor, ceiling = when.amount.hundredths if when.amount else (0, inf)
        if when.category:
            return [key for key in when.category if trades[key].low * 2 <= ceiling] or when.category
        able = [key for key in self.ordinary if trades[key].billed and trades[key].high * 2 > floor]
        if provision.kind == "head_count":
            return [key for key in able if trades[key].topic.unit == "person"] or self.ordinary
        return (
            [key for key in able if trades[key].topic.kind in HAUNTS.get(provision.kind, ())] or able or self.ordinary
        )

    def documents_for(self, provisions: tuple[Provision, ...]) -> tuple[list[str], set[str]]:
        """The approvals and records that these provisions require, and the kinds of bill."""
        if (found := self._documents.get(provisions)) is None:
            kinds: dict[str, str] = {
                doc: self.policy.evidence.kinds[doc] for p in provisions for doc in p.clause.require or ()
            }
            signed = [document for document, kind in kinds.items() if kind not in BILL_KINDS]
            found = self._documents[provisions] = signed, set(kinds.values()).intersection(BILL_KINDS)
        return found

    def person(self, grade: int, dice: Dice) -> Person:
        role = dice.pick(self.terms.roles[grade] or ("Employee",))
        return Person(dice.pick(self.setting.names), grade, role, dice.pick(YEAR), dice.pick(self.setting.routes))


def _grade_alone(when: When) -> bool:
    return {name for name, value in vars(when).items() if value not in (None, ())} <= {"from_grade", "to_grade"}


def _facts_tested(provisions: Sequence[Provision], policy: Policy) -> set[str]:
    """The conditions, checks and kinds of document that these provisions use."""
    tested = {name for provision in provisions for name in provision.clause.when.model_fields_set}
    tested.update([policy.evidence.kinds[each] for provision in provisions for each in provision.clause.require or ()])
    return tested.union([provision.kind for provision in provisions])


class Drafter:
    def __init__(self, plan: Plan, person: Person, dice: Dice) -> None:
        self.plan, self.person, self.dice = plan, person, dice
        self.setting, self.terms = plan.setting, plan.terms

    def draft(self, provision: Provision, *, abroad: bool = False) -> Claim:
        """A claim in the provision's scope and within its limits, as yet without papers."""
        dice, when, person = self.dice, provision.clause.when, self.person
        category = dice.pick(self.plan.categories[provision])
        trade, tested = self.setting.trades[category], self.plan.facts[category]
        kind = trade.topic.kind
        if when.abroad is not None:
            abroad = when.abroad
        elif kind in TRAVELLING and "abroad" in tested and not when.tier:
            abroad = abroad or dice.chance(0.15)
        if abroad:
            trade = self.setting.trades_abroad[category]
        quantity = None
        if trade.quantities or "quantity" in tested:
            quantity = self._count(when.quantity, *(trade.quantities or ANY_QUANTITY))
        hours = self._count(when.hours, 1, 10 if kind == "flight" else 18) if "hours" in tested else None
        if kind == "per_diem" and hours and not when.quantity:
            quantity = 1
        client = dice.chance(WITH_CLIENT.get(kind, 0.0)) if when.client is None else when.client
        city = self._city(when, kind, abroad)
        day, submitted = self._dates(when, ABROAD if abroad else AT_HOME if city == person.cities[0] else ELSEWHERE)
        amount = self._amount(trade, when, quantity or 1)
        if quantity and trade.billed and not when.quantity:  # a clause's range of amounts can be far from the usual
            quantity = max(min(quantity, amount // trade.low), -(-amount // trade.high))
        claim = Claim(
            person.name,
            person.grade,
            category,
            amount,
            day,
            submitted,
            city,
            dice.pick(trade.merchants) if trade.billed or not tested.isdisjoint(BILL_KINDS) else None,
            abroad,
            client,
            self._minute(when) if kind == "cab" or "time" in tested else None,
            0 if kind == "flight" or "cabin" in tested else None,
            max(quantity, 2) if quantity and client and trade.topic.unit == "person" else quantity,
            hours,
            f"T-{dice.between(1000, 9999)}" if abroad and "trip_total" in tested else None,
        )
        return self._fitted(claim, trade) if "limit" in tested or "cap" in tested or "cabin" in tested else claim

    def papered(self, claim: Claim, **bill_options: Any) -> Claim:
        """The claim with every document that it needs, and a receipt in any case unless it is petty.

        Any of `make_bill`'s options, even `total=None`, gives a petty claim a receipt too.
        """
        signed, needs = self.plan.documents_for(tuple(self.plan.policy.in_scope(claim, "require")))
        papers = tuple([self.paper(claim, each) for each in signed]) if signed else ()
        trade, bill = self.setting.trades[claim.category or ""], None
        kept = trade.billed and (claim.amount * self.setting.rupees > PETTY_PAISE or self.dice.chance(0.4))
        if claim.merchant and (kept or bill_options or needs):
            bill = make_bill(claim, self.setting, self.dice, taxed="tax_invoice" in needs, **bill_options)
        return claim._replace(bill=bill, papers=papers) if bill or papers else claim

    def paper(self, claim: Claim, document: str) -> Paper:
        assert claim.category
        assert claim.day
        dice, person, top = self.dice, self.person, len(self.terms.grades) - 1
        if self.terms.documents[document].kind == "record":
            return Paper(document, person.name, person.grade, claim.category, claim.day, 0)
        grade = min(top, max(person.grade + 1, self.terms.signers[document]) + dice.pick((0, 0, 1, 2)))
        ceiling = claim.amount
        if claim.trip:
            ceiling += sum(each.amount for each in claim.history if each.trip == claim.trip)
        if dice.chance(0.8):
            ceiling = rounded(int(ceiling * (1 + 0.25 * dice.random())), up=True)
        return Paper(document, dice.pick(self.setting.names), grade, claim.category, claim.day, ceiling)

    def earlier(self, before: date) -> Earlier:
        """A past claim that has nothing to do with the one in hand."""
        dice = self.dice
        category = dice.pick(self.plan.uncapped)
        trade = self.setting.trades[category]
        units = dice.between(*trade.quantities) if trade.quantities else 1
        amount = self._between(trade.low * units, trade.high * units)
        merchant, number = (dice.pick(trade.merchants), bill_number(dice)) if trade.billed else (None, None)
        day = before - dice.pick(LONG_AGO)
        return Earlier(self.person.name, category, amount, day, merchant, number, None, dice.chance(0.85))

    def scaled(self, amount: int, low: float, high: float) -> int:
        step = self.setting.step
        return max(step, int(amount * (low + (high - low) * self.dice.random())) // step * step)

    def _amount(self, trade: Trade, when: When, units: int) -> int:
        dice, low, high = self.dice, trade.low * units, trade.high * units
        if span := when.amount or when.trip_total:
            least, most = span.hundredths
            if dice.chance(ON_THE_BOUNDARY):
                return self._edge(least, most)
            low, high = max(low, least), min(high, most)
            if low >= high:
                low, high = max(least, min(low, most) // 2), min(most, max(least * 2, high))
        return self._between(low, high)

    def _between(self, low: int, high: int) -> int:
        """A round amount, more often low than high."""
        step, draw = self.setting.step, self.dice.random()
        return min(high, -(-(low + int((high - low) * draw * draw)) // step) * step or step)

    def _edge(self, least: int, most: int) -> int:
        """The first or last round amount of a range."""
        step = self.setting.step
        edges = [-(-least // step) * step] * (least > 0) + [most // step * step] * (most < 10**15)
        return max(step, self.dice.pick(edges or [step]))

    def _count(self, span: Range | None, low: int, high: int) -> int:
        if span:
            least, most = span.hundredths
            low = max(1, -(-least // 100))
            high = max(low, min(most // 100, max(high, low * 2)))
        return self.dice.between(low, high)

    def _minute(self, when: When) -> int:
        start, length = time_span(when.time or "07:00-23:59")
        dice = self.dice
        offset = dice.pick((0, length)) if dice.chance(ON_THE_BOUNDARY) else dice.between(0, length)
        return (start + offset) % MINUTES_A_DAY

    def _dates(self, when: When, waits: Sequence[timedelta]) -> tuple[date, date]:
        wait = self.dice.pick(waits)
        day = self.person.today - wait
        if when.from_date or when.to_date:
            day = min(max(day, when.from_date or day), when.to_date or date.max)
        return day, day + wait

    def _city(self, when: When, kind: str, abroad: bool) -> str:
        cities: Sequence[str] = self.person.cities
        if abroad:
            foreign = self.setting.foreign_cities
            cities = (foreign[self.person.today.toordinal() % len(foreign)],)  # one trip abroad to a report
        elif kind in MONTHLY:
            cities = cities[:1]
        elif kind in AWAY:
            cities = cities[1:]
        if when.tier:
            cities = tuple(city for city in self.setting.cities if self.terms.tier(city) == when.tier) or cities
        return self.dice.pick(cities)

    def _fitted(self, claim: Claim, trade: Trade) -> Claim:
        ceilings, cabins = [], [len(CABINS) - 2]
        for provision in self.plan.policy.in_scope(claim, "limit", "cap", "cabin"):
            clause = provision.clause
            if provision.kind == "limit":
                ceilings.append(minor(clause.limit) * ((claim.quantity or 1) if clause.per else 1))
            elif provision.kind == "cap":
                ceilings.append(minor(clause.cap))
            elif clause.cabin:
                cabins.append(CABINS.index(clause.cabin))
        amount, ceiling = claim.amount, min(ceilings, default=claim.amount)
        if not trade.billed:
            amount = ceiling
        elif amount > ceiling:
            amount = min(ceiling, self.scaled(ceiling, 0.6, 1.05))
        cabin = claim.cabin if claim.cabin is None else self.dice.between(0, min(cabins))
        return claim if (amount, cabin) == (claim.amount, claim.cabin) else claim._replace(amount=amount, cabin=cabin)
