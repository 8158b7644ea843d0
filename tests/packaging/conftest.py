"""Everything here works on a fresh clone of the last commit, outside the checkout."""

import pytest

from auditgym.plugin import installed
from tests.packaging.commands import STAND_IN_HUB, new_venv, run
from tests.servers import ROOT


@pytest.fixture(scope="session", params=installed(), ids=lambda plugin: plugin.name)
def plugin(request):
    return request.param


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", ROOT, folder)
    return folder


@pytest.fixture(scope="session")
def wheels(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run("uv", "build", "--all-packages", "--out-dir", folder, cwd=clone)
    return {each.name: next(folder.glob(f"openenv_{each.name}-*.whl")) for each in installed()}


@pytest.fixture(scope="session")
def staged(plugin, clone, tmp_path_factory):
    """What `uv run openenv push` uploads."""
    folder = tmp_path_factory.mktemp("staged") / "space"
    run(
        "uv",
        "run",
        "--no-dev",
        "python",
        STAND_IN_HUB,
        f"packages/{plugin.name}",
        folder,
        cwd=clone,
        UV_COMPILE_BYTECODE="0",
    )
    return folder


@pytest.fixture(scope="session")
def legacy(tmp_path_factory):
    """A user who is still on openenv-core."""
    return new_venv(tmp_path_factory.mktemp("legacy"), "openenv-core==0.3.0")
