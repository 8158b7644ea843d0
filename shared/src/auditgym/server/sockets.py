"""OpenEnv's WebSocket protocol as a bare ASGI application.

The framework's handler costs more than grading does, and answers a malformed action with an error that ends a
trainer's loop. Here that action is an observation like any other.
"""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from openenv.core.env_server.types import WSErrorCode
from starlette.status import WS_1000_NORMAL_CLOSURE, WS_1001_GOING_AWAY, WS_1013_TRY_AGAIN_LATER
from starlette.types import Receive, Scope, Send

from auditgym.domain import Domain
from auditgym.errors import InputError, NoEpisodeError, unknown
from auditgym.server import wire
from auditgym.server.limits import Limits
from auditgym.session import Session

MESSAGE_TYPES = ("reset", "step", "state", "close")
DEADLINE_SLACK = 1.01  # lets a busy session move its deadline now and then, not on every message

Reply = dict[str, object]

logger = logging.getLogger("auditgym.server")


class Sockets:
    """One session for each socket, for as long as the socket lives."""

    def __init__(self, domain: Domain[Any], indexes: Iterator[int], limits: Limits) -> None:
        self.domain = domain
        self.indexes = indexes
        self.limits = limits
        self.open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(OSError):  # how an ASGI server says that the peer has gone
            await receive()
            await send({"type": "websocket.accept"})
            if self.open >= self.limits.max_sessions:
                refusal = _error(
                    f"the server has no free session: {self.limits.cite('max_sessions')}",
                    WSErrorCode.CAPACITY_REACHED,
                    active_sessions=self.open,
                    max_sessions=self.limits.max_sessions,
                )
                await _close(send, WS_1013_TRY_AGAIN_LATER, refusal)
                return
            try:
                with self._slot():
                    await self._converse(receive, send)
            except TimeoutError:
                notice = f"the session was dropped for its silence: {self.limits.cite('idle_seconds')}"
                await _close(send, WS_1001_GOING_AWAY, _error(notice, WSErrorCode.SESSION_ERROR))

    @contextmanager
    def _slot(self) -> Iterator[None]:
        """Given back before any last words, which a peer that has stopped reading could hold up."""
        self.open += 1
        try:
            yield
        finally:
            self.open -= 1

    async def _converse(self, receive: Receive, send: Send) -> None:
        session = Session(self.domain, self.indexes)
        clock, idle = asyncio.get_running_loop().time, self.limits.idle_seconds
        expiry = clock() + idle
        async with asyncio.timeout_at(expiry) as deadline:
            while (event := await receive())["type"] == "websocket.receive":
                if clock() + idle > expiry:
                    expiry = clock() + idle * DEADLINE_SLACK
                    deadline.reschedule(expiry)
                reply = self._answer(session, event.get("text") or event.get("bytes") or "")
                if reply is None:
                    await _close(send, WS_1000_NORMAL_CLOSURE)
                    return
                await _say(send, reply)
                del event, reply  # an idle session should hold its episode and nothing else

    def _answer(self, session: Session, text: str | bytes) -> Reply | None:
        """The reply to one message, or None if it asks to close."""
        if len(text) > self.limits.max_message_bytes:
            return _error(f"the message is too long: {self.limits.cite('max_message_bytes')}")
        try:
            message = wire.loads(text)
        except InputError as error:
            return _error(str(error), WSErrorCode.INVALID_JSON)
        if not isinstance(message, dict):
            return _error('a message is a JSON object such as {"type": "reset", "data": {}}')
        try:
            return _dispatch(session, message.get("type"), message.get("data"))
        except NoEpisodeError as error:
            return _error(str(error), WSErrorCode.SESSION_ERROR)
        except InputError as error:
            return _error(str(error))
        except Exception:
            # The details may hold the answer, so they go to the log alone; a half-applied step must not be graded.
            logger.exception("a message to %s failed", self.domain.name)
            session.episode = None
            return _error("the environment failed and the episode is void; call reset", WSErrorCode.EXECUTION_ERROR)


def _dispatch(session: Session, kind: object, data: object) -> Reply | None:
    if kind == "step":
        return {"type": "observation", "data": session.step(data)}
    if kind == "reset":
        if not isinstance(data, dict | None):
            session.episode = None
            raise InputError("reset takes a JSON object")
        return {"type": "observation", "data": session.reset(**(data or {}))}
    if kind == "state":
        return {"type": "state", "data": session.state()}
    if kind == "close":
        return None
    return _error(str(unknown("message type", kind, MESSAGE_TYPES)), WSErrorCode.UNKNOWN_TYPE)


def _error(message: str, code: WSErrorCode = WSErrorCode.VALIDATION_ERROR, **details: int) -> Reply:
    return {"type": "error", "data": {"message": message, "code": code.value, **details}}


def _say(send: Send, reply: Reply) -> Awaitable[None]:
    return send({"type": "websocket.send", "text": wire.dumps(reply).decode()})


async def _close(send: Send, code: int, last_words: Reply | None = None) -> None:
    if last_words:
        await _say(send, last_words)
    await send({"type": "websocket.close", "code": code})
