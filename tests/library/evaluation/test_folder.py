import subprocess
import tracemalloc
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from auditgym.plugin import Option
from petty_cash_env import domain
from petty_cash_env.plugin import PLUGIN
from tests.endpoint import Endpoint, expert, fails
from tests.runs import episodes, run
from tests.servers import TOY, command, environment, eventually


@pytest.fixture
def stored(tmp_path):
    run("eval", "--count", 3, "--out", tmp_path)
    return tmp_path / "episodes.jsonl"


def resume(stored, *flags):
    return run("eval", "--count", 3, "--out", stored.parent, *flags)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data,
        lambda data: data[:-1],
        lambda data: data[:-40],
        lambda data: data[:-40] + b"\n",
        lambda data: data[:10],
        lambda data: b"",
        lambda data: data + b"\0" * 50,
        lambda data: data + data,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
    ],
)
def test_a_resumed_run_ends_as_an_unbroken_one_does(stored, damage):
    whole, figures = stored.read_bytes(), run("eval", "--count", 3, "--json").json
    stored.write_bytes(damage(whole))
    assert resume(stored, "--json", "--concurrency", 1).json == figures
    assert stored.read_bytes() == whole


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.replace(b"\n", b"x\n", 1), "episodes.jsonl:1: not valid JSON"),
        (lambda data: data.replace(b"\n", b"\r"), "carriage returns"),
        (lambda data: b"my own notes\n", "not an episode"),
        (lambda data: b'{"mine": 1}\n', "not an episode"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "upgrade"),
        (lambda data: data.replace(b'"score":1.0,"error"', b'"score":null,"error"'), "contradict"),
        (lambda data: data.replace(b'"count":3', b'"count":4', 1), "other settings"),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_as_it_is(stored, damage, message):
    stored.write_bytes(data := damage(stored.read_bytes()))
    outcome = resume(stored)
    assert (outcome.status, stored.read_bytes()) == (2, data)
    assert message in outcome.err


@pytest.mark.parametrize("flags", [("--agent", "random"), ("--count", 4), ("--trials", 2), ("--split", "train")])
def test_other_settings_are_refused_by_name(stored, flags):
    data = stored.read_bytes()
    outcome = resume(stored, *flags)
    assert (outcome.status, stored.read_bytes()) == (2, data)
    assert f"{flags[0][2:]} was" in outcome.err


def test_tasks_that_changed_without_a_new_version_are_refused(stored, monkeypatch):
    monkeypatch.setattr(domain, "INSTRUCTIONS", "Pay.")
    assert "tasks.easy was" in resume(stored).err


def test_a_rulebook_is_known_by_its_content_and_not_its_name(tmp_path):
    plugin = replace(PLUGIN, options=(Option("policy", "FILE", ""),))
    outcomes = []
    for name, text in [("a.yaml", "limit: 5"), ("moved.yaml", "limit: 5"), ("a.yaml", "limit: 6")]:
        (tmp_path / name).write_text(text)
        outcomes.append(
            run("eval", "--count", 1, "--policy", tmp_path / name, "--out", tmp_path / "run", plugin=plugin)
        )
    assert [outcome.status for outcome in outcomes] == [0, 0, 2]
    assert "options.policy was" in outcomes[2].err


def test_own_documents_that_changed_are_refused(stored, monkeypatch):
    sound = domain.PettyCashDomain.generate

    def edited(self, key, dice):
        box = sound(self, key, dice)
        return box._replace(text=f"{box.text} (edited)") if key.index == 2 else box

    monkeypatch.setattr(domain.PettyCashDomain, "size", lambda *_: 3)
    assert resume(stored).status == 0
    monkeypatch.setattr(domain.PettyCashDomain, "generate", edited)
    assert "easy index 2 differs" in resume(stored).err


def test_a_run_killed_three_times_on_a_failing_endpoint_ends_with_every_episode_once(toy, tmp_path):
    solver, random, path = expert([toy], count=30), Random(0), tmp_path / "episodes.jsonl"
    with Endpoint(lambda request: fails(500) if random.random() < 0.2 else solver(request), delay=0.1) as endpoint:
        flags = ["eval", "--agent", "llm", "--model", "m", "--base-url", endpoint.url, "--out", str(tmp_path)]
        flags += ["--count", "30", "--trials", "2", "--concurrency", "4"]
        for lines in (3, 9, 15):
            with subprocess.Popen(command(TOY, *flags), env=environment(), stderr=subprocess.DEVNULL) as process:
                try:
                    eventually(lambda lines=lines: path.exists() and path.read_bytes().count(b"\n") >= lines)
                    assert "another eval is writing" in run(*flags).err
                finally:
                    process.kill()
        assert path.read_bytes().count(b"\n") < 60
        endpoint.delay = 0
        assert run(*flags, "--retries", 12).status == 0
    played = sorted((each["index"], each["trial"], each["score"]) for each in episodes(tmp_path))
    assert played == [(index, trial, 1) for index in range(30) for trial in range(2)]


def test_transcripts_are_not_held_in_memory(stored, monkeypatch):
    monkeypatch.setattr(domain, "INSTRUCTIONS", "x" * 50_000)
    folder = stored.parent / "large"
    tracemalloc.start()
    statuses = [run("eval", "--count", 200, "--out", folder).status for _ in range(2)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert statuses == [0, 0]
    assert peak < Path(folder, "episodes.jsonl").stat().st_size / 4
