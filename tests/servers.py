"""Real server processes on free loopback ports.

`shared("gst_env").url` is one server for the whole test run. `with running("gst_env", "--max-sessions", "2") as server`
is a test's own.
"""

import atexit
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
TOY = "petty_cash_env"
START_SECONDS = 120
STOP_SECONDS = 30

_shared = ExitStack()
atexit.register(_shared.close)


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    log_path: Path

    @property
    def ws_url(self):
        return f"ws{self.url.removeprefix('http')}/ws"

    @property
    def log(self):
        """What it has written to stderr."""
        return self.log_path.read_text()

    def http(self):
        """A new visitor, with an empty cookie jar."""
        return httpx.Client(base_url=self.url, timeout=START_SECONDS, trust_env=False, verify=False)

    def get(self, path):
        with self.http() as client:
            return client.get(path).raise_for_status().json()


def command(package, *arguments):
    """A package's own command line, whether or not it is installed."""
    return [sys.executable, "-c", f"from {package}.plugin import PLUGIN; raise SystemExit(PLUGIN.main())", *arguments]


def environment(**variables):
    paths = [str(ROOT), str(ROOT / "docs" / "examples"), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)} | variables


@contextmanager
def launched(arguments, url=None, **variables):
    """Run a command that serves at `url`, or that prints its address as `serve` does. It is stopped by its pid."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        process = subprocess.Popen(
            arguments, env=environment(**variables), stdout=subprocess.PIPE, stderr=log, text=True
        )
        try:
            server = Server(process, url or process.stdout.readline().rpartition(" ")[2].strip(), Path(log.name))
            _wait_until_healthy(server)
            yield server
        finally:
            process.terminate()
            try:
                process.wait(STOP_SECONDS)
            finally:
                process.kill()
                process.stdout.close()


def running(package, *flags, **variables):
    return launched(command(package, "serve", "--port", "0", *flags), **variables)


@cache
def shared(package):
    return _shared.enter_context(running(package))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=60):
    """Wait for something that another process is about to do."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.05)


def _wait_until_healthy(server):
    def healthy():
        assert server.url.startswith("http"), f"the server did not start:\n{server.log}"
        assert server.process.poll() is None, f"the server ended:\n{server.log}"
        try:
            return server.get("/health")
        except httpx.ConnectError:
            return False

    eventually(healthy, START_SECONDS)
