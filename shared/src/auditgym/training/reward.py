"""A plain reward function, for training on one reply with no tools."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from auditgym.domain import Domain
from auditgym.episode import Action
from auditgym.errors import InputError, unknown
from auditgym.session import Session
from auditgym.tools import call_to_action, read_actions
from auditgym.training.mix import Tasks, as_mix
from auditgym.training.rollout import KEY_COLUMNS, Rollout, check_reward

Completion = str | Sequence[Mapping[str, Any]]

COLUMNS = (*KEY_COLUMNS, "env", "env_version", "format_version", "task_digest")


def reward_function(tasks: Tasks = None, *, reward: str = "score") -> Callable[..., list[float]]:
    """A function of `completions` and the rows' columns, each a list, that plays each reply's actions in order.

    Args:
        tasks: A `Mix`, or the names for one. Each row's `env` picks among its environments.
        reward: `score` (0 to 1), or `return`: the sum of the step rewards, penalties included.
    """
    check_reward(reward)
    domains = as_mix(tasks).domains

    def auditgym_reward(completions: Sequence[Completion], **columns: Any) -> list[float]:
        given = {name: columns[name] for name in COLUMNS if name in columns}
        for name, values in given.items():
            if isinstance(values, str | int) or len(values) != len(completions):
                raise InputError(f"`{name}` must be a list with one value for each completion")
        rewards = []
        for at, completion in enumerate(completions):
            row = {name: values[at] for name, values in given.items()}
            domain = _domain_of(row, domains)
            rollout = Rollout(domain, Session(domain), row)
            for action in _actions(domain, completion):
                rollout.act(action)
            rewards.append(rollout.finish(reward))
        return rewards

    return auditgym_reward


def _domain_of(row: Mapping[str, Any], domains: Mapping[str, Domain[Any]]) -> Domain[Any]:
    name = row.get("env") or ""
    if not name and len(domains) == 1:
        return next(iter(domains.values()))
    if name not in domains:
        raise unknown("`env` in a row:", name, domains)
    return domains[name]


def _actions(domain: Domain[Any], completion: Completion) -> Iterator[Action]:
    """Trainers pass a completion as text, or as messages in which a tokenizer may have found tool calls."""
    messages: Sequence[Mapping[str, Any]] = [{"content": completion}] if isinstance(completion, str) else completion
    for message in messages:
        if message.get("role", "assistant") != "assistant":
            continue
        if calls := message.get("tool_calls"):
            for function in (call["function"] for call in calls):
                yield call_to_action(domain.move_type, function["name"], function.get("arguments"))
        else:
            yield from read_actions(domain.move_type, message.get("content") or "")
