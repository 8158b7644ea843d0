"""Run the reconciliation cases that two open-source projects publish, and compare with what they expect.

    python -m tests.gst.reconcile.public_cases FOLDER

FOLDER holds pack_case_register.csv (the case register of github.com/lamemustafa/pack, as CSV) and
test_purchase_reconciliation_tool.json (from github.com/resilient-tech/india-compliance).
"""

import csv
import json
import sys
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from auditgym.cli.output import print_table
from gst_env.reconcile.report import reconcile_files
from tests.gst.reconcile.statements import HEADER, booked, reported, write_register, write_statement

# Their names for an outcome, as our statuses and a difference that must be among ours (None: there must be none).
PACK = {
    "EXACT_AGREEMENT": (["matched"], None),
    "EXACT_AGREEMENT_PRIOR_PERIOD_DOCUMENT": (["matched"], None),
    "EXACT_AGREEMENT_AFTER_NORMALISATION": (["matched"], "number"),
    "EXACT_AGREEMENT_SUPERSEDED_BY_AMENDMENT": (["superseded"], None),
    "GST_ONLY": (["only_in_gstr2b"], None),
    "BOOKS_ONLY": (["only_in_books"], None),
    "TAXABLE_VALUE_DIFF": (["mismatch"], "taxable_value"),
    "TAX_COMPONENT_DIFF": (["mismatch"], "sgst"),
    "TAX_HEAD_DIFF": (["mismatch"], "igst"),
    "WITHIN_TOLERANCE_REPORTED": (["matched"], "rounding"),
    "DUPLICATE_IN_BOOKS": (["matched", "duplicate"], None),
    "TIMING_CANDIDATE": (["matched"], "booked_later"),
    "AMENDED_VALUE_DIFF": (["mismatch"], "tax"),
}
INDIA_COMPLIANCE = {"Exact Match": ["matched"], "Suggested Match": ["matched"], "Mismatch": ["mismatch"]}
EXPLAINED = {"BILL-23-00040": "the serials differ, so the two stay unpaired and each names the other as possible"}
USUAL = {"company_gstin": "24AAQCA8719H1ZC", "supplier_gstin": "24AABCR6898M1ZN", "day": "11-12-2023"}


def pack_cases(folder, scratch):
    with (folder / "pack_case_register.csv").open(encoding="utf-8", newline="") as file:
        cases = list(csv.DictReader(file))
    vouchers, documents = {}, []
    for case in cases:
        gstin, day = case["supplier_gstin"], f"{date.fromisoformat(case['doc_date']):%d-%m-%Y}"
        for voucher in filter(None, case["voucher_no"].split(";")):
            amounts = [case[f"books_{name}"] for name in ("txval", "igst", "cgst", "sgst")]
            vouchers[voucher] = [*booked(case["books_ref"], day, *amounts, gstin, ""), voucher, case["voucher_date"]]
        if section := case["section"].lower():
            amounts = [abs(float(case[f"2b_{name}"])) for name in ("txval", "igst", "cgst", "sgst")]
            original = {"oinum": case["doc_no"], "oidt": day} if section == "b2ba" else {}
            documents.append(reported(case["doc_no"], day, *amounts, gstin, section, **original))
    register = write_register(scratch / "books.csv", vouchers.values(), (*HEADER, "Voucher No", "Voucher Date"))
    outcomes = reconcile_files(register, [write_statement(scratch / "2b.json", documents)]).outcomes
    for case in cases:
        found = [outcome for outcome in outcomes if _is_about(outcome, case)]
        statuses, difference = PACK[case["expect"]]
        differences = [name for outcome in found for name in outcome.differences]
        same = difference in differences if difference else not differences
        yield case["id"], case["expect"], found, same and [outcome.status for outcome in found] == statuses


def _is_about(outcome, case):
    side = outcome.portal or outcome.books
    same_section = outcome.portal is None or outcome.portal.section == case["section"].lower()
    return (side.gstin, side.number) == (case["supplier_gstin"], case["doc_no"]) and same_section


def india_compliance_cases(folder, scratch):
    groups = json.loads((folder / "test_purchase_reconciliation_tool.json").read_bytes())["TEST_CASES"]
    for case in (case for group in groups.values() for case in group):
        imported = "BILL_OF_ENTRY" in case
        ours, theirs = USUAL | case["BILL_OF_ENTRY" if imported else "PURCHASE_INVOICE"], USUAL | case["INWARD_SUPPLY"]
        heads = (1800, 0) if imported or ours.get("is_out_state") else (0, 900)
        row = booked(ours["bill_no"], ours["day"], 10000, *heads, gstin="" if imported else ours["supplier_gstin"])
        register = write_register(scratch / "books.csv", [[*row, ours["company_gstin"]]], (*HEADER, "Company GSTIN"))
        item = theirs.get("items", [{"taxable_value": 10000, "cgst": 900}])[0]
        amounts = item["taxable_value"], item.get("igst", 0), item.get("cgst", 0)
        statement = scratch / "2b.json"
        if imported:
            bill = {"boenum": theirs["bill_no"], "boedt": theirs["day"], "txval": amounts[0], "igst": amounts[1]}
            data = {"gstin": theirs["company_gstin"], "rtnprd": "122023", "docdata": {"impg": [bill]}}
            statement.write_text(json.dumps({"data": data}))
        else:
            document = reported(theirs["bill_no"], theirs["day"], *amounts, gstin=theirs["supplier_gstin"])
            write_statement(statement, [document], "122023", by_rate=True, buyer=theirs["company_gstin"])
        found, expected = reconcile_files(register, [statement]).outcomes, case["RECONCILED_DATA"]["match_status"]
        yield ours["bill_no"], expected, found, [outcome.status for outcome in found] == INDIA_COMPLIANCE[expected]


def main(folder):
    with TemporaryDirectory() as scratch:
        results = [*pack_cases(folder, Path(scratch)), *india_compliance_cases(folder, Path(scratch))]
    rows = [
        (
            name,
            expected,
            "; ".join(" ".join([each.status, *each.differences, each.decision]) for each in found),
            "as expected" if same else EXPLAINED.get(name, "UNEXPLAINED"),
        )
        for name, expected, found, same in results
    ]
    print_table(("case", "expected", "found", "result"), rows)
    print(f"{sum(same for *_, same in results)} of {len(results)} as expected")
    return int(any(row[-1] == "UNEXPLAINED" for row in rows))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
