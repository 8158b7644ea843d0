"""Playing a task. A visitor's page holds the task's key and the actions so far, and each press replays them.

So the server keeps nothing for a visitor, no two visitors can meet, and any replica can answer.
"""

import asyncio
from functools import partial
from secrets import randbelow
from typing import Any, NamedTuple

from pydantic import BaseModel, Json

from auditgym.agents import endless
from auditgym.domain import Domain
from auditgym.episode import Action, Episode, Step
from auditgym.errors import InputError
from auditgym.keys import SPLITS, TaskKey
from auditgym.moves import Text
from auditgym.playground.layout import Entries, Playground
from auditgym.playground.marks import mark
from auditgym.playground.rendering import render
from auditgym.server import offload

DRAWN_FROM = 10_000  # numbers short enough to remember


class Progress(BaseModel):
    task_id: str
    split: str
    index: int
    actions: list[Action]


class Press(BaseModel):
    """`choice` is the task picker as it stands, which may name another task than the one in `progress`."""

    button: str
    entries: dict[Text, Text]
    choice: dict[Text, Text]
    progress: Json[Progress]


class Turn(NamedTuple):
    action: Action
    step: Step


def first_key(domain: Domain[Any]) -> TaskKey:
    task_id, splits = next(iter(_offered(domain).items()))
    return domain.key(task_id, splits[0])


def opening(playground: Playground) -> str:
    return _board(playground, first_key(playground.domain), [])


async def answer(playground: Playground, press: Press) -> str:
    domain, progress = playground.domain, press.progress
    key = domain.key(progress.task_id, progress.split, progress.index)
    if press.button == "show":
        return await offload(_shown, playground, key)
    if press.button in ("open", "draw"):
        return await asyncio.to_thread(_board, playground, _chosen(domain, press, key), [])
    return await asyncio.to_thread(_board, playground, key, progress.actions, press)


def _offered(domain: Domain[Any]) -> dict[str, list[str]]:
    """The splits that hold each task. A user's own documents may leave some empty."""
    splits = {task_id: [split for split in SPLITS if domain.size(task_id, split) != 0] for task_id in domain.tasks}
    return {task_id: each for task_id, each in splits.items() if each}


def _chosen(domain: Domain[Any], press: Press, current: TaskKey) -> TaskKey:
    task_id, split, number = (press.choice.get(name, "") for name in TaskKey._fields)
    splits = _offered(domain).get(task_id, [split])
    first = domain.key(task_id, split if split in splits else splits[0])
    size = domain.size(first.task_id, first.split)
    if press.button == "draw":
        return first._replace(index=randbelow(size or DRAWN_FROM))
    if size is not None and (first.task_id, first.split) != (current.task_id, current.split):
        return first
    try:
        index = int(number or 0)
    except ValueError:
        raise InputError("the task's number must be a whole number") from None
    return domain.key(first.task_id, first.split, index)


def _shown(playground: Playground, key: TaskKey) -> str:
    episode = playground.domain.start(key)
    agent = endless(playground.domain.reference, episode.observe())
    turns = _play(episode, [next(agent)])
    while not episode.done:
        turns += _play(episode, [agent.send(turns[-1].step.observation)])
    return _draw(playground, episode, turns, {}, shown=True)


def _board(playground: Playground, key: TaskKey, earlier: list[Action], press: Press | None = None) -> str:
    episode = playground.domain.start(key)
    turns = _play(episode, earlier)
    if press:
        turns += _play(episode, playground.actions(press.button, press.entries, episode.observe()))
    return _draw(playground, episode, turns, press.entries if press else {}, shown=False)


def _play(episode: Episode[Any, Any], actions: list[Action]) -> list[Turn]:
    return [Turn(action, episode.step(action)) for action in actions if not episode.done]


def _draw(playground: Playground, episode: Episode[Any, Any], turns: list[Turn], entries: Entries, shown: bool) -> str:
    observation, grade = episode.observe(), episode.result
    marked = partial(mark, passages=grade["evidence"] if grade else ())
    return render(
        "board.html",
        tasks=playground.domain.tasks,
        offered=_offered(playground.domain),
        episode=episode,
        progress=Progress(**episode.key._asdict(), actions=[turn.action for turn in turns]).model_dump_json(),
        instructions=observation["instructions"],
        sheets=playground.sheets(observation, marked),
        turns=[(action, step, playground.reply(action, step.observation, marked)) for action, step in turns],
        groups=[] if grade else playground.form(observation),
        entries=entries,
        grade=grade,
        shown=shown,
    )
