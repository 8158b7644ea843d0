"""Before the end, nothing on the wire holds the answer or the task key."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from auditgym.agents import endless, random_agent, scripted
from auditgym.check.fairness import altered_plays
from auditgym.check.trial import Finding, Item, Trial, named, none_of
from auditgym.dice import Dice
from auditgym.domain import Agent
from auditgym.episode import Action
from auditgym.values import amount

FAR_INDEX = 8_675_309_424_242_000  # too long to turn up in a document by chance
FAR_KEYS = 20
WITHHELD = ("score", "grade", "task_key")


def leaks(trial: Trial) -> Iterator[Finding]:
    dice = Dice("leaks", trial.task_id)
    faults: list[str] = []
    for item in trial.items:
        secrets = list(trial.probes.secrets(item.case))
        for agent in (scripted([]), random_agent(trial.domain, dice), scripted(item.oracle)):
            faults += _answer_leaks(trial, item, agent, secrets)
        if trial.probes.silent:
            faults += _reward_leaks(trial, item, dice)
    for key in trial.domain.keys([trial.task_id], "validation", FAR_KEYS, start=FAR_INDEX):
        case = trial.domain.case(key)
        item = Item(key, case, trial.domain.oracle(case))
        for fields, _ in _wire(trial, item, scripted(item.oracle)):
            faults += [
                f"{name!r} holds the task key on {named(key)}"
                for name, value in fields.items()
                if str(key.index) in str(value) or value == key.split
            ]
    yield none_of("no leak", "leaks", faults)


def _wire(trial: Trial, item: Item, agent: Agent) -> Iterator[tuple[dict[str, Any], list[Action]]]:
    """Each observation and state before the end, with the actions sent so far."""
    episode = trial.start(item)
    observation = episode.observe()
    actions, sent = endless(agent, observation), list[Action]()
    while not episode.done:
        yield observation, sent
        yield episode.state_fields(), sent
        sent.append(actions.send(observation) if sent else next(actions))
        observation = episode.step(sent[-1]).observation


def _answer_leaks(trial: Trial, item: Item, agent: Agent, secrets: list[str]) -> Iterator[str]:
    for fields, sent in _wire(trial, item, agent):
        yield from (f"{name!r} is set on {named(item.key)}" for name in WITHHELD if fields.get(name) is not None)
        wire = orjson.dumps(_without(fields, trial.probes.evidence)).decode()
        for secret in secrets:
            spelt = orjson.dumps(secret).decode()[1:-1]
            # 7250.00 is not given away by 17250.00.
            if spelt in wire and re.search(f"(?<![0-9]){re.escape(spelt)}", wire) and not _holds(sent, secret):
                yield f"{secret!r} is on the wire after {len(sent)} steps of {named(item.key)}"


def _holds(sent: object, secret: str) -> bool:
    """Whether the agent sent it, if only by luck and spelt otherwise: an echo of its own value is no leak."""
    if isinstance(sent, dict | list):
        return any(_holds(each, secret) for each in (sent.values() if isinstance(sent, dict) else sent))
    return secret in str(sent) or (amount(sent) is not None and amount(sent) == amount(secret))


def _without(fields: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {
        name: _without(value, names) if isinstance(value, dict) else value
        for name, value in fields.items()
        if name not in names
    }


def _reward_leaks(trial: Trial, item: Item, dice: Dice) -> Iterator[str]:
    """A wrong value must be paid like the right one, unless it is so wrong as to be malformed."""
    right = trial.play(item, scripted(item.oracle))
    for name, actions in altered_plays(trial, item, dice, wrong=True):
        wrong = trial.play(item, scripted(actions))
        if None not in wrong.moves[: len(actions)] and wrong.rewards[:-1] != right.rewards[:-1]:
            yield f"the step rewards show that {name} is wrong on {named(item.key)}"
