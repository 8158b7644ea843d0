"""The rules, on invoices as text. Odd but lawful ones come first."""

from typing import get_args

import pytest

from gst_env.law.discrepancies import KINDS, NONE
from gst_env.law.gstin import gstin_for
from gst_env.moves import DiscrepancyType
from tests.gst.samples import SELLER_PAN, audited, found, invoice

LINES = (
    "1 Laptop 8471 2 30,000.00 60,000.00 18%\n2 Router 8517 4 2,150.00 8,600.00 18%\n3 Cable 8544 7 200.00 1,400.00 18%"
)
SUMS = "Taxable Value 70,000.00\nCGST 6,300.00\nSGST 6,300.00\nGrand Total 82,600.00"
SOUND = invoice(f"{LINES}\n{SUMS}\nRupees Eighty Two Thousand Six Hundred Only")
TEN_SMALL_LINES = "\n".join(f"{n} Washer 7318 1 0.77 0.77 18%" for n in range(1, 11))


@pytest.mark.parametrize(
    ("text", "tax_type", "heads"),
    [
        (SOUND, "CGST_SGST", (6300, 6300, 0)),
        (
            invoice("1 Suite 996311 1 10,000.00 10,000.00 18%\nCGST 900.00\nSGST 900.00\nTotal 11,800.00", seller="29"),
            "CGST_SGST",
            (900, 900, 0),
        ),
        (
            invoice("1 Bolts 7318 1 1,234.00 1,234.00 18%\nCGST 111.00\nSGST 111.00\nTotal 1,456.00"),
            "CGST_SGST",
            (111, 111, 0),
        ),
        (invoice(f"{TEN_SMALL_LINES}\nIGST 1.39\nTotal 9.09", buyer="29"), "IGST", (0, 0, 1.39)),
        (invoice(f"{TEN_SMALL_LINES}\nIGST 1.40\nTotal 9.10", buyer="29"), "IGST", (0, 0, 1.40)),
        (
            invoice(
                "1 Server 8471 1 50,000.00 50,000.00 18%\nIGST 9,000.00\nTotal 59,000.00",
                seller="24",
                buyer="24",
                head="Supply to SEZ unit on payment of integrated tax",
            ),
            "IGST",
            (0, 0, 9000),
        ),
        (
            invoice(
                "1 Server 8471 1 20,000.00 20,000.00 18%\nCGST 1,800.00\nSGST 1,800.00\nTotal 23,600.00",
                head=f"Ship To: Tunga Mills, Mysuru, Karnataka\nGSTIN: {gstin_for('29', 'AAACT5512E')}",
            ),
            "CGST_SGST",
            (1800, 1800, 0),
        ),
        (
            invoice("1 Hearing 998212 1 9,000.00 9,000.00 18%\nTotal 9,000.00", head="Reverse Charge: Yes"),
            "CGST_SGST",
            (0, 0, 0),
        ),
    ],
    ids=["plain", "hotel", "heads to the rupee", "summed", "by line", "sez", "ship-to", "reverse charge"],
)
def test_lawful_invoices_pass(text, tax_type, heads):
    result = audited(text)
    fields = result["fields"]
    assert (result["discrepancies"], result["unconfirmed"]) == ([], [])
    assert result["lines_checked"]
    assert fields["correct_tax_type"] == tax_type
    assert (fields["cgst_amount"], fields["sgst_amount"], fields["igst_amount"]) == heads


def without_words(*changes):
    text = invoice(f"{LINES}\n{SUMS}")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


FAULTY = [
    (SOUND.replace("Invoice No: UT/41 ", ""), "missing_field", "invoice_number"),
    (SOUND.replace("Invoice Date", "Due Date"), "missing_field", "invoice_date"),
    (SOUND.replace("8517 ", ""), "missing_field", "2"),
    (SOUND.replace(SELLER_PAN, "AAPFU0938F"), "invalid_gstin", "invoice"),
    (SOUND.replace("4 2,150.00", "4 2,105.00"), "line_arithmetic", "2"),
    (without_words(("70,000.00", "70,470.00"), ("82,600", "83,070")), "subtotal_mismatch", "invoice"),
    (without_words(("1,400.00 18%", "1,400.00 28%"), ("6,300", "6,370"), ("82,600", "82,740")), "wrong_rate", "3"),
    (SOUND.replace("Bill To", "Reverse charge: Yes\nBill To"), "tax_under_reverse_charge", "invoice"),
    (invoice(f"{LINES}\n{SUMS}", buyer="29"), "wrong_tax_type", "invoice"),
    (invoice(f"{LINES}\n{SUMS}", head="Supply to SEZ unit"), "wrong_tax_type", "invoice"),
    (without_words(("CGST 6,300", "CGST 6,400"), ("SGST 6,300", "SGST 6,200")), "unequal_halves", "invoice"),
    (without_words(("6,300", "6,537"), ("82,600", "83,074")), "tax_amount", "invoice"),
    (without_words(("82,600", "86,200")), "total_mismatch", "invoice"),
    (SOUND.replace("Eighty Two", "Ninety Two"), "words_mismatch", "invoice"),
]


@pytest.mark.parametrize(("text", "kind", "place"), FAULTY, ids=[f"{kind} {place}" for _, kind, place in FAULTY])
def test_each_fault_is_found_alone(text, kind, place):
    assert found(text) == [(kind, place)]


def test_every_type_is_tried_here_and_can_be_sent():
    assert {kind for _, kind, _ in FAULTY} == set(KINDS)
    assert get_args(DiscrepancyType) == (*KINDS, NONE)


def test_a_rate_is_judged_by_the_invoice_date():
    cement = invoice("1 Cement 2523 10 300.00 3,000.00 28%\nCGST 420.00\nSGST 420.00\nTotal 3,840.00")
    assert found(cement.replace("04/10/2025", "21/09/2025")) == []
    assert found(cement.replace("04/10/2025", "22/09/2025")) == [("wrong_rate", "1")]
