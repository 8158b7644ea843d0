import sys
from dataclasses import replace

import pytest

from petty_cash_env import domain
from petty_cash_env.plugin import PLUGIN
from tests.endpoint import Endpoint, expert, says
from tests.runs import episodes, llm, run
from tests.servers import TOY, command, environment, free_port, running, shared

# A stand-in for the docker command: `run` serves the toy on the published port, and `rm` ends that process.
DOCKER = """#!{python}
import os, signal, subprocess, sys
if sys.argv[1] == "run":
    host, port, inner = sys.argv[sys.argv.index("-p") + 1].split(":")
    assert (host, inner, sys.argv[-1]) == ("127.0.0.1", "8000", "petty:latest")
    quiet = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    print(subprocess.Popen([*{serve!r}, "--port", port], **quiet).pid)
elif sys.argv[1] == "rm":
    os.kill(int(sys.argv[-1]), signal.SIGTERM)
    os.remove(__file__)
"""


def test_a_server_gives_the_same_episodes_as_this_process(tmp_path):
    with Endpoint(lambda _: says('{"action_type": "sing"}')) as endpoint:
        llm(endpoint.url, "--count", 2, "--concurrency", 1, "--out", tmp_path / "here")
        llm(endpoint.url, "--count", 2, "--concurrency", 1, "--out", tmp_path / "there", "--url", shared(TOY).url)
    assert episodes(tmp_path / "there") == episodes(tmp_path / "here")
    assert episodes(tmp_path / "there")[0]["rewards"] == [-0.1] * 3


def test_another_version_is_refused(monkeypatch):
    monkeypatch.setattr(domain.PettyCashDomain, "version", "2")
    monkeypatch.setenv("ENV_BASE_URL", shared(TOY).url)
    assert "serves version '1'" in run("eval").err


def test_another_environment_is_refused(monkeypatch):
    monkeypatch.setattr(domain.PettyCashDomain, "plugin", replace(PLUGIN, name="stamps_env"))
    assert f"serves '{TOY}', not stamps_env" in run("eval", "--url", shared(TOY).url).err


def test_a_server_with_other_tasks_stops_the_run(monkeypatch):
    monkeypatch.setattr(domain, "INSTRUCTIONS", "Another rulebook.")
    outcome = run("eval", "--url", shared(TOY).ws_url, "--json")
    assert (outcome.status, outcome.json["episodes"]) == (1, 0)
    assert "server's options" in outcome.err


def test_an_address_without_a_server_is_named_without_its_key():
    port = free_port()
    outcome = run("eval", "--url", f"http://me:the-password@127.0.0.1:{port}")
    assert outcome.status == 2
    assert f"no environment answers at http://127.0.0.1:{port} " in outcome.err
    assert "the-password" not in outcome.err


@pytest.mark.slow
def test_a_lost_socket_fails_its_episode_and_the_next_has_a_new_one(toy, tmp_path):
    solver = expert([toy], count=2)

    def script(request):
        endpoint.delay = 0
        return solver(request)

    with running(TOY, "--idle-seconds", "1") as server, Endpoint(script, delay=4) as endpoint:
        llm(endpoint.url, "--count", 2, "--concurrency", 1, "--out", tmp_path, "--url", server.url)
    lost, following = episodes(tmp_path)
    assert (lost["score"], lost["actions"], following["score"]) == (None, [], 1)
    assert lost["error"].startswith("environment:")


def test_without_docker_the_url_is_used_with_a_warning(monkeypatch, tmp_path):
    for name, value in {"ENV_BASE_URL": shared(TOY).url, "LOCAL_IMAGE_NAME": "petty:latest", "PATH": tmp_path}.items():
        monkeypatch.setenv(name, str(value))
    outcome = run("eval", "--count", 1)
    assert outcome.status == 0
    assert "playing against ENV_BASE_URL" in outcome.err


@pytest.mark.slow
def test_an_image_is_started_played_and_removed(monkeypatch, tmp_path):
    docker = tmp_path / "docker"
    docker.write_text(DOCKER.format(python=sys.executable, serve=command(TOY, "serve")))
    docker.chmod(0o755)
    for name, value in environment(PATH=str(tmp_path), LOCAL_IMAGE_NAME="petty:latest").items():
        monkeypatch.setenv(name, value)
    outcome = run("eval", "--json")
    assert (outcome.json["mean"], outcome.err, docker.exists()) == (1, "", False)
