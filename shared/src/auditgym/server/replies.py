"""HTTP replies, and what each kind of error looks like to a caller."""

import logging
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from auditgym.errors import InputError, brief
from auditgym.moves import ERRORS_SHOWN
from auditgym.server import wire
from auditgym.server.limits import LimitError

EXPECTED_ERRORS = (InputError, LimitError, RequestValidationError, ClientDisconnect)

logger = logging.getLogger("auditgym.server")


class Problem(BaseModel):
    detail: str


class Misfit(BaseModel):
    detail: list[dict[str, Any]]


REFUSALS: dict[int | str, dict[str, Any]] = {
    400: {"model": Problem, "description": "The request is wrong; `detail` says how."},
    413: {"model": Problem, "description": "The request is too large."},
    422: {"model": Misfit, "description": "Fields do not fit the schema; each entry has `loc` and `msg`."},
    503: {"model": Problem, "description": "The server is at one of its limits."},
}


def json_reply(body: object, status: int = 200) -> Response:
    return Response(wire.dumps(body), status, media_type="application/json")


def refusal(request: Request, error: Exception) -> Response:
    match error:
        case InputError():
            return json_reply({"detail": str(error)}, 400)
        case LimitError():
            return json_reply({"detail": str(error)}, 503)
        case HTTPException():
            return json_reply({"detail": error.detail}, error.status_code)
        case RequestValidationError():
            # FastAPI's own reply echoes the input, which may be megabytes long, or NaN and so not JSON.
            faults = [
                {"loc": [brief(place).strip("'") for place in fault["loc"]], "msg": fault["msg"], "type": fault["type"]}
                for fault in error.errors()[:ERRORS_SHOWN]
            ]
            return json_reply({"detail": faults}, 422)
        case ClientDisconnect():
            return json_reply({"detail": "the request was cut short"}, 400)
    logger.error("%s %s failed", request.method, request.url.path, exc_info=error)
    return json_reply({"detail": "the environment failed; the server's log has the cause"}, 500)


async def handle(request: Request, error: Exception) -> Response:
    """`refusal` as an exception handler: FastAPI would send a plain function to a thread."""
    return refusal(request, error)
