"""`gst-env reconcile`."""

import gc
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date
from pathlib import Path

from auditgym.cli.flags import add_json_flag, add_table_flags
from auditgym.errors import InputError
from auditgym.plugin import Command
from gst_env.reconcile.periods import period_of


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("--register", required=True, metavar="FILE", help="the purchase register: CSV or a workbook")
    parser.add_argument(
        "--gstr2b", required=True, action="extend", nargs="+", metavar="FILE", help="the portal's JSON; one or more"
    )
    parser.add_argument(
        "--period", type=_period, metavar="MMYYYY", help="the return being prepared (default: each GSTR-2B's own)"
    )
    parser.add_argument(
        "--filed-on", type=_day, metavar="YYYY-MM-DD", help="when it is filed (default: the 20th of the next month)"
    )
    add_table_flags(parser)
    add_json_flag(parser)
    parser.add_argument("--out", "--output", type=Path, metavar="FILE.xlsx", help="write the report as a workbook")


def _run(arguments: Namespace) -> int:
    # Nearly all that is made lives until the report is written, so collecting on the way is a third of the time wasted.
    gc.disable()
    try:
        return _reconcile(arguments)
    finally:
        gc.enable()


def _reconcile(arguments: Namespace) -> int:
    from auditgym.cli.output import warn
    from gst_env.reconcile.credit import Return
    from gst_env.reconcile.files.printing import print_documents, print_report_json, print_summary
    from gst_env.reconcile.report import reconcile_files

    if arguments.out:
        _check_destination(arguments.out, [arguments.register, *arguments.gstr2b])
    filing = Return(arguments.period, arguments.filed_on)
    report = reconcile_files(arguments.register, arguments.gstr2b, filing, dict(arguments.map), arguments.date_order)
    for warning in report.warnings:
        warn(f"warning: {warning}")
    if arguments.out:
        from gst_env.reconcile.files.workbook import write_workbook

        write_workbook(report, arguments.out)
    if arguments.json:
        print_report_json(report)
    else:
        if not arguments.out:
            print_documents(report)
        print_summary(report)
    return 0


def _check_destination(path: Path, inputs: list[str]) -> None:
    if path.suffix.lower() != ".xlsx":
        raise InputError(f"{path}: --out writes a workbook, so its name must end in .xlsx; for JSON use --json")
    if path.exists() and any(Path(each).exists() and path.samefile(each) for each in inputs):
        raise InputError(f"{path}: --out would overwrite an input; choose another name")


def _period(text: str) -> date:
    if (period := period_of(text)) is None:
        raise ArgumentTypeError(f"{text!r} is not a period such as 072025 or 2025-07")
    return period


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2025-08-20") from None


COMMAND = Command("reconcile", "Match a purchase register to GSTR-2B and decide the credit.", _configure, _run)
