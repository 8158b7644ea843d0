"""A drafted contract: its clauses, the terms that each states, and the terms that govern."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from procurement_env.policy.terms import Terms, Unknown, Value


@dataclass(slots=True, eq=False)
class Clause:
    """A numbered clause. It is filled in while the contract is drafted, and never changed afterwards.

    Of the clauses that state a term, the one of highest `rank` governs. `text` and `shown` (as laid out on the page)
    carry the marks of `drafting.templates`. `target` is the clause that this one refers to; `stands_for` is set where
    this one leaves its whole content to that clause.
    """

    heading: str
    text: str
    topic: str = ""
    terms: Terms | None = None
    rank: float = 0
    figure: str = ""
    target: "Clause | None" = None
    stands_for: bool = False
    document: str = ""
    article: str = ""
    number: str = ""
    shown: str = ""

    @property
    def citation(self) -> str:
        return f"{self.document} {self.number}" if self.article else f"{self.document}, Section {self.number}"


@dataclass(slots=True)
class Contract:
    """One document or a package. `by_topic` has the clauses that bear on each topic, near misses included."""

    text: str
    document_type: str
    titles: Mapping[str, str]
    article_count: int
    clause_count: int
    by_topic: Mapping[str, list[Clause]]
    triggers: Mapping[str, bool]
    supplier_names: tuple[str, ...]
    buyer_names: tuple[str, ...]
    annual_value: int
    cap_in_money: bool
    styles: list[str]


def governing(clauses: Iterable[Clause]) -> dict[str, Clause]:
    """For each stated term, the clause that governs it."""
    ranked = sorted((clause for clause in clauses if clause.terms), key=lambda clause: clause.rank)
    return {term: clause for clause in ranked for term in clause.terms or ()}


def terms_of(governed: Mapping[str, Clause], triggers: Mapping[str, bool]) -> dict[str, Value | Unknown]:
    return {**triggers, **{term: clause.terms[term] for term, clause in governed.items() if clause.terms}}
