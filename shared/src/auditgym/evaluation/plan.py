"""What a run will play, and the settings by which it is recognised."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import file_digest, sha256
from itertools import zip_longest
from os.path import exists
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult

from auditgym.check.digests import digest
from auditgym.domain import Domain
from auditgym.errors import InputError
from auditgym.evaluation.failures import Secrets
from auditgym.evaluation.model import KEY_VARIABLES, Model, variable
from auditgym.evaluation.records import EPISODES, FORMAT, EnvironmentSettings, EpisodeId, Record, RunSettings
from auditgym.keys import TaskKey


class Job(NamedTuple):
    domain: Domain[Any]
    key: TaskKey
    trial: int

    @property
    def id(self) -> EpisodeId:
        return self.domain.name, self.key.task_id, self.key.index, self.trial


@dataclass(frozen=True)
class Plan:
    domains: list[Domain[Any]]
    task_ids: list[str]
    split: str
    count: int
    trials: int
    agent: str
    model: Model | None = None
    server: SplitResult | None = None

    @cached_property
    def keys(self) -> dict[tuple[Domain[Any], str], list[TaskKey]]:
        keys: dict[tuple[Domain[Any], str], list[TaskKey]] = {}
        for domain in self.domains:
            for key in domain.keys(self.task_ids, self.split, self.count):
                keys.setdefault((domain, key.task_id), []).append(key)
        if not keys:
            raise InputError(f"the {self.split} split has none of these tasks")
        return keys

    @property
    def size(self) -> int:
        return self.trials * sum(map(len, self.keys.values()))

    def jobs(self) -> Iterator[Job]:
        """The kinds of task take turns, so that a run cut short has some of each."""
        for row in zip_longest(*self.keys.values()):
            for (domain, _), key in zip(self.keys, row, strict=True):
                if key is not None:
                    yield from (Job(domain, key, trial) for trial in range(self.trials))

    def blank(self, job: Job) -> Record:
        return {
            "format": FORMAT,
            "env": job.domain.name,
            "env_version": job.domain.version,
            "task_id": job.key.task_id,
            "split": job.key.split,
            "index": job.key.index,
            "trial": job.trial,
            "score": None,
            "error": None,
            "rewards": [],
            "actions": [],
            "replies": [],
            "tokens": None,
            "grade": None,
            "observations": [],
            "settings": self.settings,
        }

    def outdated(self, record: Record) -> bool:
        """Whether a user's own document, which a table of labels may only point to, has changed since it was played."""
        domain = next(domain for domain in self.domains if domain.name == record["env"])
        key = domain.key(record["task_id"], record["split"], record["index"])
        if domain.size(key.task_id, key.split) is None:
            return False
        return record["observations"][:1] != [self.secrets.transcript(domain.start(key).observe())]

    @cached_property
    def secrets(self) -> Secrets:
        urls = [self.server] if self.server else []
        if self.model is None:
            return Secrets([], urls)
        return Secrets([self.model.key, *map(variable, KEY_VARIABLES)], [self.model.url, *urls])

    @cached_property
    def settings(self) -> RunSettings:
        environments: dict[str, EnvironmentSettings] = {}
        for (domain, task_id), keys in self.keys.items():
            if domain.name not in environments:
                options = {name: _identify(value) for name, value in domain.options.items()}
                environments[domain.name] = {"version": domain.version, "options": options, "tasks": {}}
            environments[domain.name]["tasks"][task_id] = digest(domain, keys[:1])
        model = self.model
        return {
            "agent": self.agent,
            "model": model.name if model else None,
            "endpoint": self.secrets.url(model.url) if model else None,
            "actions": model.actions if model else None,
            "temperature": model.temperature if model else None,
            "max_tokens": model.max_tokens if model else None,
            "split": self.split,
            "count": self.count,
            "trials": self.trials,
            "environments": environments,
        }


def _identify(option: str) -> str:
    """A rulebook or folder of documents is the same one wherever it lies, and another once it is edited."""
    if not option or not exists(option):  # noqa: PTH110  # Path.exists raises on text too long to be a path
        return option
    path, state = Path(option), sha256()
    for each in sorted(path.rglob("[!.]*")) if path.is_dir() else [path]:
        if each.is_file() and each.name != EPISODES:
            with each.open("rb") as file:
                state.update(file_digest(file, "sha256").digest())
    return f"sha256:{state.hexdigest()[:16]}"
