import os
import subprocess

import pytest

from auditgym.grading import charge, grade, part
from petty_cash_env.domain import PettyCashDomain, PettyCashEpisode
from tests.endpoint import Endpoint, expert
from tests.runs import episodes, run
from tests.servers import TOY, command, environment


def test_with_no_flags_the_reference_agent_fills_a_table():
    outcome = run("eval")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.splitlines()[1].split()[:5] == [TOY, "easy", "20", "0", "1.000"]


def test_the_stored_actions_replay_to_the_stored_episode(toy, tmp_path):
    run("eval", "--agent", "random", "--count", 3, "--trials", 2, "--out", tmp_path)
    records = episodes(tmp_path)
    assert sorted((each["index"], each["trial"]) for each in records) == [(i, t) for i in range(3) for t in range(2)]
    for each in records:
        episode = toy.start(toy.key(each["task_id"], each["split"], each["index"]))
        assert each["observations"] == [episode.observe(), *(episode.step(a).observation for a in each["actions"])]
        assert (each["rewards"], each["score"], each["error"]) == (episode.rewards, episode.score, None)
        assert (each["format"], each["env"], each["env_version"]) == (1, TOY, toy.version)


def test_parts_deductions_and_the_weakest_rules_are_summed_up(monkeypatch):
    def graded(self):
        even = self.key.index % 2 == 0
        parts = {"total": part(1, even, ""), "padding": charge(0.25 * (self.key.index == 0), "")}
        return grade(parts, {}, outcomes={"A": True, "B": even, "C": False}, metrics={"overpaid": self.key.index})

    monkeypatch.setattr(PettyCashEpisode, "grade", graded)
    [task] = run("eval", "--count", 4, "--trials", 3, "--json").json["tasks"]
    assert (task["mean"], task["steps"], task["metrics"]) == (1.75 / 4, 2, {"overpaid": 1.5})
    assert task["pass_at_k"] == task["pass_hat_k"] == {"1": 0.25, "2": 0.25, "3": 0.25}
    assert (task["parts"]["total"]["share"], task["parts"]["padding"]["earned"]) == (0.5, -0.0625)
    assert "C 4/4, B 2/4\n" in run("eval", "--count", 4).out


def test_a_fault_in_the_environment_is_an_error_and_not_a_zero(monkeypatch):
    sound = PettyCashEpisode.grade
    monkeypatch.setattr(PettyCashEpisode, "grade", lambda self: 1 / 0 if self.key.index == 2 else sound(self))
    outcome = run("eval", "--count", 4, "--json")
    assert (outcome.status, outcome.json["mean"], outcome.json["errors"]) == (1, 1, 1)
    assert "ZeroDivisionError" in outcome.err


def test_the_hybrid_agent_asks_the_model_only_where_the_reader_is_unsure(toy, monkeypatch):
    smudged = toy.case(toy.key("easy", "test", 1)).text
    monkeypatch.setattr(PettyCashDomain, "doubts", lambda _, seen: "A smudge." if seen["vouchers"] == smudged else None)
    with Endpoint(expert([toy], count=3)) as endpoint:
        outcome = run("eval", "--agent", "hybrid", "--model", "m", "--base-url", endpoint.url, "--count", 3, "--json")
    assert (outcome.json["episodes"], outcome.json["mean"], endpoint.count) == (3, 1, 2)
    assert endpoint.requests[0].body["messages"][1]["content"].endswith("A smudge.")


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        (["--agent", "llm"], "API_BASE_URL"),
        (["--agent", "llm", "--base-url", "http://127.0.0.1:1"], "MODEL_NAME"),
        (["--agent", "llm", "--model", "m", "--base-url", "127.0.0.1:1"], "http://"),
        (["--agent", "hybrid", "--model", "m", "--base-url", "http://127.0.0.1:1"], "no hybrid agent"),
        (["--model", "m"], "--agent llm"),
        (["--task", "eazy"], "valid: easy"),
        (["--split", "examples"], "none of these tasks"),
        (["--json", "--lines"], "not both"),
        (["--out", __file__], "must be a folder"),
    ],
)
def test_a_wrong_command_says_what_to_change(flags, cure):
    outcome = run("eval", *flags)
    assert (outcome.status, outcome.out) == (2, "")
    assert cure in outcome.err


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_a_terminal_gets_a_progress_bar():
    ours, theirs = os.openpty()
    subprocess.run(
        command(TOY, "eval"), env=environment(TERM="xterm"), stderr=theirs, stdout=subprocess.PIPE, check=True
    )
    assert b"20/20" in os.read(ours, 2**16)
    os.close(ours), os.close(theirs)
