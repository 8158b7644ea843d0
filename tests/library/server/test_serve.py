"""The `serve` command."""

import signal
import socket
import subprocess
import sys
from contextlib import suppress

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from auditgym.plugin import installed
from tests import servers
from tests.library.server.talk import open_socket, say

AUDITGYM = [sys.executable, "-c", "from auditgym.cli import main; raise SystemExit(main())"]


def complaint(package, *flags, **variables):
    arguments = servers.command(package, "serve", *flags)
    ended = subprocess.run(arguments, env=servers.environment(**variables), capture_output=True, text=True, timeout=100)
    assert (ended.returncode, "Traceback" in ended.stderr) == (2, False), ended.stderr
    return ended.stderr


def alive(processes):
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            living += [process] if process.status() != psutil.STATUS_ZOMBIE else []
    return living


def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on 127.0.0.1:{port}" in complaint(servers.TOY, PORT=str(port))


@pytest.mark.parametrize(("name", "value"), [("PORT", "70000"), ("AUDITGYM_MAX_SESSIONS", "many")])
def test_a_bad_setting_is_named(name, value):
    assert name in complaint(servers.TOY, **{name: value})


def test_a_bad_rulebook_is_named(tmp_path):
    rulebook = tmp_path / "ours.yaml"
    rulebook.write_text("rules: [")
    assert "ours.yaml" in complaint("compliance_env", "--port", "0", "--policy", str(rulebook))


def test_flags_set_limits_and_sigterm_ends_everything():
    with servers.running(servers.TOY, "--max-sessions", "7") as server, open_socket(server) as session:
        assert server.get("/capacity")["max_sessions"] == 7
        server.get("/baseline")
        (worker,) = psutil.Process(server.process.pid).children()
        say(session, "reset")
        server.process.terminate()
        with pytest.raises(ConnectionClosed, match="1012"):
            session.recv(60)
        assert (server.process.wait(60), server.log, alive([worker])) == (0, "", [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("victim", "blow", "status"),
    [
        ("parent", signal.SIGTERM, 0),
        ("parent", signal.SIGINT, 0),
        ("parent", signal.SIGKILL, -signal.SIGKILL),
        ("child", signal.SIGKILL, 1),
    ],
)
def test_all_environments_start_together_and_end_together(victim, blow, status):
    with servers.launched([*AUDITGYM, "serve", "--port", "0"]) as server:
        urls = [server.url, *(server.process.stdout.readline().split()[-1] for _ in installed()[1:])]
        names = {httpx.get(f"{url}/metadata", trust_env=False, timeout=60).json()["name"] for url in urls}
        assert names == {plugin.name for plugin in installed()}
        server.get("/baseline?count=1")
        parent = psutil.Process(server.process.pid)
        family = parent.children(recursive=True)
        busy_child = next(child for child in parent.children() if child.children())
        (parent if victim == "parent" else busy_child).send_signal(blow)
        assert server.process.wait(60) == status
        servers.eventually(lambda: not alive(family))
        assert "Traceback" not in server.log
