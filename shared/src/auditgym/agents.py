"""The built-in agents, and playing one through an episode."""

from collections.abc import Iterable
from typing import Any

from auditgym.dice import Dice
from auditgym.domain import Agent, Domain, Play
from auditgym.episode import Action, Episode, Observation
from auditgym.errors import unknown
from auditgym.keys import TaskKey

BUILT_IN = ("oracle", "reference", "random")


def scripted(actions: Iterable[Action]) -> Agent:
    """An agent that sends these actions whatever it sees."""

    def agent(_: Observation) -> Play:
        for action in actions:  # noqa: UP028  # `yield from` would pass observations on to the list
            yield action

    return agent


def random_agent(domain: Domain[Any], dice: Dice) -> Agent:
    def agent(observation: Observation) -> Play:
        while True:
            observation = yield domain.random_action(observation, dice)

    return agent


def built_in(name: str, domain: Domain[Any], key: TaskKey, trial: int = 0) -> Agent:
    """A built-in agent for one task. Only the oracle learns anything from the key."""
    if name == "oracle":
        return scripted(domain.oracle(domain.case(key)))
    if name == "reference":
        return domain.reference
    if name == "random":
        return random_agent(domain, Dice("random agent", trial, *key))
    raise unknown("agent", name, BUILT_IN)


def endless(agent: Agent, observation: Observation) -> Play:
    """The agent's play and then, if it stops before the episode does, empty actions."""
    yield from agent(observation)
    while True:
        yield {}


def play(episode: Episode[Any, Any], agent: Agent) -> Episode[Any, Any]:
    """Play an episode from `domain.start(key)` to its end, and return it with its `rewards`, `score` and `result`."""
    actions = endless(agent, episode.observe())
    step = episode.step(next(actions))
    while not step.done:
        step = episode.step(actions.send(step.observation))
    return episode
