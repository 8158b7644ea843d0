"""What an environment supplies: its tasks, how one is made, and how it is played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, ClassVar, Generic, NamedTuple

from auditgym.dice import Dice
from auditgym.episode import Action, CaseT, Episode, Observation
from auditgym.errors import InputError, brief, unknown
from auditgym.keys import MAX_INDEX, SPLITS, TaskKey
from auditgym.moves import Move
from auditgym.plugin import Plugin

CACHED_CASES = 256
ROTATION = 3

Play = Generator[Action, Observation, None]
Agent = Callable[[Observation], Play]
"""Given the first observation, yields actions and is sent the observation that follows each."""


class Task(NamedTuple):
    name: str
    max_steps: int
    description: str


class Domain(ABC, Generic[CaseT]):
    """One environment under one choice of options. A case is one task's facts, documents and answer, immutable."""

    plugin: ClassVar[Plugin]
    version: ClassVar[str]  # raise it whenever a released task or its grading changes
    move_type: ClassVar[type[Move]]
    tasks: Mapping[str, Task]
    unprompted: ClassVar[tuple[str, ...]] = ()  # observation fields that a model need not be shown

    def __init__(self, **options: str) -> None:
        """`options` are the plugin's, by name, as text. Those not set are absent."""
        self.options = options
        self.case: Callable[[TaskKey], CaseT] = lru_cache(CACHED_CASES)(self._make)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.options), ()

    @property
    def name(self) -> str:
        return self.plugin.name

    @abstractmethod
    def generate(self, key: TaskKey, dice: Dice) -> CaseT:
        """Sample the facts, run the rules on them and render the documents."""

    @abstractmethod
    def episode_type(self, task_id: str) -> type[Episode[CaseT, Any]]: ...

    @abstractmethod
    def oracle(self, case: CaseT) -> list[Action]:
        """The play that scores 1 and that no other play out-earns."""

    @abstractmethod
    def reference(self, observation: Observation) -> Play:
        """An agent that solves the task from its observations alone."""

    @abstractmethod
    def random_action(self, observation: Observation, dice: Dice) -> Action:
        """A well-formed action, chosen without reading the documents."""

    def doubts(self, observation: Observation) -> str | None:
        """For the hybrid agent: None if the reference agent is sure, or else what it did and did not make out."""
        raise InputError(f"{self.name} has no hybrid agent")

    def size(self, task_id: str, split: str) -> int | None:
        """How many tasks there are (the examples, or a user's own documents), or None if they never run out."""
        return 0 if split == "examples" else None

    def start(self, key: TaskKey, case: CaseT | None = None) -> Episode[CaseT, Any]:
        """A new episode. Whoever holds more cases than the cache does may pass the key's case."""
        case = self.case(key) if case is None else case
        return self.episode_type(key.task_id)(case, key, self.tasks[key.task_id].max_steps)

    def key(self, task_id: object = None, split: object = "train", index: object = 0) -> TaskKey:
        """Check a user's choice of task. Without `task_id` the index picks among the first three in turn."""
        if not isinstance(split, str) or split not in SPLITS:
            raise unknown("split", split, SPLITS)
        if type(index) is not int or not 0 <= index <= MAX_INDEX:
            raise InputError(f"index (or seed) must be a whole number from 0 to {MAX_INDEX}, not {brief(index)}")
        if task_id is None:
            return self._in_turn(split, index)
        if not isinstance(task_id, str) or task_id not in self.tasks:
            raise unknown("task_id", task_id, self.tasks)
        size = self.size(task_id, split)
        if size is not None and index >= size:
            raise InputError(f"no index {index}: the {split} split has {size} {task_id} tasks, counted from 0")
        return TaskKey(task_id, split, index)

    def keys(self, task_ids: Sequence[str], split: str, count: int, start: int = 0) -> list[TaskKey]:
        """`count` keys of each named task (of all, if none is named), or as many as the split has."""
        keys = []
        for task_id in dict.fromkeys(task_ids or self.tasks):
            if task_id not in self.tasks:
                raise unknown("task", task_id, self.tasks)
            size = self.size(task_id, split)
            stop = start + count if size is None else min(start + count, size)
            keys += [self.key(task_id, split, index) for index in range(start, stop)]
        return keys

    def listed(self, split: str) -> list[TaskKey] | None:
        """Every key of a split that runs out, with the tasks taken in turn; None for an endless one."""
        sizes = {task_id: self.size(task_id, split) for task_id in self.tasks}
        if None in sizes.values():
            return None
        keys = [TaskKey(task_id, split, index) for task_id, size in sizes.items() for index in range(size or 0)]
        return sorted(keys, key=lambda key: key.index)

    def _in_turn(self, split: str, index: int) -> TaskKey:
        keys = self.listed(split)
        if keys is None:
            names = list(self.tasks)[:ROTATION]
            return self.key(names[index % len(names)], split, index)
        if index >= len(keys):
            raise InputError(f"no index {index}: the {split} split has {len(keys)} tasks, counted from 0")
        return keys[index]

    def _make(self, key: TaskKey) -> CaseT:
        return self.generate(key, Dice(self.name, self.version, *key))
