"""A rulebook drawn anew for one expert task: the company's rules at other figures, and a rule against each fraud."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any, get_args

from auditgym.dice import Dice
from compliance_env.facts import CABINS
from compliance_env.generator.drafts import AWAY, Plan
from compliance_env.generator.wording import DEARER_ABROAD, data, rounded
from compliance_env.rulebook.engine import Policy
from compliance_env.rulebook.schema import OTHER_TIER, Clause, Effect, Range, Rule, Verified, When

KEPT, MOST_KEPT = 0.85, 28
FACTORS = tuple(map(Decimal, ("0.5", "0.6", "0.7", "0.8", "1.2", "1.4", "1.6", "2")))
DEADLINES = (21, 30, 45, 60, 90)
TIPS = (5, 10, 12, 15, 20)
NEXT_BAND, CABIN_UP = 1.35, 0.3
CENT = Decimal("0.01")
WITHOUT_FIGURES = {"duplicate": Clause(duplicate=True), **{each: Clause(verify=each) for each in get_args(Verified)}}


def _round(minor: float) -> Decimal:
    return Decimal(rounded(int(minor))).scaleb(-2)


def _subject(rule: Rule) -> str:
    """Rules on one category are kept or dropped together, or a ladder would lose a rung."""
    return next(iter(rule.clauses[0].when.category), rule.id)


def _leading_to(effect: Effect | None, clause: Clause) -> Clause:
    return clause if effect == clause.breach else clause.model_copy(update={"breach": effect})


class Variant:
    def __init__(self, base: Plan, dice: Dice) -> None:
        self.base, self.dice, self.terms = base, dice, base.terms
        self._factors: dict[tuple[str, ...], Decimal] = {}
        self._hours_shift = dice.between(-2, 1)
        self._cabin_up = dice.chance(CABIN_UP)
        self.senior = dice.between(
            min(len(self.terms.grades) // 2 + 1, len(self.terms.grades) - 1), len(self.terms.grades) - 1
        )

    def policy(self, effects: Mapping[str, Effect]) -> Policy:
        """`effects` says what a breach leads to, for the kinds of check on which that is not the usual."""
        dice, replaced = self.dice, {provision.rule for provision in self.base.by_grade_alone}
        own = [rule for number, rule in self.base.policy.rules.items() if number not in replaced]
        subjects = {subject: dice.chance(KEPT) for subject in dict.fromkeys(map(_subject, own))}
        kept = [rule for rule in own if subjects[_subject(rule)]]
        rules = [(rule, tuple(map(self._redrawn, rule.clauses))) for rule in dice.sample(kept, MOST_KEPT)]
        taken = {rule.id for rule, _ in rules}
        for name, clauses in self._additions([clause for _, each in rules for clause in each]):
            rule = Rule(id=f"{name}_rule" if name in taken else name, title=data("titles")[name], clauses=clauses)
            rules.append((rule, clauses))
        drawn = []
        for number, (rule, clauses) in enumerate(dice.shuffled(rules), 1):
            clauses = tuple([_leading_to(effects.get(each.check), each) for each in clauses])
            drawn.append(rule.model_copy(update={"number": number, "clauses": clauses}))
        return Policy(self.terms, drawn)

    def _redrawn(self, clause: Clause) -> Clause:
        """Clauses on one category move together, so that a ladder of thresholds keeps its order and has no gaps."""
        dice, when = self.dice, clause.when
        factor = self._factors.setdefault(when.category[:1], dice.pick(FACTORS))
        scope: dict[str, Any] = {}
        for name in ("amount", "trip_total"):
            if span := getattr(when, name):
                ends = {end: (at * factor).quantize(CENT) for end, at in span.model_dump(exclude_none=True).items()}
                scope[name] = Range.model_construct(**ends)
        if when.time:
            clocks = [f"{(int(end[:2]) + self._hours_shift) % 24:02d}{end[2:]}" for end in when.time.split("-")]
            scope["time"] = "-".join(clocks)
        changes: dict[str, Any] = {"when": when.model_copy(update=scope)} if scope else {}
        for name in ("limit", "cap", "split"):
            if figure := getattr(clause, name):
                changes[name] = max(CENT, (figure * factor).quantize(CENT))
        for name, choices in (("deadline", DEADLINES), ("tip", TIPS)):
            if getattr(clause, name) is not None:
                changes[name] = dice.pick(choices)
        if self._cabin_up and clause.cabin and clause.cabin != "business":
            changes["cabin"] = CABINS[CABINS.index(clause.cabin) + 1]
        return clause.model_copy(update=changes) if changes else clause

    def _additions(self, clauses: list[Clause]) -> Iterator[tuple[str, tuple[Clause, ...]]]:
        dice, terms, trades = self.dice, self.terms, self.base.setting.trades
        kinds = {clause.check for clause in clauses}
        priced = {key for clause in clauses if clause.limit or clause.cap for key in clause.when.category}
        billed = [key for key in self.base.ordinary if trades[key].billed] or self.base.ordinary
        free = dice.shuffled(key for key in self.base.ordinary if key not in priced)
        approvals = terms.documents_of("approval")
        required = {document for clause in clauses for document in clause.require or ()}
        yield "seniority", (Clause(when=When(from_grade=terms.grades[self.senior]), escalate=True),)
        if by_unit := [key for key in free if trades[key].topic.unit]:
            yield "unit_limits", tuple(clause for key in by_unit for clause in self._limits(key))
        flat = [key for key in free if not trades[key].topic.unit]
        if "cap" not in kinds or (flat and dice.chance(0.5)):
            key = flat.pop() if flat else dice.pick(billed)
            yield "budget", (Clause(when=When(category=(key,)), cap=self._price(key), per="month"),)
        if flat:
            yield "claim_limits", tuple(clause for key in flat[:2] for clause in self._limits(key))
        if approvals and (required.isdisjoint(approvals) or dice.chance(0.5)):
            key = dice.pick(billed)
            when = When(category=(key,), amount=Range(above=self._price(key) / 2 // CENT * CENT))
            yield "prior_approval", (Clause(when=when, require=(dice.pick(approvals),)),)
        if terms.goods and not any(isinstance(clause.ban, tuple) for clause in clauses):
            yield "banned_goods", (Clause(ban=tuple(terms.goods)),)
        if "split" not in kinds:  # a rule against splitting needs a limit for the split to dodge
            local = [key for key in billed if trades[key].topic.kind not in AWAY] or billed
            key = dice.pick([key for key in flat[2:] if key in local] or local)
            when, most = When(category=(key,)), self._price(key)
            yield "split", (Clause(when=when, limit=most), Clause(when=when, split=most))
        stock = {
            "deadline": Clause(deadline=dice.pick(DEADLINES), unless=dice.pick(approvals) if approvals else None),
            "tip": Clause(tip=dice.pick(TIPS)),
            **WITHOUT_FIGURES,
        }
        yield from ((kind, (clause,)) for kind, clause in stock.items() if kind not in kinds)

    def _price(self, category: str) -> Decimal:
        trade = self.base.setting.trades[category]
        return _round(trade.low + (trade.high - trade.low) * (0.3 + 0.5 * self.dice.random()))

    def _limits(self, category: str) -> list[Clause]:
        """One limit, or rising ones: by city tier where there are tiers, or else by grade. Hotels cost more abroad."""
        dice, terms, topic = self.dice, self.terms, self.terms.topics[category]
        scopes: list[dict[str, object]] = [{}]
        if terms.tiers and dice.chance(0.5):
            scopes = [{"tier": tier} for tier in (OTHER_TIER, *reversed(terms.tiers))]
        elif self.senior > 1 and dice.chance(0.6):
            cut = dice.between(1, self.senior - 1)
            scopes = [{"to_grade": terms.grades[cut - 1]}, {"from_grade": terms.grades[cut]}]
        lowest = float(self._price(category)) * 100
        prices = [_round(lowest * NEXT_BAND**band) for band in range(len(scopes))]
        if topic.kind == "hotel" and self.base.setting.indian:
            scopes = [*[scope | {"abroad": False} for scope in scopes], {"abroad": True}]
            prices.append(_round(lowest * DEARER_ABROAD["hotel"]))
        return [
            Clause(when=When.model_validate({"category": category, **scope}), limit=price, per=topic.unit)
            for scope, price in zip(scopes, prices, strict=True)
        ]
