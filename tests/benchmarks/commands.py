"""The command line, timed from outside as a user would time it."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from auditgym.session import Session

REPEATS = 5
START_UP_SECONDS = 0.6
IMPORT_SECONDS = 0.15
IMPORT_PROBE = """
import time
import openenv.core.env_client
started = time.perf_counter()
from {package} import {client}
print(time.perf_counter() - started)
"""
# Each command with the task that it is timed on, and its default count.
JOBS = {
    "eval": ("expert", 20, "eval --out {name}"),
    "report": ("expert", 20, "report {name}"),
    "export": ("easy", 1000, "export --output {name}.jsonl"),
    "check": ("easy", 100, "check"),
}


def timed(domain, folder, *arguments, statuses=(0,)):
    program = Path(sys.executable).with_name(domain.name.replace("_", "-"))
    started = time.perf_counter()
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode in statuses, done.stderr
    return time.perf_counter() - started


def small_file(domain, folder):
    """One easy task's document, as a file that `audit` reads."""
    if domain.name == "compliance_env":
        timed(domain, folder, "export", "--format", "claims", "--count", "5", "--output", "claims.json")
        return "claims.json"
    observation = Session(domain).reset(task_id="easy", index=0).observation
    Path(folder, "document.txt").write_text(observation.get("invoice_text") or observation["contract_text"])
    return "document.txt"


def import_seconds(domain):
    probe = IMPORT_PROBE.format(package=domain.name, client=f"{domain.plugin.short_name.title()}Env")
    return float(subprocess.run([sys.executable, "-c", probe], capture_output=True, check=True).stdout)


def against(seconds, target):
    return f"{seconds:.2f} s ({target} {'met' if seconds < target else 'MISSED'})"


def start_up(tasks, scale):
    """Start-up: the best of five runs, and what a client adds to the framework's import."""
    for domain in tasks:
        row = {"Environment": domain.plugin.short_name}
        with tempfile.TemporaryDirectory() as folder:
            for arguments in (["--help"], ["audit", small_file(domain, folder)]):
                best = min(timed(domain, folder, *arguments) for _ in range(REPEATS))
                row[f"`{arguments[0]}`"] = against(best, START_UP_SECONDS)
        yield row | {"Importing the client": against(import_seconds(domain), IMPORT_SECONDS)}


def scaling(tasks, scale):
    """Commands at their usual size and ten times it."""
    for domain in tasks:
        with tempfile.TemporaryDirectory() as folder:
            for command, (task_id, usual, template) in JOBS.items():
                counts, seconds = [max(1, int(usual * scale)) * times for times in (1, 10)], []
                for count in counts:
                    choice = [] if command == "report" else ["--task", task_id, "--count", str(count)]
                    arguments = template.format(name=f"run{count}").split()
                    statuses = (0, 1) if command == "check" else (0,)  # a check that fails has still done its work
                    seconds.append(timed(domain, folder, *arguments, *choice, statuses=statuses))
                yield {
                    "Command": f"`{domain.name.replace('_', '-')} {command}`",
                    "Tasks": f"{counts[0]:,} {task_id}",
                    "Usual size": f"{seconds[0]:.1f} s",
                    "Ten times": f"{seconds[1]:.1f} s",
                }
