"""What every environment promises of an episode, in-process."""

import json
from math import fsum, isfinite

import pytest

from auditgym.agents import built_in, endless, play
from auditgym.session import Session

WITHHELD = ("score", "grade", "task_key")


def transcript(domain, key, agent):
    session = Session(domain)
    steps = [session.reset(**key._asdict())]
    states = [session.state()]
    actions, sent = endless(built_in(agent, domain, key), steps[0].observation), []
    while not steps[-1].done:
        sent.append(actions.send(steps[-1].observation) if sent else next(actions))
        steps.append(session.step(sent[-1]))
        states.append(session.state())
    return sent, steps, states


@pytest.mark.parametrize("agent", ["oracle", "reference", "random"])
def test_everything_on_the_wire_fits_the_published_models(plugin, domain, task_id, agent):
    action_type, observation_type, state_type = (
        plugin.find("models", name) for name in ("Action", "Observation", "State")
    )
    for key in domain.keys([task_id], "validation", 4):
        actions, steps, states = transcript(domain, key, agent)
        for action in actions:
            action_type.model_validate(json.loads(json.dumps(action)))
        for step in steps:
            assert json.loads(json.dumps(step.observation)) == step.observation
            typed = observation_type.model_validate(step.observation)
            assert typed.model_dump(mode="json").keys() - {"done", "reward", "metadata"} == step.observation.keys()
        for count, state in enumerate(states):
            assert json.loads(json.dumps(state)) == state
            assert not state_type.model_validate(state).model_extra
            assert state["step_count"] == count
        assert all(step.observation[name] is None for step in steps[:-1] for name in WITHHELD)
        assert all(isfinite(step.reward) and -1 <= step.reward <= 1 for step in steps[1:])
        last = steps[-1].observation
        assert 0 <= last["score"] == last["grade"]["score"] <= 1
        assert last["grade"]["answer"]
        assert all(part["reason"] for part in last["grade"]["parts"].values())
        assert last["task_key"] == key._asdict()


def test_a_session_has_a_state_before_its_first_episode(plugin, domain):
    assert plugin.find("models", "State").model_validate(Session(domain).state()).step_count == 0


def test_a_bare_reset_goes_round_the_first_three_tasks(domain):
    session = Session(domain)
    seen = [session.reset() and session.state()["task_id"] for _ in range(4)]
    assert seen == ["easy", "medium", "hard", "easy"]


def test_malformed_actions_run_out_the_steps_and_earn_nothing(domain, task_id):
    session = Session(domain)
    session.reset(task_id=task_id)
    steps = [session.step({"no_such_field": 1}) for _ in range(domain.tasks[task_id].max_steps)]
    assert [step.done for step in steps] == [False] * (len(steps) - 1) + [True]
    assert all(step.reward < 0 and step.observation["error"] for step in steps)
    assert steps[-1].observation["score"] == 0


def test_nothing_is_paid_after_the_end(domain, task_id):
    episode = play(domain.start(key := domain.key(task_id)), built_in("oracle", domain, key))
    total = fsum(episode.rewards)
    again = episode.step(domain.oracle(episode.case)[-1])
    assert (again.reward, again.done, again.observation["score"], fsum(episode.rewards)) == (0, True, 1, total)


def test_changing_an_observation_does_not_change_the_task(domain, task_id):
    def wreck(value):
        if isinstance(value, dict | list):
            for each in list(value.values() if isinstance(value, dict) else value):
                wreck(each)
            value.clear()

    key = domain.key(task_id, "validation", 77)
    actions, steps, _ = transcript(domain, key, "oracle")
    before = json.dumps([actions, [step.observation for step in steps]])
    wreck([actions, [step.observation for step in steps]])
    actions, steps, _ = transcript(domain, key, "oracle")
    assert json.dumps([actions, [step.observation for step in steps]]) == before


@pytest.mark.parametrize("agent", ["oracle", "reference"])
def test_the_worked_examples_are_solved(domain, agent):
    keys = domain.listed("examples")
    assert {key.task_id for key in keys} >= {"easy", "medium", "hard"}
    assert {play(domain.start(key), built_in(agent, domain, key)).score for key in keys} == {1}
