"""The oracle scores 1, and so, nearly, does an agent that sees only observations."""

from collections.abc import Iterator
from statistics import fmean

from auditgym.check.trial import Finding, Trial, at_least, named

REFERENCE_LIMIT = 0.98


def solvable(trial: Trial) -> Iterator[Finding]:
    references = [trial.play(item, trial.domain.reference) for item in trial.items]
    for agent, plays, limit in (("oracle", trial.oracle_plays, 1.0), ("reference", references, REFERENCE_LIMIT)):
        worst = min(plays, key=lambda episode: episode.score)
        mean = fmean(episode.score for episode in plays)
        yield at_least("solvable", f"{agent} score", mean, limit, f"{named(worst.key)} scores {worst.score}")
