"""Servers under long load, bad input and silence. `ENDURANCE=0.01` runs a hundredth of each test."""

import asyncio
import json
import os
import random
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import isfinite

import pytest

from auditgym.agents import built_in, endless
from auditgym.plugin import installed
from auditgym.server import wire
from auditgym.session import Session
from tests import servers
from tests.benchmarks import load
from tests.library.server import fuzz
from tests.library.server.talk import open_socket, say, send

pytestmark = [pytest.mark.slow, pytest.mark.timeout(3600)]

SCALE = float(os.environ.get("ENDURANCE", 1))
PLUGINS = installed()
SOAK_STEPS = int(1_000_000 * SCALE / len(PLUGINS)) + 1
FUZZED_MESSAGES = int(100_000 * SCALE / len(PLUGINS)) + 1
SILENT_SECONDS = 610 * SCALE
SOAK_SOCKETS = 64
SOAK_TASKS = 1200  # several times what a server caches
CUT_SHARE = 0.1
GROWTH_ALLOWED = 8 * 2**20


@pytest.fixture(params=PLUGINS, ids=lambda plugin: plugin.name)
def domain(request):
    return request.param.load()


@pytest.fixture
def server(domain):
    with servers.running(domain.name) as server:
        yield server
        assert "Traceback" not in server.log


def recorded(domain, key, agent):
    """The messages of an in-process play with a malformed action now and then, and the score that it got."""
    session, dice = Session(domain), random.Random(str(key))
    step = session.reset(**key._asdict())
    player, actions, seen = endless(built_in(agent, domain, key), step.observation), [], None
    while not step.done:
        blunder = dice.random() < 0.05
        actions.append({"nonsense": 1} if blunder else player.send(seen))
        step = session.step(actions[-1])
        seen = seen if blunder else step.observation
    messages = [{"type": "reset", "data": key._asdict()}, *({"type": "step", "data": each} for each in actions)]
    return [json.dumps(message) for message in messages], step.observation["score"]


def test_a_soak_with_cut_sockets_loses_no_slot_memory_or_score(server, domain):
    dice, tally, memory = random.Random(0), Counter(), []
    keys = domain.keys([], "train", int(SOAK_TASKS * min(1, SCALE * 10)) // len(domain.tasks) + 1)
    plays = [recorded(domain, key, agent) for key in keys for agent in ("oracle", "random")]

    async def use_one_socket():
        socket = await load.open_socket(server)
        for messages, score in dice.choices(plays, k=10):
            for message in messages:
                reply = await load.exchange(socket, message)
            assert wire.loads(reply)["data"]["observation"]["score"] == score
            tally.update(steps=len(messages) - 1, episodes=1)
        if dice.random() < CUT_SHARE:
            messages, _ = dice.choice(plays)
            for message in messages[: dice.randint(1, len(messages))]:
                await socket.send(message)
            socket.transport.abort()
            tally["cut"] += 1
        else:
            await socket.close()
        memory.append(load.resident_bytes(server))

    async def keep_playing():
        while tally["steps"] < SOAK_STEPS:
            await use_one_socket()

    async def soak():
        await asyncio.gather(*(keep_playing() for _ in range(SOAK_SOCKETS)))

    asyncio.run(soak())
    servers.eventually(lambda: server.get("/capacity")["sessions"] == 0)
    warm, last = memory[len(memory) // 4], memory[-1]
    print(f"{domain.name}: {dict(tally)}; {warm / 2**20:.1f} MiB after a quarter, {last / 2**20:.1f} MiB at the end")
    assert tally["cut"]
    assert last - warm < GROWTH_ALLOWED


def test_fuzzed_messages_bring_no_fault_and_no_dead_socket(server, domain):
    """A tenth of them also go over HTTP. The fixture checks that the server logged no fault."""
    dice, sent = random.Random(0), 0
    with open_socket(server) as socket, server.http() as client:
        while sent < FUZZED_MESSAGES:
            key = domain.key(dice.choice(list(domain.tasks)), "train", dice.randrange(200))
            say(socket, "reset", key._asdict())
            if with_http := dice.random() < 0.1:
                client.post("/reset", json=key._asdict())
            for action in domain.oracle(domain.case(key)) * 2:
                path, body, frame = fuzz.message(key, action, dice)
                reply, sent = send(socket, frame), sent + 1
                assert reply["data"].get("code") != "EXECUTION_ERROR", (key, frame[:2000], server.log)
                assert isfinite(reply["data"].get("reward") or 0)
                if with_http:
                    answer = client.post(path, content=body, headers={"content-type": "application/json"})
                    assert answer.status_code < 500, (key, path, body[:2000], server.log)
                if reply["data"].get("done") or reply["data"].get("code") == "SESSION_ERROR":
                    break


def test_schemathesis_finds_no_fault(server, domain, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\nenv_name = "{domain.name}"\n')
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = ["uvx", "schemathesis", "run", f"{server.url}/openapi.json", "--checks", checks, "--seed", "0"]
    for flags in (
        f"--exclude-path /baseline --max-examples {int(50 * SCALE) + 1}",
        "--include-path /baseline --max-examples 2 --phases fuzzing --request-timeout 150",  # each plays many episodes
    ):
        run = subprocess.run([*command, *flags.split()], cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout[-8000:]


def test_a_session_and_an_http_episode_still_step_after_ten_silent_minutes():
    from petty_cash_env.client import PettyCashEnv

    async def generate_for_a_long_time(url):
        async with PettyCashEnv(url) as env:
            await env.reset(index=0)
            time.sleep(SILENT_SECONDS)  # as a trainer does, with its event loop blocked
            return await env.step({"action_type": "ask_limit"})

    with servers.running(servers.TOY) as server, server.http() as client:
        client.post("/reset")
        assert asyncio.run(generate_for_a_long_time(server.url)).observation.reply
        assert client.post("/step", json={"action_type": "ask_limit"}).json()["observation"]["reply"]


def test_a_huge_submission_stalls_no_one():
    clause = "The Customer shall pay each undisputed invoice within sixty (60) days of receipt.\n\n"
    with servers.running("procurement_env") as server, open_socket(server) as socket, ThreadPoolExecutor() as threads:

        def submit(clauses):
            with server.http() as client:
                return client.post("/submit", json={"contract_text": clause * clauses})

        huge, answered_meanwhile = threads.submit(submit, 20_000), 0
        assert submit(1).is_success
        while not huge.done():
            answered_meanwhile += say(socket, "reset", {"index": 0})["type"] == "observation"
        assert huge.result().is_success, huge.result().text
        assert answered_meanwhile > 10
        assert submit(250_000).status_code == 413
