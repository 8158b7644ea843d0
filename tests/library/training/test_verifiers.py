"""The real verifiers, from an environment of its own, against real servers. docs/training.md has the command."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from auditgym import make
from auditgym.agents import play, scripted
from tests.endpoint import USAGE, Answer, Endpoint
from tests.servers import ROOT, shared

pytestmark = pytest.mark.trainer


def documented_settings(**replacements):
    """The TOML block of the docs, pointed at this test's servers."""
    [settings] = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "training.md").read_text(), re.DOTALL)
    for old, new in replacements.items():
        assert old in settings
        settings = settings.replace(old, new)
    return settings


def streamed(text):
    """verifiers always asks for a stream."""
    choice = {"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    chunk = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "m", "choices": [choice]}
    return Answer(200, f"data: {json.dumps(chunk | {'usage': USAGE})}\n\ndata: [DONE]\n\n".encode())


@pytest.mark.parametrize("package", ["compliance_env", "procurement_env", "gst_env"])
def test_verifiers_plays_an_episode_and_sums_its_rewards(package, tmp_path):
    command = os.environ.get("VF_EVAL") or shutil.which("vf-eval")
    if not command or not shutil.which("uv"):
        pytest.skip("needs uv, and VF_EVAL set to the vf-eval of an environment that has verifiers")
    domain = make(package).domain
    key = domain.key("medium", "test", 0)
    # An action that is refused comes first, so that every environment is seen over more than one turn.
    actions = [{"nonsense": 1}, *domain.oracle(domain.case(key))]
    expected = play(domain.start(key), scripted(actions))

    def script(request):
        return streamed(json.dumps(actions[sum(message["role"] == "assistant" for message in request["messages"])]))

    with Endpoint(script) as endpoint:
        addresses = {"http://127.0.0.1:8003": shared(package).url, "http://127.0.0.1:8080/v1": endpoint.url}
        (tmp_path / "audit.toml").write_text(documented_settings(**addresses))
        result = subprocess.run(
            [str(Path(command).absolute()), "@", "audit.toml", "--no-rich", "-n", "1"],
            cwd=tmp_path,
            env=os.environ | {"OPENAI_API_KEY": "unused"},
            capture_output=True,
            text=True,
        )
    assert result.returncode == 0, result.stderr
    [traces] = tmp_path.rglob("traces.jsonl")
    [trace] = json.loads(traces.read_text())["traces"]
    assert not trace["errors"]
    assert expected.score == 1
    assert trace["rewards"]["openenv_reward"]["score"] == pytest.approx(sum(expected.rewards))
    shown = [json.loads(turn["content"]) for turn in endpoint.requests[-1].body["messages"] if turn["role"] == "user"]
    assert len(shown) == len(expected.rewards)
    assert "nonsense" in shown[1]["observation"]["error"]
    assert "instructions" in shown[0]["observation"]
    assert not any("instructions" in turn["observation"] for turn in shown[1:])
