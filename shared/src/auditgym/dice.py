"""The only source of chance in a task."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from math import floor
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")


class Odds(Generic[T]):
    """Weighted outcomes, prepared once for many draws."""

    __slots__ = ("bounds", "outcomes")

    def __init__(self, weights: Mapping[T, float]) -> None:
        self.outcomes = tuple(weights)
        self.bounds = tuple(accumulate(weights.values()))


class Dice:
    """Draws seeded by a hash of the given parts.

    Everything derives from `Random.random`, the one method whose sequence Python promises not to change.
    """

    __slots__ = ("random",)

    def __init__(self, *parts: object) -> None:
        digest = blake2b("\x1f".join(map(str, parts)).encode(), digest_size=16).digest()
        self.random = Random(int.from_bytes(digest)).random

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + floor(self.random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[floor(self.random() * len(items))]

    def draw(self, odds: Odds[T]) -> T:
        return odds.outcomes[bisect(odds.bounds, self.random() * odds.bounds[-1])]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` of the items, in random order."""
        pool, random = list(items), self.random
        return [pool.pop(floor(random() * len(pool))) for _ in range(min(count, len(pool)))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        random = self.random
        return sorted(items, key=lambda _: random())
