"""The stored form of a run: one line of JSON for each episode, each complete in itself."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import orjson
from pydantic import TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from auditgym.episode import Action, Observation
from auditgym.errors import InputError, brief
from auditgym.grading import Grade

FORMAT = 1
EPISODES = "episodes.jsonl"

EpisodeId = tuple[str, str, int, int]


class EnvironmentSettings(TypedDict):
    version: str
    options: dict[str, str]  # a file or folder is known by a digest of its content
    tasks: dict[str, str]  # each with a digest of its first episode


class RunSettings(TypedDict):
    """All that can change a run's scores."""

    agent: str
    model: str | None
    endpoint: str | None
    actions: str | None
    temperature: float | None
    max_tokens: int | None
    split: str
    count: int
    trials: int
    environments: dict[str, EnvironmentSettings]


class Tokens(TypedDict):
    prompt: int
    completion: int


@with_config(strict=True)
class Record(TypedDict):
    format: int
    env: str
    env_version: str
    task_id: str
    split: str
    index: int
    trial: int
    score: float | None
    error: str | None  # a failure of the endpoint or the environment; such an episode has no score
    rewards: list[float]
    actions: list[Action]
    replies: list[str]  # what the model wrote with each action; empty if no model played
    tokens: Tokens | None  # None if no model played, or the endpoint does not count them
    grade: Grade | None
    observations: list[Observation]  # the first, then one after each action
    settings: RunSettings


def episode_id(record: Record) -> EpisodeId:
    return record["env"], record["task_id"], record["index"], record["trial"]


def encode(record: Record) -> bytes:
    return orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)


def read_records(path: Path, notify: Callable[[str], None] | None = None) -> Iterator[Record]:
    """A run's episodes, one at a time. A repeat, or a last line that a kill cut short, is passed over."""
    adapter = TypeAdapter(Record)
    torn: int | None = None
    settings = None
    scored: set[EpisodeId] = set()
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if line.isspace():
                continue
            if torn:
                raise InputError(f"{path}:{torn}: not valid JSON; delete that line, and its episode is played again")
            try:
                fields = orjson.loads(line.removeprefix(b"\xef\xbb\xbf"))
            except orjson.JSONDecodeError:
                if not settings and not line.startswith((b"{", b"\0")):
                    raise InputError(f"{path}:{number}: not an episode written by eval") from None
                if b"\r" in line.rstrip():
                    raise InputError(f"{path}:{number}: its lines end in carriage returns, not newlines") from None
                torn = number
                continue
            record = _checked(adapter, fields, f"{path}:{number}")
            settings = settings or record["settings"]
            if record["settings"] != settings:
                raise InputError(f"{path}:{number}: made with other settings than the lines before it")
            if episode_id(record) not in scored:
                yield record
            if record["error"] is None:
                scored.add(episode_id(record))
    if torn and notify:
        notify(f"{path}:{torn}: the last line is not whole, and is left out")


def _checked(adapter: TypeAdapter[Record], fields: Any, place: str) -> Record:
    version = fields.get("format") if isinstance(fields, dict) else None
    if type(version) is int and version > FORMAT:
        raise InputError(f"{place}: format {version} is newer than this release reads ({FORMAT}); upgrade auditgym")
    try:
        adapter.validate_python(fields)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        where = brief(".".join(map(str, fault["loc"])))
        raise InputError(f"{place}: not an episode written by eval ({where}: {fault['msg']})") from None
    record: Record = fields  # not the validated copy, which lacks any keys that a user has added
    environment = record["settings"]["environments"].get(record["env"])
    scored = record["score"] is not None and record["grade"] is not None
    if not environment or record["task_id"] not in environment["tasks"] or scored != (record["error"] is None):
        raise InputError(f"{place}: not an episode written by eval (its fields contradict each other)")
    return record
