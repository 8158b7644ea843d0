"""Silence in a whole contract gives a verdict, so a clause in unusual words must never pass for it."""

import pytest

from procurement_env.audit.review import audit_texts
from procurement_env.reader.layout import Source

FRAME = """SUPPLY AGREEMENT

This Agreement is made between Kestrel Motors Ltd ("Buyer") and Anand Castings LLP ("Supplier").

1. Supplier shall manufacture and deliver the Goods listed in each purchase order.

2. Supplier is organized under the laws of India and shall pack the Goods with care.

3. Buyer shall collect the Goods from the plant.

4. Notices shall be in writing.

5. {}

6. Each party shall bear its own costs.

IN WITNESS WHEREOF the parties have signed this Agreement.
"""


def verdict(clause, rule_id):
    rules = audit_texts([Source("contract", FRAME.format(clause))])["rules"]
    return next(rule["verdict"] for rule in rules if rule["rule_id"] == rule_id)


@pytest.mark.parametrize(
    ("rule_id", "clause"),
    [
        ("RULE_02", "Buyer has seventy-five days from delivery to clear each bill."),
        ("RULE_02", "Buyer shall open a letter of credit within 30 days, and drafts under it are paid at sight."),
        ("RULE_03", "This Agreement renews automatically each year."),
        ("RULE_06", "Each side will make good the other's losses from third-party claims."),
        ("RULE_07", "Either side can call off this Agreement on 10 days' notice."),
        ("RULE_07", "Supplier may terminate this Agreement unilaterally by writing to Buyer."),
        ("RULE_07", "Supplier may terminate this Agreement upon [***] to Buyer."),
        ("RULE_07", "On 10 days' notice Supplier may terminate the engagement, paying any fee due under Section 4."),
        ("RULE_07", "Supplier may terminate this Agreement at any time on 7 days' notice, if it names a successor."),
        ("RULE_03", "The term is four years, with automatic one-year extensions."),
        ("RULE_09", "Neither side can be made to pay the other more than twice the order value in damages."),
        ("RULE_09", "Neither party shall be liable for consequential damages."),
        ("RULE_11", "Supplier will repair any Goods that fail within 24 months."),
        ("RULE_17", "Supplier does not pay for lost profits."),
        ("RULE_20", "Supplier can put deliveries on hold whenever it likes."),
        ("RULE_21", "Each side keeps the other's information private for five years."),
        ("RULE_24", "Supplier must not pass this Agreement on to anyone without permission."),
        ("RULE_25", "Buyer may visit the plant and go through Supplier's books."),
        ("RULE_26", "Supplier shall maintain insurance that meets the requirements set out in the Loan Agreement."),
        ("RULE_30", "Supplier will never offer gifts or money to officials."),
        ("RULE_04", "The general terms of the Joint Venture Agreement are incorporated into this Agreement."),
    ],
)
def test_a_clause_that_cannot_be_made_out_is_not_silence(rule_id, clause):
    assert verdict("Time is of the essence.", rule_id) in ("compliant", "violated")
    assert verdict(clause, rule_id) == "undetermined"


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("Customer may renew this Agreement for a year by giving 30 days' notice.", "compliant"),
        ("Either party may terminate this Agreement at the end of any Renewal Term on 60 days' notice.", "violated"),
        (
            "This Agreement renews each year unless terminated under Section 9.\n\n"
            "9. Either party may terminate this Agreement without cause on 30 days' notice.",
            "violated",
        ),
    ],
)
def test_the_opt_out_may_stand_apart_from_the_renewal(clause, expected):
    assert verdict(clause, "RULE_03") == expected


def test_the_law_of_the_contract_outranks_one_named_for_another_matter():
    clause = (
        "Governing Law. This Agreement is governed by Swiss law. Title to the Goods passes under the laws of Texas."
    )
    assert verdict(clause, "RULE_04") == "violated"


@pytest.mark.parametrize(
    "clause",
    [
        "Either party may terminate this Agreement at any time on 10 days' notice if the other is in material breach.",
        "If the plant is destroyed, Buyer may terminate this Agreement on 10 days' notice.",
        "If Supplier fails an audit and Buyer decides to terminate this Agreement, Buyer shall give 10 days' notice.",
        "The duties of confidence in this Agreement survive termination by either party for any reason.",
        "If Buyer elects to terminate this Agreement for any reason, Supplier shall return its tools.",
    ],
)
def test_a_right_to_end_for_cause_is_no_right_to_end_without_it(clause):
    assert verdict(clause, "RULE_07") == "compliant"
