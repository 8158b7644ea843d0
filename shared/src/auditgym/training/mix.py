"""Which tasks a training set draws on, and in what proportions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from heapq import merge
from math import isfinite
from operator import itemgetter
from typing import Any, NamedTuple, Self, TypeVar

from auditgym.dice import Dice
from auditgym.domain import Domain
from auditgym.errors import InputError, brief, unknown
from auditgym.keys import MAX_INDEX, SPLITS, TaskKey
from auditgym.plugin import find_plugin, installed

T = TypeVar("T")

INDEXES_PER_SEED = 10**9
MAX_SEED = MAX_INDEX // INDEXES_PER_SEED - 1


class Share(NamedTuple):
    """One task of one environment in a mix."""

    domain: Domain[Any]
    task_id: str
    weight: float

    @property
    def name(self) -> str:
        return f"{self.domain.name}/{self.task_id}"

    def answers_to(self, name: str) -> bool:
        """Whether `name`, such as `gst`, `gst_env/easy` or `easy`, covers this task."""
        env, slash, task_id = name.replace("-", "_").partition("/")
        if env in (self.domain.name, self.domain.plugin.short_name):
            return not slash or task_id == self.task_id
        return name == self.task_id

    def rows(self, count: int) -> int:
        return max(1, round(count * self.weight))

    def keys(self, split: str, seed: int) -> Iterator[TaskKey]:
        """Each seed has tasks of its own. Where a split runs out, the seed can only change their order."""
        size = self.domain.size(self.task_id, split)
        indexes: Sequence[int] = range(seed * INDEXES_PER_SEED, (seed + 1) * INDEXES_PER_SEED)
        if size is not None:
            indexes = Dice("training order", seed).shuffled(range(size)) if seed else range(size)
        return (TaskKey(self.task_id, split, index) for index in indexes)


class Mix:
    """Tasks with weights: `Mix("gst")`, `Mix(["gst/easy", "compliance"])` or `Mix({"gst/hard": 3, "compliance": 1})`.

    Args:
        names: Environments (`gst`), tasks (`easy`) or both (`gst/easy`); by default, everything. A task that several
            names cover has the product of their weights, and one with a weight of 0 is left out.
        domains: Environments that are already loaded, to choose among in place of the installed ones.
        options: The environment's options, such as `policy`, when the names cover just one.
    """

    def __init__(
        self,
        names: str | Iterable[str] | Mapping[str, float] | None = None,
        *,
        domains: Iterable[Domain[Any]] | None = None,
        **options: object,
    ) -> None:
        weights = _weights(names)
        if domains is None:
            domains = _load(weights, options)
        elif options:
            raise InputError("an environment that is already loaded takes no more options")
        shares = [Share(domain, task_id, 1.0) for domain in domains for task_id in domain.tasks]
        check_names(weights, shares)
        named = [share for share in shares if names is None or any(map(share.answers_to, weights))]
        self.shares = _weighted(named, weights)

    def weighted(self, weights: Mapping[str, float]) -> Self:
        """This mix, with each task's weight multiplied by those whose names cover it."""
        check_names(weights, self.shares)
        mix = copy(self)
        mix.shares = _weighted(self.shares, weights)
        return mix

    @property
    def domains(self) -> dict[str, Domain[Any]]:
        return {share.domain.name: share.domain for share in self.shares}

    def draw(
        self, make: Callable[[Share, Iterator[TaskKey], int], Iterator[T]], count: int, split: str, seed: int
    ) -> Iterator[T]:
        """`count` times its weight of each task, spread evenly so that any stretch has the mix's proportions.

        `make` is given a share, the keys that it may use and the number wanted.
        """
        if split not in SPLITS:
            raise unknown("split", split, SPLITS)
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:
            raise InputError(f"seed must be a whole number from 0 to {MAX_SEED}, not {brief(seed)}")
        heaviest = max(share.weight for share in self.shares)
        if type(count) is not int or not 1 <= count <= INDEXES_PER_SEED / heaviest:
            raise InputError(f"count must be a whole number of 1 or more, and give at most {INDEXES_PER_SEED:,} rows")

        def placed(share: Share) -> Iterator[tuple[float, T]]:
            wanted = share.rows(count)
            # Every task starts at 0, so a loader that infers its schema from the first rows meets every shape.
            return ((at / wanted, item) for at, item in enumerate(make(share, share.keys(split, seed), wanted)))

        return map(itemgetter(1), merge(*map(placed, self.shares), key=itemgetter(0)))


Tasks = Mix | str | Iterable[str] | Mapping[str, float] | None


def as_mix(tasks: Tasks) -> Mix:
    return tasks if isinstance(tasks, Mix) else Mix(tasks)


def check_names(names: Iterable[str], shares: Sequence[Share]) -> None:
    for name in names:
        if not any(share.answers_to(name) for share in shares):
            raise unknown("environment or task", name, (share.name for share in shares))


def _weighted(shares: list[Share], weights: Mapping[str, float]) -> list[Share]:
    for name, weight in weights.items():
        if not (isinstance(weight, int | float) and isfinite(weight) and weight >= 0):
            raise InputError(f"the weight of {name} must be a number of 0 or more, not {brief(weight)}")
        shares = [share._replace(weight=share.weight * weight) if share.answers_to(name) else share for share in shares]
    shares = [share for share in shares if share.weight]
    if not shares:
        raise InputError("no task is chosen: name at least one, with a weight above 0")
    return shares


def _weights(names: str | Iterable[str] | Mapping[str, float] | None) -> Mapping[str, float]:
    if isinstance(names, Mapping):
        return names
    return dict.fromkeys([names] if isinstance(names, str) else names or (), 1.0)


def _load(names: Iterable[str], options: Mapping[str, object]) -> list[Domain[Any]]:
    """Only the environments that are named, unless a name may be that of a task in any of them."""
    try:
        plugins = list(dict.fromkeys(find_plugin(name.partition("/")[0]) for name in names)) or installed()
    except InputError:
        plugins = installed()
    if options and len(plugins) > 1:
        raise InputError(
            f"{', '.join(options)} needs a mix of one environment; with several, pass "
            'domains=[auditgym.make("compliance", policy=...).domain, ...]'
        )
    return [plugin.load(**options) for plugin in plugins]
