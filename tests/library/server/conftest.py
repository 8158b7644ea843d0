import sys

import pytest

from petty_cash_env.plugin import PLUGIN
from tests import servers

TIGHT_LIMITS = {
    "AUDITGYM_MAX_SESSIONS": "3",
    "AUDITGYM_MAX_EPISODES": "3",
    "AUDITGYM_IDLE_SECONDS": "2",
    "AUDITGYM_MAX_MESSAGE_BYTES": "2000",
    "AUDITGYM_MAX_UPLOAD_BYTES": "9000",
    "AUDITGYM_MAX_JOBS": "2",
    "AUDITGYM_JOB_SECONDS": "6",
}


@pytest.fixture(scope="session")
def domain():
    return PLUGIN.load()


@pytest.fixture
def server():
    return servers.shared(servers.TOY)


@pytest.fixture
def visitor(server):
    with server.http() as client:
        yield client


@pytest.fixture(scope="session")
def fragile():
    """`fragile.py` under plain uvicorn, with small limits."""
    port = servers.free_port()
    uvicorn = [sys.executable, "-m", "uvicorn", "tests.library.server.fragile:app", "--port", str(port)]
    with servers.launched([*uvicorn, "--no-access-log"], f"http://127.0.0.1:{port}", **TIGHT_LIMITS) as server:
        yield server


@pytest.fixture
def vacant(fragile):
    """That server, once whatever an earlier test left on it has gone."""
    servers.eventually(lambda: not any(map(fragile.get("/capacity").get, ("sessions", "episodes"))))
    return fragile
