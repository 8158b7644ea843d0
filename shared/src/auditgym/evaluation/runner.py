"""Playing a plan's episodes, many at a time."""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, Protocol

from auditgym.agents import built_in
from auditgym.domain import Domain
from auditgym.episode import Action, Observation, Step
from auditgym.evaluation.failures import Failure, Fatal, Outage
from auditgym.evaluation.plan import Job, Plan
from auditgym.evaluation.players import BuiltIn, Conversation, Player
from auditgym.evaluation.records import FORMAT, Record
from auditgym.keys import TaskKey

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

if TYPE_CHECKING:
    from auditgym.evaluation.endpoint import Ask, Endpoint

OUTAGES_BORNE = 20
ERROR_LENGTH = 500


class Seat(Protocol):
    async def reset(self, domain: Domain[Any], key: TaskKey) -> Step: ...

    async def step(self, action: Action) -> Step: ...


class LocalSeat:
    async def reset(self, domain: Domain[Any], key: TaskKey) -> Step:
        self._episode = domain.start(key)
        return Step(self._episode.observe(), None, False)

    async def step(self, action: Action) -> Step:
        return self._episode.step(action)


class Runner:
    def __init__(self, plan: Plan, jobs: Iterator[Job], finish: Callable[[Record], None]) -> None:
        self.plan, self.jobs, self.finish = plan, jobs, finish
        self.stopped: str | None = None
        self._outages = 0

    def run(self, concurrency: int) -> str | None:
        """Pass each episode to `finish` as it ends. Returns why the run stopped early, if it did."""
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(self._run(concurrency))
        return self.stopped

    async def _run(self, concurrency: int) -> None:
        endpoint = None
        if self.plan.model:
            from auditgym.evaluation.endpoint import Endpoint

            endpoint = Endpoint(self.plan.model)
        gc.freeze()  # or every full collection would walk the SDK's thousands of classes, while all workers wait
        try:
            await asyncio.gather(*(self._work(endpoint) for _ in range(min(concurrency, self.plan.size))))
        finally:
            gc.unfreeze()

    async def _work(self, endpoint: "Endpoint | None") -> None:
        async with AsyncExitStack() as stack:
            seat: Seat = LocalSeat()
            if self.plan.server:
                from auditgym.evaluation.remote import RemoteSeat

                seat = remote = RemoteSeat(self.plan.server)
                stack.push_async_callback(remote.close)
            ask = await stack.enter_async_context(endpoint.line()) if endpoint else None
            while self.stopped is None and (job := next(self.jobs, None)):
                self.finish(await self._episode(job, seat, ask))
                await asyncio.sleep(0)  # built-in agents never wait, and Ctrl-C is heard only at a wait

    async def _episode(self, job: Job, seat: Seat, ask: "Ask | None") -> Record:
        record = self._blank(job)
        try:
            await self._play(job, seat, ask, record)
            self._outages = 0
        except Exception as error:  # a fault of ours is an error too, and must not take the other episodes with it
            text = str(error) if isinstance(error, Failure) else f"internal: {type(error).__name__}: {error}"
            record["error"] = self.plan.secrets.message(text.encode(errors="replace").decode())[:ERROR_LENGTH]
            self._outages += isinstance(error, Outage)
            if isinstance(error, Fatal):
                self.stopped = record["error"]
            elif self._outages >= OUTAGES_BORNE:
                self.stopped = f"{OUTAGES_BORNE} episodes in a row failed; the last: {record['error']}"
        return self.plan.secrets.transcript(record)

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

    def _blank(self, job: Job) -> Record:
        return {
            "format": FORMAT,
            "env": job.domain.name,
            "env_version": job.domain.version,
            "task_id": job.key.task_id,
            "split": job.key.split,
            "index": job.key.index,
            "trial": job.trial,
            "score": None,
            "error": None,
            "rewards": [],
            "actions": [],
            "replies": [],
            "tokens": None,
            "grade": None,
            "observations": [],
            "settings": self.plan.settings,
        }
