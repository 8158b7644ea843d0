"""The first thing that a request meets."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from auditgym.server.limits import Limits
from auditgym.server.replies import refusal


class Gate:
    """Hands `/ws` to its handler, past the layers that FastAPI wraps round every message, and bounds HTTP bodies."""

    def __init__(self, app: ASGIApp, sockets: ASGIApp, limits: Limits, upload_paths: tuple[str, ...]) -> None:
        """Requests to `upload_paths`, and below them, may carry documents and so get the larger limit."""
        self.app = app
        self.sockets = sockets
        self.limits = limits
        self.upload_paths = upload_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and _path(scope) == "/ws":
            await self.sockets(scope, receive, send)
        elif scope["type"] != "http":
            await self.app(scope, receive, send)
        else:
            await self._request(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        replied = False

        async def reply(message: Message) -> None:
            nonlocal replied
            replied = True
            await send(message)

        try:
            await self.app(scope, self._bounded(scope, receive), reply)
        except Exception as error:  # left to uvicorn, it would also drop the caller's connection
            if replied:
                raise
            await refusal(Request(scope), error)(scope, receive, send)

    def _bounded(self, scope: Scope, receive: Receive) -> Receive:
        limit = "max_upload_bytes" if _path(scope).startswith(self.upload_paths) else "max_message_bytes"
        room: int = getattr(self.limits, limit)

        async def receive_within_limit() -> Message:
            nonlocal room
            message = await receive()
            room -= len(message.get("body", b""))
            if room < 0:
                # The one kind of error that FastAPI lets through while it reads a body.
                raise HTTPException(413, f"the request has too many bytes: {self.limits.cite(limit)}")
            return message

        return receive_within_limit


def _path(scope: Scope) -> str:
    """The path within this application, which a proxy or Ray Serve may have put under a prefix."""
    path: str = scope["path"]
    return path.removeprefix(scope.get("root_path", ""))
