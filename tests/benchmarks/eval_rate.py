"""How near `eval` comes to the ideal rate of calls: `python -m tests.benchmarks.eval_rate [--env NAME]`.

The real command runs in a process of its own and writes its episodes. The endpoint plays the oracle's actions.
"""

import resource
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from importlib import import_module

from auditgym.cli.output import print_table
from auditgym.plugin import find_plugin, installed
from tests.endpoint import Endpoint, expert
from tests.servers import ROOT, TOY, command, environment

GOAL = 0.8


def timed_run(package, url, count, concurrency):
    """Seconds of wall time and of CPU that the whole command takes."""
    flags = f"eval --agent llm --model scripted --base-url {url} --count {count} --concurrency {concurrency}".split()
    with tempfile.TemporaryDirectory() as folder:
        started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command(package, *flags, "--out", folder), env=environment(), check=True, stdout=subprocess.PIPE)
        ended, after = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended - started, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(plugin, count, concurrency, delay):
    solver, answered = expert([plugin.load()], count=count), []

    def script(request):
        answered.append(time.perf_counter())
        return solver(request)

    with Endpoint(script, delay, keep=False) as endpoint:
        _, start_up = timed_run(plugin.name, endpoint.url, 1, concurrency)
        answered.clear()
        wall, cpu = timed_run(plugin.name, endpoint.url, count, concurrency)
    calls, ideal = len(answered), concurrency / delay
    playing = answered[-1] - answered[0] + delay
    return calls, calls / playing / ideal, calls / wall / ideal, (cpu - start_up) / calls


def plugin_named(name):
    if name != TOY:
        return find_plugin(name)
    sys.path.append(str(ROOT / "docs" / "examples"))
    return import_module(f"{TOY}.plugin").PLUGIN


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--env", action="append", help=f"default: all; {TOY} costs almost nothing, so it times eval alone"
    )
    parser.add_argument("--count", type=int, default=1000, help="of each task")
    parser.add_argument("--concurrency", type=int, default=64)
    parser.add_argument("--delay", type=float, default=0.1, help="seconds that the endpoint takes")
    arguments = parser.parse_args()
    results = {
        plugin.name: measure(plugin, arguments.count, arguments.concurrency, arguments.delay)
        for plugin in (map(plugin_named, arguments.env) if arguments.env else installed())
    }
    print_table(
        ("environment", "calls", "share of ideal rate", "with start-up", "CPU per call"),
        [
            (name, n, f"{share:.0%}", f"{whole:.0%}", f"{cpu * 1000:.2f} ms")
            for name, (n, share, whole, cpu) in results.items()
        ],
    )
    return int(any(share < GOAL for _, share, _, _ in results.values()))


if __name__ == "__main__":
    raise SystemExit(main())
