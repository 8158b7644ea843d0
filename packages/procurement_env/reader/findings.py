"""Verdicts from readings. A verdict stands only if every way of reading the text leads to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from procurement_env.policy.rules import Rule, Verdict
from procurement_env.policy.terms import UNKNOWN, Unknown, Value
from procurement_env.reader.reading import Reading
from procurement_env.reader.statements import Force, Statement


class Finding(NamedTuple):
    verdict: Verdict
    statement: Statement | None  # None if the text is silent
    trigger: Statement | None
    doubt: str | None = None  # why it is undetermined
    value: Value | None = None  # if there is just one, and not a range that falls on one side of the rule

    @property
    def is_stated(self) -> bool:
        return self.statement is not None and self.statement.force is Force.STATED


def finding(rule: Rule, readings: Sequence[Reading], *, complete: bool) -> Finding:
    each_way = [list(_findings(rule, reading, complete=complete)) for reading in readings]
    first = each_way[0][0]
    if any(each.verdict != first.verdict for each in each_way[0]):
        return first._replace(verdict="undetermined", doubt="the text can be read in more than one way")
    if any(each.verdict != first.verdict for found in each_way for each in found):
        return first._replace(verdict="undetermined", doubt="it depends on which party is the buyer; name ours")
    if first.verdict == "undetermined":
        return first._replace(doubt=_doubt(first))
    values = {each.statement.value for found in each_way for each in found if each.statement}
    value = values.pop() if len(values) == 1 else None
    return first._replace(value=None if value is UNKNOWN else value)


def likeliest(rule: Rule, reading: Reading) -> Finding:
    """For one who must answer: the text is taken as whole, and what cannot be made out as saying nothing."""
    said = {
        name: [each for each in reading.statements[name] if each.force > Force.MENTIONED]
        for name in (rule.term, rule.trigger)
        if name
    }
    return next(_findings(rule, reading._replace(statements=said), complete=True))


def _findings(rule: Rule, reading: Reading, *, complete: bool) -> Iterator[Finding]:
    triggers = reading.statements[rule.trigger] if rule.trigger else []
    trigger = min(
        triggers,
        key=lambda each: (each.value is not True, each.value is UNKNOWN, each.sentence.clause.document.kind != "DPA"),
        default=None,
    )
    deal: dict[str, Value | Unknown] = {}
    if rule.trigger and trigger and trigger.value is not None:
        deal[rule.trigger] = trigger.value
    statements = [each for each in reading.statements[rule.term] if not (complete and each.only_in_an_excerpt)]
    if not statements:
        yield Finding(rule.verdict(deal, complete=complete), None, trigger)
    for statement in statements:
        value = UNKNOWN if statement.leans_on_silence and not complete else statement.value
        terms = dict(deal) if value is None else {**deal, rule.term: value}
        if rule.trigger and rule.term in _SHOWS_ITS_TRIGGER and statement.force is Force.STATED:
            terms[rule.trigger] = True
        yield Finding(rule.verdict(terms, complete=complete or value is None), statement, trigger)


# A clause on the title to deliverables shows that there are some. An indemnity shows nothing about personal data.
_SHOWS_ITS_TRIGGER = (
    "deliverables_owner",
    "uptime_percent",
    "warranty_months",
    "background_licence",
    "service_credits",
)


def _doubt(found: Finding) -> str:
    if found.statement is None:
        unclear = found.trigger and found.trigger.value is UNKNOWN
        return (
            "it is not clear that the rule applies" if unclear else "this is only part of a contract, and silent on it"
        )
    if found.statement.leans_on_silence:
        return "the rest of the contract may say otherwise"
    if found.statement.value is not UNKNOWN:
        return "it is not clear that the rule applies"
    if "?" in found.statement.sentence.plain:
        return "a figure is redacted or left blank"
    return "the clause does not settle it: a figure, a party or a document that it rests on is not given"
