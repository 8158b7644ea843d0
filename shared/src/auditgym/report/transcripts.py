"""Transcripts packed so that a page can hold thousands and unpack only the one being read."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise
from typing import IO, Any

import orjson

from auditgym.episode import news
from auditgym.evaluation.records import Record
from auditgym.prompts import NEVER_SHOWN

CHUNK_BYTES = 2**20
PLAIN_CHUNKS = 2  # a small page stays open to grep; a large one is compressed

Place = tuple[int, int]  # a chunk, and a position in it


def script_json(value: object) -> str:
    """JSON that cannot end the script element that holds it."""
    return orjson.dumps(value).decode().replace("<", r"\u003c")


class Transcripts:
    """Chunks wait in `spool`, a line each. A task that several runs or trials played is stored once."""

    def __init__(self, spool: IO[bytes]) -> None:
        self.rows: list[tuple[Any, ...]] = []
        self._spool = spool
        self._chunks = self._size = 0
        self._items: list[bytes] = []
        self._tasks: dict[bytes, Place] = {}

    def add(self, run: int, record: Record) -> None:
        observations = record["observations"]
        task = script_json(news(observations[0], None, NEVER_SHOWN) if observations else {}).encode()
        fingerprint = sha256(task).digest()
        if fingerprint not in self._tasks:
            self._tasks[fingerprint] = self._store(task)
        transcript = {
            "task": self._tasks[fingerprint],
            "results": [news(after, before, NEVER_SHOWN) for before, after in pairwise(observations)],
            "actions": record["actions"],
            "replies": record["replies"],
            "rewards": record["rewards"],
            "grade": record["grade"],
            "error": record["error"],
        }
        place = self._store(script_json(transcript).encode())
        key = record["env"], record["task_id"], record["split"], record["index"], record["trial"]
        self.rows.append((run, *key, record["score"], _faults(record), place))

    def chunks(self) -> Iterator[str]:
        self._flush()
        self._spool.seek(0)
        return (line.decode().rstrip("\n") for line in self._spool)

    def _store(self, item: bytes) -> Place:
        if self._size >= CHUNK_BYTES:
            self._flush()
        self._items.append(item)
        self._size += len(item)
        return self._chunks, len(self._items) - 1

    def _flush(self) -> None:
        data = b"[" + b",".join(self._items) + b"]"
        if self._chunks >= PLAIN_CHUNKS:
            data = b64encode(gzip.compress(data, compresslevel=6, mtime=0))
        self._spool.write(data + b"\n")
        self._chunks, self._size, self._items = self._chunks + 1, 0, []


def _faults(record: Record) -> list[str]:
    """What went wrong in an episode, as labels to filter by."""
    grade = record["grade"]
    if grade is None:
        return []
    return [
        *["malformed action"] * any(observation.get("error") for observation in record["observations"]),
        *(f"missed: {name}" for name, right in grade["outcomes"].items() if not right),
        *(f"lost: {name}" for name, part in grade["parts"].items() if part["earned"] < part["possible"]),
    ]
