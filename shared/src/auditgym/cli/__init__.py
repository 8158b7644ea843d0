"""The command line: `auditgym` for every installed environment, `gst-env` and the like for one."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from io import TextIOWrapper

from auditgym import __version__
from auditgym.cli import check, evaluate, export, report, serve
from auditgym.errors import InputError
from auditgym.plugin import Plugin, installed

COMMANDS = (serve.COMMAND, evaluate.COMMAND, check.COMMAND, export.COMMAND, report.COMMAND)


def build_parser(plugin: Plugin | None) -> ArgumentParser:
    plugins = [plugin] if plugin else installed()
    parser = ArgumentParser(
        prog=plugin.name.replace("_", "-") if plugin else "auditgym",
        description=plugin.summary if plugin else "Train and test agents on back-office audit work.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (*COMMANDS, *(plugin.commands if plugin else ())):
        subparser = subparsers.add_parser(command.name, help=command.help, description=command.help)
        subparser.set_defaults(run=command.run, plugins=plugins)
        command.configure(subparser)
    return parser


def main(argv: Sequence[str] | None = None, plugin: Plugin | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # JSON is UTF-8 whatever the locale
    parser = build_parser(plugin)
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Whoever was reading (`| head`) has left; without this, the flush at exit fails again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
