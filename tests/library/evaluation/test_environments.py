"""`eval` and the baseline scripts on the three real environments."""

import subprocess
import sys

import orjson
import pytest

from auditgym.plugin import installed
from tests.endpoint import Endpoint, expert
from tests.runs import llm, run
from tests.servers import ROOT, environment, shared

BENCHMARKS = {
    "compliance_env": "corporate-policy-compliance-env",
    "procurement_env": "procurement-contract-audit",
    "gst_env": "gst-reconciliation-env",
}
WITHOUT_HEAVY_IMPORTS = """
import sys
from auditgym.cli import main
assert main(["eval", "--count", "1", "--json"]) == 0
assert not {"openenv", "openai", "fastapi"} & sys.modules.keys()
"""

each_plugin = pytest.mark.parametrize("plugin", installed(), ids=lambda plugin: plugin.name)


def test_every_task_is_played_without_openenv_or_the_sdk():
    printed = subprocess.run([sys.executable, "-c", WITHOUT_HEAVY_IMPORTS], check=True, stdout=subprocess.PIPE).stdout
    played = [(each["env"], each["task_id"]) for each in orjson.loads(printed)["tasks"] if each["episodes"]]
    assert played == [(plugin.name, task_id) for plugin in installed() for task_id in plugin.load().tasks]


@each_plugin
@pytest.mark.parametrize("actions", ["tools", "json"])
def test_the_llm_agent_plays_every_task(plugin, actions):
    domain = plugin.load()
    with Endpoint(expert([domain], count=2)) as endpoint:
        outcome = llm(endpoint.url, "--count", 2, "--actions", actions, "--json", plugin=plugin)
    assert {each["task_id"]: each["mean"] for each in outcome.json["tasks"]} == dict.fromkeys(domain.tasks, 1)


@each_plugin
def test_no_long_passage_is_shown_to_a_model_twice(plugin):
    with Endpoint(expert([plugin.load()])) as endpoint:
        llm(endpoint.url, "--count", 1, plugin=plugin)
    for request in endpoint.requests:
        _, first, *later = request.body["messages"]
        passages = {line for line in first["content"].splitlines() if len(line) > 100}
        assert passages
        assert not any(passages & {*each["content"].splitlines()} for each in later if each["role"] != "assistant")


@pytest.mark.slow
@each_plugin
def test_a_url_picks_the_environment_that_it_serves(plugin):
    outcome = run("eval", "--agent", "oracle", "--count", 2, "--url", shared(plugin.name).url, "--json", plugin=None)
    assert {(each["env"], each["mean"]) for each in outcome.json["tasks"]} == {(plugin.name, 1)}


@each_plugin
def test_the_baseline_script(plugin):
    with Endpoint(expert([plugin.load()])) as endpoint:
        variables = {"API_BASE_URL": endpoint.url, "MODEL_NAME": "scripted", plugin.variable("task"): "medium"}
        script = [sys.executable, "inference.py"]
        printed = subprocess.check_output(script, cwd=ROOT / "packages" / plugin.name, env=environment(**variables))
    start, *steps, end = printed.decode().splitlines()
    assert start == f"[START] task=medium env={BENCHMARKS[plugin.name]} model=scripted"
    assert end.startswith(f"[END] success=true steps={len(steps)} score=1.000 ")
