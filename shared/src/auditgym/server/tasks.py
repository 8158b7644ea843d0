"""`/tasks`, `/baseline` and `/grader`: what there is to play, and how plays score."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from auditgym.agents import BUILT_IN
from auditgym.domain import Domain
from auditgym.errors import InputError
from auditgym.grading import Grade
from auditgym.keys import SPLITS, TaskKey
from auditgym.moves import FEW
from auditgym.server.pool import offload
from auditgym.server.replies import REFUSALS, json_reply
from auditgym.server.scoring import measure_baseline, replay

MAX_BASELINE_COUNT = 200


class Baseline(BaseModel):
    model_config = ConfigDict(extra="forbid")

    agent: str = Field("reference", json_schema_extra={"enum": list(BUILT_IN)})
    split: str = Field("test", json_schema_extra={"enum": list(SPLITS)})
    count: int = Field(10, ge=1, le=MAX_BASELINE_COUNT, description="Episodes of each task.")


class Choice(BaseModel):
    """A task, named as for `reset`."""

    model_config = ConfigDict(extra="forbid")

    task_id: str | None = None
    split: str = Field("train", json_schema_extra={"enum": list(SPLITS)})
    index: StrictInt | None = None
    seed: StrictInt | None = Field(None, description="Another name for `index`.")

    def key(self, domain: Domain[Any]) -> TaskKey:
        indexes = {self.index, self.seed} - {None}
        if len(indexes) != 1:
            raise InputError("name the task that was played: send one `index` (or `seed`), or its `task_key`")
        return domain.key(self.task_id, self.split, indexes.pop())


class Recording(Choice):
    task_key: Choice | None = Field(None, description="As in an episode's last observation, in place of the above.")
    actions: Annotated[list[Any], FEW]


class Verdict(BaseModel):
    score: float
    grade: Grade
    rewards: list[float]
    done: bool = Field(description="False if the actions stopped early, and empty ones used up the steps.")
    task_key: Choice


def task_routes(domain: Domain[Any]) -> APIRouter:
    router = APIRouter(tags=["Tasks"], responses=REFUSALS)

    @router.get("/tasks")
    async def tasks() -> dict[str, Any]:
        """The task ids and, for each, its step limit, actions and the size of each split (null if endless)."""
        return {
            "env": domain.name,
            "version": domain.version,
            "tasks": list(domain.tasks),
            "details": {
                task_id: {
                    **task._asdict(),
                    "actions": list(domain.move_type.tools(task_id)),
                    "splits": {split: domain.size(task_id, split) for split in SPLITS},
                }
                for task_id, task in domain.tasks.items()
            },
            "action_schema": domain.plugin.find("models", "Action").model_json_schema(),
            "observation_schema": domain.plugin.find("models", "Observation").model_json_schema(),
        }

    @router.get("/baseline")
    async def get_baseline(choice: Annotated[Baseline, Query()]) -> dict[str, float]:
        """Play a built-in agent now, and return its mean score on each task, and their `average`."""
        return await offload(measure_baseline, domain, choice.agent, choice.split, choice.count)

    @router.post("/baseline")
    async def post_baseline(query: Annotated[Baseline, Query()], body: Baseline | None = None) -> dict[str, float]:
        """The same as GET; the choices may also be in the body."""
        return await get_baseline(query.model_copy(update=body.model_dump(exclude_unset=True) if body else None))

    @router.post("/grader", response_model=Verdict)
    async def grader(recording: Recording) -> Response:
        """Replay a list of actions on a task, and return the grade."""
        if recording.task_key and recording.model_fields_set & Choice.model_fields.keys():
            raise InputError("name the task once: by `task_key`, or by `task_id`, `split` and `index`")
        return json_reply(replay(domain, (recording.task_key or recording).key(domain), recording.actions))

    return router
