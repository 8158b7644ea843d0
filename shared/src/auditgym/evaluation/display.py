"""What `eval` prints: a progress bar, the tables, and the baseline's lines."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from auditgym.cli.output import plain, print_table
from auditgym.evaluation.records import Record
from auditgym.evaluation.summary import Figures

SUCCESS = 0.5
WEAKEST_SHOWN = 5
BENCHMARKS = {
    "compliance_env": "corporate-policy-compliance-env",
    "procurement_env": "procurement-contract-audit",
    "gst_env": "gst-reconciliation-env",
}


@contextmanager
def progress(total: int, done: int, *, wanted: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call after each episode with the errors so far. The bar is drawn only on a terminal."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda errors: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), "episodes, {task.fields[errors]} errors", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total, completed=done, errors=0)
        yield lambda errors: bar.update(task, advance=1, errors=errors)


def print_figures(figures: Figures) -> None:
    k = figures["settings"]["trials"]
    tasks = figures["tasks"]
    rows = [_row(each, str(k)) for each in [*tasks, *[{"env": "all", "task_id": "", **figures}] * (len(tasks) > 1)]]
    rates = ["pass@1", *([f"pass@{k}", f"pass^{k}"] if k > 1 else [])]
    print_table(("environment", "task", "episodes", "errors", "score", "95% interval", *rates, "steps", "tokens"), rows)
    for title, describe in (("parts of the grade", _parts), ("weakest (missed/at stake)", _weakest)):
        if details := [(each["env"], each["task_id"], text) for each in tasks if (text := describe(each))]:
            print()
            print_table(("environment", "task", title), details)


def _row(each: Figures, k: str) -> Sequence[object]:
    rates = [each["pass_at_k"].get("1"), *([each["pass_at_k"].get(k), each["pass_hat_k"].get(k)] if k != "1" else [])]
    tokens = each.get("tokens")
    return (
        *(each[name] for name in ("env", "task_id", "episodes", "errors")),
        _fixed(each["mean"], 3),
        each["interval"] and "{:.3f} to {:.3f}".format(*each["interval"]),
        *(_fixed(rate, 3) for rate in rates),
        _fixed(each.get("steps"), 1),
        tokens and "{prompt:,.0f} in, {completion:,.0f} out".format(**tokens),
    )


def _fixed(figure: float | None, places: int) -> str | None:
    return None if figure is None else f"{figure:.{places}f}"


def _parts(each: Figures) -> str:
    return ", ".join(
        f"{name} {part['earned']:+.2f}" if part["share"] is None else f"{name} {part['share']:.0%}"
        for name, part in each["parts"].items()
    )


def _weakest(each: Figures) -> str:
    return ", ".join("{name} {missed}/{of}".format(**weak) for weak in each["weakest"][:WEAKEST_SHOWN])


def print_lines(env: str, task_id: str, model: str, record: Record | None = None) -> None:
    """One episode as [START], [STEP] and [END] lines, in one write. Without a record, it failed before it began."""
    rewards, score = (record["rewards"], record["score"] or 0.0) if record else ([], 0.0)
    benchmark = BENCHMARKS.get(env, env.replace("_", "-"))
    lines = [f"[START] task={_word(task_id)} env={benchmark} model={_word(model)}"]
    steps = zip(record["actions"], rewards, record["observations"][1:], strict=True) if record else ()
    for number, (action, reward, after) in enumerate(steps, 1):
        done = json.dumps(after["score"] is not None)
        error = _field(after["error"])[1:-1] if after["error"] else "null"
        lines.append(f"[STEP] step={number} action={_field(action)} reward={reward:z.2f} done={done} error={error}")
    listed = ",".join(f"{reward:z.2f}" for reward in rewards)
    lines.append(
        f"[END] success={json.dumps(score >= SUCCESS)} steps={len(rewards)} score={score:.3f} rewards={listed}"
    )
    print("\n".join(lines), flush=True)


def _word(name: str) -> str:
    return "_".join(plain(name).split())


def _field(value: object) -> str:
    """JSON on one line of ASCII, escaped so that nothing a model wrote can pass for another field."""
    return json.dumps(value, separators=(",", ":")).replace("=", r"\u003d").replace("  ", r" \u0020")
