"""Where each term is stated, and what overrides what. The terms that govern follow from these provisions alone."""

from collections.abc import Mapping
from typing import NamedTuple

from auditgym.dice import Dice
from procurement_env.drafting.facts import PROJECT_TERMS, Deal
from procurement_env.drafting.library import topics
from procurement_env.drafting.profiles import Profile
from procurement_env.drafting.values import candidates
from procurement_env.policy.terms import CAP_TERMS, TERMS, UNKNOWN, UNLIMITED, Unknown, Value

BODY, DEFINITION, EXHIBIT, OVERRIDE, SOW = "body", "definition", "exhibit", "override", "SOW"
AMENDMENTS = ("Amendment 1", "Amendment 2")
RANKS = {BODY: 0, DEFINITION: 0, SOW: 1, EXHIBIT: 2, OVERRIDE: 3, AMENDMENTS[0]: 4, AMENDMENTS[1]: 5}
OUTRANKED = -1
CAP = "cap_protects"

# Terms whose wordings squarely contradict one another, so that one can override another.
OVERRIDABLE = (
    *PROJECT_TERMS, "renewal_notice_days", "convenience_notice_days", "governing_law", "dispute_forum",
    "assignment_needs_consent", "confidentiality_months", CAP,
)  # fmt: skip
SERVICE_LEVEL_TERMS = ("uptime_percent", "service_credits")
REVERSAL = 0.8
REDACTED_TERM = 0.4


class Provision(NamedTuple):
    """One statement of a topic. Of those on a topic, the highest rank governs."""

    topic: str
    terms: Mapping[str, Value | Unknown]
    place: str = BODY
    rank: int = 0


class Plan(NamedTuple):
    """`chains` has each topic's provisions, the body's first. A cap in money needs the annual value to judge it."""

    chains: dict[str, list[Provision]]
    sow_prevails: bool
    cap_in_money: bool
    redacted: bool


def plan_provisions(deal: Deal, profile: Profile, dice: Dice, *, scripted: bool = False) -> Plan:
    stated = deal.stated
    chains = {term: [Provision(term, {term: value})] for term, value in stated.items() if term != "cap_multiple"}
    if CAP in stated:
        chains[CAP] = [Provision(CAP, {term: stated[term] for term in CAP_TERMS})]
        del chains["liability_limited"]
    if profile.plain:
        return Plan(chains, False, False, False)
    plan = Plan(chains, dice.chance(0.5), not scripted and dice.chance(0.45), dice.chance(profile.redaction))
    twister = _Twister(deal, profile, plan, dice)
    if scripted:
        twister.mislead("deliverables_owner")
        return plan
    return twister.twist()


class _Twister:
    """Moves and overrides provisions. Every device touches rules that are kept as well as rules that are broken."""

    def __init__(self, deal: Deal, profile: Profile, plan: Plan, dice: Dice) -> None:
        self.deal, self.profile, self.plan, self.dice = deal, profile, plan, dice
        # The order of precedence does not rank an SLA, so what an SLA says is left alone.
        fixed = SERVICE_LEVEL_TERMS if profile.long else ()
        self.free = dice.shuffled(topic for topic in OVERRIDABLE if topic in plan.chains and topic not in fixed)

    def twist(self) -> Plan:
        profile, dice, chains = self.profile, self.dice, self.plan.chains
        if profile.precedence:
            self.span_documents()
        for topic in self.take(1.0, [topic for topic in self.free if not self.is_broken(topic)], most=1):
            self.mislead(topic, dice.pick((EXHIBIT, OVERRIDE)))
        for topic in self.take(profile.amendment, self.free):
            if profile.package and dice.chance(0.5):
                self.supersede(topic, AMENDMENTS[1])
                between = self.rival(chains[topic][-1], AMENDMENTS[0])
                if between.terms == chains[topic][0].terms:  # the second amendment restores what the first changed
                    chains[topic][0] = chains[topic][-1]._replace(place=BODY, rank=RANKS[BODY])
                chains[topic].insert(1, between)
            else:
                self.supersede(topic, AMENDMENTS[0])
        for topic in self.take(profile.defined, [topic for topic in self.free if self.is_definable(topic)]):
            chains[topic] = [chains[topic][0]._replace(place=DEFINITION)]
        for topic in self.take(profile.override * 0.6, self.free, most=1):
            self.supersede(topic, OVERRIDE)
        for topic in self.take(profile.exhibit * 0.6, self.free, most=1):
            if dice.chance(0.5):
                self.supersede(topic, EXHIBIT)
            else:
                chains[topic] = [chains[topic][0]._replace(place=EXHIBIT)]
        if self.plan.redacted and profile.package:
            met = [
                topic for topic in self.free if topic != CAP and self.is_definable(topic) and not self.is_broken(topic)
            ]
            for topic in self.take(REDACTED_TERM, met, most=1):
                chains[topic] = [Provision(topic, {topic: UNKNOWN})]
        return self.plan

    def span_documents(self) -> None:
        """Let the SOW and the MSA disagree, over one broken rule among others."""
        shared = [topic for topic in self.free if topic in PROJECT_TERMS]
        spanning = [topic for topic in shared if self.is_broken(topic)][:1]
        others = [topic for topic in shared if topic not in spanning][: self.dice.between(2, 3)]
        for topic in spanning + others:
            self.free.remove(topic)
            if self.plan.sow_prevails:
                self.supersede(topic, SOW)
            else:
                chain = self.plan.chains[topic]
                chain.append(self.rival(chain[0], SOW)._replace(rank=OUTRANKED))

    def take(self, chance: float, eligible: list[str], most: int = 0) -> list[str]:
        taken = eligible[: self.dice.between(1, most or self.profile.twists)] if self.dice.chance(chance) else []
        self.free = [topic for topic in self.free if topic not in taken]
        return taken

    def mislead(self, topic: str, place: str = EXHIBIT) -> None:
        """A red herring: the body seems to break the rule, and a later provision cures it."""
        self.supersede(topic, place, reversal=1.0)

    def supersede(self, topic: str, place: str, reversal: float = REVERSAL) -> None:
        final = self.plan.chains[topic][0]
        self.plan.chains[topic] = [self.rival(final, BODY, reversal), final._replace(place=place, rank=RANKS[place])]

    def rival(self, provision: Provision, place: str, reversal: float = REVERSAL) -> Provision:
        """Another value for the provision's term, mostly with the opposite verdict."""
        term = main_term(provision.topic)
        rule, value = self.deal.rules[term], provision.terms[term]
        met = (term in self.deal.broken) == self.dice.chance(reversal)
        for side in (met, not met):
            if others := [each for each in candidates(rule, met=side, plain=False) if each != value]:
                value = self.dice.pick(others)
                break
        return Provision(provision.topic, {**provision.terms, term: value}, place, RANKS[place])

    def is_broken(self, topic: str) -> bool:
        return main_term(topic) in self.deal.broken

    def is_definable(self, topic: str) -> bool:
        term = main_term(topic)
        return "defined" in topics()[topic] and bool(TERMS[term].unit) and self.deal.stated[term] not in (0, UNLIMITED)


def main_term(topic: str) -> str:
    """The term that a topic's figure states."""
    return "cap_multiple" if topic == CAP else topic
