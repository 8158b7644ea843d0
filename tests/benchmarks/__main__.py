"""The benchmark: `python -m tests.benchmarks [PART ...]` prints Markdown tables. See docs/benchmarks.md."""

import os
import platform
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

from auditgym.plugin import find_plugin, installed
from tests.benchmarks import commands, inprocess, serving

PARTS = {
    "serving": serving.cost_per_message,
    "sessions": serving.live_sessions,
    "inprocess": inprocess.episode_rates,
    "startup": commands.start_up,
    "clients": serving.other_clients,
    "commands": commands.scaling,
}


def print_table(rows):
    """Rows are dicts with the same keys, printed as they are measured."""
    for number, row in enumerate(rows):
        if number == 0:
            print("|", " | ".join(row), "|\n" + "|---" * len(row) + "|")
        print("|", " | ".join(map(str, row.values())), "|", flush=True)


def processor():
    info = Path("/proc/cpuinfo")
    names = [line for line in info.read_text().splitlines() if "model name" in line] if info.exists() else []
    return names[0].partition(":")[2].strip() if names else platform.processor()


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description="Measure auditgym against its targets.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--env", action="append", default=[], help="an environment; repeatable (default: all)")
    parser.add_argument("--task", action="append", default=[], help="a task; repeatable (default: all)")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the amount of work (default: 1)")
    arguments = parser.parse_args()
    if strangers := set(arguments.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(strangers))}")
    domains = [plugin.load() for plugin in [find_plugin(name) for name in arguments.env] or installed()]
    tasks = {domain: arguments.task or list(domain.tasks) for domain in domains}

    software = ", ".join(f"{name} {version(name)}" for name in ("openenv", "uvicorn", "websockets"))
    print(f"{processor()}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}, {software}")
    for name in arguments.parts or PARTS:
        print(f"\n### {PARTS[name].__doc__.rstrip('.')}\n")
        print_table(PARTS[name](tasks, arguments.scale))


if __name__ == "__main__":
    main()
