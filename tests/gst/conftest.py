import pytest

from gst_env.plugin import PLUGIN


@pytest.fixture(scope="session")
def gst():
    return PLUGIN.load()
