"""A run's figures, gathered an episode at a time so that no transcript stays in memory."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import fsum
from statistics import fmean
from typing import Any

from auditgym.evaluation.estimates import estimate, pass_rates
from auditgym.evaluation.records import Record, RunSettings
from auditgym.grading import PLACES

WEAKEST = 10
ERRORS_SHOWN = 5

Figures = dict[str, Any]


class Tally:
    """The episodes of one kind of task."""

    def __init__(self) -> None:
        self.scores: defaultdict[int, list[float]] = defaultdict(list)  # each index's trials
        self.errors = 0
        self.malformed = 0
        self.steps: list[int] = []
        self.tokens: defaultdict[str, list[float]] = defaultdict(list)
        self.metrics: defaultdict[str, list[float]] = defaultdict(list)
        self.earned: defaultdict[str, list[float]] = defaultdict(list)
        self.possible: defaultdict[str, list[float]] = defaultdict(list)
        self.at_stake: Counter[str] = Counter()
        self.missed: Counter[str] = Counter()

    def add(self, record: Record) -> None:
        score, grade = record["score"], record["grade"]
        if score is None or grade is None:
            self.errors += 1
            return
        self.scores[record["index"]].append(score)
        self.steps.append(len(record["actions"]))
        self.malformed += sum(bool(observation.get("error")) for observation in record["observations"])
        if tokens := record["tokens"]:
            self.tokens["prompt"].append(tokens["prompt"])
            self.tokens["completion"].append(tokens["completion"])
        for name, part in grade["parts"].items():
            self.earned[name].append(part["earned"])
            self.possible[name].append(part["possible"])
        for name, value in grade["metrics"].items():
            self.metrics[name].append(value)
        self.at_stake.update(grade["outcomes"].keys())
        self.missed.update(name for name, right in grade["outcomes"].items() if not right)

    def figures(self, trials: int) -> Figures:
        ranked = sorted(
            self.missed, key=lambda name: (-self.missed[name] / self.at_stake[name], -self.missed[name], name)
        )
        return {
            **_scores(list(self.scores.values()), self.errors, trials),
            "steps": _mean(self.steps) if self.steps else None,
            "malformed_actions": self.malformed,
            "tokens": {kind: _mean(counts) for kind, counts in self.tokens.items()} or None,
            "parts": {name: self._part(name) for name in sorted(self.earned)},
            "metrics": {name: _mean(values) for name, values in sorted(self.metrics.items())},
            "weakest": [
                {"name": name, "missed": self.missed[name], "of": self.at_stake[name]} for name in ranked[:WEAKEST]
            ],
        }

    def _part(self, name: str) -> Figures:
        """Means over the episodes that had this part. A deduction has nothing possible, and so no share."""
        earned, possible = self.earned[name], self.possible[name]
        share = round(fsum(earned) / fsum(possible), PLACES) if any(possible) else None
        return {"episodes": len(earned), "earned": _mean(earned), "possible": _mean(possible), "share": share}


class Summary:
    def __init__(self, settings: RunSettings) -> None:
        self.settings = settings
        self.tallies = {
            (env, task_id): Tally() for env, each in settings["environments"].items() for task_id in each["tasks"]
        }
        self.failures: Counter[str] = Counter()

    def add(self, record: Record) -> None:
        self.tallies[record["env"], record["task_id"]].add(record)
        if record["error"] is not None:
            self.failures[record["error"]] += 1

    def figures(self) -> Figures:
        trials = self.settings["trials"]
        scores = [each for tally in self.tallies.values() for each in tally.scores.values()]
        return {
            "settings": self.settings,
            **_scores(scores, self.failures.total(), trials),
            "failures": dict(self.failures.most_common(ERRORS_SHOWN)),
            "tasks": [
                {"env": env, "task_id": task_id, **tally.figures(trials)}
                for (env, task_id), tally in self.tallies.items()
            ],
        }


def _scores(scores: list[list[float]], errors: int, trials: int) -> Figures:
    mean, low, high = estimate(scores) if scores else (None, None, None)
    ks = sorted({*(2**power for power in range(trials.bit_length())), trials})
    rates = {str(k): rate for k in ks if (rate := pass_rates(scores, k))}
    return {
        "episodes": sum(map(len, scores)),
        "errors": errors,
        "mean": mean,
        "interval": [low, high] if scores else None,
        "pass_at_k": {k: rate[0] for k, rate in rates.items()},
        "pass_hat_k": {k: rate[1] for k, rate in rates.items()},
    }


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), PLACES)
