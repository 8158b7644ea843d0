import json
import shutil
import subprocess

import pytest

from auditgym.plugin import installed
from tests.packaging.commands import STAND_IN_HUB, new_venv, run
from tests.servers import launched, shared

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(1200)]

USE_THE_CLIENT = """
import sys
from importlib import import_module

name, url, *others = sys.argv[1:]
package = import_module(name)
client = getattr(package, name.removesuffix("_env").title() + "Env")
assert "site-packages" in sys.modules["auditgym"].__file__
ours = [each for each in sys.modules if each.startswith((*others, "auditgym.server", name + ".server"))]
assert not ours, ours

from openenv import AutoAction, AutoEnv

assert AutoEnv.get_env_class(name) is client
assert AutoAction.from_env(name).__name__ in package.__all__
with client(url).sync() as env:
    result = env.reset(seed=1)
    while not result.done:
        result = env.step({"no_such_field": 1})
print(result.observation.score)
"""

PLAY_ON_THE_OLD_CLIENT = """
import json, sys
from openenv.core import GenericEnvClient

with GenericEnvClient(base_url=sys.argv[1]).sync() as env:
    env.reset(task_id="hard", seed=3)
    results = [env.step(action) for action in json.loads(sys.argv[2])]
    assert env.state()["step_count"] == len(results)
print(results[-1].observation["score"])
"""


@pytest.fixture(scope="session")
def alone(plugin, wheels, tmp_path_factory):
    return new_venv(tmp_path_factory.mktemp("alone"), wheels[plugin.name])


@pytest.mark.parametrize("source", ["wheel", "git", "push"])
def test_a_package_works_alone(plugin, source, alone, wheels, clone, staged, tmp_path):
    command = plugin.name.replace("_", "-")
    origin = {
        "wheel": wheels[plugin.name],
        "git": f"git+{clone.as_uri()}#subdirectory=packages/{plugin.name}",
        "push": staged,
    }[source]
    run(alone / "pip", "uninstall", "--yes", f"openenv-{command}")
    run(alone / "pip", "install", origin)
    run(alone / command, "eval", "--count", "2", "--out", "run", cwd=tmp_path)
    episodes = [json.loads(line) for line in (tmp_path / "run/episodes.jsonl").read_text().splitlines()]
    assert {episode["task_id"] for episode in episodes if episode["score"] > 0.9} == set(plugin.load().tasks)
    others = [each.name for each in installed() if each != plugin]
    with launched([alone / command, "serve", "--port", "0"], PYTHONPATH="") as server:
        # OpenEnv keeps what it has discovered in a file under TMPDIR or the cache folder.
        own = {"TMPDIR": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
        assert (
            run(alone / "python", "-c", USE_THE_CLIENT, plugin.name, server.url, *others, cwd=tmp_path, **own)
            == "0.0\n"
        )


def test_two_packages_share_a_venv_and_one_outlives_the_other(wheels, tmp_path):
    both = new_venv(tmp_path, wheels["gst_env"], wheels["compliance_env"])
    run(both / "python", "-c", "import compliance_env, gst_env, auditgym; auditgym.make('gst').reset()", cwd=tmp_path)
    run(both / "pip", "uninstall", "--yes", "openenv-compliance-env")
    assert "hard" in run(both / "gst-env", "eval", "--count", "1", cwd=tmp_path)


def test_a_folder_without_the_library_fails_with_the_cure(clone, tmp_path):
    shutil.copytree(clone / "packages/gst_env", tmp_path / "a/b/bare", ignore=shutil.ignore_patterns("_vendor"))
    done = subprocess.run(["uv", "build", "--wheel"], cwd=tmp_path / "a/b/bare", capture_output=True, text=True)
    assert done.returncode != 0
    assert "uv run openenv push" in done.stderr


def test_a_user_of_openenv_core_plays_validates_and_pushes(plugin, legacy, staged, tmp_path):
    url, domain = shared(plugin.name).url, plugin.load()
    actions = json.dumps(domain.oracle(domain.case(domain.key("hard", index=3))))
    assert run(legacy / "python", "-c", PLAY_ON_THE_OLD_CLIENT, url, actions, cwd=tmp_path) == "1.0\n"
    assert json.loads(run(legacy / "openenv", "validate", "--url", url, cwd=tmp_path))["passed"]
    run(legacy / "python", STAND_IN_HUB, staged, tmp_path / "space")
    assert (tmp_path / "space/_vendor/auditgym/session.py").exists()


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
def test_every_python_makes_the_same_tasks(python, wheels, tmp_path):
    from auditgym.check.runner import check, probes_for

    other = new_venv(tmp_path, *wheels.values(), python=python) / "python"
    for domain in (each.load() for each in installed()):
        for task_id in domain.tasks:
            (finding,) = check(probes_for(domain), task_id, only=["reproducible"], pythons=[str(other)])
            assert finding.example is None
