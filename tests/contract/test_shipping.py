"""What each package declares is in step with the library and with what it really does."""

import tomllib
from types import SimpleNamespace

import yaml
from openenv.cli._validation import validate_running_environment
from openenv.validation import Level, run_validation
from openenv.validation.types import ProviderCapability

import auditgym
from tests.servers import ROOT, shared


def folder(plugin):
    return ROOT / "packages" / plugin.name


def project(path):
    return tomllib.loads((path / "pyproject.toml").read_text())["project"]


def test_a_package_lists_the_needs_of_the_library_that_it_carries(plugin):
    library, package = project(ROOT / "shared"), project(folder(plugin))
    assert set(library["dependencies"]) <= set(package["dependencies"])
    assert library["optional-dependencies"] == package["optional-dependencies"]
    assert library["version"] == package["version"] == auditgym.__version__


def test_the_build_files_differ_only_by_name(plugin):
    for name in ("hatch_build.py", "Dockerfile"):
        ours = (folder(plugin) / name).read_text().replace(plugin.short_name, "gst")
        assert ours == (ROOT / "packages/gst_env" / name).read_text()


def test_a_change_to_any_library_file_refreshes_the_copy(plugin):
    keys = tomllib.loads((folder(plugin) / "pyproject.toml").read_text())["tool"]["uv"]["cache-keys"]
    endings = next(key["file"] for key in keys if "shared" in key.get("file", "")).partition("{")[2].rstrip("}")
    used = {path.suffix[1:] for path in (ROOT / "shared/src/auditgym").rglob("*.*")} - {"pyc", "typed"}
    assert used <= set(endings.split(","))


def test_the_manifest_and_the_card_describe_the_environment(plugin, domain):
    manifest = yaml.safe_load((folder(plugin) / "openenv.yaml").read_text())
    assert (manifest["name"], manifest["version"]) == (plugin.name, domain.version)
    declared = {task["id"]: (task["name"], task["max_steps"]) for task in manifest["tasks"]}
    assert declared == {task_id: (task.name, task.max_steps) for task_id, task in domain.tasks.items()}
    card = yaml.safe_load((folder(plugin) / "README.md").read_text().split("---")[1])
    assert (card["sdk"], card["app_port"], "openenv" in card["tags"]) == ("docker", 8000, True)


def test_openenv_accepts_the_running_server(plugin):
    assert validate_running_environment(shared(plugin.name).url, timeout_s=30)["passed"]


def test_openenv_accepts_the_folder_and_its_contract_graders_pass(plugin):
    server = SimpleNamespace(base_url=shared(plugin.name).url, inspect=dict, logs=lambda **_: "", stop=lambda: None)
    local = SimpleNamespace(
        name="local",
        capabilities=frozenset({ProviderCapability.IMAGE_BUILD}),
        supported_network_modes=frozenset({"public", "no-network"}),
        build=lambda *_: "sha256:" + "0" * 64,
        start=lambda _: server,
    )
    report = run_validation(folder(plugin), max_level=Level.RUNTIME, provider=local)
    statuses = {result.check_id: result.status.value for result in report.results}
    assert set(statuses.values()) <= {"pass", "skip"}, [result.evidence for result in report.results]
    assert sum(status == "pass" for status in statuses.values()) >= 5, statuses
