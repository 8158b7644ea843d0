"""`/reset`, `/step` and `/state`: episodes over plain HTTP."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from auditgym.episode import Step
from auditgym.errors import InputError, unknown
from auditgym.keys import MAX_INDEX, SPLITS
from auditgym.server import wire
from auditgym.server.replies import REFUSALS, Problem, json_reply, refusal
from auditgym.server.store import EpisodeStore
from auditgym.session import MAX_EPISODE_ID

STEP_FIELDS = ("action", "episode_id", "request_id", "timeout_s")  # OpenEnv defines the last two; they are ignored
NOT_TEXT = ("index", "seed", "lean")
EPISODE_ID = {"type": "string", "minLength": 1, "maxLength": MAX_EPISODE_ID}


class Outcome(BaseModel):
    """What a reset or a step returns. `/schema` describes the observation."""

    observation: dict[str, Any]
    reward: float | None
    done: bool
    episode_id: str


def episode_routes(store: EpisodeStore) -> APIRouter:
    """The bodies are read by hand: the framework's validation would refuse an action that we have to charge."""
    router = APIRouter(tags=["Episodes"], responses=REFUSALS)
    cookie = f"{store.domain.name}_episode"  # cookies ignore ports, and environments share a host
    index = {"type": "integer", "minimum": 0, "maximum": MAX_INDEX}
    reset_fields = {
        "task_id": {"enum": list(store.domain.tasks)},
        "split": {"enum": list(SPLITS)},
        "index": index,
        "seed": index,
        "episode_id": EPISODE_ID,
        "lean": {"type": "boolean", "description": "Leave out of each observation what is null or has not changed."},
    }
    step_fields = {"action": {"type": "object", "description": "See `/schema`."}, "episode_id": EPISODE_ID}

    def outcome(token: str, step: Step) -> Response:
        body = {
            "observation": step.observation,
            "reward": step.reward,
            "done": step.done,
            "episode_id": store.session(token).episode_id,
        }
        return json_reply(body, 400 if step.observation.get("error") else 200)

    @router.post("/reset", response_model=Outcome, openapi_extra=_documented(reset_fields, example={}))
    async def reset(request: Request) -> Response:
        """Start an episode. Keep its `episode_id` or the cookie."""
        try:
            token, first = store.reset(await _reset_arguments(request))
        except Exception as error:
            # Whatever refused it, the caller's next step must not land on their previous episode.
            reply = refusal(request, error)
            reply.delete_cookie(cookie)
        else:
            reply = outcome(token, first)
            reply.headers["set-cookie"] = f"{cookie}={token}; HttpOnly; Path=/; SameSite=lax"
        return reply

    @router.post(
        "/step",
        response_model=Outcome,
        responses={400: {"model": Outcome | Problem, "description": "A malformed action, or no such episode."}},
        openapi_extra=_documented(step_fields, example={"action": {}}),
    )
    async def step(request: Request) -> Response:
        """Act in an episode. The body is `{"action": ..., "episode_id": ...}`, or the action alone."""
        action, episode_id = _unwrap(await _body(request))
        if episode_id is None:
            episode_id = request.query_params.get("episode_id")
        token = store.find(episode_id, request.cookies.get(cookie))
        return outcome(token, store.step(token, action))

    @router.get("/state", response_model=store.domain.plugin.find("models", "State"))
    async def state(request: Request, episode_id: str | None = None) -> Response:
        """The state of the episode named by `episode_id` or the cookie."""
        return json_reply(store.session(store.find(episode_id, request.cookies.get(cookie))).state())

    return router


async def _body(request: Request) -> object:
    body = await request.body()
    return wire.loads(body) if body.strip() else None


async def _reset_arguments(request: Request) -> dict[str, object]:
    """From the body and, as people also write `/reset?task_id=hard`, from the query."""
    body = await _body(request)
    if not isinstance(body, dict | None):
        raise InputError("reset takes a JSON object, or no body")
    query = {name: wire.loads(text) if name in NOT_TEXT else text for name, text in request.query_params.items()}
    return query | (body or {})


def _unwrap(body: object) -> tuple[object, object]:
    """The action and the episode's id."""
    if not isinstance(body, dict):
        return body, None
    episode_id = body.pop("episode_id", None)
    if "action" not in body:
        return body, episode_id
    for name in body:
        # A misspelt `episode_id` would otherwise send the step to the cookie's episode.
        if name not in STEP_FIELDS:
            raise unknown("field of a step", name, STEP_FIELDS)
    return body["action"], episode_id


def _documented(fields: dict[str, Any], example: object) -> dict[str, Any]:
    schema = {"type": "object", "properties": fields, "additionalProperties": False}
    return {"requestBody": {"content": {"application/json": {"schema": schema, "example": example}}}}
