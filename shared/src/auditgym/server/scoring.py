"""Scores without a live episode. A worker process imports this, so it stays clear of the web frameworks."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from auditgym.agents import built_in, play, scripted
from auditgym.domain import Domain
from auditgym.errors import InputError
from auditgym.grading import PLACES
from auditgym.keys import TaskKey


def measure_baseline(domain: Domain[Any], agent: str, split: str, count: int) -> dict[str, float]:
    """A built-in agent's mean score on each task that the split has, and the mean of those as `average`."""
    scores: dict[str, list[float]] = {}
    for key in domain.keys((), split, count):
        scores.setdefault(key.task_id, []).append(play(domain.start(key), built_in(agent, domain, key)).score)
    if not scores:
        raise InputError(f"the {split} split has no tasks")
    means = {task_id: fmean(each) for task_id, each in scores.items()}
    return {name: round(mean, PLACES) for name, mean in (means | {"average": fmean(means.values())}).items()}


def replay(domain: Domain[Any], key: TaskKey, actions: Sequence[Any]) -> dict[str, Any]:
    """Grade a recorded play. One that stops early is graded as if it had then run out of steps."""
    episode = play(domain.start(key), scripted(actions))
    return {
        "score": episode.score,
        "grade": episode.result,
        "rewards": episode.rewards,
        "done": episode.steps <= len(actions),
        "task_key": key._asdict(),
    }
