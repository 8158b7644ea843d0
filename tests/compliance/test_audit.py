import json
from datetime import datetime, time
from pathlib import Path

import pytest
import xlsxwriter

from auditgym.cli import main
from compliance_env.audit import audit_file
from compliance_env.plugin import PLUGIN
from compliance_env.rulebook.shelf import SHIPPED

SAMPLES = Path(__file__).with_name("samples")


def claim(description, amount, **more):
    usual = {"employee_name": "A", "employee_level": "L3", "has_receipt": True, "missing_document": None}
    return usual | {"description": description, "amount": amount} | more


@pytest.fixture
def audit(tmp_path):
    def run(*claims):
        (tmp_path / "claims.json").write_text(json.dumps(claims))
        return audit_file(tmp_path / "claims.json")

    return run


@pytest.fixture
def command(capsys):
    def run(*arguments, status=0):
        assert main(["audit", "--json", *map(str, arguments)], PLUGIN) == status
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


NO_RECEIPT = {"has_receipt": False}
NO_APPROVAL = {"missing_document": "manager_approval"}


@pytest.mark.parametrize(
    ("given", "decision", "rules"),
    [
        (claim("Lunch", 499.99, **NO_RECEIPT), "Approve", [1]),
        (claim("Lunch", 500, **NO_RECEIPT), "Reject", [2]),
        (claim("Meal expense", 800, **NO_RECEIPT), "Reject", [2]),
        (claim("Dinner", 1999), "Approve", [2]),
        (claim("Dinner", 2000, **NO_APPROVAL), "Approve", [2]),
        (claim("Dinner", 2000.01, **NO_APPROVAL), "Reject", [3]),
        (claim("Client dinner including wine", 5000), "Reject", [4]),
        (claim("Restaurant bill", 3500, items=["Thali", "Draught beer"]), "Reject", [4]),
        (claim("Auto to the bank", 450, **NO_RECEIPT), "Approve", [5]),
        (claim("Metro pass", 500, **NO_RECEIPT), "Reject", [5]),
        (claim("Cab at 22:00", 1200, **NO_APPROVAL), "Approve", [6]),
        (claim("Cab at 5:59 am", 1200, **NO_APPROVAL), "Approve", [6]),
        (claim("Cab at 11 PM", 200, **NO_RECEIPT), "Reject", [6]),
        (claim("Cab at 11 PM", 5200, missing_document="gst_receipt"), "Reject", [14]),
        (claim("Cab at 9:59 PM", 800, **NO_APPROVAL), "Reject", [7]),
        (claim("Taxi ride at 2:00 PM without manager note", 800, **NO_APPROVAL), "Reject", [7]),
        (claim("Taxi", 800, **NO_RECEIPT), "Reject", [6, 7]),
        (claim("Business class flight Mumbai→Delhi", 45000, employee_level="L5"), "Reject", [8, 9]),
        (claim("Premium economy flight to London", 45000), "Approve", [9, 14]),
        (claim("International travel", "₹1,20,000"), "Approve", [10, 14]),
        (claim("International travel", 120000, missing_document="gst_invoice"), "Approve", [10, 14]),
        (claim("International travel", 50000, missing_document="vp_approval"), "Approve", [14]),
        (claim("International travel", 50001, missing_document="VP approval note"), "Reject", [10]),
        (claim("Home internet", 999), "Approve", [11]),
        (claim("Home internet", 999, missing_document="receipt"), "Reject", [11]),
        (claim("Lunch, duplicate of an earlier claim", 700), "Reject", [12]),
        (claim("Lunch with beer", 500, employee_level="L7"), "Escalate", [13]),
        (claim("Printer toner", 5000, missing_document="gst_invoice"), "Approve", [14]),
        (claim("Printer toner", 5001, missing_document="gst_invoice"), "Reject", [14]),
        (claim("Gift for a client", 900), "Reject", [15]),
        (claim("Movie tickets", 900), "Reject", [15]),
        (claim("Movie tickets with the client", 900), "Approve", [2]),
        (claim("Economy flight for a conference", 4000), "Approve", [8, 9, 14]),
        (claim("Business trip to Brazil", 95000, missing_document="vp_approval"), "Reject", [10]),
        (claim("Taxi at 2 PM without manager note", 800), "Approve", [7]),
        (claim("Cab at 7 PM, not approved by my manager", 800, missing_document="vp_approval"), "Reject", [7]),
        (claim("Team dinner, manager approval still pending", 3400, missing_document="gst_invoice"), "Reject", [3]),
        (claim("Monitor, no GST invoice", 6500, missing_document="vp_approval"), "Reject", [14]),
        (claim("Dinner without my manager, no wine on the bill", 3400), "Approve", [3]),
        (claim("Dinner, no further manager approval needed", 3400), "Approve", [3]),
    ],
    ids=lambda value: value["description"] if isinstance(value, dict) else "",
)
def test_each_rule_at_its_boundary(audit, given, decision, rules):
    (verdict,) = audit(given)
    assert (verdict["decision"], verdict["rule_ids"]) == (decision, rules)


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        (claim("Taxi", 800, **NO_APPROVAL), "time"),
        (claim("Lunch", 800, employee_level=None), "level"),
        (claim("Lunch", 800, employee_level="Band Q"), "level"),
        (claim("Thing", 800), "category"),
        (claim("Lunch", "lots"), "amount"),
        (claim("Lunch", -5), "amount"),
        (claim("Lunch", 40, currency="USD"), "amount"),
        ({"description": "Dinner", "amount": 2500, "employee_level": "L2", "has_receipt": True}, "manager_approval"),
    ],
)
def test_what_is_missing_is_named_and_not_guessed(audit, given, missing):
    (verdict,) = audit(given)
    assert verdict["decision"] is verdict["approved_amount"] is None
    assert [fact.split()[0] for fact in verdict["missing"]] == [missing]


def test_the_later_of_two_claims_is_the_duplicate_unless_the_first_was_rejected(audit):
    toner = claim("Toner", 2200, date="2026-03-12")
    claims = toner | NO_RECEIPT, toner, toner, toner | {"date": "2026-03-13"}, toner | {"employee_name": "B"}
    assert [verdict["rule_ids"] for verdict in audit(*claims) if verdict["decision"] == "Reject"] == [[14], [12]]
    in_words = claim("Toner bought on 12 March", 2200)
    assert [verdict["decision"] for verdict in audit(in_words, in_words)] == ["Approve", "Reject"]


def test_a_monthly_cap_pays_what_is_left(audit):
    bills = [(700, "2026-03-02"), (600, "2026-03-20"), (100, "2026-03-25"), (1000, "2026-04-02")]
    verdicts = audit(*[claim("Home internet", amount, date=day) for amount, day in bills])
    assert [verdict["approved_amount"] for verdict in verdicts] == [700, 300, 0, 1000]


@pytest.mark.parametrize(
    ("cell", "decision"),
    [
        *[(cell, "Reject") for cell in ("No", "0", "0.0", "F", "NaN", "Not available", "No - lost it")],
        *[(cell, "Approve") for cell in ("Y", "1.0", "No. 4471", "November.pdf", "https://example.com/no/receipt")],
    ],
)
def test_a_receipt_column_as_people_fill_it(command, tmp_path, cell, decision):
    (tmp_path / "claims.csv").write_text(f"level,description,amount,receipt\nL3,Lunch,800,{cell}\n")
    assert command(tmp_path / "claims.csv")[0]["decision"] == decision


@pytest.mark.parametrize("when", [{}, {"date": "2026-03-12"}, {"description": "Taxi on 12 March"}])
def test_a_bill_counts_with_or_without_a_date(command, tmp_path, when):
    (tmp_path / "policy.yaml").write_text(
        "format: 1\ncompany: A\ncurrency: INR\ngrades: {L3: [], L4: []}\ncategories: {cab: {}}\nrules:\n"
        "  - {id: tips, title: Tips, tip: 10}\n  - {id: total, title: Total, verify: total}\n"
        "  - {id: twice, title: Twice, duplicate: true}\n  - {id: same, title: Same, verify: description}\n"
    )
    billed = claim("Taxi", 300, merchant="Meru", bill_number="M7")
    claims = claim("Taxi", 130, tip=30), claim("Taxi", 500, receipt_total=200), billed, billed | {"employee_name": "B"}
    claims += (claim("Taxi", 50, currency="USD", exchange_rate=80, receipt_total=40),)
    (tmp_path / "claims.json").write_text(json.dumps([each | when for each in claims]))
    verdicts = command(tmp_path / "claims.json", "--policy", tmp_path / "policy.yaml")
    assert [verdict["approved_amount"] for verdict in verdicts] == [110, 200, 300, 0, 3200]


@pytest.mark.parametrize(
    ("name", "flags", "decisions"),
    [
        ("expensify", ["--level", "L3"], ["Approve", "Reject", "Reject", "Approve"]),
        ("concur", ["--staff", SAMPLES / "staff.csv"], ["Approve", "Escalate", "Reject", None]),
        ("zoho", ["--level", "L3", "--map", "description=Remarks"], ["Approve", "Reject"]),
        ("erpnext", ["--staff", SAMPLES / "staff.csv"], ["Approve", "Reject", "Escalate"]),
    ],
)
def test_exports_of_expense_systems(command, name, flags, decisions):
    assert [verdict["decision"] for verdict in command(SAMPLES / f"{name}.csv", *flags)] == decisions


def test_a_workbook_with_a_title_typed_cells_and_a_total(command, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "march.xlsx", {"default_date_format": "dd/mm/yyyy hh:mm"}) as book:
        sheet = book.add_worksheet()
        rows = [
            ["Claims for March"],
            [],
            ["Grade", "Expense Date", "Time", "Description", "Amount", "Exchange Rate", "Receipt", "Missing Document"],
            ["L3", datetime(2026, 3, 4), time(23, 10), "Cab", 800, 1, True, "manager approval"],
            ["L3", datetime(2026, 3, 5, 14), None, "Cab", 700.5, 1, "Yes", "manager approval"],
            ["L3", datetime(2026, 3, 6), 23.25 / 24, "Cab", 800, 1, "Y", "manager approval"],
            [7, datetime(2026, 3, 7), None, "Lunch", 300, 1, False],
            [None, None, None, "Total", 2600.5, 4],
        ]
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row)
    assert [verdict["rule_ids"] for verdict in command(tmp_path / "march.xlsx")] == [[6], [7], [6], [13]]


def test_an_unreadable_file_does_not_stop_the_others(command, tmp_path):
    (tmp_path / "bad.json").write_text("[1]")
    (tmp_path / "good.json").write_text(json.dumps({"claims": [claim("Lunch", 300, id="X")]}))
    assert [verdict["id"] for verdict in command(tmp_path / "bad.json", tmp_path / "good.json", status=2)] == ["X"]


@pytest.mark.parametrize("policy", SHIPPED)
def test_exported_claims_audit_to_their_own_labels(command, tmp_path, policy):
    path = tmp_path / "claims.json"
    assert main(["export", "--format", "claims", "--policy", policy, "--output", str(path)], PLUGIN) == 0
    claims = json.loads(path.read_text())["claims"]
    assert [sum(each["difficulty"] == task for each in claims) for task in ("easy", "medium", "hard")] == [33, 33, 34]
    found = [(verdict["decision"], verdict["rule_ids"]) for verdict in command(path, "--policy", policy)]
    assert found == [(each["ground_truth_decision"], each["rule_ids"]) for each in claims]
