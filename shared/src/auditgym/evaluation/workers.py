"""Lanes in other processes, for when one core cannot keep up with the endpoint. Each has a socket to the run."""

import asyncio
import pickle
import signal
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress

from auditgym.evaluation.failures import Fatal
from auditgym.evaluation.plan import Job, Plan
from auditgym.evaluation.playing import Lane, LocalLanes, Outcome, run_together
from auditgym.frames import framed, receive_frame
from auditgym.processes import SPAWN, end_with_parent

BUFFER_BYTES = 2**20
LOST = "internal: a worker process died, perhaps for want of memory"
_GONE = (EOFError, OSError)


@contextmanager
def worker(plan: Plan, lanes: int) -> Iterator[list[socket.socket]]:
    """Start a process with this many lanes. Pass each socket to `far_lane`."""
    with ExitStack() as stack:
        pairs = [socket.socketpair() for _ in range(lanes)]
        ours = [stack.enter_context(near) for near, _ in pairs]
        with ExitStack() as sent:
            theirs = [sent.enter_context(far) for _, far in pairs]
            process = SPAWN.Process(target=_work, args=(plan, theirs))
            process.start()
        stack.callback(process.join)
        stack.callback(process.kill)
        yield ours


@asynccontextmanager
async def far_lane(plan: Plan, connection: socket.socket) -> AsyncIterator[Lane]:
    reader, writer = await asyncio.open_connection(sock=connection, limit=BUFFER_BYTES)

    async def play(job: Job) -> Outcome:
        try:
            _send(writer, (plan.domains.index(job.domain), job.key, job.trial))
            outcome: Outcome = pickle.loads(await receive_frame(reader))
        except _GONE:
            return Outcome({**plan.blank(job), "error": LOST}, Fatal)
        return outcome

    with closing(writer):
        yield play


def _work(plan: Plan, connections: list[socket.socket]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the run's to act on
    end_with_parent()
    lanes = LocalLanes(plan, notify=lambda message: None)  # the run's own lanes learn the same, and say it once

    async def serve(connection: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=connection)
        async with lanes.open() as play:
            with closing(writer), suppress(*_GONE):
                while True:
                    number, key, trial = pickle.loads(await receive_frame(reader))
                    _send(writer, await play(Job(plan.domains[number], key, trial)))

    run_together([serve(each) for each in connections])


def _send(writer: asyncio.StreamWriter, value: object) -> None:
    """The two ends take turns, so at most one message ever waits in the buffer."""
    if writer.is_closing():
        raise EOFError
    writer.writelines(framed(pickle.dumps(value)))
