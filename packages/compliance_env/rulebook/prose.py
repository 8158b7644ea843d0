"""Rules as prose, and prose back into rules. One table of phrases serves both ways, so the two cannot disagree."""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from auditgym.values import amount
from compliance_env.rulebook import checks
from compliance_env.rulebook.schema import Clause, Range, Rule
from compliance_env.rulebook.terms import Terms

ANY_EXPENSE = "any expense"
BOUNDS = {"at_least": "at least", "above": "more than", "at_most": "at most", "below": "less than"}
EFFECTS = {
    "trim": "Pay only up to that amount.",
    "refuse": "A claim in breach is refused.",
    "reject_report": "A breach rejects the whole report.",
    "escalate": "A claim in breach is escalated.",
}
SET_PHRASES: dict[tuple[str, object], str] = {
    ("abroad", True): "on international travel",
    ("abroad", False): "within the country",
    ("client", True): "with a client present",
    ("client", False): "without a client present",
    ("require", ()): "no receipt or other document is needed",
    ("ban", True): "nothing is reimbursed",
    ("escalate", True): "escalate to senior review, whatever else is right or wrong",
    ("duplicate", True): (
        "a claim must not duplicate an earlier one, by employee, amount and expense date or by anyone's merchant and "
        "bill number (an earlier claim that was rejected does not count)"
    ),
    ("verify", "total"): "the amount claimed may not exceed the total of a receipt in the same currency",
    ("verify", "arithmetic"): (
        "a receipt's lines, tax and tip, less any discount, must add up to its total within 1.00, and any GSTIN on it "
        "must have 15 characters"
    ),
    ("verify", "description"): (
        f"the receipt must bear the claim out, with a date within {checks.DAYS_OFF} days, a time within "
        f"{checks.MINUTES_OFF} minutes and the same class of travel"
    ),
    ("verify", "exchange_rate"): (
        f"a claim more than {checks.RATE_TOLERANCE_PERCENT}% above a foreign receipt's value at the reference rate is "
        "a breach, and only that value is allowed"
    ),
    ("verify", "head_count"): "the number of people claimed for may not exceed the number on the receipt",
}

_RULE = re.compile(r"^Rule (\d+) \(([^()\n]+)\)\n((?:- .+\n?)+)", re.MULTILINE)
_CLAUSE = re.compile(
    rf"- For (?P<when>.+?): (?P<check>.+?)(?: per (?:calendar )?(?P<per>[^,;:]+?))?"
    rf"(?:; (?P<unless>[^,;:]+) waives this)?\.(?: (?P<effect>{'|'.join(map(re.escape, EFFECTS.values()))}))?"
)
_FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")
_BOUND = re.compile(rf"({'|'.join(BOUNDS.values())}) \D*({_FIGURE.pattern})")


class Slot(NamedTuple):
    """How a value is written into a phrase and read out of it."""

    write: Callable[[Any], str] = str
    read: Callable[[str], Any] = str


def _figure(text: str) -> Decimal | None:
    return amount(_FIGURE.findall(text)[0])


def _names(names: Mapping[str, str], joint: str) -> Slot:
    keys = {name: key for key, name in names.items()}
    pattern = re.compile("|".join(map(re.escape, sorted(keys, key=len, reverse=True))))
    return Slot(
        lambda chosen: joint.join(names[key] for key in chosen),
        lambda text: tuple(keys[name] for name in pattern.findall(text)),
    )


def _ranges(write: Callable[[Decimal], str]) -> Slot:
    keys = {words: key for key, words in BOUNDS.items()}

    def written(span: Range) -> str:
        ends = [(words, getattr(span, key)) for key, words in BOUNDS.items()]
        return " and ".join(f"{words} {write(end)}" for words, end in ends if end is not None)

    return Slot(written, lambda text: {keys[words]: _figure(end) for words, end in _BOUND.findall(text)})


class Prose:
    def __init__(self, terms: Terms) -> None:
        money = Slot(lambda figure: terms.money(checks.minor(figure)), _figure)
        self._categories = _names({key: topic.name for key, topic in terms.topics.items()}, " or ")
        self._documents = _names(terms.document_names, " and ")
        self._conditions = {
            "amount": ("costing {}", _ranges(money.write)),
            "trip_total": ("on a trip where these together cost {}", _ranges(money.write)),
            "quantity": ("for a quantity of {}", _ranges(str)),
            "hours": ("lasting {} hours", _ranges(str)),
            "time": ("starting in the hours {}", Slot()),
            "tier": ("in cities of the tier {}", Slot()),
            "from_grade": ("by staff at {} or above", Slot()),
            "to_grade": ("by staff at {} or below", Slot()),
            "from_date": ("dated {} or later", Slot()),
            "to_date": ("dated {} or earlier", Slot()),
        }
        self._checks = {
            "require": ("{} must be on file", self._documents),
            "ban": ("the bill must not include any {}, even in part", _names(terms.goods_names, " or ")),
            "limit": ("the limit is {}", money),
            "cap": ("an employee's paid claims may together come to {}", money),
            "cabin": ("the highest class allowed is {}", Slot()),
            "deadline": ("the claim must be submitted within {} days of the expense", Slot()),
            "tip": ("a tip may add up to {}% to the rest of the bill", Slot()),
            "split": ("a second claim at one merchant on one day must not take their sum past {}", money),
        }

    def write(self, number: int, rule: Rule) -> str:
        return "\n".join([f"Rule {number} ({rule.title})", *map(self._write_clause, rule.clauses)])

    def read(self, text: str) -> list[Rule]:
        """The rules that a text sets out, such as a page of search results."""
        return [
            Rule(
                id=f"rule_{number}",
                number=int(number),
                title=title,
                clauses=tuple(map(self._read_clause, body.splitlines())),
            )
            for number, title, body in _RULE.findall(text)
        ]

    def _write_clause(self, clause: Clause) -> str:
        subject = self._categories.write(clause.when.category) or ANY_EXPENSE
        text = f"- For {', '.join([subject, *_phrases(vars(clause.when), self._conditions)])}: "
        text += next(_phrases(vars(clause), self._checks))
        if clause.per:
            text += f" per {'calendar ' if clause.cap else ''}{clause.per}"
        if clause.unless:
            text += f"; {self._documents.write([clause.unless])} waives this"
        return text + ("." if clause.escalate or clause.require == () else f". {EFFECTS[clause.effect]}")

    def _read_clause(self, line: str) -> Clause:
        parts = _CLAUSE.fullmatch(line)
        if parts is None:
            raise ValueError(f"not a clause: {line!r}")
        subject, *conditions = parts["when"].split(", ")
        when = dict(_meaning(condition, self._conditions) for condition in conditions)
        when["category"] = () if subject == ANY_EXPENSE else self._categories.read(subject)
        check, value = _meaning(parts["check"], self._checks)
        unless = parts["unless"] and self._documents.read(parts["unless"])[0]
        breach = next((effect for effect, words in EFFECTS.items() if words == parts["effect"]), None)
        fields = {"when": when, check: value, "per": parts["per"], "unless": unless, "breach": breach}
        return Clause.model_validate(fields)


def _phrases(values: Mapping[str, Any], table: Mapping[str, tuple[str, Slot]]) -> Iterator[str]:
    for name, value in values.items():
        if value is None:
            continue
        if isinstance(value, bool | str | tuple) and (name, value) in SET_PHRASES:
            yield SET_PHRASES[name, value]
        elif name in table:
            template, slot = table[name]
            yield template.format(slot.write(value))


def _meaning(phrase: str, table: Mapping[str, tuple[str, Slot]]) -> tuple[str, Any]:
    for meaning, words in SET_PHRASES.items():
        if words == phrase:
            return meaning
    for name, (template, slot) in table.items():
        before, after = template.split("{}")
        if phrase.startswith(before) and phrase.endswith(after):
            return name, slot.read(phrase.removeprefix(before).removesuffix(after))
    raise ValueError(f"not a phrase of a rule: {phrase!r}")
