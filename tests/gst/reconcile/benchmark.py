"""Time `gst-env reconcile` on made-up files of growing size.

python -m tests.gst.reconcile.benchmark [--count 100000] [--case NAME] [--output NAME]
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from auditgym.cli.output import print_table
from auditgym.dice import Dice
from gst_env.law.gstin import gstin_for
from tests.gst.reconcile.statements import booked, reported, write_register, write_statement

CASES = {
    "usual": "a tenth from one supplier; a tenth retyped and a twentieth on one side only",
    "equal": "the same, and that supplier's amounts and dates are all equal and none of its numbers match",
    "disjoint": "no number matches at all, so every pass runs on everything",
}
OUTPUTS = {"json": ["--json"], "table": [], "workbook": ["--out", "report.xlsx"]}
DOCUMENTS_A_SUPPLIER = 20


def write_files(folder, count, case):
    dice, rows, documents = Dice("benchmark", case), [], []
    suppliers = [
        gstin_for("27", f"AA{chr(65 + n // 9999)}CS{n % 9999 + 1:04d}S") for n in range(count // DOCUMENTS_A_SUPPLIER)
    ]
    for serial in range(1, count + 1):
        large = serial % 10 == 0
        alike = large and case == "equal"
        gstin = suppliers[0] if large else dice.pick(suppliers)
        day = f"{date(2025, 7, 1) + timedelta(0 if alike else dice.between(0, 30)):%d-%m-%Y}"
        taxable = 10_000 if alike else dice.between(1_000_00, 900_000_00) / 100
        half, number, chance = round(taxable * 0.09, 2), f"S/25-26/{serial:07d}", dice.random()
        if alike or case == "disjoint" or chance < 0.05:
            typed = f"S/25-26/{count + serial:07d}"
        else:
            typed = str(serial) if chance < 0.15 else number
        rows.append(booked(typed, day, taxable, 0, half, gstin=gstin, supplier=gstin))
        documents.append(reported(number, day, taxable, 0, half, gstin=gstin))
    write_register(folder / "books.csv", dice.shuffled(rows))
    write_statement(folder / "2b.json", documents, by_rate=True)


def measure(folder, flags):
    """CPU seconds and peak megabytes of the whole command."""
    command = [Path(sys.executable).with_name("gst-env"), "reconcile", "--register", "books.csv", "--gstr2b", "2b.json"]
    process = subprocess.Popen([*command, *flags], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"the command failed with status {process.returncode}")
    return f"{usage.ru_utime + usage.ru_stime:.1f}", usage.ru_maxrss // 1024


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000, help="documents a side; a tenth of it is timed too")
    parser.add_argument("--case", action="append", choices=CASES, help="; ".join(map(": ".join, CASES.items())))
    parser.add_argument("--output", action="append", choices=OUTPUTS, help="default: json")
    arguments = parser.parse_args()
    rows = []
    for case in arguments.case or CASES:
        for count in (arguments.count // 10, arguments.count):
            with TemporaryDirectory() as folder, ProcessPoolExecutor(1) as pool:
                # Made in another process, since a child starts with its parent's peak memory as its own.
                pool.submit(write_files, Path(folder), count, case).result()
                rows += [(case, count, each, *measure(folder, OUTPUTS[each])) for each in arguments.output or ["json"]]
    print_table(("case", "documents a side", "output", "CPU s", "peak MB"), rows)


if __name__ == "__main__":
    main()
