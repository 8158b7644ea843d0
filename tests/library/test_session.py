import pytest

from auditgym import lazy_exports, make
from auditgym.errors import InputError, NoEpisodeError
from auditgym.session import Session

ASK = {"action_type": "ask_limit"}


def test_seed_is_index(toy):
    session = Session(toy)
    assert session.reset(seed=4) == session.reset(index=4) == session.reset(seed=4, index=4) != session.reset(index=5)


def test_a_bare_reset_takes_the_next_index(toy):
    session = Session(toy)
    assert [session.reset() for _ in range(3)] == [session.reset(index=index) for index in range(3)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"sead": 1}, "valid: task_id, split, index, seed"),
        ({"self": 1}, "valid: task_id, split, index, seed"),
        ({"task_id": "extreme"}, "valid: easy"),
        ({"task_id": ["easy"]}, "valid: easy"),
        ({"split": "dev"}, "valid: train, validation, test, examples"),
        ({"index": -1}, "whole number"),
        ({"index": True}, "whole number"),
        ({"index": "3"}, "whole number"),
        ({"index": 1, "seed": 2}, "another name"),
        ({"split": "examples"}, "has 0 tasks"),
        ({"episode_id": 7}, "episode_id must be text"),
    ],
)
def test_a_refused_reset_says_why_and_leaves_no_episode(toy, arguments, message):
    session = Session(toy)
    session.reset()
    with pytest.raises(InputError, match=message):
        session.reset(**arguments)
    with pytest.raises(NoEpisodeError):
        session.step(ASK)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"action_type": "dance"}, "'ask_limit' or 'pay'"),
        ({"action_type": "pay"}, "pay needs `total`"),
        ({"action_type": "pay", "total": "a lot"}, "one amount"),
        ({"action_type": "pay", "total": float("nan")}, "finite"),
        ({"action_type": "pay", "total": "1" * 20_001}, "at most 20000"),
        ({**ASK, "please": True}, "'please'"),
        ("pay", "JSON object"),
    ],
)
def test_a_malformed_action_costs_a_step_and_a_penalty(toy, action, message):
    session = Session(toy)
    session.reset()
    step = session.step(action)
    assert (step.reward, step.done, session.state()["step_count"]) == (-0.1, False, 1)
    assert message in step.observation["error"]
    assert session.step({"action_type": "ASK LIMIT"}).observation["error"] is None


def test_a_lean_episode_repeats_nothing_but_errors(toy):
    session = Session(toy)
    assert list(session.reset(lean=True).observation) == ["instructions", "vouchers"]
    assert [list(session.step(action).observation) for action in ({}, {})] == [["error"], ["error"]]
    assert list(session.step(ASK).observation) == ["reply", "score", "grade", "task_key"]
    session.reset()
    assert "vouchers" in session.step(ASK).observation


def test_settling_does_not_refund_a_penalty(toy):
    session = Session(toy)
    session.reset(index=1)
    rewards = [session.step(action).reward for action in [{}, *toy.oracle(session.episode.case)]]
    assert rewards == [-0.1, 0.0, 1.0]


def test_a_fault_of_ours_is_raised_and_not_scored(toy, monkeypatch):
    session = Session(toy)
    session.reset()
    monkeypatch.setattr(session.episode, "grade", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        session.step({"action_type": "pay", "total": 1})
    assert not session.episode.done


def test_an_unknown_environment_or_option_lists_the_valid_ones():
    with pytest.raises(InputError, match="valid: compliance_env, gst_env, procurement_env"):
        make("payroll")
    with pytest.raises(InputError, match="unknown gst_env option 'colour'"):
        make("gst-env", colour="red")


def test_a_package_of_another_release_says_so():
    with pytest.raises(ImportError, match="same release"):
        lazy_exports("gst_env", "0.0.1", [])
