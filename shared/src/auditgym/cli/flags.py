"""Flags that mean the same in every command."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING, Any

from auditgym.errors import InputError
from auditgym.keys import SPLITS
from auditgym.plugin import Plugin, find_plugin

if TYPE_CHECKING:
    from auditgym.domain import Domain


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def add_environment_flags(parser: ArgumentParser) -> None:
    """`--env` where several environments are at hand, and each environment's own options."""
    plugins: list[Plugin] = parser.get_default("plugins")
    parser.set_defaults(env=[])
    if parser.prog.startswith("auditgym"):
        parser.add_argument("--env", action="append", metavar="NAME", help="an environment; repeatable (default: all)")
    for name, owners in _owners(plugins).items():
        option = next(option for option in owners[0].options if option.name == name)
        variables = " or ".join(plugin.variable(name) for plugin in owners)
        parser.add_argument(f"--{name}", metavar=option.metavar, help=f"{option.help} (or set {variables})")


def add_task_flags(parser: ArgumentParser, *, split: str, count: int) -> None:
    parser.add_argument("--task", action="append", default=[], metavar="ID", help="a task; repeatable (default: all)")
    parser.add_argument("--split", choices=SPLITS, default=split, help="default: %(default)s")
    parser.add_argument("--count", type=positive, default=count, metavar="N", help=f"per task (default: {count})")


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")


def add_table_flags(parser: ArgumentParser) -> None:
    """`--map` (pairs of field and heading) and `--date-order`, for commands that read a user's table."""
    parser.add_argument(
        "--map", action="append", default=[], type=_pair, metavar="FIELD=HEADING", help="name a column; repeatable"
    )
    parser.add_argument("--date-order", choices=("dmy", "mdy"), help="how to read dates such as 03/04/2026")


def chosen(arguments: Namespace) -> dict[Plugin, dict[str, str]]:
    """The environments that the flags select, each with its options in force."""
    plugins: list[Plugin] = [find_plugin(name) for name in dict.fromkeys(arguments.env)] or arguments.plugins
    if not plugins:
        raise InputError("no environment is installed")
    given: dict[Plugin, dict[str, object]] = {plugin: {} for plugin in plugins}
    for name, owners in _owners(arguments.plugins).items():
        if (value := getattr(arguments, name)) is not None:
            takers = [plugin for plugin in owners if plugin in given]
            if len(takers) != 1:
                raise InputError(f"--{name} needs exactly one --env among: {', '.join(each.name for each in owners)}")
            given[takers[0]][name] = value
    return {plugin: plugin.settings(options) for plugin, options in given.items()}


def load_domains(arguments: Namespace) -> list["Domain[Any]"]:
    return [plugin.load(**options) for plugin, options in chosen(arguments).items()]


def _pair(text: str) -> tuple[str, str]:
    name, equals, heading = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not of the form FIELD=HEADING")
    return name.strip(), heading


def _owners(plugins: list[Plugin]) -> dict[str, list[Plugin]]:
    owners: dict[str, list[Plugin]] = {}
    for plugin in plugins:
        for option in plugin.options:
            owners.setdefault(option.name, []).append(plugin)
    return owners
