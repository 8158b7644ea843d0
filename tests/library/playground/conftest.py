from functools import cache

import pytest

from auditgym.plugin import find_plugin
from auditgym.server.pool import stop_workers


@cache
def _playground(package):
    plugin = find_plugin(package)
    return plugin.find("server.playground", "Playground")(plugin.load())


@pytest.fixture(scope="module")
def playground_of():
    yield _playground
    stop_workers()
