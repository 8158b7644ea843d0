"""Run the checks."""

from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from auditgym.check import CHECKS
from auditgym.check.digests import reproducible
from auditgym.check.fairness import fairness
from auditgym.check.leaks import leaks
from auditgym.check.probes import Probes
from auditgym.check.shortcuts import shortcuts
from auditgym.check.solvable import solvable
from auditgym.check.tells import tells
from auditgym.check.trial import Finding, Trial
from auditgym.check.variety import variety
from auditgym.domain import Domain
from auditgym.errors import InputError
from auditgym.processes import SPAWN, cores, end_with_parent


def probes_for(domain: Domain[Any]) -> Probes[Any]:
    probes: Probes[Any] = domain.plugin.find("probes", "Probes")(domain)
    return probes


def check(
    probes: Probes[Any],
    task_id: str,
    *,
    split: str = "test",
    count: int = 100,
    only: Collection[str] = (),
    pythons: Sequence[str] = (),
) -> list[Finding]:
    """The findings of every check, or of those named in `only`, on `count` tasks of a split."""
    keys = probes.domain.keys([task_id], split, count)
    if not keys:
        raise InputError(f"the {split} split of {probes.domain.name} has no {task_id} task to check")
    in_order: list[Callable[[Trial], Iterator[Finding]]]
    in_order = [solvable, shortcuts, tells, leaks, fairness, partial(reproducible, pythons=pythons), variety]
    checks = dict(zip(CHECKS, in_order, strict=True))
    trial = Trial(probes, task_id, split, keys)
    return [finding for name in only or checks for finding in checks[name](trial)]


def check_all(jobs: Sequence[tuple[Domain[Any], str]], **options: Any) -> Iterator[list[Finding]]:
    """`check` on each pair of domain and task, in order, with a process for each core."""
    work = partial(_check_job, **options)
    workers = min(len(jobs), cores())
    if workers == 1:
        yield from map(work, jobs)
        return
    pool = ProcessPoolExecutor(workers, SPAWN, end_with_parent)
    try:
        yield from pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def _check_job(job: tuple[Domain[Any], str], **options: Any) -> list[Finding]:
    return check(probes_for(job[0]), job[1], **options)
