"""One player's seat at an environment: the same object behind in-process use, WebSocket and HTTP."""

from collections.abc import Iterator
from itertools import count
from secrets import token_hex
from typing import Any

from auditgym.domain import Domain
from auditgym.episode import Episode, Observation, Step, news
from auditgym.errors import InputError, NoEpisodeError, unknown
from auditgym.keys import TaskKey

RESET_ARGUMENTS = ("task_id", "split", "index", "seed", "episode_id", "lean")
MAX_EPISODE_ID = 255


class Session:
    __slots__ = ("_episode_id", "_seen", "domain", "episode", "indexes")

    def __init__(self, domain: Domain[Any], indexes: Iterator[int] | None = None) -> None:
        """`indexes` feeds resets that name no index; a server shares one among its sessions."""
        self.domain = domain
        self.indexes = indexes or count()
        self.episode: Episode[Any, Any] | None = None
        self._episode_id: str | None = None
        self._seen: Observation | None = None  # the last observation, in a lean episode

    def reset(self, /, **arguments: object) -> Step:
        """Start the task named by `task_id`, `split` and `index` (or `seed`).

        `episode_id` names the episode. With `lean`, observations hold only what is new, for callers that show
        a model each one whole.
        """
        # A refused reset must not leave the old episode in place for the next step to be graded on.
        self.episode = self._episode_id = None
        for name in arguments:
            if name not in RESET_ARGUMENTS:
                raise unknown("reset argument", name, RESET_ARGUMENTS)
        episode_id = arguments.get("episode_id")
        if episode_id is not None and not (isinstance(episode_id, str) and 0 < len(episode_id) <= MAX_EPISODE_ID):
            raise InputError(f"episode_id must be text of 1 to {MAX_EPISODE_ID} characters")
        if not isinstance(lean := arguments.get("lean", False), bool):
            raise InputError("lean must be true or false")
        self._seen = {} if lean else None
        self.episode = self.domain.start(self._choose(arguments))
        self._episode_id = episode_id
        return self._shown(Step(self.episode.observe(), None, False))

    def step(self, action: object) -> Step:
        if self.episode is None:
            raise NoEpisodeError("no episode is running here: call reset first, and again after a lost connection")
        return self._shown(self.episode.step(action))

    @property
    def episode_id(self) -> str | None:
        if self._episode_id is None and self.episode is not None:
            self._episode_id = token_hex(16)
        return self._episode_id

    def state(self) -> dict[str, Any]:
        if self.episode is None:
            return {"episode_id": None, "step_count": 0}
        return {
            "episode_id": self.episode_id,
            "step_count": self.episode.steps,
            "task_id": self.episode.key.task_id,
            **self.episode.state_fields(),
        }

    def _shown(self, step: Step) -> Step:
        if self._seen is not None:
            self._seen, step.observation = step.observation, news(step.observation, self._seen, self.domain.unprompted)
        return step

    def _choose(self, arguments: dict[str, object]) -> TaskKey:
        task_id, split = arguments.get("task_id"), arguments.get("split")
        index, seed = arguments.get("index"), arguments.get("seed")
        if split is None:
            split = "train"
        if index is None:
            index = seed
        elif seed is not None and seed != index:
            raise InputError("seed is another name for index: give one of them")
        if index is None:
            first = self.domain.key(task_id, split)
            size = self.domain.size(first.task_id, first.split)
            if size is not None and task_id is None:
                size = len(self.domain.listed(first.split) or ())
            index = next(self.indexes) % size if size else next(self.indexes)
        return self.domain.key(task_id, split, index)
