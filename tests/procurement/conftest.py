import pytest

from procurement_env.plugin import PLUGIN


@pytest.fixture(scope="session")
def procurement():
    return PLUGIN.load()


@pytest.fixture(scope="session")
def cases(procurement):
    """The first cases of a task, each with its key."""

    def first(task_id, count=60, split="train"):
        return [(key, procurement.case(key)) for key in procurement.keys([task_id], split, count)]

    return first
