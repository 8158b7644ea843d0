"""`export`: training data as JSON Lines."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from auditgym.cli.flags import add_environment_flags, add_task_flags, chosen, load_domains
from auditgym.errors import InputError
from auditgym.plugin import Command, Plugin

if TYPE_CHECKING:
    from auditgym.training.mix import Mix

DEFAULT_COUNT = 1000
FORMATS = {
    "prompts": "rows for RL with tools",
    "single-turn": "rows for RL on one reply",
    "chat": "demonstrations with JSON actions",
    "tools": "demonstrations with tool calls",
}


def configure(parser: ArgumentParser) -> None:
    plugins: list[Plugin] = parser.get_default("plugins")
    formats = FORMATS | {name: f"{plugin.name}'s own" for plugin in plugins for name in plugin.exports}
    described = "; ".join(f"{name}: {meaning}" for name, meaning in formats.items())
    parser.add_argument("--format", choices=formats, default="prompts", help=f"{described} (default: %(default)s)")
    add_environment_flags(parser)
    add_task_flags(parser, split="train", count=DEFAULT_COUNT)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="picks the tasks (default: %(default)s)")
    parser.add_argument(
        "--weight",
        action="append",
        default=[],
        type=_weight,
        metavar="NAME=X",
        help="multiply the count of an environment, a task or ENV/TASK; repeatable",
    )
    parser.add_argument("--agent", choices=("reference", "oracle"), help="who demonstrates (default: reference)")
    parser.add_argument(
        "--keys-only", action="store_true", help="in prompts, name each task and leave its text to the environment"
    )
    parser.add_argument("--output", type=_output, metavar="FILE", help="default: standard output")
    # An environment's own format has its own default count, so it must be able to tell that none was given.
    parser.set_defaults(count=None)


def run(arguments: Namespace) -> int:
    for flag, formats in {"agent": ("chat", "tools"), "keys_only": ("prompts",), "weight": FORMATS}.items():
        if getattr(arguments, flag) and arguments.format not in formats:
            raise InputError(f"--{flag.replace('_', '-')} goes with --format {' or '.join(formats)}")
    if arguments.format in FORMATS:
        _export_rows(arguments)
    else:
        _export_own_format(arguments)
    return 0


def _export_own_format(arguments: Namespace) -> None:
    owners = {plugin: options for plugin, options in chosen(arguments).items() if arguments.format in plugin.exports}
    if len(owners) != 1:
        names = ", ".join(plugin.name for plugin in arguments.plugins if arguments.format in plugin.exports)
        raise InputError(f"--format {arguments.format} needs exactly one --env among: {names}")
    [(plugin, options)] = owners.items()
    plugin.exports[arguments.format](plugin.load(**options), arguments)


def _export_rows(arguments: Namespace) -> None:
    from auditgym.files.writing import writing
    from auditgym.training.mix import Mix

    mix = Mix(arguments.task or None, domains=load_domains(arguments)).weighted(dict(arguments.weight))
    count = arguments.count or DEFAULT_COUNT
    written: Counter[str] = Counter()
    rows = _rows(mix, count, arguments)
    with writing(arguments.output) as file:
        for row in rows:
            file.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))
            written[row["environment"]] += 1
        for share in mix.shares:
            available = share.domain.size(share.task_id, arguments.split)
            if written[share.name] < share.rows(count):
                cause = (
                    f"the {arguments.split} split has no more"
                    if available == written[share.name]
                    else "the reference agent fell short of full marks on the rest; try --agent oracle"
                )
                print(f"{share.name}: {written[share.name]} rows; {cause}", file=sys.stderr)
        if not written:
            raise InputError("there is nothing to export")


def _rows(mix: "Mix", count: int, arguments: Namespace) -> Iterator[dict[str, Any]]:
    from auditgym.training.rows import demonstrations, prompt_rows

    form, split, seed = arguments.format, arguments.split, arguments.seed
    if form in ("chat", "tools"):
        agent = arguments.agent or "reference"
        return demonstrations(mix, count, split=split, seed=seed, tools=form == "tools", agent=agent)
    return prompt_rows(
        mix, count, split=split, seed=seed, single_turn=form == "single-turn", task_in_prompt=not arguments.keys_only
    )


def _weight(text: str) -> tuple[str, float]:
    name, _, weight = text.partition("=")
    try:
        return name.strip(), float(weight)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not of the form NAME=NUMBER, such as hard=2") from None


def _output(text: str) -> Path | None:
    return None if text == "-" else Path(text)


COMMAND = Command("export", "Write prompts or demonstrations for training, as JSON Lines.", configure, run)
