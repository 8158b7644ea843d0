"""A wrong value lowers the score; another spelling of the right one does not."""

from collections.abc import Iterator, Mapping
from typing import Any

from auditgym.check.trial import Finding, Item, Trial, at_least, named, none_of
from auditgym.check.variations import Variation
from auditgym.dice import Dice
from auditgym.episode import Action
from auditgym.errors import brief

VALUES_PER_KEY = 2

Place = tuple[str | int, ...]


def fairness(trial: Trial) -> Iterator[Finding]:
    dice = Dice("fairness", trial.task_id)
    for measure, wrong in (("wrong plays at full marks", True), ("right plays marked down", False)):
        more = trial.probes.wrong_plays if wrong else trial.probes.right_plays
        faults, tried = [], 0
        for item, oracle in zip(trial.items, trial.oracle_plays, strict=True):
            for name, actions in (*altered_plays(trial, item, dice, wrong=wrong), *more(item.case)):
                tried += 1
                score = trial.score(item, actions)
                if (score >= oracle.score) == wrong:
                    faults.append(f"{name} scores {score} on {named(item.key)}")
        if tried:
            yield none_of("strict and fair", measure, faults, f"of {tried}")
        else:
            yield at_least("strict and fair", "plays tried", 0, 1, "the probes name no value in the oracle's play")


def altered_plays(trial: Trial, item: Item, dice: Dice, *, wrong: bool) -> Iterator[tuple[str, list[Action]]]:
    """The oracle's play with one value changed. Each graded key is tried on each task, at places drawn at random."""
    graded = trial.probes.graded(trial.task_id)
    places: dict[str, list[tuple[Place, Any]]] = {}
    for place, value in _graded_values(item.oracle, graded, ()):
        places.setdefault(str(place[-1]), []).append((place, value))
    for key, found in places.items():
        vary = graded[key].wrong if wrong else graded[key].same
        options = [(place, new) for place, value in dice.sample(found, VALUES_PER_KEY) for new in vary(value)]
        for place, new in dice.sample(options, VALUES_PER_KEY):
            yield f"{brief(new)} at {'.'.join(map(str, place))}", _replaced(item.oracle, place, new)


def _graded_values(node: Any, graded: Mapping[str, Variation], place: Place) -> Iterator[tuple[Place, Any]]:
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key in graded and value is not None:
            yield (*place, key), value
        if isinstance(value, dict | list):
            yield from _graded_values(value, graded, (*place, key))


def _replaced(node: Any, place: Place, new: Any) -> Any:
    if not place:
        return new
    copy = node.copy()
    copy[place[0]] = _replaced(node[place[0]], place[1:], new)
    return copy
