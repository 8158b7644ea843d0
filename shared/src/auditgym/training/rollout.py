"""One episode under a trainer: started from a dataset row, played in text, and graded as it stands."""

from collections.abc import Mapping
from math import fsum
from typing import Any, Protocol

from auditgym.domain import Domain
from auditgym.episode import Action
from auditgym.errors import InputError, brief, unknown
from auditgym.grading import PLACES
from auditgym.prompts import observation_text
from auditgym.training.rows import EPISODE_OVER, FORMAT_VERSION, task_digest

REWARDS = ("score", "return")
KEY_COLUMNS = ("task_id", "split", "index", "seed")


class Seat(Protocol):
    """A `Session`, or the framework's synchronous client. Each result has an `observation`, `reward` and `done`."""

    def reset(self, /, **arguments: Any) -> Any: ...

    def step(self, action: Action, /) -> Any: ...


class Rollout:
    def __init__(self, domain: Domain[Any], seat: Seat, row: Mapping[str, Any]) -> None:
        _check_row(domain, row)
        self.domain = domain
        self.seat = seat
        self.rewards: list[float] = []
        self.last = seat.reset(**{name: row[name] for name in KEY_COLUMNS if row.get(name) is not None})
        if row.get("task_digest") and row["task_digest"] != task_digest(self.last.observation):
            raise InputError(
                f"the prompt of this row shows another task than {domain.name} would grade: "
                "make the rows and play them with the same options, such as the policy"
            )

    def act(self, action: Action) -> str:
        """Take a step and return what the model is shown. It is never shown the grade."""
        if self.last.done:
            return EPISODE_OVER
        seen, self.last = self.last.observation, self.seat.step(action)
        self.rewards.append(self.last.reward)
        return EPISODE_OVER if self.last.done else observation_text(self.domain, self.last.observation, seen)

    def finish(self, reward: str) -> float:
        """The score or the return. Steps that the model left unused pass as empty actions, as they do in `eval`."""
        while not self.last.done:
            self.act({})
        return float(self.last.observation["score"]) if reward == "score" else round(fsum(self.rewards), PLACES)


def check_reward(reward: str) -> None:
    if reward not in REWARDS:
        raise unknown("reward", reward, REWARDS)


def _check_row(domain: Domain[Any], row: Mapping[str, Any]) -> None:
    if row.get("index") is None and row.get("seed") is None:
        raise InputError("each row needs an `index` (or `seed`), so that every rollout of a group plays the same task")
    if (row.get("format_version") or FORMAT_VERSION) > FORMAT_VERSION:
        raise InputError(f"this row has format version {row['format_version']}: upgrade auditgym to use it")
    if (row.get("env") or domain.name) != domain.name:
        raise InputError(f"a row of {brief(row['env'])} reached {domain.name}; for a mix, use environment_factories")
    if (row.get("env_version") or domain.version) != domain.version:
        raise InputError(
            f"this row is of {domain.name} version {row['env_version']}, whose tasks differ from those of the "
            f"installed version {domain.version}: export the rows again"
        )
