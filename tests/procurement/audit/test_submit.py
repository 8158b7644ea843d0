"""`POST /submit` on a real server."""

import json

import pytest

from tests.servers import shared

CLAUSE = "Client shall pay all invoices within thirty (30) days..."
PAYMENT = {"rule_id": "RULE_02", "severity": "high"}


@pytest.fixture
def submit():
    with shared("procurement_env").http() as client:
        yield lambda **request: client.post("/submit", **request)


def test_with_nothing_to_grade_there_is_no_score(submit):
    reply = submit(json={"contract_text": CLAUSE, "task_id": "easy"}).json()
    assert [(each["rule_id"], each["quote"]) for each in reply["violations_found"]] == [("RULE_02", CLAUSE)]
    assert (reply["final_score"], reply["gold_violations"], reply["kind"]) == (None, None, "excerpt")
    assert "Nothing was graded" in reply["feedback"]


def test_findings_are_graded_against_the_engine(submit, contract):
    found = submit(json={"contract_text": contract}).json()["violations_found"]
    all_, some, none = (
        submit(json={"contract_text": contract, "identified_violations": findings}).json()["final_score"]
        for findings in (found, found[:2], [])
    )
    assert all_ == 1 > some > none == 0


def test_a_finding_on_an_undetermined_rule_is_not_called_false(submit):
    scores = [
        submit(json={"contract_text": CLAUSE, "identified_violations": findings}).json()["final_score"]
        for findings in ([PAYMENT], [PAYMENT, {"rule_id": "RULE_23"}])
    ]
    assert scores[0] == scores[1] > 0


def test_the_engine_is_graded_against_an_answer_key(submit):
    right, wrong = (
        submit(json={"contract_text": CLAUSE, "gold_violations": [key]}).json() for key in (PAYMENT, {"rule_id": "4"})
    )
    assert right["final_score"] > wrong["final_score"] == 0
    assert wrong["gold_violations"][0]["rule_id"] == "RULE_04"


def test_uploaded_files_are_one_package(submit, word_file):
    amendment = b"AMENDMENT 1\n\n1. Customer shall pay each invoice within 75 days."
    files = [("files", ("msa.docx", word_file.read_bytes())), ("files", ("amendment.txt", amendment))]
    reply = submit(
        files=files, data={"buyer": "Customer", "gold_violations": json.dumps([{"rule_id": "RULE_04"}])}
    ).json()
    assert [each["rule_id"] for each in reply["violations_found"]] == ["RULE_04"]
    assert (reply["rules"][1]["value"], reply["rules"][1]["file"]) == (75, "amendment.txt")
    assert reply["final_score"] > 0


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"json": {}}, "contract_text"),
        ({"json": {"contract_text": 5}}, "contract_text"),
        ({"json": {"contract_txt": CLAUSE}}, "contract_txt"),
        ({"json": {"contract_text": CLAUSE, "buyer": "Nobody"}}, "Nobody"),
        ({"content": b"{"}, "not valid JSON"),
        ({"files": {"files": ("scan.pdf", b"not a PDF")}}, "scan.pdf"),
    ],
)
def test_a_bad_request_is_told_why(submit, request_, cause):
    reply = submit(**request_)
    assert reply.status_code in (400, 422)
    assert cause in reply.text
