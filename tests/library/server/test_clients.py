"""OpenEnv's own clients and validator against our server."""

import json
import subprocess
import sys

import pytest

from auditgym.session import Session
from tests.library.server.talk import right_answer

OLD_CLIENT = """
import json, sys
from openenv.core import GenericEnvClient

with GenericEnvClient(sys.argv[1]).sync() as client:
    client.reset(index=4)
    assert client.step({"action_type": "steal"}).observation["error"]
    print(client.step(json.loads(sys.argv[2])).observation["score"], client.state()["step_count"])
"""


def test_every_way_of_playing_gives_the_same_grade(server, visitor, domain):
    from openenv.core import GenericEnvClient

    from petty_cash_env.client import PettyCashEnv
    from petty_cash_env.models import PettyCashAction

    action, session = right_answer(domain, 4), Session(domain)
    session.reset(index=4)
    grades = [session.step(action).observation["grade"]]
    with PettyCashEnv(server.url).sync() as typed:
        typed.reset(index=4)
        grades.append(typed.step(PettyCashAction(**action)).observation.grade)
    with GenericEnvClient(server.url).sync() as generic:
        generic.reset(index=4)
        grades.append(generic.step(action).observation["grade"])
    visitor.post("/reset", json={"index": 4})
    grades.append(visitor.post("/step", json={"action": action}).json()["observation"]["grade"])
    grades.append(visitor.post("/grader", json={"index": 4, "actions": [action]}).json()["grade"])
    assert grades == [grades[0]] * 5
    assert grades[0]["score"] == 1


def test_openenv_validates_the_running_server(server):
    from openenv.cli._validation import validate_running_environment

    report = validate_running_environment(server.url, timeout_s=60)
    assert report["passed"], report


@pytest.mark.packaging
def test_openenv_core_0_3_can_play_and_validate(server, domain):
    old = ["uv", "run", "--isolated", "--no-project", "--python", sys.executable, "--with", "openenv-core==0.3.0"]
    action = json.dumps(right_answer(domain, 4))
    played = subprocess.run([*old, "python", "-c", OLD_CLIENT, server.url, action], capture_output=True, text=True)
    assert played.stdout.split() == ["1.0", "2"], played.stderr
    subprocess.run([*old, "openenv", "validate", "--url", server.url], check=True)
