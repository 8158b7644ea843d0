"""Dataset rows: prompts for reinforcement learning, and demonstrations for supervised warm-up."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice
from typing import Any

import orjson

from auditgym.agents import built_in, endless
from auditgym.domain import Domain
from auditgym.episode import Action, Observation
from auditgym.errors import unknown
from auditgym.keys import TaskKey
from auditgym.prompts import observation_text, system_prompt
from auditgym.tools import action_to_call, tool_definitions
from auditgym.training.mix import Share, Tasks, as_mix

Row = dict[str, Any]
Turn = tuple[Action, str | None]  # an action, and what the model is shown next: None at the end

FORMAT_VERSION = 1
TEACHERS = ("reference", "oracle")
SPARE_TASKS = 100
EPISODE_OVER = "The episode is over."
SIGN_OFF = "Done."


def prompt_rows(
    tasks: Tasks = None,
    count: int = 1000,
    *,
    split: str = "train",
    seed: int = 0,
    single_turn: bool = False,
    task_in_prompt: bool = True,
) -> Iterator[Row]:
    """Rows that each name one task, so that a whole group of rollouts plays the same one.

    Args:
        tasks: A `Mix`, or the names for one.
        count: Rows for each task, before its weight.
        split: Where the tasks come from.
        seed: Picks the tasks; two seeds share none.
        single_turn: Ask for actions as JSON in one reply, for `reward_function`, and not as tool calls.
        task_in_prompt: If false, the user's turn is left empty for the trainer to fill with what `reset` returns.
    """

    def make(share: Share, keys: Iterator[TaskKey], wanted: int) -> Iterator[Row]:
        domain = share.domain
        system = system_prompt(domain, share.task_id, tools=not single_turn, single_turn=single_turn)
        for key in islice(keys, wanted):
            text = digest = ""
            if task_in_prompt or single_turn:
                observation = domain.start(key).observe()
                text, digest = observation_text(domain, observation), task_digest(observation)
            yield _heading(share, key) | {"task_digest": digest, "prompt": _opening(system, text)}

    return as_mix(tasks).draw(make, count, split, seed)


def demonstrations(
    tasks: Tasks = None,
    count: int = 1000,
    *,
    split: str = "train",
    seed: int = 0,
    tools: bool = False,
    agent: str = "reference",
) -> Iterator[Row]:
    """Whole conversations that score 1, with actions as JSON in text or, with `tools`, as tool calls.

    The reference agent sees only what the model is shown, so its play can be learned. A task that it gets wrong is
    passed over for the next. The other arguments are those of `prompt_rows`.
    """
    if agent not in TEACHERS:
        raise unknown("agent", agent, TEACHERS)

    def solved(share: Share, keys: Iterator[TaskKey]) -> Iterator[Row]:
        domain = share.domain
        system = system_prompt(domain, share.task_id, tools=tools)
        definitions = tool_definitions(domain.move_type, share.task_id)
        for key in keys:
            if play := _flawless_play(domain, key, agent):
                text, turns = play
                rest = _as_tool_calls(domain, turns) if tools else _as_chat(turns)
                row = _heading(share, key) | {"messages": [*_opening(system, text), *rest]}
                yield row | {"tools": definitions} if tools else row

    def make(share: Share, keys: Iterator[TaskKey], wanted: int) -> Iterator[Row]:
        return islice(solved(share, islice(keys, 2 * wanted + SPARE_TASKS)), wanted)

    return as_mix(tasks).draw(make, count, split, seed)


def task_digest(observation: Observation) -> str:
    """Tells whether the task in a row's prompt is the one that an environment is about to grade."""
    shown = {name: value for name, value in observation.items() if value is not None and name != "metadata"}
    return blake2b(orjson.dumps(shown, option=orjson.OPT_SORT_KEYS), digest_size=8).hexdigest()


def _heading(share: Share, key: TaskKey) -> Row:
    versions = {"format_version": FORMAT_VERSION, "env": share.domain.name, "env_version": share.domain.version}
    return {**versions, **key._asdict(), "environment": share.name}


def _opening(system: str, task: str) -> list[Row]:
    return [{"role": "system", "content": system}, {"role": "user", "content": task}]


def _flawless_play(domain: Domain[Any], key: TaskKey, agent: str) -> tuple[str, list[Turn]] | None:
    """The task's text and the agent's turns, or None if it made a mistake or fell short of full marks."""
    episode = domain.start(key)
    seen = episode.observe()
    task = observation_text(domain, seen)
    actions = endless(built_in(agent, domain, key), episode.observe())
    action = next(actions)
    turns: list[Turn] = []
    while True:
        step = episode.step(action)
        if episode.error:
            return None
        if step.done:
            return (task, [*turns, (action, None)]) if episode.score == 1 else None
        turns.append((action, observation_text(domain, step.observation, seen)))
        seen = step.observation
        action = actions.send(episode.observe())


def _as_chat(turns: list[Turn]) -> Iterator[Row]:
    for action, answer in turns:
        yield {"role": "assistant", "content": orjson.dumps(action).decode()}
        if answer is not None:
            yield {"role": "user", "content": answer}


def _as_tool_calls(domain: Domain[Any], turns: list[Turn]) -> Iterator[Row]:
    for number, (action, answer) in enumerate(turns, 1):
        name, arguments = action_to_call(domain.move_type, action)
        call_id = f"call{number:05}"  # Mistral's templates insist on nine letters or digits
        call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
        yield {"role": "assistant", "content": "", "tool_calls": [call]}
        yield {"role": "tool", "tool_call_id": call_id, "name": name, "content": answer or EPISODE_OVER}
    # A trainer's loop runs until a reply calls no tool, so a model has to learn to stop.
    yield {"role": "assistant", "content": SIGN_OFF}
