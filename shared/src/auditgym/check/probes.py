"""What an environment tells `check` about itself."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar, Generic

from auditgym.check.variations import Variation
from auditgym.domain import Agent, Domain
from auditgym.episode import Action, CaseT

Features = dict[str, str | float]


class Probes(ABC, Generic[CaseT]):
    evidence: ClassVar[tuple[str, ...]]
    """Observation fields that the agent is meant to read. Only their sizes count as surface, and they hide nothing."""

    identifiers: ClassVar[tuple[str, ...]] = ()
    """Observation fields, such as a ticket number, that do not make two tasks different."""

    silent: ClassVar[bool] = False
    """Whether rewards before the end are promised to be the same for right and wrong values."""

    def __init__(self, domain: Domain[CaseT]) -> None:
        self.domain = domain

    def limit(self, task_id: str) -> float:
        """The most that a cheat may average, as a score and as a share of the oracle's return."""
        return 0.10

    @abstractmethod
    def cheats(self, task_id: str) -> Mapping[str, Agent]:
        """Agents that never read for meaning, beyond the library's: idle, random, commonest answer, repetition."""

    @abstractmethod
    def graded(self, task_id: str) -> Mapping[str, Variation]:
        """How to corrupt and respell each graded value of the oracle's play, by its key at any depth."""

    def wrong_plays(self, case: CaseT) -> Iterable[tuple[str, list[Action]]]:
        """Named plays that must score under 1, beyond those that `graded` yields."""
        return ()

    def right_plays(self, case: CaseT) -> Iterable[tuple[str, list[Action]]]:
        """Named plays that must score 1, beyond those that `graded` yields: one more look-up, another order."""
        return ()

    @abstractmethod
    def labels(self, case: CaseT) -> Mapping[str, str]:
        """What a shortcut would try to predict. Every case of a task has the same keys."""

    def plain_facts(self, case: CaseT) -> Features:
        """Facts that rightly bear on the labels. Without any, the classifier is held to the majority answer."""
        return {}

    def surface(self, case: CaseT) -> Features:
        """What must carry no signal (layout, order of sections), beyond the field sizes and values `check` sees."""
        return {}

    @abstractmethod
    def secrets(self, case: CaseT) -> Iterable[str]:
        """Parts of the answer that no field outside `evidence` may hold before the end, unless the agent sent them."""

    @abstractmethod
    def styles(self, case: CaseT) -> Iterable[str]:
        """Names of the phrasings and layouts that the case uses."""

    @abstractmethod
    def rules(self, task_id: str) -> Collection[str]:
        """The rules or discrepancy types that this task must show both broken and kept."""

    @abstractmethod
    def broken(self, case: CaseT) -> Mapping[str, bool]:
        """For each rule or discrepancy type that bears on the case, whether it is broken."""
