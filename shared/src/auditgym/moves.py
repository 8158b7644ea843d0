"""Actions as the rules see them: validated, and free of OpenEnv."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, NamedTuple, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from auditgym.errors import Mistake, brief
from auditgym.values import code

MAX_TEXT = 20_000
MAX_ITEMS = 1_000
ERRORS_SHOWN = 5
UNREADABLE = "unreadable_reply"
NO_ACTION = "unreadable reply: give one of the task's actions, as a tool call or as one JSON object"

Text = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
FEW = Field(max_length=MAX_ITEMS)
"""Bounds a list or mapping: `Annotated[list[Text], FEW]`."""


def any_case(literal: object) -> BeforeValidator:
    """Lets `Annotated[SomeLiteral, any_case(SomeLiteral)]` take other case and spacing; the schema stays strict."""
    names = get_args(literal)
    spellings = {code(name): name for name in names}
    return BeforeValidator(
        lambda value: spellings.get(code(value), value) if isinstance(value, str) and value not in names else value
    )


class Tool(NamedTuple):
    """One kind of action: the fields that it needs and may have, and the tasks that offer it (all, if none)."""

    description: str
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()


class Strict(BaseModel):
    """Base of anything nested in an action."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Move(Strict):
    """An action. With several `TOOLS`, a field named `action_type` says which one it is."""

    TOOLS: ClassVar[Mapping[str, Tool]]

    metadata: dict[str, Any] = Field(default_factory=dict, description="Ignored.")

    @classmethod
    def tools(cls, task_id: str) -> dict[str, Tool]:
        return {name: tool for name, tool in cls.TOOLS.items() if not tool.tasks or task_id in tool.tasks}

    @classmethod
    def parse(cls, action: object, task_id: str) -> Self:
        """The action as a move, or a `Mistake` that tells the agent what to change."""
        try:
            move: Self = cls.__pydantic_validator__.validate_python(action)
        except ValidationError as error:
            unread = isinstance(action, dict) and UNREADABLE in action
            raise Mistake(NO_ACTION if unread else _explain(error)) from None
        fields = move.__dict__
        name = fields.get("action_type") or next(iter(cls.TOOLS))
        tool = cls.TOOLS[name]
        if tool.tasks and task_id not in tool.tasks:
            raise Mistake(f"{name} is not part of this task; use {', '.join(cls.tools(task_id))}")
        for field in tool.required:
            value = fields[field]
            if value is None or (isinstance(value, str) and not value.strip()):
                raise Mistake(f"{name} needs `{field}`")
        return move


def _explain(error: ValidationError) -> str:
    faults = error.errors(include_url=False, include_input=False, include_context=False)[:ERRORS_SHOWN]
    return "; ".join(
        f"{brief('.'.join(map(str, fault['loc'])))}: {fault['msg']}" if fault["loc"] else "an action is a JSON object"
        for fault in faults
    )
