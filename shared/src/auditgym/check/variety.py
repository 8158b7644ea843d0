"""Tasks do not repeat, the test split is really held out, and every rule is seen both ways."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2b

import orjson

from auditgym.check.trial import Finding, Trial, at_least, named, none_of
from auditgym.keys import TaskKey

TIMES_COUNT = 10
FEWEST_SURVEYED = 500
DISTINCT_LIMIT = 0.999


@dataclass
class _Survey:
    first_keys: dict[bytes, TaskKey] = field(default_factory=dict)
    repeats: list[str] = field(default_factory=list)
    styles: set[str] = field(default_factory=set)
    seen: set[tuple[str, bool]] = field(default_factory=set)


def variety(trial: Trial) -> Iterator[Finding]:
    train = _survey(trial, "train", max(FEWEST_SURVEYED, TIMES_COUNT * len(trial.keys)))
    test = _survey(trial, "test", max(FEWEST_SURVEYED // TIMES_COUNT, len(trial.keys)))
    count = len(train.first_keys) + len(train.repeats)
    share = len(train.first_keys) / count if count else 0.0
    repeat = train.repeats[0] if train.repeats else "the train split is empty"
    yield at_least("varied", "share of distinct tasks", share, DISTINCT_LIMIT, repeat, f"of {count}")
    shared = [
        f"{named(key)} is also {named(train.first_keys[content])}"
        for content, key in test.first_keys.items()
        if content in train.first_keys
    ]
    yield none_of("varied", "test tasks also in train", shared)
    held_out = len(test.styles - train.styles)
    yield at_least("varied", "styles only in test", held_out, 1, "train has every phrasing and layout of test")
    unseen = [
        f"{rule} is never {'broken' if broken else 'kept'}"
        for rule in trial.probes.rules(trial.task_id)
        for broken in (True, False)
        if (rule, broken) not in train.seen
    ]
    yield none_of("varied", "rules not seen both ways", unseen)


def _survey(trial: Trial, split: str, count: int) -> _Survey:
    survey, probes = _Survey(), trial.probes
    for key in trial.domain.keys([trial.task_id], split, count):
        episode = trial.domain.start(key)
        shown = {name: value for name, value in episode.view().items() if name not in probes.identifiers}
        first = survey.first_keys.setdefault(blake2b(orjson.dumps(shown), digest_size=16).digest(), key)
        if first != key:
            survey.repeats.append(f"{named(key)} repeats {named(first)}")
        survey.styles.update(probes.styles(episode.case))
        survey.seen.update(probes.broken(episode.case).items())
    return survey
