"""Dealing a plan's episodes to many lanes, and stopping when the rest would fail too."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, ExitStack

from auditgym.cli.output import warn
from auditgym.evaluation.failures import Fatal, Outage
from auditgym.evaluation.plan import Job, Plan
from auditgym.evaluation.playing import Lane, LocalLanes, Outcome, run_together
from auditgym.evaluation.records import Record
from auditgym.evaluation.workers import far_lane, worker
from auditgym.processes import cores

OUTAGES_BORNE = 20
FEWEST_LANES = 16  # that are worth a process
MOST_PROCESSES = 8  # more would wait on the first, which writes every record


class Runner:
    def __init__(self, plan: Plan, jobs: Iterator[Job], finish: Callable[[Record], None]) -> None:
        self.plan, self.jobs, self.finish = plan, jobs, finish
        self.stopped: str | None = None
        self._outages = 0

    def run(self, lanes: int) -> str | None:
        """Pass each episode to `finish` as it ends. Returns why the run stopped early, if it did."""
        plan = self.plan
        processes = max(1, min(cores(), MOST_PROCESSES, lanes // FEWEST_LANES))
        with ExitStack() as stack:
            shares = [len(range(number, lanes, processes)) for number in range(processes)]
            sockets = [each for share in shares[:-1] for each in stack.enter_context(worker(plan, share))]
            local = LocalLanes(plan, warn)  # after the workers, so that all import the SDK at once
            opened = [*(local.open() for _ in range(shares[-1])), *(far_lane(plan, each) for each in sockets)]
            run_together([self._deal(lane) for lane in opened])
        return self.stopped

    async def _deal(self, lane: AbstractAsyncContextManager[Lane]) -> None:
        async with lane as play:
            while self.stopped is None and (job := next(self.jobs, None)):
                self._take(await play(job))
                await asyncio.sleep(0)  # built-in agents never wait, and Ctrl-C is heard only at a wait

    def _take(self, outcome: Outcome) -> None:
        record, failure = outcome
        self._outages = self._outages + (failure is Outage) if failure else 0
        if failure is Fatal:
            self.stopped = record["error"]
        elif self._outages >= OUTAGES_BORNE:
            self.stopped = f"{OUTAGES_BORNE} episodes in a row failed; the last: {record['error']}"
        self.finish(record)
