"""What should carry no signal does not help a classifier to the answer."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from typing import Any

from auditgym.check.probes import Features
from auditgym.check.trial import Finding, Item, Trial, at_most, luck
from auditgym.errors import InputError

GAIN_LIMIT = 0.05
TREES = 40
LEAF = 5
SHORT_TEXT = 60
RARE = 3

_DIGITS = re.compile(r"[0-9]{1,15}")


def tells(trial: Trial) -> Iterator[Finding]:
    labels = [trial.probes.labels(item.case) for item in trial.items]
    plain = [trial.probes.plain_facts(item.case) for item in trial.items]
    full = [_surface(trial, item) | facts for item, facts in zip(trial.items, plain, strict=True)]
    plain_matrix, full_matrix = _Matrix(plain), _Matrix(full)
    gains = {}
    for name in labels[0]:
        answers = [each[name] for each in labels]
        accuracy, feature = full_matrix.learn(answers)
        gains[name] = accuracy - plain_matrix.learn(answers)[0], feature
    name, (gain, feature) = max(gains.items(), key=lambda pair: pair[1][0])
    example = f"{name!r} is predicted {gain:.0%} better with the surface, most of all from {feature!r}"
    yield at_most("no tell", "classifier's gain", gain, GAIN_LIMIT + luck(0.5, len(labels)), example, name)


def _surface(trial: Trial, item: Item) -> Features:
    """The size of every field on the wire at the start, and the value of each that is not evidence."""
    episode = trial.start(item)
    features = trial.probes.surface(item.case)
    for name, value in (episode.state_fields() | episode.observe()).items():
        if isinstance(value, str | list | dict):
            features[f"length of {name}"] = len(value)
        if isinstance(value, str):
            features[f"lines of {name}"] = value.count("\n")
        if name in trial.probes.evidence:
            continue
        if isinstance(value, int | float):
            features[name] = float(value)
        elif value is None or (isinstance(value, str) and len(value) <= SHORT_TEXT):
            features[name] = str(value)
            if digits := _DIGITS.search(str(value)):
                features[f"number in {name}"] = float(digits[0])
                features[f"last digit of {name}"] = digits[0][-1]
    return features


class _Matrix:
    def __init__(self, rows: list[Features]) -> None:
        try:
            from sklearn.feature_extraction import DictVectorizer
        except ImportError:
            raise InputError("check needs scikit-learn: install this package with its `check` extra") from None
        # Constant features and one-off values teach nothing, and would crowd a real tell out of the trees' draws.
        counts = Counter(pair for row in rows for pair in row.items())
        rows = [
            {
                name: value
                for name, value in row.items()
                if (RARE if isinstance(value, str) else 0) <= counts[name, value] < len(rows)
            }
            for row in rows
        ]
        self.vectorizer = DictVectorizer(sparse=False)
        self.values: Any = self.vectorizer.fit_transform(rows) if any(rows) else None

    def learn(self, answers: list[str]) -> tuple[float, str]:
        """Out-of-bag accuracy and the weightiest feature; with nothing to learn from, the majority's share."""
        from sklearn.ensemble import RandomForestClassifier

        majority = Counter(answers).most_common(1)[0][1] / len(answers)
        if self.values is None or majority == 1:
            return majority, ""
        forest = RandomForestClassifier(TREES, min_samples_leaf=LEAF, max_features=0.3, oob_score=True, random_state=0)
        with warnings.catch_warnings(action="ignore"):  # on a handful of tasks, some are in every tree's bag
            forest.fit(self.values, answers)
        return float(forest.oob_score_), self.vectorizer.feature_names_[forest.feature_importances_.argmax()]
