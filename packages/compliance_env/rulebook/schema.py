"""The rulebook format. docs/rulebooks.md describes it for those who write one."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from auditgym.files.settings import Settings
from auditgym.values import code

OTHER_TIER = "other"
CHECKS = ("require", "ban", "limit", "cap", "cabin", "deadline", "tip", "split", "duplicate", "verify", "escalate")
PERIODS = ("month", "year")
MARKS = frozenset(",;:|()[]{}\n")

Kind = Literal[
    "meal", "entertainment", "cab", "transit", "flight", "train", "hotel", "travel", "utilities", "phone",
    "supplies", "software", "training", "gift", "shopping", "mileage", "per_diem", "other",
]  # fmt: skip
Effect = Literal["trim", "refuse", "reject_report", "escalate"]
Verified = Literal["total", "arithmetic", "description", "exchange_rate", "head_count"]
Place = tuple[str | int, ...]


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple | bool) else [value]


def _spelt(value: object) -> object:
    """YAML reads a grade or a tier called 3 as a number."""
    return str(value) if type(value) is int else value


def _plain(name: str) -> str:
    """The prose of a rule sets its parts off with the marks that a name may not hold."""
    if not MARKS.isdisjoint(name):
        raise ValueError("a name is one line, with none of , ; : | or brackets")
    return name


Name = Annotated[str, StringConstraints(min_length=1, max_length=80), AfterValidator(_plain), BeforeValidator(_spelt)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
Figure = Annotated[Decimal, Field(ge=0, lt=10**12, decimal_places=2)]
Positive = Annotated[Figure, Field(gt=0)]
Clock = Annotated[str, StringConstraints(pattern=r"^([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-3]):[0-5]\d$")]


class Range(Settings):
    at_least: Figure | None = None
    above: Figure | None = None
    at_most: Figure | None = None
    below: Figure | None = None

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        low, high = self.hundredths
        if low > high or not self.model_fields_set:
            raise ValueError("give at_least or above, at_most or below, with some figure between them")
        return self

    @cached_property
    def hundredths(self) -> tuple[int, int]:
        """The least and the most that the range holds."""
        lows = [int(at * 100) + gap for at, gap in ((self.at_least, 0), (self.above, 1)) if at is not None]
        highs = [int(at * 100) - gap for at, gap in ((self.at_most, 0), (self.below, 1)) if at is not None]
        return max(lows, default=0), min(highs, default=10**20)


class When(Settings):
    category: Names = ()
    abroad: bool | None = None
    client: bool | None = None
    amount: Range | None = None
    trip_total: Range | None = None
    quantity: Range | None = None
    hours: Range | None = None
    time: Clock | None = None
    tier: Name | None = None
    from_grade: Name | None = None
    to_grade: Name | None = None
    from_date: date | None = None
    to_date: date | None = None


class Clause(Settings):
    when: When = Field(default_factory=When)
    require: Names | None = None
    ban: Annotated[Literal[True] | tuple[Name, ...] | None, BeforeValidator(_listed)] = None
    limit: Positive | None = None
    cap: Positive | None = None
    per: Name | None = None
    cabin: Literal["economy", "premium economy", "business"] | None = None
    deadline: Annotated[int, Field(ge=1, le=3650)] | None = None
    tip: Annotated[int, Field(ge=0, le=100)] | None = None
    split: Positive | None = None
    duplicate: Literal[True] | None = None
    verify: Verified | None = None
    escalate: Literal[True] | None = None
    unless: Name | None = None
    breach: Effect | None = None

    @model_validator(mode="after")
    def _one_check(self) -> Self:
        if sum(getattr(self, name) is not None for name in CHECKS) != 1:
            raise ValueError(f"give exactly one of: {', '.join(CHECKS)}")
        if self.cap is not None and self.per not in PERIODS:
            raise ValueError("a cap needs `per: month` or `per: year`")
        if self.per is not None and self.cap is None and self.limit is None:
            raise ValueError("`per` goes with a limit or a cap")
        if self.breach == "trim" and not self.trimmable:
            raise ValueError("only a limit, cap, tip, total or exchange rate can be trimmed")
        if self.escalate and self.breach not in (None, "escalate"):
            raise ValueError("`escalate` takes no other `breach`")
        return self

    @cached_property
    def check(self) -> str:
        return self.verify or next(name for name in CHECKS if getattr(self, name) is not None)

    @property
    def trimmable(self) -> bool:
        return self.check in ("limit", "cap", "tip", "total", "exchange_rate")

    @property
    def effect(self) -> Effect:
        return self.breach or ("escalate" if self.escalate else "trim" if self.trimmable else "refuse")


class Rule(Settings):
    id: Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,60}$")]
    title: Name
    number: Annotated[int, Field(ge=1, le=9999)] | None = None
    keywords: Names = ()
    clauses: Annotated[tuple[Clause, ...], Field(min_length=1)]

    @model_validator(mode="before")
    @classmethod
    def _lone_clause(cls, data: Any) -> Any:
        """A rule of one clause may give that clause's fields as its own."""
        if not isinstance(data, dict) or "clauses" in data:
            return data
        own = {name: value for name, value in data.items() if name in cls.model_fields}
        # A misspelt name goes with the clause, so that it is reported rather than the check that it fails to give.
        clause = Clause.model_validate({name: value for name, value in data.items() if name not in own})
        return own | {"clauses": [clause]}


class Category(Settings):
    name: Name | None = None
    like: Kind | None = None
    unit: Name | None = None
    typical: tuple[Positive, Positive] | None = None
    words: Names = ()
    merchants: Names = ()
    items: Names = ()


class Document(Settings):
    kind: Literal["receipt", "tax_invoice", "approval", "record"]
    name: Name | None = None
    signer: Name | None = None
    words: Names = ()


class Goods(Settings):
    name: Name | None = None
    items: Names = ()
    lookalikes: Names = ()


class Rulebook(Settings):
    format: Literal[1]
    company: Annotated[str, StringConstraints(min_length=1, max_length=200)]
    currency: Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{3}$", to_upper=True)]
    grades: Annotated[dict[Name, Names], Field(min_length=2)]
    cities: Names = ()
    tiers: dict[Name, Names] = Field(default_factory=dict)
    categories: Annotated[dict[Name, Category | None], Field(min_length=1)]
    documents: dict[Name, Document] = Field(default_factory=dict)
    goods: dict[Name, Goods | None] = Field(default_factory=dict)
    rules: Annotated[tuple[Rule, ...], Field(min_length=1, max_length=500)]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        faults = [
            InitErrorDetails(type=PydanticCustomError("rulebook", "{why}", {"why": why}), loc=place, input=None)
            for place, why in self._faults()
        ]
        if faults:
            raise ValidationError.from_exception_data("rulebook", faults)
        return self

    def _faults(self) -> Iterator[tuple[Place, str]]:
        for name, document in self.documents.items():
            yield from _unknown(("documents", name, "signer"), "grade", [document.signer], list(self.grades))
        for name, goods in self.goods.items():
            if name != "alcohol" and not (goods and goods.items):
                yield ("goods", name), "list some `items`, as a bill would print them"
        taken: set[str] = set()
        for at, rule in enumerate(self.rules):
            for label in (rule.id, str(rule.number or at + 1)):
                if code(label) in taken:
                    yield ("rules", at), f"{label} already names another rule"
                taken.add(code(label))
            for index, clause in enumerate(rule.clauses):
                place = ("rules", at, "clauses", index) if len(rule.clauses) > 1 else ("rules", at)
                yield from self._clause_faults(clause, place)

    def _clause_faults(self, clause: Clause, place: Place) -> Iterator[tuple[Place, str]]:
        when, grades = clause.when, list(self.grades)
        yield from _unknown((*place, "when", "category"), "category", list(when.category), list(self.categories))
        yield from _unknown((*place, "when"), "grade", [when.from_grade, when.to_grade], grades)
        yield from _unknown((*place, "when", "tier"), "tier", [when.tier], [*self.tiers, OTHER_TIER])
        yield from _unknown((*place, "require"), "document", list(clause.require or ()), list(self.documents))
        signed = [name for name, each in self.documents.items() if each.kind in ("approval", "record")]
        yield from _unknown((*place, "unless"), "approval or record", [clause.unless], signed)
        if isinstance(clause.ban, tuple):
            yield from _unknown((*place, "ban"), "goods", list(clause.ban), list(self.goods))
        ends = [grades.index(grade) for grade in (when.from_grade, when.to_grade) if grade in grades]
        if ends != sorted(ends):
            yield (*place, "when"), "from_grade is above to_grade; grades are listed lowest first"
        if clause.limit is not None and clause.per is not None and not when.category:
            yield (*place, "per"), "a limit per unit needs `when.category`"
        if clause.limit is not None and clause.per in (*PERIODS, "week"):
            yield (*place, "per"), "a total over a period is a `cap`, per month or year"


def _unknown(place: Place, kind: str, given: list[str | None], known: list[str]) -> Iterator[tuple[Place, str]]:
    for name in given:
        if name is not None and name not in known:
            yield place, f"unknown {kind} {name!r}; this rulebook has: {', '.join(known) or 'none'}"
