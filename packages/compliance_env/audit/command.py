"""`compliance-env audit`."""

import gc
import sys
from argparse import Namespace

import orjson

from auditgym.cli.output import print_table, warn
from auditgym.errors import InputError
from compliance_env.audit.ledger import Audit, Verdict
from compliance_env.audit.sources import read_staff
from compliance_env.rulebook.shelf import load_policy


def run(arguments: Namespace, rulebook: str | None) -> int:
    audit = Audit(
        load_policy(rulebook),
        staff=read_staff(arguments.staff) if arguments.staff else None,
        level=arguments.level,
        columns=dict(arguments.map),
        date_order=arguments.date_order,
    )
    verdicts: list[Verdict] = []
    status = 0
    gc.disable()  # a large file makes millions of objects and no cycles for the collector to find
    try:
        for path in arguments.files:
            try:
                verdicts += audit.file(path)
            except InputError as error:
                warn(f"compliance-env: {error}")
                status = 2
    finally:
        gc.enable()
    if arguments.json:
        sys.stdout.write(b"".join([orjson.dumps(each, option=orjson.OPT_APPEND_NEWLINE) for each in verdicts]).decode())
    elif verdicts:
        print_table(("claim", "decision", "to pay", "rules"), map(_row, verdicts))
    return status


def _row(verdict: Verdict) -> tuple[object, ...]:
    notes = [", ".join(f"{number} {name}" for number, name in zip(verdict["rule_ids"], verdict["rules"], strict=True))]
    notes += [f"missing: {', '.join(verdict['missing'])}"] * bool(verdict["missing"])
    notes += [f"assumed: {', '.join(verdict['assumed'])}"] * bool(verdict["assumed"])
    amount = verdict["approved_amount"]
    to_pay = None if amount is None else f"{amount:.2f}"
    return verdict["id"], verdict["decision"] or "Undecided", to_pay, "; ".join(filter(None, notes))
