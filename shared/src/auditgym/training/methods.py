"""Tool definitions as Python methods, since TRL reads a tool's schema from its type hints and docstring."""

from collections.abc import Callable, Mapping
from functools import reduce
from inspect import Parameter, Signature
from operator import or_
from types import GenericAlias
from typing import Any, Literal

import orjson

PLAIN_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


def tool_method(function: Mapping[str, Any], call: Callable[[Any, str, dict[str, Any]], str]) -> Callable[..., str]:
    """A method that declares the tool's parameters, and hands `call` its instance, the name and the arguments.

    It takes any arguments whatever, so that a malformed call reaches the environment and is charged there.
    """
    name, schema = function["name"], function["parameters"]
    properties, required = schema["properties"], schema.get("required", ())

    def method(self: object, /, *values: object, **arguments: object) -> str:
        return call(self, name, dict(zip(properties, values, strict=False)) | arguments)

    hints = {field: _hint(each) for field, each in properties.items()}
    parameters = [
        Parameter(
            field,
            Parameter.POSITIONAL_OR_KEYWORD,
            default=Parameter.empty if field in required else None,
            annotation=hint,
        )
        for field, hint in hints.items()
    ]
    lines = [f"    {field}: {_description(field, each)}" for field, each in properties.items()]
    method.__name__ = method.__qualname__ = name
    method.__doc__ = "\n".join([function["description"], *(["", "Args:", *lines] if lines else [])])
    method.__annotations__ = hints
    vars(method)["__signature__"] = Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *parameters])
    return method


def _hint(schema: Mapping[str, Any]) -> Any:
    kind = schema.get("type")
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    if choices := schema.get("anyOf") or (isinstance(kind, list) and [{"type": each} for each in kind]):
        return reduce(or_, map(_hint, choices))
    if kind == "array" and "items" in schema:
        return GenericAlias(list, _hint(schema["items"]))
    if kind == "object" and "additionalProperties" in schema:
        return GenericAlias(dict, (str, _hint(schema["additionalProperties"])))
    return PLAIN_TYPES.get(kind or "", Any)


def _description(field: str, schema: Mapping[str, Any]) -> str:
    """A type hint cannot name the fields of a nested object, so their schema joins the description."""
    description = " ".join(schema.get("description", field.replace("_", " ")).split())
    nested = schema.get("items", schema)
    if "properties" not in nested:
        return description
    shape = {word: value for word, value in nested.items() if word in ("properties", "required")}
    return f"{description} {'Each has' if 'items' in schema else 'It has'}: {orjson.dumps(shape).decode()}"
