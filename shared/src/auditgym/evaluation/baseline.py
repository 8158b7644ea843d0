"""What each package's `inference.py` runs: `eval --lines`, set up by environment variables, that never fails."""

import sys
from collections.abc import Sequence

from auditgym.cli import build_parser
from auditgym.cli.output import warn
from auditgym.errors import InputError
from auditgym.evaluation.command import evaluate
from auditgym.evaluation.display import print_lines
from auditgym.evaluation.model import NoModelError, choose_endpoint, variable
from auditgym.plugin import Plugin


def run_baseline(plugin: Plugin, agent: str = "llm", argv: Sequence[str] | None = None) -> None:
    """One episode of each task, or of those in `<ENV>_TASK`. Any flag of `eval` may be added."""
    defaults = ["eval", "--agent", agent, "--count", "1", "--concurrency", "1", "--lines"]
    arguments = build_parser(plugin).parse_args([*defaults, *(sys.argv[1:] if argv is None else argv)])
    named = (variable(plugin.variable("task")) or "all").lower()
    arguments.task = arguments.task or ([] if named == "all" else named.replace(",", " ").split())
    if arguments.agent == "hybrid":
        try:
            choose_endpoint(arguments.base_url, arguments.model)
        except NoModelError as error:
            warn(f"Warning: the reader plays alone. To back it with a model, {error}.")
            arguments.agent, arguments.model, arguments.base_url = "reference", None, None
        except InputError:
            pass  # reported below, with its [END] lines
    reported: set[str] = set()
    try:
        if evaluate(arguments, lambda record: reported.add(record["task_id"])) == 0:
            return
    except Exception as error:  # whoever runs this reads the [END] lines, and takes a traceback for a broken entry
        warn(f"Failed: {error}")
    for task_id in arguments.task or plugin.find("domain", "Domain").tasks:
        if task_id not in reported:
            print_lines(plugin.name, task_id, arguments.model or variable("MODEL_NAME") or arguments.agent)
