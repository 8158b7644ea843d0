"""The same key gives the same bytes in any process. Run as a module, this is the other process."""

import locale
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any

import orjson

from auditgym.check.trial import Finding, Trial, named, none_of
from auditgym.domain import Domain
from auditgym.keys import TaskKey

KEYS_COMPARED = 100
CLIMATES = (
    {"PYTHONHASHSEED": "1", "TZ": "NZST-12", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    {"PYTHONHASHSEED": "2", "TZ": "HST10", "LC_ALL": "de_DE.UTF-8"},
)


def digest(domain: Domain[Any], keys: Sequence[TaskKey]) -> str:
    """A fingerprint of these tasks: every observation, reward and grade of the oracle's play."""
    state = sha256()
    for key in keys:
        episode = domain.start(key)
        state.update(orjson.dumps(episode.observe()))
        for action in domain.oracle(episode.case):
            state.update(orjson.dumps((action, episode.step(action))))
    return state.hexdigest()[:16]


def reproducible(trial: Trial, pythons: Sequence[str] = ()) -> Iterator[Finding]:
    """`pythons` are other interpreters that have the environment installed."""
    keys = trial.keys[:KEYS_COMPARED]
    here = [digest(trial.domain, [key]) for key in keys]
    others = [(sys.executable, climate | {"PYTHONPATH": os.pathsep.join(sys.path)}) for climate in CLIMATES]
    others += [(python, CLIMATES[1]) for python in pythons]
    faults = []
    for python, climate in others:
        # Backwards, so that a task which depends on those made before it is caught too.
        there = _elsewhere(python, climate, trial.domain, keys[::-1])[::-1]
        faults += [
            f"{named(key)} differs under {python} with PYTHONHASHSEED={climate['PYTHONHASHSEED']} TZ={climate['TZ']}"
            for key, ours, theirs in zip(keys, here, there, strict=True)
            if ours != theirs
        ]
    yield none_of("reproducible", "tasks that differ", faults, f"digest {digest(trial.domain, keys)}")


def _elsewhere(python: str, climate: dict[str, str], domain: Domain[Any], keys: list[TaskKey]) -> list[str]:
    # The package comes first, since it may be what puts auditgym on the path.
    program = f"import {domain.name}, runpy; runpy.run_module({__name__!r}, run_name='__main__')"
    done = subprocess.run(
        [python, "-c", program], input=pickle.dumps((domain, keys)), env=os.environ | climate, capture_output=True
    )
    if done.returncode:
        raise RuntimeError(f"{python} could not make the tasks:\n{done.stderr.decode(errors='replace')}")
    return done.stdout.decode().split()


if __name__ == "__main__":
    with suppress(locale.Error):  # a locale that this machine lacks leaves the C locale in force
        locale.setlocale(locale.LC_ALL, "")
    sent_domain, sent_keys = pickle.load(sys.stdin.buffer)
    print(*(digest(sent_domain, [key]) for key in sent_keys))
