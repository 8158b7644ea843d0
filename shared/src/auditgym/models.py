"""The OpenEnv wire models that every environment extends."""

from typing import Any

from openenv.core.env_server.types import Observation, State
from pydantic import Field

from auditgym.grading import Grade


class AuditObservation(Observation):
    error: str | None = Field(default=None, description="What was wrong with the last action, if anything.")
    score: float | None = Field(default=None, description="From 0 to 1; null until the episode ends.")
    grade: Grade | None = Field(default=None, description="The score's parts and the right answer; null until then.")
    task_key: dict[str, Any] | None = Field(default=None, description="Reset arguments for this task; null until then.")


class AuditState(State):
    """Every field has a default, since a session has a state before it has an episode."""

    task_id: str | None = None
