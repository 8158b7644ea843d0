"""One environment on one port, in this process, with uvicorn tuned for many small messages."""

import gc
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module

from auditgym.collector import quiet_collector
from auditgym.errors import InputError
from auditgym.server.limits import Limits

BACKLOG = 8192
SPARE_FILES = 4096  # beside the sessions: HTTP connections, and sockets being refused
PING_SECONDS = 20  # keeps proxies from closing a quiet socket, and gives TCP something to deliver
DEAD_PEER_SECONDS = 60
KEEP_ALIVE_SECONDS = 75  # longer than clients and proxies keep an idle connection, so none is closed under a request
SHUTDOWN_SECONDS = 3
OVERSIZE = 4  # up to this many times the limit, a message is refused in words; past it the socket is closed


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4, if it has one
        listener = socket.create_server(address[:2], family=family, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise InputError(f"cannot listen on {host}:{port}: {reason}. Choose another --host or --port") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A client that is busy generating cannot answer a ping, but its kernel acknowledges it; a dead one's cannot.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, DEAD_PEER_SECONDS * 1000)
    return listener


def exit_on_signals() -> None:
    """Being asked to stop is no failure. uvicorn takes these signals while it runs, and raises them again after."""
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))


def serve(package: str, listener: socket.socket) -> None:
    """Serve until SIGTERM or SIGINT. Options and limits come from the environment variables."""
    exit_on_signals()
    gc.disable()  # importing makes a million objects and next to no garbage
    import uvicorn

    limits = Limits.from_environment()
    _allow_open_files(limits.max_sessions + SPARE_FILES)
    config = uvicorn.Config(
        import_module(f"{package}.server.app").app,
        backlog=BACKLOG,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_max_size=OVERSIZE * limits.max_message_bytes,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=None,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        log_level="warning",
        access_log=False,
        workers=1,
    )
    host, port = listener.getsockname()[:2]
    sys.stdout.write(f"{package} is at http://{f'[{host}]' if ':' in host else host}:{port}\n")
    sys.stdout.flush()
    with quiet_collector():
        gc.enable()
        uvicorn.Server(config).run([listener])


def _allow_open_files(wanted: int) -> None:
    """The usual soft limit, 1,024, is below the number of sessions."""
    with suppress(ImportError, ValueError):  # Windows has no such limit, and macOS caps it below the hard one
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
