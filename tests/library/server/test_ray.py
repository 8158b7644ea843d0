"""deploy/ray_app.py on a local cluster of two nodes. docs/ray.md says how to install Ray for it."""

import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from auditgym.plugin import installed
from tests import servers
from tests.library.server.talk import say

pytestmark = [pytest.mark.cluster, pytest.mark.timeout(900)]

LOOPBACK = "127.0.0.1"
EACH_PLUGIN = pytest.mark.parametrize("plugin", installed(), ids=lambda plugin: plugin.name)


@pytest.fixture(scope="module")
def gateway():
    """The address of the cluster's proxy."""
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        # With usage statistics off Ray still asks the clouds' metadata services where it is, unless it finds a
        # cluster configuration in the home folder; and it still reports that they are off.
        Path(home, "ray_bootstrap_config.yaml").write_text("max_workers: 1\n")
        patch.setenv("HOME", home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_USAGE_STATS_REPORT_URL", f"http://{LOOPBACK}:{servers.free_port()}/")
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, this keeps Ray on loopback
        patch.setenv("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
        patch.setenv("RAY_TMPDIR", home)
        ray = pytest.importorskip("ray")
        from ray.cluster_utils import Cluster

        cluster, port = Cluster(), servers.free_port()
        try:
            for _ in range(2):
                cluster.add_node(num_cpus=len(installed()), node_ip_address=LOOPBACK, include_dashboard=False)
            flags = ["--address", cluster.address, "--port", str(port), "--proxies", "HeadOnly"]
            subprocess.run([sys.executable, servers.ROOT / "deploy" / "ray_app.py", *flags], check=True)
            ray.init(cluster.address)
            yield f"{LOOPBACK}:{port}"
        finally:
            ray.shutdown()
            cluster.shutdown()


def test_replicas_run_on_both_nodes(gateway):
    import ray

    assert [node["Alive"] for node in ray.nodes()] == [True, True]
    assert ray.available_resources().get("CPU", 0) == 0  # each node has room for half of the replicas


@EACH_PLUGIN
def test_sockets_spread_over_the_replicas_and_keep_their_episodes(gateway, plugin):
    domain = plugin.load()
    keys = domain.keys([], "train", 8)
    with ExitStack() as stack:
        url = f"ws://{gateway}/{plugin.short_name}/ws"
        sockets = [stack.enter_context(connect(url, proxy=None, open_timeout=60)) for _ in keys]
        for socket, key in zip(sockets, keys, strict=True):
            say(socket, "reset", key._asdict())
        seen = httpx.get(f"http://{gateway}/{plugin.short_name}/capacity", trust_env=False).json()["sessions"]
        assert 0 < seen < len(keys)
        for socket, key in zip(sockets, keys, strict=True):
            *_, last = [say(socket, "step", action)["data"] for action in domain.oracle(domain.case(key))]
            assert (last["observation"]["score"], last["observation"]["task_key"]) == (1, key._asdict())


@EACH_PLUGIN
def test_an_http_step_on_the_wrong_replica_is_an_error_and_never_a_grade(gateway, plugin):
    domain, outcomes = plugin.load(), Counter()
    with httpx.Client(base_url=f"http://{gateway}/{plugin.short_name}", trust_env=False, timeout=60) as client:
        for key in domain.keys(["easy"], "train", 60):
            episode_id = client.post("/reset", json=key._asdict()).json()["episode_id"]
            actions = domain.oracle(domain.case(key))
            for action in actions:
                while "detail" in (reply := client.post("/step", json=action | {"episode_id": episode_id}).json()):
                    assert "another server or replica" in reply["detail"]
                    outcomes["refused"] += 1
            assert (reply["observation"]["score"], reply["observation"]["task_key"]) == (1, key._asdict())
            assert client.post("/grader", json=key._asdict() | {"actions": actions}).json()["score"] == 1
        assert client.post("/reset", json={"episode_id": "mine"}).status_code == 400
    assert outcomes["refused"]
