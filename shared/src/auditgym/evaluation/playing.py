"""Playing one episode after another in this process, each into a record."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from auditgym.agents import built_in
from auditgym.collector import quiet_collector
from auditgym.domain import Domain
from auditgym.episode import Action, Observation, Step
from auditgym.evaluation.failures import Failure
from auditgym.evaluation.plan import Job, Plan
from auditgym.evaluation.players import BuiltIn, Conversation, Player
from auditgym.evaluation.records import Record
from auditgym.keys import TaskKey

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

if TYPE_CHECKING:
    from auditgym.evaluation.endpoint import Ask

ERROR_LENGTH = 500


class Outcome(NamedTuple):
    record: Record
    failure: type[Failure] | None


Lane = Callable[[Job], Awaitable[Outcome]]
"""Plays one episode at a time. A run has as many lanes as its concurrency."""


class Seat(Protocol):
    async def reset(self, domain: Domain[Any], key: TaskKey) -> Step: ...

    async def step(self, action: Action) -> Step: ...


class LocalSeat:
    async def reset(self, domain: Domain[Any], key: TaskKey) -> Step:
        self._episode = domain.start(key)
        return Step(self._episode.observe(), None, False)

    async def step(self, action: Action) -> Step:
        return self._episode.step(action)


def run_together(works: list[Coroutine[Any, Any, None]]) -> None:
    async def gathered() -> None:
        await asyncio.gather(*works)

    with quiet_collector(), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(gathered())


class LocalLanes:
    def __init__(self, plan: Plan, notify: Callable[[str], None]) -> None:
        self.plan, self.endpoint = plan, None
        if plan.model:
            from auditgym.evaluation.endpoint import Endpoint

            self.endpoint = Endpoint(plan.model, notify)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Lane]:
        async with AsyncExitStack() as stack:
            seat: Seat = LocalSeat()
            if self.plan.server:
                from auditgym.evaluation.remote import RemoteSeat

                seat = remote = RemoteSeat(self.plan.server)
                stack.push_async_callback(remote.close)
            ask = await stack.enter_async_context(self.endpoint.line()) if self.endpoint else None
            yield partial(self._episode, seat, ask)

    async def _episode(self, seat: Seat, ask: "Ask | None", job: Job) -> Outcome:
        record, failure, secrets = self.plan.blank(job), None, self.plan.secrets
        try:
            await self._play(job, seat, ask, record)
        except Failure as error:
            failure, text = type(error), str(error)
        except Exception as error:  # a fault of ours is an error too, and must not take the other episodes with it
            failure, text = Failure, f"internal: {type(error).__name__}: {error}"
        if failure:
            record["error"] = secrets.message(text.encode(errors="replace").decode())[:ERROR_LENGTH]
        return Outcome(secrets.transcript(record), failure)

    async def _play(self, job: Job, seat: Seat, ask: "Ask | None", record: Record) -> None:
        step = await seat.reset(job.domain, job.key)
        record["observations"].append(step.observation)
        player = self._player(job, step.observation, ask)
        while not step.done:
            action, reply, tokens = await player.act(step.observation)
            if tokens:
                spent = record["tokens"] = record["tokens"] or {"prompt": 0, "completion": 0}
                spent["prompt"] += tokens["prompt"]
                spent["completion"] += tokens["completion"]
            step = await seat.step(action)
            record["actions"].append(action)
            record["rewards"].append(step.reward or 0.0)
            record["observations"].append(step.observation)
            if reply is not None:
                record["replies"].append(reply)
        record["score"], record["grade"] = step.observation["score"], step.observation["grade"]

    def _player(self, job: Job, observation: Observation, ask: "Ask | None") -> Player:
        agent, model = self.plan.agent, self.plan.model
        if not (model and ask):
            return BuiltIn(built_in(agent, job.domain, job.key, job.trial))
        doubts = None
        if agent == "hybrid" and (doubts := job.domain.doubts(observation)) is None:
            return BuiltIn(job.domain.reference)
        return Conversation(ask, job.domain, job.key.task_id, model.actions, doubts)
