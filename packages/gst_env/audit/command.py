"""The `audit` command."""

from argparse import ArgumentParser, Namespace
from typing import Any

from auditgym.cli.flags import add_json_flag
from auditgym.errors import InputError
from auditgym.plugin import Command

_COLUMNS = {
    "supplier_gstin": "supplier",
    "invoice_number": "number",
    "invoice_date": "date",
    "taxable_value": "taxable",
    "total_invoice_value": "total",
    "correct_tax_type": "tax due",
}


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="text, a PDF with a text layer, or e-invoice JSON")
    add_json_flag(parser)


def _run(arguments: Namespace) -> int:
    from auditgym.cli.output import print_json, warn
    from gst_env.audit.files import audit_file

    status, shown = 0, []
    for path in arguments.files:
        try:
            results = audit_file(path)
        except InputError as error:
            warn(f"gst-env: {error}")
            status = 2
            continue
        if arguments.json:
            for result in results:
                print_json(result)
        else:
            shown += [
                (f"{path} p{each['page']}" if len(results) > 1 and each["page"] else path, each) for each in results
            ]
    if shown:
        _print_report(shown)
    return status


def _print_report(results: list[tuple[str, dict[str, Any]]]) -> None:
    from auditgym.cli.output import plain, print_table
    from auditgym.values import grouped, minor_units

    def cell(value: object) -> object:
        return grouped(minor_units(value) or 0) if isinstance(value, float) else value

    rows = [[name, *(cell(each["fields"][field]) for field in _COLUMNS), verdict(each)] for name, each in results]
    print_table(["file", *_COLUMNS.values(), "result"], rows)
    for name, result in results:
        if remarks := remarks_on(result):
            print(
                f"\n{plain(name)}: {plain(result['fields']['invoice_number'])}",
                *(f"  {plain(remark)}" for remark in remarks),
                sep="\n",
            )


def verdict(result: dict[str, Any]) -> str:
    if kinds := dict.fromkeys(each["discrepancy_type"] for each in result["discrepancies"]):
        return ", ".join(kinds)
    if result["note"]:
        return str(result["document_type"]).replace("_", " ")
    partly = result["unconfirmed"] or not result["lines_checked"] or not result["unread"].keys().isdisjoint(_COLUMNS)
    return "nothing found; partly checked" if partly else "nothing found"


def remarks_on(result: dict[str, Any]) -> list[str]:
    remarks = [
        f"{lead}{each['discrepancy_type']}"
        + (f", line {each['line_item']}" if each["line_item"].isdecimal() else "")
        + f": {each['detail']}"
        for lead, key in (("", "discrepancies"), ("unconfirmed ", "unconfirmed"))
        for each in result[key]
    ]
    if result["note"]:
        return [result["note"], *remarks]
    remarks += [f"{field} not read: {why}" for field, why in result["unread"].items() if field in _COLUMNS]
    return remarks if result["lines_checked"] else [*remarks, "the lines were not checked one by one"]


COMMAND = Command("audit", "Read your own invoices and report their discrepancies.", _configure, _run)
