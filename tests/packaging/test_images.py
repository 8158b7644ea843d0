"""Images are built and run with buildah, which needs no Docker engine."""

import json
import sys
from contextlib import contextmanager

import pytest
import yaml

from tests.packaging.commands import run
from tests.servers import free_port, launched

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(1800)]

VALIDATOR_UID = "65532"


@contextmanager
def built(tag, *arguments):
    run("buildah", "build", "--format", "docker", "--tag", tag, *arguments)
    try:
        container = run("buildah", "from", tag).strip()
        try:
            yield container, json.loads(run("buildah", "inspect", "--type", "image", tag))["Docker"]["config"]
        finally:
            run("buildah", "rm", container)
    finally:
        run("buildah", "rmi", tag)


@pytest.mark.parametrize("context", ["staged", "compose"])
def test_the_image_serves_an_episode(plugin, context, clone, staged):
    service = yaml.safe_load((clone / "deploy/compose.yaml").read_text())["services"][plugin.short_name]["build"]
    root = clone / "deploy" / service["context"]
    arguments = {
        "staged": [staged],
        "compose": ["--file", root / service["dockerfile"], f"--build-arg=PACKAGE={service['args']['PACKAGE']}", root],
    }[context]
    with built(f"{plugin.name}-{context}", *arguments) as (container, config):
        assert config["User"] == "1000"
        port = free_port()
        inside = ["buildah", "run", "--network=host", f"--user={VALIDATOR_UID}", f"--env=PORT={port}", container, "--"]
        # The image's own command, kept to loopback because it shares this host's network.
        with launched([*inside, *config["Cmd"], "--host", "127.0.0.1"], f"http://127.0.0.1:{port}") as server:
            run(*inside, *config["Healthcheck"]["Test"][1:])
            domain = plugin.load()
            with server.http() as client:
                client.post("/reset", json={"task_id": "medium", "seed": 5}).raise_for_status()
                for action in domain.oracle(domain.case(domain.key("medium", index=5))):
                    reply = client.post("/step", json={"action": action}).json()
                assert client.get("/", follow_redirects=True).status_code == 200
            assert reply["observation"]["score"] == 1
            run(sys.executable, "-m", "openenv.cli", "validate", "--url", server.url)
        frozen = set(run(*inside, "python", "-m", "pip", "freeze").lower().replace("_", "-").split())
        pins = {line.partition(";")[0] for line in (staged / "_vendor/pins.txt").read_text().splitlines()}
        assert {each.replace("jaraco.", "jaraco-") for each in frozen if "==" in each} <= pins
