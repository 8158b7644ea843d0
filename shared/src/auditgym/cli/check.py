"""`check`: show that the rewards cannot be gamed."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from auditgym.check import CHECKS
from auditgym.cli.flags import add_environment_flags, add_json_flag, add_task_flags, load_domains
from auditgym.cli.output import print_json, print_table
from auditgym.errors import unknown
from auditgym.plugin import Command

if TYPE_CHECKING:
    from auditgym.check.trial import Finding
    from auditgym.domain import Domain

SUMMARY = ("oracle score", "reference score", "best cheat's score", "best cheat's share of return", "classifier's gain")

Results = dict[tuple[str, str], list["Finding"]]


def configure(parser: ArgumentParser) -> None:
    add_environment_flags(parser)
    add_task_flags(parser, split="test", count=100)
    parser.add_argument("--only", action="append", default=[], choices=CHECKS, help="one check; repeatable")
    parser.add_argument(
        "--python", action="append", default=[], metavar="PATH", help="another Python to compare digests with"
    )
    add_json_flag(parser)


def run(arguments: Namespace) -> int:
    from auditgym.check.runner import check_all

    jobs = _jobs(load_domains(arguments), arguments.task)
    options = {"split": arguments.split, "count": arguments.count, "only": arguments.only, "pythons": arguments.python}
    results: Results = {}
    for (domain, task_id), findings in zip(jobs, check_all(jobs, **options), strict=True):
        results[domain.name, task_id] = findings
        if not arguments.json:
            _print_findings(f"{domain.name} {task_id}", findings)
    passed = all(finding.passed for findings in results.values() for finding in findings)
    if arguments.json:
        rows = [
            {"env": env, "task_id": task_id, **finding._asdict(), "passed": finding.passed}
            for (env, task_id), findings in results.items()
            for finding in findings
        ]
        print_json({"passed": passed, "split": arguments.split, "count": arguments.count, "findings": rows})
    else:
        _print_summary(results)
    return 0 if passed else 1


def _jobs(domains: list["Domain[Any]"], task_ids: list[str]) -> list[tuple["Domain[Any]", str]]:
    jobs = [(domain, task_id) for domain in domains for task_id in dict.fromkeys(task_ids or domain.tasks)]
    for domain, task_id in jobs:
        if task_id not in domain.tasks:
            raise unknown("task", task_id, domain.tasks)
    return jobs


def _number(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.4f}"


def _print_findings(title: str, findings: list["Finding"]) -> None:
    rows = [
        (
            each.check,
            each.measure,
            _number(each.figure),
            f"{each.bound} {_number(each.limit)}",
            "ok" if each.passed else "FAILED",
            each.example or each.note,
        )
        for each in findings
    ]
    print_table((title, "measure", "figure", "limit", "result", "note"), rows)
    print(flush=True)


def _print_summary(results: Results) -> None:
    rows = []
    for (env, task_id), findings in results.items():
        figures = {each.measure: f"{each.figure:.3f}" for each in findings}
        failed = ", ".join(dict.fromkeys(each.check for each in findings if not each.passed))
        rows.append((env, task_id, *map(figures.get, SUMMARY), f"FAILED: {failed}" if failed else "ok"))
    print_table(("environment", "task", "oracle", "reference", "best cheat", "its return", "tell", "result"), rows)


COMMAND = Command("check", "Test that the tasks can be solved and the rewards cannot be gamed.", configure, run)
