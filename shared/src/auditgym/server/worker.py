"""A process that runs the server's slow jobs: pickles in on stdin, pickles out on stdout."""

import os
import pickle
import signal
import sys
import traceback
from functools import lru_cache
from io import BytesIO
from queue import SimpleQueue
from threading import Thread

from auditgym.errors import InputError
from auditgym.frames import read_frame, write_frame

NICENESS = 10  # live episodes come first


class JobUnpickler(pickle.Unpickler):
    """A domain arrives as a pickle within the pickle, so that it is built once and not for every job."""

    persistent_load = staticmethod(lru_cache(8)(pickle.loads))


def run(job: bytes) -> bytes:
    """The job's result and error, one of them None."""
    try:
        function, arguments = JobUnpickler(BytesIO(job)).load()
        return pickle.dumps((function(*arguments), None))
    except InputError as error:
        return pickle.dumps((None, InputError(str(error))))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"a job failed in its worker:\n{traceback.format_exc()}")))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not pass for a result
    jobs: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        while job := read_frame(sys.stdin.buffer):
            jobs.put(job)
        os._exit(0)  # the server has gone, however it went: leave even in the middle of a job

    Thread(target=listen, daemon=True).start()
    while True:
        write_frame(results, run(jobs.get()))


if __name__ == "__main__":
    main()
