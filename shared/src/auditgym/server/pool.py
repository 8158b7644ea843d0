"""Slow work, kept off the event loop and out of its process.

`ProcessPoolExecutor` cannot stop one job that overruns, fails every job when one worker dies, and runs the server's
main module again in each worker.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from io import BytesIO
from queue import LifoQueue
from threading import Timer
from time import monotonic
from typing import Any, TypeVar

from auditgym.domain import Domain
from auditgym.frames import read_frame, write_frame
from auditgym.server import worker
from auditgym.server.limits import LimitError, Limits

ResultT = TypeVar("ResultT")


async def offload(function: Callable[..., ResultT], *arguments: object) -> ResultT:
    """Call a module-level function in a worker process. Its module should not import OpenEnv, which takes seconds.

    An `InputError` that it raises reaches the caller as one. A full queue, an overrun or a lost worker is a
    `LimitError`. The app answers both without help.
    """
    result: ResultT = await _pool().run(function, arguments)
    return result


def stop_workers() -> None:
    _pool().stop()
    _pool.cache_clear()


class JobPickler(pickle.Pickler):
    def persistent_id(self, value: object) -> bytes | None:
        return pickle.dumps(value) if isinstance(value, Domain) else None


class Worker:
    """One process, started on first use and again after a death."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.process: subprocess.Popen[bytes] | None = None

    def call(self, job: bytes) -> bytes:
        process = self._alive()
        assert process.stdin is not None
        assert process.stdout is not None
        started, result = monotonic(), None
        timer = Timer(self.limits.job_seconds, process.kill)
        timer.start()
        with suppress(OSError):
            write_frame(process.stdin, job)
            result = read_frame(process.stdout)
        timer.cancel()
        if result is not None:
            return result
        self._discard()
        if monotonic() - started >= self.limits.job_seconds:
            raise LimitError(f"the job took too many seconds: {self.limits.cite('job_seconds')}")
        raise LimitError("the job's worker process died, perhaps for want of memory; the next job gets a new one")

    def kill(self) -> None:
        if process := self.process:
            process.kill()
            process.wait()

    def _alive(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self._discard()
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", worker.__name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # the library may be a package's own copy
            )
        return self.process

    def _discard(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:  # leaving the block closes its pipes and reaps it
                process.kill()


class Pool:
    """A thread waits on each busy worker, so the pool belongs to no event loop."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.jobs = 0
        self.threads = ThreadPoolExecutor(limits.workers, "offload")
        self.workers = [Worker(limits) for _ in range(limits.workers)]
        self.idle: LifoQueue[Worker] = LifoQueue()  # the last one used is the one that is warm
        for each in self.workers:
            self.idle.put(each)

    async def run(self, function: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        if self.jobs >= self.limits.max_jobs:
            raise LimitError(f"too many slow jobs are waiting: {self.limits.cite('max_jobs')}")
        self.jobs += 1
        try:
            return await asyncio.wrap_future(self.threads.submit(self._call, function, arguments))
        finally:
            self.jobs -= 1

    def stop(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        for each in self.workers:
            each.kill()

    def _call(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        job = BytesIO()
        JobPickler(job).dump((function, arguments))
        chosen = self.idle.get()
        try:
            result, error = pickle.loads(chosen.call(job.getvalue()))
        finally:
            self.idle.put(chosen)
        if error:
            raise error
        return result


@cache
def _pool() -> Pool:
    return Pool(Limits.from_environment())
