"""The name of one task."""

from typing import NamedTuple

SPLITS = ("train", "validation", "test", "examples")
MAX_INDEX = 2**63 - 1


class TaskKey(NamedTuple):
    """With the environment's version and options, this fixes every byte of a task."""

    task_id: str
    split: str
    index: int  # type: ignore[assignment]  # hides tuple.index, which a key has no use for
