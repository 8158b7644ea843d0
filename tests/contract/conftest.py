import pytest

from auditgym.plugin import installed

PLUGINS = installed()
TASKS = ("easy", "medium", "hard", "expert")


@pytest.fixture(scope="session", params=PLUGINS, ids=lambda plugin: plugin.name)
def plugin(request):
    return request.param


@pytest.fixture(scope="session")
def domain(plugin):
    return plugin.load()


@pytest.fixture(params=TASKS)
def task_id(request):
    return request.param
