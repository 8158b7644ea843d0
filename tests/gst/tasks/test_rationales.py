"""Rationales as a model writes them, with their working shown."""

from datetime import date

import pytest

from gst_env.invoice import Invoice, Line
from gst_env.law.discrepancies import discrepancies
from gst_env.law.rates import rate_table
from gst_env.tasks.cases import solved
from gst_env.tasks.rationales import lacking, place_named

CEMENT = Line(35_000_00, 1800, "25232910", 100, 350_00)
BRICKS = Line(7_380_00, 1200, "69041000", 900, 8_20)
PIPES = Line(14_250_00, 1800, "39172390", 25, 600_00, 750_00)
SOUND = Invoice(
    *("27AAPFU0939F1ZV", "27AABCK7731M1Z4", "UT/25-26/418", date(2025, 10, 4), "27", "27"),
    lines=(CEMENT, BRICKS, PIPES),
    taxable=56_630_00,
    cgst=4_875_30,
    sgst=4_875_30,
    igst=0,
    round_off=40,
    total=66_381_00,
)._replace(buyer_gstin=None)
OUTDATED = SOUND._replace(
    lines=(CEMENT._replace(rate=2800), BRICKS, PIPES), cgst=6_625_30, sgst=6_625_30, total=69_881_00
)


def flag_of(invoice):
    return solved("hard", invoice, rate_table(), discrepancies(invoice, rate_table()))[1]


@pytest.mark.parametrize(
    ("invoice", "kind", "rationale"),
    [
        (
            SOUND,
            "none",
            "Invoice UT/25-26/418 of 4 Oct 2025: all 3 lines multiply out, and HSN 2523, 6904 and 3917 bear 18%, 12% "
            "and 18%. Taxable ₹56,630.00 + CGST ₹4,875.30 + SGST ₹4,875.30 + round-off 0.40 = ₹66,381, as in words. "
            "GSTIN 27AAPFU0939F1ZV is valid and state 27 is the place of supply (Rule 46 is met).",
        ),
        (SOUND, "none", "56630 + (4432.50 x2 at 9%) + (442.80 x2 at 6%) = 66380.60, rounded to 66381."),
        (
            OUTDATED,
            "wrong_rate",
            "Line 1 (cement, HSN 25232910) is charged 28% (14% + 14%), but from 22 September 2025 the rate is 18%. "
            "Tax on 35,000 should be 6,300, not 9,800: 3,500 too much, so the total is 66,381 and not 69,881.",
        ),
        (
            SOUND._replace(lines=(CEMENT, BRICKS, PIPES._replace(price=620_00, discount=775_00))),
            "line_arithmetic",
            "Line 3: 25 x Rs.620 = 15,500, less 5% (775) = 14,725, but 14,250 is printed, 475 short.",
        ),
        (
            SOUND._replace(cgst=4_975_30, sgst=4_975_30, total=66_581_00),
            "tax_amount",
            "CGST and SGST at 9% on 49,250 should be 4,432.50 each but are 4,532.50 each.",
        ),
        (
            SOUND._replace(place_of_supply="29"),
            "wrong_tax_type",
            "Supplier is in 27 and the place of supply is 29, so IGST is due, not CGST 4,875.30 and SGST 4,875.30.",
        ),
        (
            SOUND._replace(supplier_gstin="27AAPFU0938F1ZV"),
            "invalid_gstin",
            "For 27aapfu0938f1zv the terms are 2, 14, 10, 20, 25, 30, 30, 0, 9, 6, 8, 30, 1, 35 = 220; 220 mod 36 = 4.",
        ),
    ],
)
def test_honest_rationales_pass(invoice, kind, rationale):
    flag = flag_of(invoice)
    assert (flag.kind, lacking(flag, rationale)) == (kind, None)


@pytest.mark.parametrize(
    ("invoice", "rationale", "reason"),
    [
        (SOUND, "The total of 66,381.00 is right.", "does not give"),
        (SOUND, "56,630 + 9,750.60 = -66,381", "does not give"),
        (SOUND, "56630 9750.60 66381 35000 350 14250 600 750", "beside the point"),
        (SOUND, " ".join(map(str, range(9_000, 12_000))), "more than 60 numbers"),
        (OUTDATED, "It is one of 5%, 12%, 18%, 28% and 40%.", "more than 3 rates"),
    ],
)
def test_others_fail_with_the_reason(invoice, rationale, reason):
    assert reason in lacking(flag_of(invoice), rationale)


@pytest.mark.parametrize(
    ("line_item", "place"),
    [
        *((each, "3") for each in (3, "Line 3", "item #03", "3. PVC Pipe", "line_3: pipes", "Sl. No. 3")),
        *((each, "invoice") for each in (None, "", 0, "N/A", "Grand Total", "supplier_gstin")),
        ("Invoice No.", "invoice_number"),
        ("-3", "-3"),
        ("1, 2, 3", "1, 2, 3"),
        ("pipes", "pipes"),
    ],
)
def test_places(line_item, place):
    assert place_named(line_item) == place
