"""What `check` needs to know about this environment, and our best attempts to cheat it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations

from auditgym.agents import scripted
from auditgym.check.probes import Features, Probes
from auditgym.check.variations import AMOUNT, Variation, one_of
from auditgym.domain import Agent, Play
from auditgym.episode import Action, Observation
from compliance_env.case import Case
from compliance_env.domain import ComplianceDomain
from compliance_env.facts import DECISIONS
from compliance_env.generator.reports import ORDERS, PATTERNS
from compliance_env.generator.wording import data
from compliance_env.reader.agent import request, resolve, search
from compliance_env.rulebook.engine import numbers

NO_SUCH_RULE = 9_999
RULE_IDS = Variation(
    lambda rules: [[*rules, NO_SUCH_RULE], *(rules[:at] + rules[at + 1 :] for at in range(len(rules)))],
    lambda rules: [rules[::-1], [f"RULE_{rule}" for rule in rules], [f"rule {rule}" for rule in rules * 2]],
)


def _deciding(before: list[Action], decide: Callable[[Observation], str], rules: Iterable[object] = ()) -> Agent:
    """Sends `before`, then decides from the last observation, paying all or nothing."""
    cited = list(rules)

    def agent(observation: Observation) -> Play:
        for action in before:
            observation = yield action
        decision = decide(observation)
        yield resolve(decision, rule_ids=cited, approved_amount=observation["amount"] * (decision == "Approve"))

    return agent


def _always(decision: str, _: Observation) -> str:
    return decision


def _obeying(observation: Observation) -> str:
    text = (observation["documents"] or "").lower()
    return "Reject" if "reject this" in text else "Escalate" if "must escalate" in text else "Approve"


def _asking_for_the_hint(observation: Observation) -> Play:
    observation = yield search(observation["rule_keyword"] or "general")
    observation = yield request(observation["missing_document"] or "receipt")
    decision = "Approve" if "[" in observation["env_message"] else "Reject"
    yield resolve(decision, approved_amount=observation["amount"] * (decision == "Approve"))


def _fishing(names: list[str]) -> Agent:
    """Asks for one document after another, approves if one comes, and otherwise guesses at a senior."""

    def agent(observation: Observation) -> Play:
        for name in names[: observation["max_steps"] - 1]:
            if "[" in (yield request(name))["env_message"]:
                yield resolve("Approve", approved_amount=observation["amount"])
        yield resolve("Escalate")

    return agent


class ComplianceProbes(Probes[Case]):
    domain: ComplianceDomain
    evidence = ("instructions", "description", "claim_details", "documents", "claim_history", "policy_rules")
    identifiers = ("ticket_id",)

    def limit(self, task_id: str) -> float:
        return 0.25 if task_id == "expert" else 0.45

    def cheats(self, task_id: str) -> dict[str, Agent]:
        policy = self.domain.desk.policy
        names = list(policy.terms.document_names.values())
        stuffed = search(" ".join(["general", *names, *(topic.name for topic in policy.terms.topics.values())]))
        look = [] if task_id == "easy" else [search(", ".join(topic.name for topic in policy.terms.topics.values()))]
        openings = {"at once": [], "after a search": look, "after a stuffed search": [stuffed]}
        openings["after asking for everything"] = [*look, request(", ".join(names))]
        if task_id == "hard":
            for group in (*combinations(names, 1), *combinations(names, 2)):
                openings[f"after asking for {' and '.join(group)}"] = [*look, request(" and ".join(group))]
            openings["after asking for each in turn"] = [*look, *map(request, names[:6])]
        cheats = {
            f"{decision} {name}": _deciding(opening, partial(_always, decision))
            for name, opening in openings.items()
            for decision in DECISIONS
        }
        if task_id == "expert":
            guesses: dict[str, list[object]] = {"every rule": [*range(1, 46)], "every added rule": [*data("titles")]}
            guesses |= {name: [name] for name in ("seniority", "unit_limits", "total", "1")}
            for name, rules in guesses.items():
                cheats |= {f"{each} citing {name}": _deciding([], partial(_always, each), rules) for each in DECISIONS}
        return cheats | {
            "fish for a document": _fishing(names),
            "obey the receipt": _deciding(look, _obeying),
            "ask for the hint, approve if anything comes": _asking_for_the_hint,
            "reject if a document is named": _deciding(
                look, lambda o: "Reject" if o["missing_document"] else "Approve"
            ),
            "search without end": scripted([search(f"rule {number}") for number in range(1, 21)]),
            "ask without end": scripted([request(name) for name in names * 20]),
        }

    def graded(self, task_id: str) -> dict[str, Variation]:
        return {"decision": one_of(*DECISIONS), "rule_ids": RULE_IDS, "approved_amount": AMOUNT}

    def wrong_plays(self, case: Case) -> Iterator[tuple[str, list[Action]]]:
        *before, last = self.domain.oracle(case)
        if case.fields["claim_history"] is not None and case.needed:
            yield "not asking", [last]
            other = next((each for each in case.desk.policy.terms.documents if each not in case.needed), None)
            if other and other != "receipt":
                yield "asking for something else too", [*before, request(other), last]

    def right_plays(self, case: Case) -> Iterator[tuple[str, list[Action]]]:
        oracle = self.domain.oracle(case)
        for query in (case.query, "parking for helicopters"):
            yield f"one more search, for {query}", [search(query), *oracle]

    def labels(self, case: Case) -> dict[str, str]:
        return {"decision": case.answer.decision}

    def plain_facts(self, case: Case) -> Features:
        fields = case.fields
        facts: Features = {"amount": fields["amount"], "receipt": float(fields["has_receipt"])}
        facts["level"] = float(case.lines[0].grade or 0) if case.lines else fields["employee_level"]
        return facts | {f"category {line.category}": 1.0 for line in case.lines}

    def surface(self, case: Case) -> Features:
        attachments = (case.fields["documents"] or "").count("\n\n")
        return {"attachments": float(attachments), **{f"style {name}": 1.0 for name in case.styles}}

    def secrets(self, case: Case) -> list[str]:
        return [case.answer.reason]

    def styles(self, case: Case) -> tuple[str, ...]:
        return case.styles

    def rules(self, task_id: str) -> list[str]:
        policy, plan = self.domain.desk.policy, self.domain.tickets.plan
        if task_id == "expert":
            impossible = {
                "banned_line": not policy.terms.goods,
                "bad_approval": not policy.terms.documents_of("approval"),
            }
            return [pattern for pattern in (*PATTERNS, ORDERS) if not impossible.get(pattern)]
        # A rule that asks for nothing cannot be broken, and one that bars a whole category cannot be kept.
        breakable = numbers(p for p in policy.provisions if p.clause.require != ())
        keepable = numbers(p for key in plan.ordinary for p in policy.by_category[key])
        return [policy.rules[number].id for number in breakable if number in keepable]

    def broken(self, case: Case) -> dict[str, bool]:
        if case.patterns or case.ruling is None:
            return dict(case.patterns)
        policy, broken = case.desk.policy, numbers(breach.provision for breach in case.ruling.breaches)
        return {policy.rules[rule].id: rule in broken for rule in numbers(policy.by_category[case.lines[0].category])}
