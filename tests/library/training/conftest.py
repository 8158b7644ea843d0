import pytest

from auditgym.training import Mix


@pytest.fixture
def toy_mix(toy):
    return Mix(domains=[toy])
