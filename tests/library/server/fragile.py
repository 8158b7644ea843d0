"""The toy environment with a fault planted in it and a route to the workers, for plain uvicorn to serve."""

from fastapi import APIRouter, Request

from auditgym.server import create_app, offload
from petty_cash_env.domain import PettyCashEpisode
from petty_cash_env.plugin import PLUGIN
from tests.library.server import jobs

sound_act = PettyCashEpisode.act
router = APIRouter()


def act(episode, move):
    if move.total == "crash":
        raise KeyError("a secret")
    return sound_act(episode, move)


@router.post("/job")
async def job(request: Request, name: str, arguments: list[str] | None = None):
    return await offload(getattr(jobs, name), request.app.state.domain, *(arguments or ()))


PettyCashEpisode.act = act
app = create_app(PLUGIN, router)
