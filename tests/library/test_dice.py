from collections import Counter

from auditgym.dice import Dice, Odds


def test_the_sequence_is_pinned():
    dice = Dice("gst_env", "1", "easy", "train", 0)
    assert [dice.between(0, 999) for _ in range(4)] == [533, 420, 549, 500]


def test_parts_do_not_run_together():
    assert Dice("a", 11).random() != Dice("a1", 1).random()


def test_draws_cover_their_range_in_proportion():
    dice = Dice("proportion")
    assert {dice.between(3, 5) for _ in range(200)} == {3, 4, 5}
    odds = Odds({"never": 0, "often": 3, "seldom": 1})
    counts = Counter(dice.draw(odds) for _ in range(4000))
    assert "never" not in counts
    assert 2850 < counts["often"] < 3150


def test_samples_do_not_repeat():
    dice = Dice("sample")
    assert sorted(dice.sample(range(9), 20)) == sorted(dice.shuffled(range(9))) == list(range(9))
    assert len(set(dice.sample(range(9), 5))) == 5
