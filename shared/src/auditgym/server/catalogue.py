"""What OpenEnv's own `/metadata` and Task API ask of an environment."""

from typing import Any

from openenv.core.env_server.types import EnvironmentMetadata

from auditgym.domain import Domain
from auditgym.keys import SPLITS

LISTED_TASKS = 3000  # of an endless split; every later index is valid too

Spec = dict[str, Any]


class Catalogue:
    """The framework plays no episode through this object, so it has no `reset` or `step`. A spec is reset arguments."""

    def __init__(self, domain: Domain[Any]) -> None:
        self.domain = domain

    def get_metadata(self) -> EnvironmentMetadata:
        domain = self.domain
        return EnvironmentMetadata(name=domain.name, description=domain.plugin.summary, version=domain.version)

    def list_splits(self) -> list[str]:
        return list(SPLITS)

    def num_tasks(self, split: str) -> int:
        return len(self.list_tasks(split))

    def list_tasks(self, split: str) -> list[Spec]:
        return self.get_task_range(split)

    def get_task(self, split: str, index: int) -> Spec:
        return self.domain.key(None, split, index)._asdict()

    def get_task_range(self, split: str, start: int | None = None, stop: int | None = None) -> list[Spec]:
        """A Python slice of the listing."""
        keys = self.domain.listed(split) if split in SPLITS else None
        if keys is not None:
            return [key._asdict() for key in keys[start:stop]]
        self.domain.key(None, split)  # refuses an unknown split even when the slice is empty
        return [self.get_task(split, index) for index in range(LISTED_TASKS)[start:stop]]

    def close(self) -> None:
        """The framework calls this after every request; there is nothing to free."""
