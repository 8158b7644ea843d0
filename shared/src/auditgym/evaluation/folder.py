"""A run's folder: held by one process at a time, and left so that any kill can be resumed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from auditgym.errors import InputError, brief
from auditgym.evaluation.records import EPISODES, Record, RunSettings, encode, read_records
from auditgym.files.writing import writing

LOCK = ".lock"


@contextmanager
def open_run(folder: Path, settings: RunSettings, keep: Callable[[Record], None]) -> Iterator[Callable[[Record], None]]:
    """Pass each episode already scored to `keep`, drop the rest from the file, and give a function that adds one."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: --out must be a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder}: another eval is writing there; wait for it, or choose another --out") from None
    with held:
        path = folder / EPISODES
        if path.exists():
            _resume(path, settings, keep)
        with path.open("ab") as file:

            def append(record: Record) -> None:
                file.write(encode(record))
                file.flush()

            yield append


def _resume(path: Path, settings: RunSettings, keep: Callable[[Record], None]) -> None:
    size = 0
    for record in _scored(path):
        if record["settings"] != settings:
            changes = "; ".join(_differences(record["settings"], settings))
            raise InputError(f"{path.parent} holds a run with other settings ({changes}); choose another --out")
        keep(record)
        size += len(encode(record))
    if size != path.stat().st_size:
        with writing(path) as file:
            file.writelines(map(encode, _scored(path)))


def _scored(path: Path) -> Iterator[Record]:
    return (record for record in read_records(path) if record["error"] is None)


def _differences(old: Mapping[str, object], new: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for name in {**old, **new}:
        before, now = old.get(name), new.get(name)
        if isinstance(before, dict) and isinstance(now, dict):
            yield from _differences(before, now, f"{prefix}{name}.")
        elif before is None and now is not None:
            yield f"{prefix}{name} was not set"
        elif before != now:
            yield f"{prefix}{name} was {brief(before)}, now {'not set' if now is None else brief(now)}"
