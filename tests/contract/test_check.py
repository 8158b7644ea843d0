import pytest

from auditgym.check.runner import check, probes_for

# Reproducibility is pinned in test_digests.py, and the slow run covers the rest at full size.
QUICK = ("solvable", "shortcut", "tell", "leak", "fair", "varied")


def failures(domain, task_id, **options):
    return [finding for finding in check(probes_for(domain), task_id, **options) if not finding.passed]


def test_a_small_check_passes(domain, task_id):
    assert failures(domain, task_id, count=20, only=QUICK) == []


@pytest.mark.slow
@pytest.mark.timeout(1800)
def test_the_full_check_passes(domain, task_id):
    assert failures(domain, task_id, count=1000) == []
