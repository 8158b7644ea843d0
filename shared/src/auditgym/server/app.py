"""Assembling an environment's application."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict
from itertools import count
from typing import Any, cast

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from openenv.core.env_server import HTTPEnvServer, ServerMode

from auditgym.domain import Domain
from auditgym.playground import PLAYGROUND, mount
from auditgym.plugin import Plugin
from auditgym.server.catalogue import Catalogue
from auditgym.server.episodes import episode_routes
from auditgym.server.gate import Gate
from auditgym.server.limits import Limits
from auditgym.server.pool import stop_workers
from auditgym.server.replies import EXPECTED_ERRORS, REFUSALS, Problem, handle, json_reply
from auditgym.server.sockets import Sockets
from auditgym.server.store import EpisodeStore
from auditgym.server.tasks import task_routes

OPENENV_API_VERSION = "1.0.0"  # `openenv validate` reads the standard's version from the OpenAPI document
SWEEP_SECONDS = 30


def create_app(plugin: Plugin, *routers: APIRouter) -> FastAPI:
    """The environment's server, with the package's own `routers`. They find the domain at `app.state.domain`."""
    domain, limits, indexes = plugin.load(), Limits.from_environment(), count()
    sockets, store = Sockets(domain, indexes, limits), EpisodeStore(domain, indexes, limits)

    app = FastAPI(title=plugin.name, summary=plugin.summary, version=OPENENV_API_VERSION, lifespan=_lifespan)
    app.state.domain, app.state.store = domain, store
    for error in EXPECTED_ERRORS:
        app.add_exception_handler(error, handle)
    for router in (episode_routes(store), task_routes(domain), _status_routes(sockets, store)):
        app.include_router(router)
    app.include_router(_openenv_routes(domain), responses=REFUSALS | {404: {"model": Problem}})
    for router in routers:
        app.include_router(router, responses=REFUSALS)
    upload_paths = (PLAYGROUND, *(getattr(route, "path", PLAYGROUND) for each in routers for route in each.routes))
    app.add_middleware(Gate, sockets=sockets, limits=limits, upload_paths=upload_paths)
    mount(app, domain)
    return app


def _openenv_routes(domain: Domain[Any]) -> APIRouter:
    """The framework's `/health`, `/metadata`, `/schema`, `/mcp` and Task API. Its session table is not ours."""
    catalogue, find = Catalogue(domain), domain.plugin.find
    server = HTTPEnvServer(
        cast(Callable[[], Any], lambda: catalogue),
        find("models", "Action"),
        find("models", "Observation"),
        env_name=domain.name,
        state_cls=find("models", "State"),
    )
    stock = FastAPI(openapi_url=None)
    server.register_routes(stock, ServerMode.PRODUCTION)  # the mode without its forgetful /reset, /step and /state
    return stock.router


def _status_routes(sockets: Sockets, store: EpisodeStore) -> APIRouter:
    router = APIRouter(tags=["Status"])

    @router.get("/", include_in_schema=False)
    async def home(request: Request) -> Response:
        if any(getattr(route, "path", None) == PLAYGROUND for route in request.app.routes):
            return RedirectResponse(f"{request.scope.get('root_path', '')}{PLAYGROUND}/")
        return json_reply({"name": store.domain.name, "description": store.domain.plugin.summary, "docs": "/docs"})

    @router.get("/capacity")
    async def capacity() -> dict[str, int]:
        """How many sessions and unfinished HTTP episodes there are, beside the limits."""
        return {"sessions": sockets.open, "episodes": len(store.running), **asdict(store.limits)}

    return router


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    sweeper = asyncio.create_task(_sweep(app.state.store))
    try:
        yield
    finally:
        sweeper.cancel()
        stop_workers()


async def _sweep(store: EpisodeStore) -> None:
    while True:
        await asyncio.sleep(min(SWEEP_SECONDS, store.limits.idle_seconds))
        store.sweep()
