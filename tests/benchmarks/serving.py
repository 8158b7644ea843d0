"""What a server costs: for each message, for each idle session, and to its other kinds of client."""

import asyncio
import resource
import time
from itertools import count
from statistics import median

import psutil

from tests import servers
from tests.benchmarks import load

SOCKETS = 64
GROUP = 8
ROUNDS = 3
MESSAGES = 3000  # in one round; a third as many where replies are long
LONG_REPLY = 8000
SESSIONS = 4096
EPISODES = 20  # the usual size of a job for one client


def allowed_share(domain, task_id):
    """The target: our CPU for a message as a share of the baseline's."""
    if task_id == "expert":
        return None
    return 1.0 if domain.name == "procurement_env" and task_id != "easy" else 0.5


def dealt(episodes, copies):
    """A plan for each socket, such that `copies` sockets play each episode."""
    hands = SOCKETS // copies
    return [episodes[socket // copies :: hands] for socket in range(SOCKETS)]


def middle(runs):
    return load.Run(*map(median, zip(*runs, strict=True)))


def figures(run):
    return f"{run.cpu * 1e6:,.0f} µs, {run.rate:,.0f}/s, {run.p99 * 1e3:,.0f} ms"


def cost_per_message(tasks, scale):
    """Serving: CPU per message, messages a second, p99."""
    for domain, task_ids in tasks.items():
        texts = {task_id: load.typical_text(domain, task_id) for task_id in task_ids}
        with load.stock_server(texts) as stock, servers.running(domain.name) as ours:
            for task_id in task_ids:
                messages = max(SOCKETS, int(MESSAGES * scale / (3 if len(texts[task_id]) > LONG_REPLY else 1)))
                indexes, rounds = count(), []
                for size in (messages // 2, *[messages] * ROUNDS):
                    groups = dealt(load.scripts(domain, task_id, indexes, size / GROUP), GROUP)
                    singles = dealt(load.scripts(domain, task_id, indexes, size / GROUP * 2), 1)
                    rounds.append([load.replay(stock, groups), load.replay(ours, groups), load.replay(ours, singles)])
                base, grouped, unrepeated = map(middle, zip(*rounds[1:], strict=True))  # the first round warms up
                share, allowed = grouped.cpu / base.cpu, allowed_share(domain, task_id)
                yield {
                    "Task": f"{domain.plugin.short_name} {task_id}",
                    "Reply": f"{len(texts[task_id]) / 1000:.1f} KB",
                    "Stock, doing nothing": figures(base),
                    "Groups of 8": figures(grouped),
                    "CPU share": f"{share:.2f}",
                    "Target": "none" if allowed is None else f"{allowed} {'met' if share <= allowed else 'MISSED'}",
                    "No task repeated": figures(unrepeated),
                    "Its share": f"{unrepeated.cpu / base.cpu:.2f}",
                }


async def hold(server, episodes):
    """Open a session for each episode and reset it, weigh the idle server, then play every episode out."""
    warm = await load.open_socket(server)
    for message in episodes[0]:
        await load.exchange(warm, message)
    before, sockets = load.resident_bytes(server), []
    for reset, *_ in episodes:
        sockets.append(await load.open_socket(server))
        await load.exchange(sockets[-1], reset)
    each = (load.resident_bytes(server) - before) / len(sockets)
    threads = psutil.Process(server.process.pid).num_threads()
    for socket, (_, *steps) in zip(sockets, episodes, strict=True):
        for step in steps:
            await load.exchange(socket, step)
    for socket in (warm, *sockets):
        socket.transport.abort()
    return each, threads


def live_sessions(tasks, scale):
    """Live sessions: memory for each idle one, and threads."""
    sessions = max(GROUP, int(SESSIONS * scale))
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard if hard > 0 else 2 * sessions + 256, hard))
    for domain, task_ids in tasks.items():
        task_id = "medium" if "medium" in task_ids else task_ids[0]
        singles = [load.script(domain, key) for key in domain.keys([task_id], "train", sessions)]
        groups = [singles[number // GROUP] for number in range(sessions)]
        with load.stock_server({task_id: load.typical_text(domain, task_id)}) as stock:
            base, base_threads = asyncio.run(hold(stock, [episode[:1] for episode in groups]))
        row = {
            "Task": f"{domain.plugin.short_name} {task_id}",
            "Sessions": f"{sessions:,}",
            "Stock, doing nothing": f"{base / 1000:.0f} KB, {base_threads:,} threads",
        }
        for name, episodes in (("Groups of 8", groups), ("No task repeated", singles)):
            with servers.running(domain.name) as ours:
                each, threads = asyncio.run(hold(ours, episodes))
            row[name] = f"{each / 1000:.0f} KB ({each / base:.2f} of stock), {threads} threads"
        yield row


def over_http(server, domain, plays):
    with server.http() as client:
        for key, actions in plays:
            client.post("/reset", json=key._asdict()).raise_for_status()
            for action in actions:
                client.post("/step", json={"action": action}).raise_for_status()


def with_sync_client(server, domain, plays):
    with domain.plugin.find("client", "Env")(server.url).sync() as client:
        for key, actions in plays:
            client.reset(**key._asdict())
            for action in actions:
                client.step(action)


def other_clients(tasks, scale):
    """One client at a time: wall time, and the server's CPU, for each message."""
    for domain, task_ids in tasks.items():
        indexes = count()
        with servers.running(domain.name) as server:
            for name, drive in (("HTTP", over_http), ("sync client", with_sync_client)):
                row = {"Environment": domain.plugin.short_name, "Client": name}
                for label, times in ((None, 0.1), ("Usual size", 1), ("Ten times", 10)):
                    size = max(1, int(EPISODES * times * scale))
                    keys = [domain.key(task_id, "train", next(indexes)) for task_id in task_ids for _ in range(size)]
                    plays = [(key, domain.oracle(domain.case(key))) for key in keys]
                    messages = sum(1 + len(actions) for _, actions in plays)
                    cpu, wall = load.cpu_seconds(server), time.perf_counter()
                    drive(server, domain, plays)
                    cpu, wall = load.cpu_seconds(server) - cpu, time.perf_counter() - wall
                    if label:
                        row[label] = (
                            f"{len(keys)} episodes: {wall / messages * 1e6:,.0f} µs, {cpu / messages * 1e6:,.0f} µs"
                        )
                yield row
