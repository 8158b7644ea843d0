import base64
import json
import subprocess

import pytest

from auditgym.dice import Dice
from auditgym.errors import InputError
from gst_env.audit.files import audit_file, audit_text
from tests.gst.measure_reader import labels_in, wrong_fields
from tests.gst.pdfs import write_pdf
from tests.gst.samples import INVOICES
from tests.servers import command, environment

LABELS = labels_in(INVOICES)
NAMES = ["marketplace_two_items", "marketplace_inclusive", "ledger_with_summary", "books_part_paid", "erp_with_tcs"]
PATHS = [INVOICES / f"{name}.txt" for name in NAMES]
TEXTS = [path.read_text(encoding="utf-8") for path in PATHS]


def faults(results):
    return [wrong_fields(each, LABELS[path]) + each["discrepancies"] for each, path in zip(results, PATHS, strict=True)]


def test_a_pdf_of_several_invoices(tmp_path):
    results = audit_file(write_pdf(tmp_path / "month.PDF", TEXTS))
    assert [each["page"] for each in results] == [1, 2, 3, 4, 5]
    assert faults(results) == [[]] * len(PATHS)


def test_blank_pages_are_passed_over(tmp_path):
    assert [each["page"] for each in audit_file(write_pdf(tmp_path / "a.pdf", ["", TEXTS[0], "", TEXTS[1]]))] == [2, 4]
    with pytest.raises(InputError, match="holds no text"):
        audit_text(" \n")


def test_invoices_pasted_one_after_another():
    assert faults(audit_text("\n".join(TEXTS))) == [[]] * len(PATHS)


def test_pasting_never_makes_a_discrepancy():
    texts = [path.read_text(encoding="utf-8") for path in LABELS]
    for seed in range(3):
        results = audit_text("\n".join(Dice("pasting", seed).shuffled(texts)))
        assert [found for each in results for found in each["discrepancies"]] == []
        assert len(results) >= len(texts) - 2


def test_a_pasted_invoice_is_still_audited():
    results = audit_text("\n".join(TEXTS).replace("50,445.00", "50,545.00"))
    assert [len(each["discrepancies"]) for each in results] == [0, 0, 0, 1, 0]


def test_later_pages_and_copies_belong_to_their_invoice(tmp_path):
    first, second = (INVOICES / "two_pages.txt").read_text(encoding="utf-8").split("Tax Invoice(Page 2)")
    pages = [first, f"Tax Invoice(Page 2){second}"]
    (result,) = audit_file(write_pdf(tmp_path / "copies.pdf", [*pages, "DUPLICATE\n" + pages[0], pages[1]]))
    assert (result["fields"]["taxable_value"], result["lines_checked"], result["discrepancies"]) == (17000, 3, [])


def e_invoice(**sums):
    item = {"HsnCd": "8471", "TotAmt": 1100, "Discount": 100, "AssAmt": 1000, "GstRt": 18, "IgstAmt": 180}
    return {
        "TranDtls": {"SupTyp": "B2B"},
        "DocDtls": {"Typ": "INV", "No": "E/7", "Dt": "03/04/2026"},
        "SellerDtls": {"Gstin": "27AAPFU0939F1ZV"},
        "BuyerDtls": {"Gstin": "29AAICA3918J1ZE", "Pos": "29"},
        "ItemList": [item],
        "ValDtls": {"AssVal": 1000, "IgstVal": 180, "OthChrg": 20, "TotInvVal": 1200, **sums},
    }


def audit_json(tmp_path, document):
    (tmp_path / "e.json").write_text(json.dumps(document))
    return audit_file(tmp_path / "e.json")


def signed(document):
    payload = base64.urlsafe_b64encode(json.dumps({"data": json.dumps(document)}).encode()).decode().rstrip("=")
    return {"SignedInvoice": f"head.{payload}.signature"}


@pytest.mark.parametrize("wrap", [dict, lambda one: [one], signed, lambda one: {"sent": one, "got": signed(one)}])
def test_an_e_invoice_in_any_envelope(tmp_path, wrap):
    (result,) = audit_json(tmp_path, wrap(e_invoice()))
    assert list(result["fields"].values())[:6] == ["27AAPFU0939F1ZV", "E/7", "2026-04-03", 1000, 1200, "IGST"]
    assert result["discrepancies"] == []


def test_an_e_invoice_is_held_to_the_same_rules(tmp_path):
    wrong, garbled = audit_json(tmp_path, [e_invoice(TotInvVal=1290), e_invoice(IgstVal="n/a")])
    assert [each["discrepancy_type"] for each in wrong["discrepancies"]] == ["total_mismatch"]
    assert (list(garbled["unread"]), garbled["discrepancies"]) == (["igst_amount"], [])


def test_other_json_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no e-invoice"):
        audit_json(tmp_path, {"data": [1, None, {"DocDtls": 3}]})


def run(*arguments):
    return subprocess.run(
        command("gst_env", "audit", *map(str, arguments)), capture_output=True, text=True, env=environment()
    )


def test_the_command_goes_on_past_a_bad_file(tmp_path):
    (tmp_path / "scan.pdf").write_bytes(b"not a PDF")
    done = run(tmp_path / "scan.pdf", PATHS[0], "--json")
    assert (done.returncode, "scan.pdf" in done.stderr) == (2, True)
    assert [json.loads(line)["fields"]["invoice_number"] for line in done.stdout.splitlines()] == ["BLR7-2210457"]


def test_the_table_explains_a_discrepancy(tmp_path):
    (tmp_path / "raised.txt").write_text(TEXTS[3].replace("50,445.00", "50,545.00"), encoding="utf-8")
    done = run(tmp_path / "raised.txt")
    assert done.returncode == 0
    assert "total_mismatch: the total is 50,545.00" in done.stdout
