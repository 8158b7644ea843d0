from collections import Counter

import pytest

from auditgym.errors import InputError
from auditgym.training import Mix, prompt_rows


def keys(tasks, count, **choices):
    return [(row["environment"], row["index"]) for row in prompt_rows(tasks, count, task_in_prompt=False, **choices)]


def test_names_cover_environments_tasks_or_both_and_their_weights_multiply():
    mix = Mix({"gst-env": 2, "hard": 3, "gst/expert": 0, "compliance_env/easy": 1})
    assert {share.name: share.weight for share in mix.shares} == {
        "compliance_env/easy": 1,
        "compliance_env/hard": 3,
        "procurement_env/hard": 3,
        "gst_env/easy": 2,
        "gst_env/medium": 2,
        "gst_env/hard": 6,
    }


def test_any_stretch_of_rows_has_the_proportions_of_the_mix():
    drawn = keys({"gst/easy": 3, "compliance/hard": 1}, 100)
    assert len(set(drawn)) == len(drawn) == 400
    for start in range(0, 400, 40):
        assert Counter(name for name, _ in drawn[start : start + 40]) == {"gst_env/easy": 30, "compliance_env/hard": 10}


def test_a_rare_task_comes_among_the_first_rows():
    assert [name for name, _ in keys({"gst/easy": 1, "gst/hard": 0.001}, 100)[:2]] == ["gst_env/easy", "gst_env/hard"]


def test_a_seed_repeats_and_its_neighbour_shares_no_task(toy_mix):
    assert keys(toy_mix, 50, seed=1) == keys(toy_mix, 50, seed=1)
    assert not set(keys(toy_mix, 50, seed=1)) & set(keys(toy_mix, 50, seed=2))


def test_a_split_that_runs_out_gives_each_task_once_whatever_the_seed(toy, toy_mix):
    toy.size = lambda task_id, split: 20
    first, second = keys(toy_mix, 50), keys(toy_mix, 50, seed=7)
    assert first == sorted(second) != second
    assert len(first) == 20


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("gts", "valid: compliance_env/easy"),
        ("gst/simple", "valid: gst_env/easy"),
        ({"gst": -1}, "0 or more"),
        ({"gst": float("nan")}, "0 or more"),
        ({"gst": "2"}, "0 or more"),
        ({"gst": 0}, "no task is chosen"),
        ([], "no task is chosen"),
    ],
)
def test_a_wrong_mix_is_refused(names, message):
    with pytest.raises(InputError, match=message):
        Mix(names)


@pytest.mark.parametrize("choice", [{"count": 0}, {"count": 10**12}, {"seed": -1}, {"seed": 2**63}, {"split": "dev"}])
def test_a_wrong_choice_is_refused_before_any_row_is_asked_for(toy_mix, choice):
    with pytest.raises(InputError, match=next(iter(choice))):
        prompt_rows(toy_mix, **choice)


def test_an_option_is_not_guessed_to_belong_to_one_of_several_environments():
    with pytest.raises(InputError, match="needs a mix of one environment"):
        Mix(["compliance", "procurement"], policy="mine.yaml")
