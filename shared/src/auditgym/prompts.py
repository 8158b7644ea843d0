"""What a language model is shown. Evaluation and training use the same words, and a document appears once."""

from typing import Any

import orjson

from auditgym.domain import Domain
from auditgym.episode import Observation, news
from auditgym.tools import KIND, tool_definitions

NEVER_SHOWN = ("score", "grade", "task_key", "reward", "done", "metadata")
UNCHANGED = "Nothing changed."
ONE_BY_ONE = "End each reply with one action, as one JSON object. You are then shown only what changed."
ALL_AT_ONCE = "You reply once and see no answers. End your reply with your actions in order, one JSON object a line."


def system_prompt(domain: Domain[Any], task_id: str, *, tools: bool, single_turn: bool = False) -> str:
    """With `tools` the request carries the definitions; without, the prompt lists the actions and asks for JSON."""
    steps = domain.tasks[task_id].max_steps
    opening = f"You do back-office audit work. Follow the task's instructions, in at most {steps} actions."
    if tools:
        return f"{opening} Each action is one tool call. After each, you are shown only what changed."
    functions = [definition["function"] for definition in tool_definitions(domain.move_type, task_id)]
    lines = [f"{opening} {ALL_AT_ONCE if single_turn else ONE_BY_ONE}"]
    named = KIND in domain.move_type.model_fields
    for function in functions:
        parameters = function["parameters"]
        lines += ["", f'{{"{KIND}": "{function["name"]}"}}: ' * named + function["description"]]
        lines += [
            f'- "{field}"{"" if field in parameters.get("required", ()) else " (optional)"}: {_json(schema)}'
            for field, schema in parameters["properties"].items()
        ]
    return "\n".join(lines)


def observation_text(domain: Domain[Any], observation: Observation, previous: Observation | None = None) -> str:
    """The whole observation or, given the one before it, what changed and any error. Never empty."""
    blocks = []
    for name, value in news(observation, previous, (*NEVER_SHOWN, *domain.unprompted)).items():
        before = previous and previous.get(name)
        if before and isinstance(before, list) and isinstance(value, list) and value[: len(before)] == before:
            blocks.append(_block(f"{name} (added)", value[len(before) :]))
        else:
            blocks.append(_block(name, value))
    return "\n".join(blocks).strip() or UNCHANGED


def _block(name: str, value: Any) -> str:
    """Documents stand as plain text at any depth, so that a model can quote them; the rest is compact JSON."""
    if isinstance(value, str):
        return f"{name}:\n{value.rstrip()}\n" if "\n" in value else f"{name}: {value}"
    if _holds_document(value):
        members = value.items() if isinstance(value, dict) else enumerate(value, 1)
        return "\n".join(_block(f"{name}.{label}", member) for label, member in members if member is not None)
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        return "\n".join([f"{name}:", *map(_json, value)])
    return f"{name}: {_json(value)}"


def _holds_document(value: object) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return any(map(_holds_document, value))
    return isinstance(value, str) and "\n" in value


def _without_nulls(value: object) -> object:
    if isinstance(value, dict):
        return {name: _without_nulls(member) for name, member in value.items() if member is not None}
    return [_without_nulls(member) for member in value] if isinstance(value, list) else value


def _json(value: object) -> str:
    return orjson.dumps(_without_nulls(value)).decode()
