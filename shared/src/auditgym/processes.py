"""Child processes that never outlive their parent."""

import multiprocessing
import os
import signal
import sys
from threading import Thread

SPAWN = multiprocessing.get_context("spawn")  # a fork would copy locks that other threads hold


def cores() -> int:
    """How many cores this process may use, which under a scheduler is fewer than the machine has."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def end_with_parent() -> None:
    """Call this in a child. It gets SIGTERM as soon as its parent is gone, even by SIGKILL."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            signal.raise_signal(signal.SIGTERM)

    Thread(target=watch, daemon=True).start()
