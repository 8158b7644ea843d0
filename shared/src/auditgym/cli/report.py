"""`report`: one HTML page for some runs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from auditgym.plugin import Command


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", type=Path, metavar="DIR", help="a folder written by eval --out")
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("report.html"), metavar="FILE", help="default: %(default)s"
    )


def run(arguments: Namespace) -> int:
    from auditgym.report.page import write_report

    write_report(arguments.runs, arguments.output)
    print(arguments.output)
    return 0


COMMAND = Command("report", "Write one HTML page that shows and compares runs of eval.", configure, run)
