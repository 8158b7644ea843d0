"""What the checks share: the tasks under test, and the form of a finding."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Any, NamedTuple

from auditgym.agents import play, scripted
from auditgym.check.probes import Probes
from auditgym.domain import Agent, Domain
from auditgym.episode import Action, Episode
from auditgym.keys import TaskKey

FULL_COUNT = 1_000
STANDARD_ERRORS = 3.5


class Finding(NamedTuple):
    check: str
    measure: str
    figure: float
    bound: str  # "at least" or "at most"
    limit: float
    example: str | None  # a failing case; None if the check passed
    note: str = ""

    @property
    def passed(self) -> bool:
        return self.example is None


def at_least(check: str, measure: str, figure: float, limit: float, example: str, note: str = "") -> Finding:
    return Finding(check, measure, figure, "at least", limit, None if figure >= limit else example, note)


def at_most(check: str, measure: str, figure: float, limit: float, example: str, note: str = "") -> Finding:
    return Finding(check, measure, figure, "at most", limit, None if figure <= limit else example, note)


def none_of(check: str, measure: str, faults: list[str], note: str = "") -> Finding:
    return at_most(check, measure, len(faults), 0, faults[0] if faults else "", note)


def luck(deviation: float, count: int) -> float:
    """How far a sound task's mean may stray past a limit that was set for 1,000 tasks. From 1,000 up, not at all."""
    return STANDARD_ERRORS * deviation * max(0.0, 1 / sqrt(count) - 1 / sqrt(FULL_COUNT))


def named(key: TaskKey) -> str:
    return f"{key.split} index {key.index}"


class Item(NamedTuple):
    key: TaskKey
    case: Any
    oracle: list[Action]


@dataclass
class Trial:
    """One task of one environment, on the keys that it is checked with."""

    probes: Probes[Any]
    task_id: str
    split: str
    keys: list[TaskKey]

    @property
    def domain(self) -> Domain[Any]:
        return self.probes.domain

    @cached_property
    def items(self) -> list[Item]:
        cases = map(self.domain.case, self.keys)
        return [Item(key, case, self.domain.oracle(case)) for key, case in zip(self.keys, cases, strict=True)]

    @cached_property
    def oracle_plays(self) -> list[Episode[Any, Any]]:
        return [self.play(item, scripted(item.oracle)) for item in self.items]

    def start(self, item: Item) -> Episode[Any, Any]:
        return self.domain.start(item.key, item.case)

    def play(self, item: Item, agent: Agent) -> Episode[Any, Any]:
        return play(self.start(item), agent)

    def score(self, item: Item, actions: list[Action]) -> float:
        return self.play(item, scripted(actions)).score
