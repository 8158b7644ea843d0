"""Means with 95% intervals, and pass rates. Trials of one task are not independent, so each task counts once."""

from collections.abc import Iterable, Sequence
from math import comb, fsum, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from auditgym.grading import PLACES

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


def estimate(scores: Iterable[Sequence[float]]) -> Estimate:
    """The mean score, given each task's trials. On scores of 0 and 1 the interval is Agresti and Coull's."""
    return _padded([fmean(trials) for trials in scores], {0.0: Z * Z / 2, 1.0: Z * Z / 2})


def difference(pairs: Iterable[tuple[Sequence[float], Sequence[float]]]) -> Estimate:
    """The first run's mean less the second's, on the same tasks. On 0 and 1 the interval is Agresti and Min's."""
    return _padded([fmean(first) - fmean(second) for first, second in pairs], {-1.0: 0.5, 0.0: 1.0, 1.0: 0.5})


def _padded(values: list[float], padding: dict[float, float]) -> Estimate:
    """A normal interval after adding a little weight at the extremes: ten full marks do not prove a perfect model."""
    weighted = [*((value, 1.0) for value in values), *padding.items()]
    total = fsum(weight for _, weight in weighted)
    centre = fsum(value * weight for value, weight in weighted) / total
    margin = Z * sqrt(fsum(weight * (value - centre) ** 2 for value, weight in weighted)) / total
    bounds = max(min(padding), centre - margin), min(max(padding), centre + margin)
    return Estimate(*(round(figure, PLACES) for figure in (fmean(values), *bounds)))


def pass_rates(scores: Iterable[Sequence[float]], k: int) -> tuple[float, float] | None:
    """pass@k and pass^k: the chance that any, and that all, of k trials get full marks. None if no task has k."""
    counts = [(len(trials), trials.count(1.0)) for trials in scores if len(trials) >= k]
    if not counts:
        return None
    any_of = fmean(1 - comb(tried - passed, k) / comb(tried, k) for tried, passed in counts)
    all_of = fmean(comb(passed, k) / comb(tried, k) for tried, passed in counts)
    return round(any_of, PLACES), round(all_of, PLACES)
