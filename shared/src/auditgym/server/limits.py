"""What one server will hold and accept. Each limit is a flag of `serve` and an environment variable."""

import os
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Self

from auditgym.errors import InputError, brief

MIB = 1024 * 1024
LARGEST = 10**9


class LimitError(Exception):
    """A sound request that the server will not serve, or not now."""


def _limit(default: int, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True, slots=True)
class Limits:
    max_sessions: int = _limit(8192, "open WebSocket sessions")
    max_episodes: int = _limit(16384, "unfinished HTTP episodes")
    idle_seconds: int = _limit(3600, "silence after which a session or HTTP episode is dropped")
    max_message_bytes: int = _limit(MIB, "size of a WebSocket message or a request to the common API")
    max_upload_bytes: int = _limit(16 * MIB, "size of a request that carries a user's document")
    workers: int = _limit(2, "processes for slow work, started when needed")
    max_jobs: int = _limit(32, "slow jobs running or waiting")
    job_seconds: int = _limit(120, "time that one slow job may run")

    @classmethod
    def from_environment(cls) -> Self:
        values = {}
        for limit in fields(cls):
            if text := os.environ.get(variable(limit.name), "").strip():
                values[limit.name] = whole_number(f"{flag(limit.name)} ({variable(limit.name)})", text, 1, LARGEST)
        return cls(**values)

    def variables(self) -> dict[str, str]:
        return {variable(name): str(value) for name, value in asdict(self).items()}

    def cite(self, name: str) -> str:
        """A limit as a refusal names it."""
        return f"the limit is {getattr(self, name):,}; raise it with {flag(name)} or {variable(name)}"


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable(name: str) -> str:
    return f"AUDITGYM_{name.upper()}"


def whole_number(name: str, text: str, least: int, most: int) -> int:
    if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {brief(text)}")
    return int(text)
