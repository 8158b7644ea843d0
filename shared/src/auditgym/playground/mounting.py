"""The playground's place in a server: built on the first visit, and open only where the page needs it."""

import asyncio
import os
import re
from importlib.util import find_spec
from typing import Any

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from auditgym.domain import Domain

PLAYGROUND = "/web"
MODULE = "server.playground"
SWITCH = "ENABLE_WEB_INTERFACE"  # OpenEnv's own name for it

# Gradio also has routes that store uploads, serve files and fetch addresses. They stay shut.
OPEN_ROUTES = re.compile(r"/(config/?|theme\.css|(assets|static)/.+|gradio_api/(info|component_server)/?)?")
THIS_HOST_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:"  # Gradio evaluates its components' scripts


def mount(app: Starlette, domain: Domain[Any]) -> None:
    """Add the playground, unless it is switched off or the environment has none."""
    if os.environ.get(SWITCH, "").lower() not in ("0", "false", "no", "off") and find_spec(f"{domain.name}.{MODULE}"):
        app.add_route(PLAYGROUND, _add_slash, include_in_schema=False)
        app.mount(PLAYGROUND, Site(domain))


async def _add_slash(request: Request) -> RedirectResponse:
    """Relative, since behind a proxy the server knows neither its scheme nor its prefix."""
    return RedirectResponse(f".{PLAYGROUND}/?{request.url.query}".removesuffix("?"))


class Site:
    def __init__(self, domain: Domain[Any]) -> None:
        self.domain = domain
        self.gradio: ASGIApp | None = None
        self.building = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not OPEN_ROUTES.fullmatch(scope["path"].removeprefix(scope["root_path"])):
            raise HTTPException(404)
        async with self.building:
            self.gradio = self.gradio or await asyncio.to_thread(self._build)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["content-security-policy"] = THIS_HOST_ONLY
            await send(message)

        await self.gradio(scope, receive, send_with_policy)

    def _build(self) -> ASGIApp:
        from auditgym.playground.tabs import gradio_app

        return gradio_app(self.domain.plugin.find(MODULE, "Playground")(self.domain), PLAYGROUND)
