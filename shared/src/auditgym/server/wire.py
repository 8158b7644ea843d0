"""JSON as both transports read and write it."""

import json
from dataclasses import asdict

import orjson
from pydantic_core import from_json

from auditgym.errors import InputError

MAX_NESTING = 200  # the parser's own limit, which has no setting


def loads(message: str | bytes) -> object:
    """Whatever Python's `json` can write is read, so that NaN or half an emoji in an action is charged as a mistake."""
    try:
        return from_json(message)
    except ValueError as error:
        reason = str(error)
    try:
        value = json.loads(message)  # unlike the quick parser, it takes lone surrogates and a byte-order mark
    except ValueError:
        raise InputError(f"not valid JSON: {reason}") from None
    except RecursionError:
        pass
    else:
        if _is_shallow(value):
            return value
    raise InputError(f"the JSON is nested too deeply: the limit is {MAX_NESTING} levels")


def dumps(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        # An echo of the sender's own lone surrogate or huge integer, which only the slow writer can spell.
        return json.dumps(value, default=asdict, allow_nan=False).encode()


def _is_shallow(value: object) -> bool:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        nests = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [inner for nest in nests for inner in nest]
    return not level
