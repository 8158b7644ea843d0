"""The one rule engine: labels, the reference agent and `audit` all get their decisions here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from compliance_env.facts import Claim, Decision, Earlier
from compliance_env.rulebook.checks import COMPILERS, Check, Evidence
from compliance_env.rulebook.schema import Clause, Effect, Rule
from compliance_env.rulebook.scope import Test, tests_of
from compliance_env.rulebook.terms import Terms

_RULE = attrgetter("rule")


@dataclass(frozen=True, slots=True, eq=False)
class Provision:
    """A clause, compiled."""

    rule: int
    clause: Clause
    kind: str
    effect: Effect
    tests: tuple[Test, ...]
    check: Check


class Breach(NamedTuple):
    provision: Provision
    cures: tuple[str, ...]  # the documents that would put it right, if any would


class Ruling(NamedTuple):
    """`rules` are those that decide: the broken ones or, on a claim paid in full, those written for its category."""

    decision: Decision | None
    payable: int
    rules: tuple[int, ...]
    breaches: tuple[Breach, ...]
    applied: tuple[Provision, ...]
    missing: tuple[str, ...] = ()

    def cure(self) -> str | None:
        """A document worth asking for: none is, if a deciding fault is one that no document cures."""
        deciding = [breach for breach in self.breaches if breach.provision.rule in self.rules]
        return deciding[0].cures[0] if deciding and all(breach.cures for breach in deciding) else None


def numbers(provisions: Iterable[Provision]) -> tuple[int, ...]:
    return tuple(sorted(set(map(_RULE, provisions))))


class Policy:
    def __init__(self, terms: Terms, rules: Sequence[Rule]) -> None:
        self.terms = terms
        self.rules = {rule.number or at: rule for at, rule in enumerate(rules, 1)}
        self.citations = {number: f"rule {number} ({rule.title})" for number, rule in self.rules.items()}
        clauses = [(number, clause, clause.check) for number, rule in self.rules.items() for clause in rule.clauses]
        self.evidence = Evidence(terms, [kind for _, _, kind in clauses])
        self.provisions = tuple(
            Provision(
                number,
                clause,
                kind,
                clause.effect,
                tuple(tests_of(clause.when, terms)),
                COMPILERS[kind](clause, terms, self.evidence),
            )
            for number, clause, kind in clauses
        )
        self.by_category = {
            category: tuple(p for p in self.provisions if category in (p.clause.when.category or (category,)))
            for category in (*terms.topics, None)
        }

    def in_scope(self, claim: Claim, *kinds: str) -> list[Provision]:
        """The provisions of these kinds that surely apply."""
        found = []
        for provision in self.by_category[claim.category]:
            if provision.kind not in kinds:
                continue
            for test in provision.tests:
                if test(claim) is not True:
                    break
            else:
                found.append(provision)
        return found

    def rule_on(self, claim: Claim, *, part_payment: bool = True) -> Ruling:
        """Escalation comes first, then refusal, then trimming. Without `part_payment`, a claim to trim is refused."""
        applied, breaches, missing = [], [], [] if claim.category else ["category"]
        payable, may_escalate = claim.amount, False
        for provision in self.by_category[claim.category]:
            unknown: str | None = None
            for test in provision.tests:
                if (holds := test(claim)) is False:
                    break
                if holds is not True:
                    unknown = holds
            else:
                if unknown is None:
                    applied.append(provision)
                if (allowed := provision.check(claim)) is None:
                    continue
                waiver = provision.clause.unless
                if (waived := waiver is not None and self.evidence.holds(claim, waiver)) is True:
                    continue
                if unknown is None and waived is False and isinstance(allowed, int):
                    breaches.append(Breach(provision, self._cures(provision, claim)))
                    payable = min(payable, allowed if part_payment and provision.effect == "trim" else 0)
                else:
                    missing += [fact for fact in (unknown, allowed, waived is None and waiver) if isinstance(fact, str)]
                    may_escalate |= provision.effect == "escalate"
        broken = [breach.provision for breach in breaches] if breaches else []
        decision: Decision | None
        if broken and (escalating := [provision for provision in broken if provision.effect == "escalate"]):
            decision, payable, broken = "Escalate", 0, escalating
        elif broken and not payable and not may_escalate:
            decision = "Reject"
        elif missing:
            return Ruling(None, 0, numbers(broken), tuple(breaches), tuple(applied), tuple(dict.fromkeys(missing)))
        else:
            decision = "Approve"
            broken = broken or [p for p in applied if p.clause.when.category and p.kind != "ban"]
        return Ruling(decision, payable, numbers(broken), tuple(breaches), tuple(applied))

    def rule_on_report(self, lines: Sequence[Claim]) -> tuple[Ruling, list[Ruling]]:
        """The ruling on a whole report, and on each line. A line counts as history for those below it."""
        above: list[Earlier] = []
        rulings = []
        for line in lines:
            rulings.append(ruling := self.rule_on(line._replace(history=(*line.history, *above))))
            above.append(line.as_earlier(ruling.payable, paid=ruling.payable > 0))
        breaches = tuple(breach for ruling in rulings for breach in ruling.breaches)
        applied = tuple(provision for ruling in rulings for provision in ruling.applied)
        broken = [breach.provision for breach in breaches]
        final: tuple[tuple[Effect, Decision], ...] = (("escalate", "Escalate"), ("reject_report", "Reject"))
        for effect, decision in final:
            if deciding := numbers(provision for provision in broken if provision.effect == effect):
                return Ruling(decision, 0, deciding, breaches, applied), rulings
        payable = sum(ruling.payable for ruling in rulings)
        return Ruling("Approve" if payable else "Reject", payable, numbers(broken), breaches, applied), rulings

    def _cures(self, provision: Provision, claim: Claim) -> tuple[str, ...]:
        clause = provision.clause
        if clause.require:
            return tuple([each for each in clause.require if self.evidence.holds(claim, each) is False])
        return (clause.unless,) if clause.unless else ()
