from collections import Counter

import pytest

from procurement_env.policy.lines import read_rule_lines, rule_line
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import for_document
from procurement_env.policy.terms import TERMS, UNKNOWN, UNLIMITED

RULES = default_playbook()


def test_the_table_has_thirty_rules_with_a_term_each():
    assert [rule.term for rule in RULES.values()] == list(TERMS)
    assert Counter(rule.severity for rule in RULES.values()) == {"critical": 8, "high": 7, "medium": 9, "low": 6}
    assert sorted(Counter(rule.category for rule in RULES.values()).values()) == [2, 4, 5, 5, 7, 7]


@pytest.mark.parametrize(
    ("rule_id", "terms", "verdict"),
    [
        ("RULE_01", {"cap_multiple": 24 / 12}, "compliant"),
        ("RULE_01", {"cap_multiple": 500_000 / 400_000}, "violated"),
        ("RULE_01", {"cap_multiple": UNLIMITED}, "compliant"),
        ("RULE_01", {}, "compliant"),
        ("RULE_02", {"payment_days": 60}, "compliant"),
        ("RULE_02", {"payment_days": 59}, "violated"),
        ("RULE_02", {"payment_days": UNKNOWN}, "undetermined"),
        ("RULE_02", {}, "violated"),
        ("RULE_04", {"governing_law": "Indiana"}, "compliant"),
        ("RULE_04", {"governing_law": "District of Columbia"}, "compliant"),
        ("RULE_04", {"governing_law": "British Columbia"}, "violated"),
        ("RULE_04", {"governing_law": "Atlantis"}, "undetermined"),
        ("RULE_05", {"deliverables_owner": "joint", "custom_work": True}, "violated"),
        ("RULE_08", {}, "not_applicable"),
        ("RULE_08", {"personal_data": True}, "violated"),
        ("RULE_08", {"personal_data": UNKNOWN}, "undetermined"),
        ("RULE_14", {"currency_risk": "supplier"}, "compliant"),
    ],
)
def test_verdicts(rule_id, terms, verdict):
    assert RULES[rule_id].verdict(terms) == verdict


def test_silence_in_an_excerpt_shows_nothing():
    assert {rule.verdict({}, complete=False) for rule in RULES.values()} == {"undetermined"}


def test_an_nda_has_no_payment_rule():
    assert "RULE_02" not in for_document(RULES, "NDA")
    assert for_document(RULES, "MSA") == RULES


def test_a_drawn_playbook_can_be_read_back_from_its_lines(cases):
    for _, case in cases("expert", 20):
        assert read_rule_lines(case.lines) == case.playbook
    assert "at least 60 days" in rule_line(RULES["RULE_02"], redlines=False)
