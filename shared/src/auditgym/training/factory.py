"""Environments for TRL's `GRPOTrainer(environment_factory=...)`, in-process or on a server."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any, ClassVar

from auditgym.domain import Domain
from auditgym.errors import InputError, NoEpisodeError, unknown
from auditgym.prompts import observation_text
from auditgym.session import Session
from auditgym.tools import call_to_action, tool_definitions
from auditgym.training.methods import tool_method
from auditgym.training.mix import Share, Tasks, as_mix, check_names
from auditgym.training.rollout import Rollout, Seat, check_reward


class ToolEnvironment:
    """TRL offers the model every public method but `reset` and `get_reward`, so all else here is private."""

    _domain: ClassVar[Domain[Any]]
    _task_ids: ClassVar[Sequence[str]]
    _url: ClassVar[str | None]
    _reward: ClassVar[str]

    def __init__(self) -> None:
        self._rollout: Rollout | None = None
        self._fault: Exception | None = None
        self._connection = ExitStack()

    def reset(self, /, **row: Any) -> str | None:
        """Start the row's task. Returns its text, unless the row's prompt has it already."""
        self._connection.close()
        self._rollout = self._fault = None
        if row.get("task_id") is None and len(self._task_ids) == 1:
            row["task_id"] = self._task_ids[0]
        if row.get("task_id") not in self._task_ids:
            raise unknown("task_id for this factory:", row.get("task_id"), self._task_ids)
        with ExitStack() as connection:
            self._rollout = Rollout(self._domain, self._seat(connection), row)
            self._connection = connection.pop_all()
        return None if row.get("task_digest") else observation_text(self._domain, self._rollout.last.observation)

    def get_reward(self) -> float:
        """Grade the episode as it stands."""
        # TRL keeps its instances for good, and an idle one should not hold a place on the server.
        with self._connection:
            return self._running().finish(self._reward)

    def _call(self, name: str, arguments: dict[str, Any]) -> str:
        try:
            return self._running().act(call_to_action(self._domain.move_type, name, arguments))
        except Exception as fault:
            # TRL shows a tool's exception to the model and carries on. Kept, it stops the run at `get_reward`.
            self._fault = fault
            raise

    def _running(self) -> Rollout:
        if self._fault is not None:
            raise self._fault
        if self._rollout is None:
            raise NoEpisodeError("no episode is running here: call reset first")
        return self._rollout

    def _seat(self, connection: ExitStack) -> Seat:
        if self._url is None:
            return Session(self._domain)
        from openenv.core.generic_client import GenericEnvClient

        # Generating can hold the interpreter for longer than a ping may go unanswered.
        client = GenericEnvClient(self._url, websocket_ping_timeout_s=None).sync()
        connection.callback(client.close)
        seat: Seat = client.connect()
        return seat


def environment_factory(tasks: Tasks, *, url: str | None = None, reward: str = "score") -> type[ToolEnvironment]:
    """The factory for one environment, with the tools of the tasks named: `environment_factory("gst/easy")`.

    Args:
        tasks: A `Mix` of one environment, or the names for one.
        url: A server to play on. Without it, episodes run in this process.
        reward: `score` (0 to 1), or `return`: the sum of the step rewards, penalties included.
    """
    mix = as_mix(tasks)
    if len(mix.domains) > 1:
        raise InputError(f"for a mix of {' and '.join(mix.domains)}, use environment_factories")
    return _factory(mix.shares, url, reward)


def environment_factories(
    tasks: Tasks = None, *, urls: Mapping[str, str] | None = None, reward: str = "score"
) -> dict[str, type[ToolEnvironment]]:
    """A factory for each task of a mix, under the name that rows carry in their `environment` column.

    `urls` names a server for each environment that is not to run in this process: `{"gst": "http://..."}`.
    """
    shares, urls = as_mix(tasks).shares, urls or {}
    check_names(urls, shares)
    return {
        share.name: _factory([share], next((url for name, url in urls.items() if share.answers_to(name)), None), reward)
        for share in shares
    }


def _factory(shares: Sequence[Share], url: str | None, reward: str) -> type[ToolEnvironment]:
    check_reward(reward)
    domain, task_ids = shares[0].domain, [share.task_id for share in shares]
    if url is not None:
        from auditgym.evaluation.failures import split_url
        from auditgym.evaluation.remote import served_by

        served_by(split_url(url, "url"), [domain])
    methods = {
        definition["function"]["name"]: tool_method(definition["function"], ToolEnvironment._call)
        for task_id in task_ids
        for definition in tool_definitions(domain.move_type, task_id)
    }
    settings = {"_domain": domain, "_task_ids": task_ids, "_url": url, "_reward": reward}
    # TRL logs rewards under the name of the class.
    name = "_".join([domain.plugin.short_name, *(task_ids if len(task_ids) == 1 else ())])
    return type(name, (ToolEnvironment,), settings | methods)
