"""Playing against a server: one that is running, or one started from an image."""

import asyncio
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import SplitResult

import httpx
import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from auditgym.domain import Domain
from auditgym.episode import Action, Step
from auditgym.errors import InputError, brief
from auditgym.evaluation.failures import Failure, Fatal, Outage, Secrets, split_url
from auditgym.keys import TaskKey

ANSWER_TIMEOUT = 60.0
DOCKER_TIMEOUT = 120.0
POLL = 0.25
IMAGE_PORT = 8000


class DockerError(Exception):
    """The image could not be started."""


def served_by(url: SplitResult, domains: list[Domain[Any]]) -> Domain[Any]:
    """The one of these environments that the server runs, provided that it runs the same version."""
    secrets = Secrets(urls=[url])
    try:
        metadata = _get(url, "/metadata").json()
        name, version = metadata["name"], metadata["version"]
    except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
        reason = f"HTTP {error.response.status_code}" if isinstance(error, httpx.HTTPStatusError) else str(error)
        raise InputError(f"no environment answers at {secrets.url(url)} ({secrets.message(reason)})") from None
    domain = next((domain for domain in domains if domain.name == name), None)
    if domain is None:
        raise InputError(f"{secrets.url(url)} serves {brief(name)}, not {' or '.join(each.name for each in domains)}")
    if version != domain.version:
        raise InputError(f"{secrets.url(url)} serves version {brief(version)} of {name}; this is {domain.version!r}")
    return domain


def _get(url: SplitResult, path: str) -> httpx.Response:
    address = url._replace(scheme=url.scheme.replace("ws", "http"), path=url.path + path)
    return httpx.get(address.geturl(), timeout=ANSWER_TIMEOUT).raise_for_status()


class RemoteSeat:
    """One lane's socket. Only a reset opens one, so a lost socket fails its episode and starts no other."""

    def __init__(self, url: SplitResult) -> None:
        self._url = url._replace(scheme=url.scheme.replace("http", "ws"), path=f"{url.path}/ws").geturl()
        self._socket: ClientConnection | None = None

    async def reset(self, domain: Domain[Any], key: TaskKey) -> Step:
        step = await self._exchange("reset", key._asdict())
        if step.observation != domain.start(key).observe():
            raise Fatal("environment: the server's tasks are not the ones made here; give eval the server's options")
        return step

    async def step(self, action: Action) -> Step:
        return await self._exchange("step", action)

    async def close(self) -> None:
        if self._socket:
            await self._socket.close()
        self._socket = None

    async def _exchange(self, kind: str, data: object) -> Step:
        try:
            async with asyncio.timeout(ANSWER_TIMEOUT):
                if self._socket is None:
                    self._socket = await connect(self._url, ping_interval=None, max_size=None, compression=None)
                await self._socket.send(orjson.dumps({"type": kind, "data": data}), text=True)
                answer = orjson.loads(await self._socket.recv())
        except (OSError, WebSocketException) as error:
            await self.close()
            raise Outage(f"environment: the connection failed: {str(error) or 'no answer in time'}") from None
        if answer["type"] != "observation":
            await self.close()
            raise Failure(f"environment: {answer['data'].get('message')}")
        return Step(answer["data"]["observation"], answer["data"]["reward"], answer["data"]["done"])


@contextmanager
def container(image: str) -> Iterator[SplitResult]:
    """Run an image on a loopback port for as long as it is needed."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    name = _docker("run", "-d", "--rm", "-p", f"{address}:{IMAGE_PORT}", "--", image)
    try:
        url = split_url(f"http://{address}", "the container's address")
        _await_health(url, name)
        yield url
    finally:
        subprocess.run(["docker", "rm", "-f", name], capture_output=True, check=False)


def _await_health(url: SplitResult, name: str) -> None:
    deadline = time.monotonic() + DOCKER_TIMEOUT
    while time.monotonic() < deadline:
        try:
            _get(url, "/health")
        except httpx.HTTPError:
            _docker("inspect", name)  # fails once the container has exited
            time.sleep(POLL)
        else:
            return
    raise DockerError(f"it was not healthy within {DOCKER_TIMEOUT:.0f} s")


def _docker(*arguments: str) -> str:
    try:
        result = subprocess.run(["docker", *arguments], capture_output=True, text=True, timeout=DOCKER_TIMEOUT)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise DockerError(str(error)) from None
    if result.returncode:
        raise DockerError(result.stderr.strip())
    return result.stdout.strip()
