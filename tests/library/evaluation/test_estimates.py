from random import Random

import pytest

from auditgym.evaluation.estimates import difference, estimate, pass_rates


def test_right_or_wrong_scores_give_the_agresti_coull_interval():
    assert estimate([[1.0]] * 15 + [[0.0]] * 5) == pytest.approx((0.75, 0.5275, 0.8919), abs=1e-4)


def test_a_few_full_marks_do_not_prove_a_perfect_model():
    assert estimate([[1.0]] * 10).low < 0.75
    assert estimate([[1.0]] * 1000).low > 0.99


def test_repeating_a_task_does_not_narrow_the_interval():
    assert estimate([[1.0] * 8, [0.0] * 8] * 10) == estimate([[1.0], [0.0]] * 10)


def test_a_task_with_fewer_scored_trials_weighs_the_same():
    assert estimate([[1.0, 1.0, 1.0], [0.0]]).mean == 0.5


@pytest.mark.parametrize(("a", "b"), [(1, 1), (0.2, 1.8), (9, 1)])
def test_the_intervals_cover_the_truth(a, b):
    random, truth, rounds = Random(0), a / (a + b), 400
    means = gaps = 0
    for _ in range(rounds):
        chances = [random.betavariate(a, b) for _ in range(20)]
        first, second = (
            [[float(random.random() < p * skill) for _ in range(3)] for p in chances] for skill in (1, 0.8)
        )
        mean, gap = estimate(first), difference(zip(first, second, strict=True))
        means += mean.low <= truth <= mean.high
        gaps += gap.low <= 0.2 * truth <= gap.high
    assert min(means, gaps) / rounds >= 0.93


def test_pass_rates_are_the_unbiased_ones():
    scores = [[1.0, 1.0, 0.9, 0.0], [1.0]]
    assert pass_rates(scores, 1) == (0.75, 0.75)
    assert pass_rates(scores, 2) == pytest.approx((5 / 6, 1 / 6), abs=1e-6)
    assert pass_rates(scores, 5) is None
