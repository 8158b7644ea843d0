"""The reference agent. It knows a company's vocabulary and none of its rules: those it reads in what it is shown."""

from collections.abc import Generator, Sequence

from auditgym.domain import Play
from auditgym.episode import Action, Observation
from auditgym.values import decimal_text, minor_units
from compliance_env.facts import Claim
from compliance_env.reader.papers import PaperReader, cells_of
from compliance_env.rulebook.engine import Policy, Ruling
from compliance_env.rulebook.prose import Prose
from compliance_env.rulebook.schema import Rule
from compliance_env.rulebook.terms import Terms


def search(query: str) -> Action:
    return {"action_type": "SearchPolicy", "query": query}


def request(document: str) -> Action:
    return {"action_type": "RequestInformation", "message": f"Please send the {document}."}


def resolve(decision: str, reason: str = "As the policy says.", **more: object) -> Action:
    return {"action_type": "ResolveTicket", "decision": decision, "reason": reason, **more}


class Auditor:
    def __init__(self, terms: Terms, remembered: Policy | None = None) -> None:
        """Given a `remembered` policy, it applies that one and never looks at the policy in force."""
        self.terms, self.remembered = terms, remembered
        self.reader, self.prose = PaperReader(terms), Prose(terms)

    def __call__(self, observation: Observation) -> Play:
        if observation["claim_history"] is None:
            yield from self._report(observation)
        else:
            yield from self._ticket(observation)

    def _ticket(self, seen: Observation) -> Play:
        amount, form = minor_units(seen["amount"]) or 0, cells_of(seen["claim_details"])
        claim = self.reader.claim(seen["employee_name"], seen["employee_level"], amount, form, seen["description"])
        claim = self._with(claim._replace(history=self.reader.history(seen["claim_history"])), seen["documents"])
        may_ask = "The file is final" not in seen["instructions"]
        policy = yield from self._learn(seen, [claim], steps_kept=1 + may_ask)
        ruling = policy.rule_on(claim, part_payment=False)
        if may_ask and ruling.decision != "Approve" and (document := ruling.cure()):
            reply = yield request(self.terms.document_names[document])
            ruling = policy.rule_on(self._with(claim, reply["env_message"]), part_payment=False)
        yield resolve(ruling.decision or "Reject", _reason(ruling))

    def _report(self, seen: Observation) -> Play:
        reader, bills = self.reader, self.reader.bills(seen["documents"])
        lines = []
        for number, row in enumerate(seen["claim_details"].splitlines(), 1):
            form = cells_of(row)
            amount = reader.money(form["Amount"])
            line = reader.claim(seen["employee_name"], seen["employee_level"], amount, form, form["Note"])
            lines.append(line._replace(bill=bills.get(number)))
        policy = yield from self._learn(seen, lines, steps_kept=3)
        history = reader.history((yield request("claim history"))["env_message"])
        papers = reader.papers((yield request("approvals"))["env_message"])
        ruling, _ = policy.rule_on_report([line._replace(history=history, papers=papers) for line in lines])
        cited = [policy.rules[number].id if self.remembered else number for number in ruling.rules]
        amount_due = decimal_text(ruling.payable)
        yield resolve(ruling.decision or "Reject", _reason(ruling), rule_ids=cited, approved_amount=amount_due)

    def _learn(
        self, seen: Observation, lines: Sequence[Claim], steps_kept: int
    ) -> Generator[Action, Observation, Policy]:
        if self.remembered:
            return self.remembered
        if seen["policy_rules"] is not None:
            return Policy(self.terms, self.prose.read(seen["policy_rules"]))
        names = dict.fromkeys(self.terms.topics[line.category].name for line in lines if line.category)
        query = ", ".join([*names, "general"])
        rules: list[Rule] = []
        for page in range(1, seen["max_steps"] - steps_kept + 1):
            found = (yield search(f"{query} page {page}" if page > 1 else query))["env_message"]
            rules += self.prose.read(found)
            if f"page {page + 1}" not in found:
                break
        return Policy(self.terms, rules)

    def _with(self, claim: Claim, text: str) -> Claim:
        bill = self.reader.bills(text).get(1, claim.bill)
        return claim._replace(bill=bill, papers=claim.papers + self.reader.papers(text))


def _reason(ruling: Ruling) -> str:
    return f"Under rule {', '.join(map(str, ruling.rules))}." if ruling.rules else "No rule is broken."
