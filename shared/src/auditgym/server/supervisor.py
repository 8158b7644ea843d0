"""Several environments, a process each. They start together and end together."""

import signal
import socket
import sys
from collections.abc import Mapping
from multiprocessing.connection import wait

from auditgym.processes import SPAWN, end_with_parent
from auditgym.server.process import SHUTDOWN_SECONDS, exit_on_signals, serve

PATIENCE_SECONDS = SHUTDOWN_SECONDS + 5


def supervise(listeners: Mapping[str, socket.socket]) -> int:
    """Serve each package on its socket until a signal comes or one of them ends. Returns the exit status."""
    exit_on_signals()
    children = []
    try:
        for package, listener in listeners.items():
            with listener:
                child = SPAWN.Process(target=_serve_while_parent_lives, args=(package, listener), name=package)
                child.start()
            children.append(child)
        ended = wait([child.sentinel for child in children])
    finally:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, signal.SIG_IGN)
        for child in children:
            child.terminate()
        for child in children:
            child.join(PATIENCE_SECONDS)
            child.kill()
    failed = [child for child in children if child.sentinel in ended and child.exitcode]
    for child in failed:
        print(f"{child.name} ended with status {child.exitcode}, so the others were stopped", file=sys.stderr)
    return 1 if failed else 0


def _serve_while_parent_lives(package: str, listener: socket.socket) -> None:
    end_with_parent()
    serve(package, listener)
