"""No agent that leaves the documents unread does well."""

from collections import Counter
from collections.abc import Iterator
from math import fsum, sqrt
from statistics import fmean
from typing import NamedTuple

import orjson

from auditgym.agents import random_agent, scripted
from auditgym.check.trial import Finding, Trial, at_most, luck, named, none_of
from auditgym.dice import Dice
from auditgym.domain import Agent, Play
from auditgym.episode import Observation

ROUNDING = 1e-4
STUDIED = 50


class _Outcome(NamedTuple):
    score: float
    total: float


def shortcuts(trial: Trial) -> Iterator[Finding]:
    cheats = {**_common_cheats(trial), **trial.probes.cheats(trial.task_id)}
    outcomes = {name: _outcomes(trial, agent) for name, agent in cheats.items()}
    oracle = [fsum(episode.rewards) for episode in trial.oracle_plays]
    limit = trial.probes.limit(trial.task_id)
    limit += luck(sqrt(limit * (1 - limit)), len(oracle))
    measures = {
        "best cheat's score": {name: [each.score for each in plays] for name, plays in outcomes.items()},
        "best cheat's share of return": {
            name: [each.total / (fmean(oracle) or 1.0) for each in plays] for name, plays in outcomes.items()
        },
    }
    for measure, figures in measures.items():
        name, values = max(figures.items(), key=lambda pair: fmean(pair[1]))
        example = f"{name!r} gets {max(values):.2f} on {named(trial.keys[values.index(max(values))])}"
        yield at_most("no shortcut", measure, fmean(values), limit, example, f"{name}, of {len(cheats)}")
    richer = [
        f"{name!r} earns {outcome.total:.3f} on {named(key)}, where the oracle earns {best:.3f}"
        for name, plays in outcomes.items()
        for key, outcome, best in zip(trial.keys, plays, oracle, strict=True)
        if outcome.total > best + ROUNDING
    ]
    yield none_of("no shortcut", "plays that out-earn the oracle", richer)


def _outcomes(trial: Trial, agent: Agent) -> list[_Outcome]:
    episodes = (trial.play(item, agent) for item in trial.items)
    return [_Outcome(episode.score, fsum(episode.rewards)) for episode in episodes]


def _common_cheats(trial: Trial) -> dict[str, Agent]:
    domain, dice = trial.domain, Dice("cheats", trial.task_id)
    # The commonest answer is learnt on other tasks, so that no task is credited for its own answer.
    studied = domain.keys([trial.task_id], "train", max(STUDIED, len(trial.keys) // 5), start=len(trial.keys))
    plays = Counter(orjson.dumps(domain.oracle(domain.case(key))) for key in studied or trial.keys)
    endings = Counter(orjson.dumps(orjson.loads(actions)[-1]) for actions in plays.elements())
    commonest = orjson.loads(plays.most_common(1)[0][0])

    def repeat_first(observation: Observation) -> Play:
        while True:
            yield commonest[0]

    def repeat_random(observation: Observation) -> Play:
        action = domain.random_action(observation, dice)
        while True:
            yield action

    return {
        "nothing": scripted([]),
        "random": random_agent(domain, dice),
        "commonest play": scripted(commonest),
        "commonest last action": scripted([orjson.loads(endings.most_common(1)[0][0])]),
        "repeat the usual first action": repeat_first,
        "repeat a random action": repeat_random,
    }
