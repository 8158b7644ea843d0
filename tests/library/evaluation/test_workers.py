"""At a high concurrency, some lanes run in worker processes."""

import subprocess
from contextlib import contextmanager

import psutil
import pytest

from auditgym.evaluation import runner
from auditgym.processes import cores
from tests.endpoint import Endpoint, expert, fails
from tests.runs import episodes, llm
from tests.servers import TOY, command, environment, eventually

WIDE = ("--count", 40, "--concurrency", 32)


@pytest.fixture
def solver(toy, monkeypatch):
    monkeypatch.setattr(runner, "cores", lambda: 2)
    return expert([toy], count=40)


def test_the_run_is_the_same_as_in_one_process(solver, tmp_path, capfd):
    with Endpoint(lambda request: fails(400) if "tools" in request else solver(request)) as endpoint:
        alone = llm(endpoint.url, "--count", 40, "--json", "--out", tmp_path / "alone")
        shared = llm(endpoint.url, *WIDE, "--json", "--out", tmp_path / "shared")
    assert shared == alone
    assert (shared.json["mean"], shared.err.count("refused tools"), capfd.readouterr().err) == (1, 1, "")
    assert sorted(episodes(tmp_path / "shared"), key=str) == sorted(episodes(tmp_path / "alone"), key=str)


def test_a_refused_key_stops_every_lane_and_is_not_stored(solver, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-0123456789")
    with Endpoint(lambda _: fails(401, "no such key: sk-0123456789")) as endpoint:
        outcome = llm(endpoint.url, *WIDE, "--json", "--out", tmp_path)
    assert (outcome.status, outcome.json["errors"], outcome.json["unplayed"]) == (1, 32, 8)
    assert all("no such key: [hidden]" in each["error"] for each in episodes(tmp_path))


@contextmanager
def waiting_run(solver, folder):
    """The real command and its worker, once every lane waits on the endpoint."""
    if cores() < 2:
        pytest.skip("needs two cores")
    with Endpoint(solver, delay=1) as endpoint:
        flags = ["eval", "--agent", "llm", "--model", "m", "--base-url", endpoint.url, *WIDE, "--trials", 50]
        arguments = command(TOY, *map(str, flags), "--out", str(folder))
        with psutil.Popen(arguments, env=environment(), stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            try:
                eventually(lambda: endpoint.most_open == 32)
                [worker] = [each for each in process.children() if "spawn_main" in " ".join(each.cmdline())]
                yield process, worker, endpoint
            finally:
                if process.poll() is None:
                    process.kill()


def test_a_killed_run_takes_its_worker_with_it(solver, tmp_path):
    with waiting_run(solver, tmp_path) as (process, _, endpoint):
        endpoint.delay = 600
        endpoint.count = 0
        eventually(lambda: endpoint.count >= 32)
        process.kill()
        assert process.communicate(timeout=30)[1] == b""  # the pipe stays open for as long as the worker lives


def test_a_lost_worker_stops_the_run_and_scores_nothing(solver, tmp_path):
    with waiting_run(solver, tmp_path) as (process, worker, _):
        worker.kill()
        assert b"a worker process died" in process.communicate(timeout=60)[1]
        assert process.returncode == 1
    assert {each["score"] for each in episodes(tmp_path)} == {None, 1}
