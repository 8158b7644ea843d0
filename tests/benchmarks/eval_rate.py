"""How near `eval` comes to the ideal rate of calls: `python -m tests.benchmarks.eval_rate [--env NAME]`.

The real command runs in a process of its own and writes its episodes. The endpoint plays the oracle's actions.
"""

import gc
import resource
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from auditgym.cli.output import print_table
from auditgym.plugin import find_plugin, installed
from tests.endpoint import Endpoint, expert

GOAL = 0.8


def timed_run(plugins, url, count, concurrency):
    """Seconds of wall time, and of CPU in all its processes, that the whole command takes."""
    flags = f"eval --agent llm --model scripted --base-url {url} --count {count} --concurrency {concurrency}".split()
    flags += [f"--env={plugin.name}" for plugin in plugins]
    with tempfile.TemporaryDirectory() as folder:
        started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(
            [Path(sys.executable).with_name("auditgym"), *flags, "--out", folder], check=True, stdout=subprocess.PIPE
        )
        ended, after = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended - started, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(plugins, count, concurrency, delay):
    solver, answered = expert([plugin.load() for plugin in plugins], count=count), []
    gc.freeze()  # or the endpoint would pause to walk all those plays

    def script(request):
        answered.append(time.perf_counter())
        return solver(request)

    with Endpoint(script, delay, keep=False) as endpoint:
        wall, cpu = timed_run(plugins, endpoint.url, count, concurrency)
    calls, ideal = len(answered), concurrency / delay
    playing = answered[-1] - answered[0] + delay
    return calls, calls / playing / ideal, calls / wall / ideal, cpu / calls


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--env", action="append", help="repeatable (default: all together, then each alone)")
    parser.add_argument("--count", type=int, default=1000, help="of each task")
    parser.add_argument("--concurrency", type=int, default=64)
    parser.add_argument("--delay", type=float, default=0.1, help="seconds that the endpoint takes")
    arguments = parser.parse_args()
    alone = [[plugin] for plugin in (map(find_plugin, arguments.env) if arguments.env else installed())]
    results = {
        " + ".join(plugin.short_name for plugin in plugins): measure(
            plugins, arguments.count, arguments.concurrency, arguments.delay
        )
        for plugins in (alone if arguments.env else [installed(), *alone])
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
