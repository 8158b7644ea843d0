"""The episode loop. A domain says what a move does; this counts steps, charges mistakes and ends the episode."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from auditgym.errors import Mistake
from auditgym.grading import PLACES, Grade
from auditgym.keys import TaskKey
from auditgym.moves import Move

CaseT = TypeVar("CaseT")
MoveT = TypeVar("MoveT", bound=Move)

Observation = dict[str, Any]
Action = dict[str, Any]


def news(observation: Observation, previous: Observation | None, left_out: Collection[str]) -> Observation:
    """The fields worth showing to one who has seen `previous`: those set and changed, and any error."""
    seen = (previous or {}) | {"error": None}
    return {
        name: value
        for name, value in observation.items()
        if value is not None and value != "" and value != seen.get(name) and name not in left_out
    }


@dataclass(slots=True)
class Step:
    """What a reset or a step returns, in the shape that it has on the wire."""

    observation: Observation
    reward: float | None
    done: bool


class Episode(ABC, Generic[CaseT, MoveT]):
    """One play of one case. Cases are cached and shared, so an episode never changes its case."""

    move_type: type[MoveT]
    mistake_penalty: ClassVar[float] = 0.1

    def __init__(self, case: CaseT, key: TaskKey, max_steps: int) -> None:
        self.case = case
        self.key = key
        self.max_steps = max_steps
        self.steps = 0
        self.moves: list[MoveT | None] = []  # None where the action was malformed
        self.rewards: list[float] = []
        self.paid = 0.0  # rewards so far, leaving out the penalties for mistakes
        self.finished = False  # the agent ended it; an episode that ran out of steps is done but not finished
        self.error: str | None = None
        self.result: Grade | None = None
        self.begin()

    def begin(self) -> None:
        """Set up what the domain tracks during an episode."""

    @abstractmethod
    def act(self, move: MoveT) -> float:
        """Apply a move and return its reward. Set `finished` to end; raise `Mistake` before changing anything."""

    @abstractmethod
    def grade(self) -> Grade:
        """Grade the play as it stands. Called once, at the end."""

    @abstractmethod
    def view(self) -> Observation:
        """The domain's observation fields, as a new dict of JSON values that shares nothing mutable with the case."""

    def state_fields(self) -> dict[str, Any]:
        """The domain's state fields. Like `view`, they must not give the answer away before `done`."""
        return {}

    def last_reward(self, reward: float, result: Grade) -> float:
        """The reward of the last step, given that of its move. By default it settles the return to the score."""
        return result["score"] - self.paid

    @property
    def done(self) -> bool:
        return self.result is not None

    @property
    def score(self) -> float:
        if self.result is None:
            raise RuntimeError("an episode has no score before it ends")
        return self.result["score"]

    def observe(self) -> Observation:
        observation = self.view()
        result = self.result
        observation["error"] = self.error
        observation["score"] = result and result["score"]
        observation["grade"] = result
        observation["task_key"] = result and self.key._asdict()
        return observation

    def step(self, action: object) -> Step:
        if self.result is not None:
            return Step({**self.observe(), "error": "the episode is over; call reset to start another"}, 0.0, True)
        move: MoveT | None
        try:
            move = self.move_type.parse(action, self.key.task_id)
            reward, penalty, self.error = self.act(move), 0.0, None
            move.metadata.clear()  # unbounded and unused, so not worth holding
        except Mistake as mistake:
            move, reward, penalty, self.error = None, 0.0, self.mistake_penalty, str(mistake)
        self.steps += 1
        self.moves.append(move)
        if self.finished or self.steps >= self.max_steps:
            self.result = self.grade()
            reward = self.last_reward(reward, self.result)
        self.paid += reward
        reward = round(max(-1.0, reward - penalty), PLACES) + 0.0  # the addition turns -0.0 into 0.0
        self.rewards.append(reward)
        return Step(self.observe(), reward, self.result is not None)
