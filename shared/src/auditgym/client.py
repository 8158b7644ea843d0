"""The typed client that every environment's client extends."""

from collections.abc import Mapping
from typing import Any, TypeVar

from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from pydantic import BaseModel

from auditgym.models import AuditObservation, AuditState

ActionT = TypeVar("ActionT", bound=BaseModel)
ObservationT = TypeVar("ObservationT", bound=AuditObservation)
StateT = TypeVar("StateT", bound=AuditState)


class AuditClient(EnvClient[ActionT | Mapping[str, Any], ObservationT, StateT]):
    """`step` also takes a plain dict, so a model's malformed action reaches the server and is charged there."""

    observation_type: type[ObservationT]
    state_type: type[StateT]

    def __init__(self, base_url: str | None = None, **options: Any) -> None:
        # A trainer blocks the event loop while it generates, and a pong read late would close a sound socket.
        options.setdefault("websocket_ping_timeout_s", None)
        super().__init__(base_url, **options)

    def _step_payload(self, action: ActionT | Mapping[str, Any]) -> dict[str, Any]:
        return action.model_dump(mode="json", exclude_unset=True) if isinstance(action, BaseModel) else dict(action)

    def _parse_result(self, payload: dict[str, Any]) -> StepResult[ObservationT]:
        outcome = {"reward": payload["reward"], "done": payload["done"]}
        return StepResult(self.observation_type.model_validate(payload["observation"] | outcome), **outcome)

    def _parse_state(self, payload: dict[str, Any]) -> StateT:
        return self.state_type.model_validate(payload)
