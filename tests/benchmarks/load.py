"""Replaying the oracle's episodes over many sockets, and measuring the server from outside."""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import orjson
import psutil
from websockets.asyncio.client import connect

from auditgym.session import Session
from tests import servers

OBSERVATION = '{"type":"observation"'


class Run(NamedTuple):
    cpu: float  # the server's, in seconds a message
    rate: float
    p99: float


def script(domain, key):
    """The messages of the oracle's episode."""
    steps = [{"type": "step", "data": action} for action in domain.oracle(domain.case(key))]
    return [json.dumps(message) for message in ({"type": "reset", "data": key._asdict()}, *steps)]


def scripts(domain, task_id, indexes, messages):
    """Episodes on new tasks that come to at least this many messages."""
    episodes = []
    while messages > 0:
        episodes.append(script(domain, domain.key(task_id, "train", next(indexes))))
        messages -= len(episodes[-1])
    return episodes


def typical_text(domain, task_id):
    """Real text that makes the baseline's reply as long as our mean one."""
    session, replies = Session(domain), []
    for key in domain.keys([task_id], "validation", 40):
        replies.append(session.reset(**key._asdict()).observation)
        replies += [session.step(action).observation for action in domain.oracle(domain.case(key))]
    texts = [orjson.dumps(reply).decode() for reply in replies]
    size = sum(len(text.encode()) for text in texts) // len(texts) - len('{"text":""}')
    return max(texts, key=len).translate(str.maketrans('"\\', "' ")).encode()[:size].decode(errors="ignore")


@contextmanager
def stock_server(texts):
    """Plain uvicorn on asyncio. `texts` is the observation for each task id."""
    port = servers.free_port()
    uvicorn = [sys.executable, "-m", "uvicorn", "tests.benchmarks.stock:app", "--port", str(port), "--loop", "asyncio"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "texts.json")
        path.write_text(json.dumps(texts))
        with servers.launched(uvicorn, f"http://127.0.0.1:{port}", STOCK_TEXTS=str(path)) as server:
            yield server


def cpu_seconds(server):
    if sys.platform == "linux":
        return time.clock_gettime(~server.process.pid << 3 | 2)  # its CPU clock, far finer than psutil's 10 ms
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system


def resident_bytes(server):
    return psutil.Process(server.process.pid).memory_info().rss


async def open_socket(server):
    """As OpenEnv's client opens one: it offers compression, and the server takes it or not."""
    return await connect(server.ws_url, proxy=None, max_size=None, open_timeout=120, ping_interval=None)


async def exchange(socket, message):
    await socket.send(message)
    reply = await socket.recv()
    assert reply.startswith(OBSERVATION), reply
    return reply


def replay(server, plans):
    """Play each plan, a list of episodes, on a socket of its own, all at once."""
    latencies = []

    async def play(socket, episodes):
        for episode in episodes:
            for message in episode:
                sent = time.perf_counter()
                await exchange(socket, message)
                latencies.append(time.perf_counter() - sent)

    async def measure():
        sockets = [await open_socket(server) for _ in plans]
        cpu, wall = cpu_seconds(server), time.perf_counter()
        await asyncio.gather(*map(play, sockets, plans))
        cpu, wall = cpu_seconds(server) - cpu, time.perf_counter() - wall
        await asyncio.gather(*(socket.close() for socket in sockets))
        return Run(cpu / len(latencies), len(latencies) / wall, sorted(latencies)[len(latencies) * 99 // 100])

    return asyncio.run(measure())
