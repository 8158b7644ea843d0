"""Two runs, compared on the tasks that both have scored."""

from statistics import fmean
from typing import NamedTuple

from auditgym.evaluation.estimates import Estimate, difference
from auditgym.evaluation.records import RunSettings
from auditgym.evaluation.summary import Summary
from auditgym.grading import PLACES

Trials = tuple[list[float], list[float]]


class Comparison(NamedTuple):
    name: str
    tasks: int
    first: float
    second: float
    gap: Estimate
    wins: int
    ties: int
    losses: int


def compare(first: Summary, second: Summary) -> tuple[list[Comparison], list[str]]:
    """A row for each kind of task and one for all; and the kinds whose like-named tasks are not the same tasks."""
    shared: dict[str, list[Trials]] = {}
    unlike = []
    for (env, task_id), tally in first.tallies.items():
        other = second.tallies.get((env, task_id))
        if other is None:
            continue
        if _origin(first.settings, env, task_id) != _origin(second.settings, env, task_id):
            unlike.append(f"{env} {task_id}")
        elif indexes := sorted(tally.scores.keys() & other.scores.keys()):
            shared[f"{env} {task_id}"] = [(tally.scores[index], other.scores[index]) for index in indexes]
    if len(shared) > 1:
        shared["All shared tasks"] = [pair for pairs in shared.values() for pair in pairs]
    return [_comparison(name, pairs) for name, pairs in shared.items()], unlike


def _origin(settings: RunSettings, env: str, task_id: str) -> tuple[object, ...]:
    environment = settings["environments"][env]
    return settings["split"], environment["version"], environment["options"], environment["tasks"][task_id]


def _comparison(name: str, pairs: list[Trials]) -> Comparison:
    firsts, seconds = ([fmean(trials) for trials in side] for side in zip(*pairs, strict=True))
    gaps = [round(first - second, PLACES) for first, second in zip(firsts, seconds, strict=True)]
    counts = sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps)
    return Comparison(name, len(pairs), fmean(firsts), fmean(seconds), difference(pairs), *counts)
