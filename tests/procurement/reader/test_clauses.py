"""A lone clause gets its verdict, and one that does not settle the rule gets none."""

from pathlib import Path

import pytest
from pydantic import RootModel

from auditgym.files.settings import load_settings
from procurement_env.audit.review import audit_texts
from procurement_env.reader.layout import Source

# Plain YAML would let a repeated verdict silently replace the cases under the first.
TABLE = load_settings(Path(__file__).with_name("clauses.yaml"), RootModel[dict[str, dict[str, list[str]]]]).root
CASES = [(rule_id, verdict, text) for rule_id, row in TABLE.items() for verdict in row for text in row[verdict]]


def result(text, rule_id):
    return next(rule for rule in audit_texts([Source("clause", text)])["rules"] if rule["rule_id"] == rule_id)


@pytest.mark.parametrize(("rule_id", "verdict", "text"), CASES)
def test_verdict(rule_id, verdict, text):
    found = result(text, rule_id)
    assert found["verdict"] == verdict
    if verdict != "undetermined":
        assert found["quote"]
        assert text[found["start"] :].startswith(found["quote"])


@pytest.mark.parametrize(
    ("rule_id", "text", "value"),
    [
        ("RULE_02", "Pay within 45 (forty-five) days.", 45),
        ("RULE_02", "due within\nPage 7 of 20\nsixty days", 60),
        ("RULE_02", "Buyer shall pay invoices within one hundred and twenty days.", 120),
        ("RULE_03", "Notice of four (4) months stops renewal.", 120),
        ("RULE_01", "The annual fee is EUR 125,000. Liability is capped at 250.000 EUR.", 2),
        ("RULE_01", "The monthly fee is $10,000. Supplier's liability is capped at $1.2 million.", 10),
        ("RULE_01", "Supplier's liability is unlimited.", "unlimited"),
        ("RULE_04", "This Agreement is governed by Swiss law.", "Switzerland"),
    ],
)
def test_value(rule_id, text, value):
    assert result(text, rule_id)["value"] == value


def test_words_win_over_digits_and_the_clash_is_reported():
    found = result("Buyer shall pay each invoice within thirty (90) days.", "RULE_02")
    assert (found["value"], found["verdict"]) == (30, "violated")
    assert "words and digits differ" in found["note"]


def test_every_rule_has_a_case():
    assert len(TABLE) == 30
