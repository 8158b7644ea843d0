"""What someone who audits expenses would notice."""

from collections import defaultdict

import pytest

from compliance_env.domain import ComplianceDomain
from compliance_env.generator.reports import GRAVITY

DOMAIN = ComplianceDomain(policy="default")


@pytest.fixture(scope="module")
def reports():
    return [DOMAIN.case(key) for key in DOMAIN.keys(["expert"], "train", 60)]


@pytest.fixture(scope="module")
def tickets():
    return [DOMAIN.case(key) for key in DOMAIN.keys(["hard"], "train", 400)]


def test_no_slip_is_punished_harder_than_a_graver_fault(reports):
    for case in reports:
        provisions = [p for p in case.desk.policy.provisions if p.effect != "escalate"]
        fatal = [GRAVITY[p.kind] for p in provisions if p.effect == "reject_report"]
        mild = [GRAVITY[p.kind] for p in provisions if p.effect != "reject_report"]
        assert min(fatal, default=99) > max([0, *mild])


def test_a_drawn_policy_keeps_its_ladders_whole(reports):
    for case in reports:
        names = {rule.id for rule in case.desk.policy.rules.values()}
        for ladder in ({"small_meals", "meal_receipt", "large_meals"}, {"night_cabs", "daytime_cabs"}):
            assert ladder <= names or ladder.isdisjoint(names)


def test_a_foreign_purchase_has_a_foreign_supplier(reports):
    cabs = [line for case in reports for line in case.lines if line.abroad and line.category in ("cab", "hotel")]
    assert cabs
    assert not [line for line in cabs if line.merchant in DOMAIN.tickets.setting.trades[line.category].merchants]


def test_a_supplier_keeps_one_pan(tickets):
    pans = defaultdict(set)
    for bill in (case.lines[0].bill for case in tickets):
        if bill and bill.tax_id:
            pans[bill.merchant].add(bill.tax_id[2:12])
    assert {len(each) for each in pans.values()} == {1}


def test_a_utility_bill_looks_like_one(tickets):
    replies = [case.replies["utility_bill"] for case in tickets if "utility_bill" in case.replies]
    assert replies
    assert all("[Utility bill]" in reply and "Billing period: " in reply for reply in replies)


def test_an_approval_that_counts_covers_the_whole_trip(tickets):
    trips = [case.lines[0] for case in tickets if case.answer.decision == "Approve" and case.needed == ("vp_approval",)]
    legs = [[each.amount for each in claim.history if each.trip == claim.trip] for claim in trips]
    assert any(legs)
    assert all(claim.papers[0].amount >= claim.amount + sum(before) for claim, before in zip(trips, legs, strict=True))
