import pytest
from hypothesis import given
from hypothesis import strategies as st

from gst_env.audit.files import audit_text
from gst_env.generator.words import in_words
from gst_env.reader.rows import rows_of
from gst_env.reader.words import amounts_in_words
from tests.gst.measure_reader import labels_in, wrong_fields
from tests.gst.samples import INVOICES, audited, found, invoice

LABELS = labels_in(INVOICES)
BODY = "1 Laptop 8471 2 30,000.00 60,000.00 18%\nTaxable Value 60,000.00\nCGST 5,400.00\nSGST 5,400.00\n"


@pytest.mark.parametrize("path", LABELS, ids=lambda path: path.stem)
def test_prints_unlike_the_generators(path):
    result = audited(path.read_text(encoding="utf-8"))
    assert (wrong_fields(result, LABELS[path]), result["discrepancies"]) == ([], [])


@pytest.mark.parametrize(
    ("name", "total", "raised"),
    [
        ("ledger_with_summary", "32,957.00", "33,094.00"),
        ("marketplace_two_items", "2,478.00", "2,615.00"),
        ("books_part_paid", "50,445.00", "50,545.00"),
        ("erp_with_tcs", "608,544.00", "680,544.00"),
        ("marketplace_inclusive", "Total ₹ 12998.00", "Total ₹ 13998.00"),
        ("marketplace_slip_gstin_wrapped", "PRICE: 1249.00", "PRICE: 1386.00"),
    ],
)
def test_an_altered_total_is_found(name, total, raised):
    text = (INVOICES / f"{name}.txt").read_text(encoding="utf-8")
    assert ("total_mismatch", "invoice") in found(text.replace(total, raised))


def test_a_charge_that_is_not_understood_is_no_discrepancy():
    result = audited(invoice(f"{BODY}Temple fund 251.00\nGrand Total 71,051.00"))
    assert (result["fields"]["total_invoice_value"], result["discrepancies"]) == (71051, [])
    assert [each["discrepancy_type"] for each in result["unconfirmed"]] == ["total_mismatch"]


def test_what_cannot_be_read_is_null_with_a_reason():
    result = audited("TAX INVOICE\nGSTIN 27AAPFU0939F1ZV\nHaircut, inclusive of GST 5%\nTotal 420.00")
    assert result["fields"]["total_invoice_value"] == 420
    assert {name for name, value in result["fields"].items() if value is None} == set(result["unread"])
    assert {"taxable_value", "invoice_number", "invoice_date"} <= set(result["unread"])
    assert result["discrepancies"] == []


def test_the_buyers_gstin_is_not_taken_for_the_suppliers():
    text = invoice(f"{BODY}Total 70,800.00").replace("GSTIN: 27AAPFU0939F1ZV\n", "")
    assert audited(text)["unread"]["supplier_gstin"] == "only the buyer's GSTIN is printed"


@pytest.mark.parametrize(
    ("rows", "taxable", "total"),
    [
        pytest.param(
            "Mouse HSN: 84716060 | IGST: 18.0 % | 1 1099.00 -0.00 931.36 167.64 0.00 1099.00\n"
            "Shipping and Handling\n1 80.00 -40.00 33.90 6.10 0.00 40.00\n"
            "Ghee | HSN: 04059020 | IGST: 5.0 % |\n3 2100.00 -0.00 2000.00 100.00 0.00 2100.00",
            2965.26,
            3239,
            id="the next line's code and rate stand under this one",
        ),
        pytest.param(
            "Total Care Cream HSN: 3304 | IGST: 18.0 % | 2 1280.00 -100.00 1000.00 180.00 0.00 1180.00\n"
            "Shipping and Handling\n1 40.00 0 33.90 6.10 0.00 40.00",
            1033.9,
            1220,
            id="a product's name begins with a sum's label",
        ),
        pytest.param(
            "Atlas HSN: 4905 | IGST: 0.0 % | 1 431.00 -89.00 342.00 0.00 0.00 342.00\n"
            "Primer HSN: 4901 | IGST: 0.0 % | 3 600.00 -36.00 564.00 0.00 0.00 564.00\n"
            "Shipping Charges 1 70.25 -40.00 30.25 0.00 0.00 30.25",
            936.25,
            936.25,
            id="nil-rated lines, with the gross amount of several units",
        ),
    ],
)
def test_tables_of_gross_amounts(rows, taxable, total):
    head = invoice("", buyer="29").partition("Sl Description")[0]
    result = audited(f"{head}Product Qty Gross Discount Taxable IGST CESS Total\n{rows}\nTOTAL PRICE: {total:.2f}")
    assert (result["fields"]["taxable_value"], result["fields"]["total_invoice_value"]) == (taxable, total)
    assert result["discrepancies"] == result["unconfirmed"] == []


def test_a_line_of_dots_through_a_label():
    text = invoice(f"{BODY}Total 70,800.00").replace("Invoice No: ", "I.n..v.o..ic..e. .n..u.m..b.e..r" + "." * 30)
    assert audited(text)["fields"]["invoice_number"] == "UT/41"


def test_tax_under_no_head_is_still_checked():
    text = invoice("1 Laptop 8471 2 30,000.00 60,000.00 18%\nSub Total 60,000.00\nGST 18% 10,800.00\nTotal 70,980.00")
    assert audited(text)["fields"]["cgst_amount"] is None
    assert found(text) == [("total_mismatch", "invoice")]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (invoice(f"{BODY}Total 70,800.00").replace("TAX INVOICE", "PROFORMA INVOICE"), "not_a_tax_invoice"),
        (invoice(f"{BODY}Total 70,800.00").replace("2025", "2016"), "not_a_tax_invoice"),
        (invoice(f"{BODY}Total 70,800.00").replace("TAX INVOICE", "CREDIT NOTE"), "credit_note"),
        (
            invoice("1 Rice 1006 2 50.00 100.00\nTotal 100.00").replace("TAX INVOICE", "Bill of Supply"),
            "bill_of_supply",
        ),
        ("Dear all,\nthe office is shut on Monday.", "not_a_tax_invoice"),
    ],
)
def test_other_documents_are_called_so(text, kind):
    result = audited(text)
    assert (result["document_type"], result["is_tax_invoice"], result["discrepancies"]) == (kind, False, [])


@given(st.integers(100, 10**11))
def test_amounts_in_words_are_read_back(paise):
    rupees, rest = in_words(paise)
    assert [each.paise for each in amounts_in_words(rows_of(f"Rupees {rupees}{rest} Only"))] == [paise]


ROWS = [row for path in LABELS for row in path.read_text(encoding="utf-8").splitlines()]


@given(st.lists(st.sampled_from(ROWS) | st.text("0123456789.,%:/- \fTotalCGST", max_size=30), max_size=40))
def test_any_jumble_of_rows_is_read_without_error(rows):
    for result in audit_text("\n".join(["Invoice", *rows])):
        assert all(result["fields"][name] is None for name in result["unread"])
