"""Actions as a language model sends them: as tool calls, or as JSON somewhere in a reply."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from auditgym.episode import Action
from auditgym.moves import UNREADABLE, Move

KIND = "action_type"
EXCERPT = 200
MAX_DEPTH = 32

# Limits on size cost tokens on every turn, and a model that passes one is told so.
_NOISE = ("title", "maxLength", "maxItems", "maxProperties", "$ref")
_VAST = 10**9
# The order in which transformers writes a tool, so that a model sees the same bytes in training and evaluation.
_ORDER = {"type": -2, "items": -1, "enum": 1, "description": 2}

_OPENING = re.compile(r'\{\s*+["}]')
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_SCALAR = r"[-+.\deE]++|true|false|null"
_TOKEN = re.compile(rf"\s*+({_STRING}|[{{}}\[\],:]|{_SCALAR})", re.DOTALL)
_NESTING = {"{": 1, "[": 1, "}": -1, "]": -1}
_BETWEEN = re.compile(r"[\s,]*+(?:(?:</tool_call>|```)\s*+(?:<tool_call>|```(?:json)?)\s*+)?")
_MARKERS = ("```", "```json", "<tool_call>")


def tool_definitions(move_type: type[Move], task_id: str) -> list[dict[str, Any]]:
    """The task's tools in the form that chat-completion endpoints and chat templates take."""
    schema = move_type.model_json_schema()
    definitions = []
    for name, tool in move_type.tools(task_id).items():
        fields = (*tool.required, *tool.optional)
        properties = {field: _lean(schema["properties"][field], schema.get("$defs", {})) for field in fields}
        for field, definition in properties.items():
            description = definition.get("description", field.replace("_", " "))  # chat templates expect one
            definition["description"] = description.removeprefix(f"For {name}: ")
        parameters: dict[str, Any] = {"type": "object", "properties": properties}
        if tool.required:
            parameters["required"] = list(tool.required)
        function = {"name": name, "description": tool.description, "parameters": parameters}
        definitions.append({"type": "function", "function": function})
    return definitions


def _lean(schema: dict[str, Any], named: dict[str, Any]) -> dict[str, Any]:
    """A schema with its references inlined, and without titles, size limits and the choice of null."""
    lean: dict[str, Any] = {}
    if "$ref" in schema:
        lean = _lean(named[schema["$ref"].rpartition("/")[2]], named)
    for word, value in schema.items():
        if word == "anyOf":
            lean |= _either([_lean(choice, named) for choice in value if choice.get("type") != "null"])
        elif word == "properties":
            lean[word] = {name: _lean(field, named) for name, field in value.items()}
        elif word in ("items", "additionalProperties", "propertyNames"):
            if isinstance(value, dict) and (inner := _lean(value, named)):
                lean[word] = inner
        elif not _is_noise(word, value):
            lean[word] = value
    return {word: lean[word] for word in sorted(lean, key=lambda word: _ORDER.get(word, 0))}


def _is_noise(word: str, value: Any) -> bool:
    if word in ("minimum", "maximum"):
        return bool(abs(value) >= _VAST)
    return word in _NOISE or (word == "default" and value in (None, "", [], {}))


def _either(choices: list[dict[str, Any]]) -> dict[str, Any]:
    if len(choices) == 1:
        return choices[0]
    if all(choice.keys() == {"type"} for choice in choices):
        kinds = {choice["type"] for choice in choices}
        return {"type": sorted(kinds - {"integer"} if "number" in kinds else kinds)}
    return {"anyOf": choices}


def call_to_action(move_type: type[Move], name: str, arguments: object) -> Action:
    """The action that a tool call stands for. `arguments` is a dict, or JSON text as endpoints send it."""
    fields = {} if arguments is None else arguments
    if isinstance(fields, str):
        fields = {} if fields.strip() in ("", "null") else next((found for *_, found in _objects(fields)), None)
    if not isinstance(fields, dict):
        return unreadable(f"{name} {arguments}")
    if KIND in move_type.model_fields:
        return {KIND: name} | {field: value for field, value in fields.items() if field != KIND}
    return dict(fields) if name in move_type.TOOLS else unreadable(f"{name} {arguments}")


def action_to_call(move_type: type[Move], action: Action) -> tuple[str, dict[str, Any]]:
    """The tool name and arguments of a well-formed action."""
    name = action.get(KIND) or next(iter(move_type.TOOLS))
    return name, {field: value for field, value in action.items() if field != KIND}


def read_action(move_type: type[Move], reply: str) -> Action:
    """The next action in a reply's text. A reply without one gives an action that is refused and charged."""
    return read_actions(move_type, reply)[0]


def read_actions(move_type: type[Move], reply: str) -> list[Action]:
    """The actions that stand together in a reply, as a list or one after another. Never empty.

    Reasoning in think tags is passed over. Of several such runs, one that names a field of the action beats one
    that does not, a fenced one beats one among prose, and then the last wins.
    """
    text = reply.rpartition("</think>")[2]
    if text.lstrip().startswith("<think>"):  # cut off while still reasoning
        text = ""
    runs: list[tuple[bool, list[Action]]] = []
    previous = 0
    for start, end, found in _objects(text):
        if not (runs and _BETWEEN.fullmatch(text, previous, start)):
            runs.append((text[previous:start].rstrip("[ \t\r\n").lower().endswith(_MARKERS), []))
        runs[-1][1].append(_unwrap(move_type, found))
        previous = end
    best, best_rank = [unreadable(reply)], (False, False)
    for fenced, run in runs:
        actions = [action for action in run if not action.keys().isdisjoint(move_type.model_fields)]
        if (rank := (bool(actions), fenced)) >= best_rank:
            best, best_rank = actions or run, rank
    return best


def unreadable(reply: str) -> Action:
    return {UNREADABLE: reply[:EXCERPT].encode(errors="replace").decode()}


def _unwrap(move_type: type[Move], found: dict[str, Any]) -> Action:
    """Models also write a tool call out as text, or put the action in the envelope of an HTTP step."""
    name = found.get("name")
    if isinstance(name, str) and found.keys() <= {"name", "arguments", "parameters", "type"}:
        return call_to_action(move_type, name, found.get("arguments", found.get("parameters")))
    inner = found.get("action")
    return inner if isinstance(inner, dict) and found.keys().isdisjoint(move_type.model_fields) else found


def _objects(text: str) -> Iterator[tuple[int, int, dict[str, Any]]]:
    """The outermost JSON objects in a text, with where each starts and ends. No stretch is read more than twice."""
    position = 0
    while opening := _OPENING.search(text, position):
        position = resume = opening.start()
        tokens: list[str] = []
        depth = 0
        while depth <= MAX_DEPTH and (token := _TOKEN.match(text, position)):
            if (word := token[1]) in _NESTING:
                depth += _NESTING[word]
                if word in "}]" and tokens[-1] == ",":
                    tokens.pop()
            tokens.append(word)
            # A stray quote can swallow the start of the real object, so a failed attempt resumes in its last token.
            position, resume = token.end(), token.start(1) + 1
            if depth == 0:
                break
        if depth:
            position = resume
            continue
        escaped = " ".join(tokens).replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t")
        try:
            yield opening.start(), position, orjson.loads(escaped)
        except orjson.JSONDecodeError:
            continue
