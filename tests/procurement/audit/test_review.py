"""Whole contracts and packages."""

import pytest

from auditgym.errors import InputError
from procurement_env.audit.review import audit_files, audit_texts
from procurement_env.reader.layout import Source

SOW = "STATEMENT OF WORK\n\n1. Harbor shall pay each invoice within 30 days."
STRANGERS = """SERVICES AGREEMENT

This Agreement is made between Alder Inc. ("Alder") and Birch LLC ("Birch").

1. Alder may audit the records of Birch. The parties shall meet monthly. Notices shall be in writing.

2. This Agreement is governed by the laws of Ohio. No waiver shall be implied.

Signed for and on behalf of each party.
"""


def rules(*texts, buyer=None):
    review = audit_texts([Source(f"file{index}", text) for index, text in enumerate(texts)], buyer=buyer)
    return {rule["rule_id"]: rule for rule in review["rules"]}


def test_a_whole_contract_is_judged_on_its_silences_too(contract):
    found = rules(contract)
    assert [found[name]["verdict"] for name in ("RULE_02", "RULE_04", "RULE_25")] == [
        "compliant",
        "violated",
        "compliant",
    ]
    assert (found["RULE_23"]["verdict"], found["RULE_23"]["quote"]) == ("violated", None)
    assert found["RULE_03"]["verdict"] == "compliant"
    assert found["RULE_08"]["verdict"] == "not_applicable"
    assert (found["RULE_04"]["clause"], found["RULE_04"]["value"]) == ("3.1", "Singapore")


def test_silence_in_an_excerpt_shows_nothing(contract):
    found = rules(contract[: contract.index("3. GENERAL")])
    assert {name for name, rule in found.items() if rule["verdict"] != "undetermined"} == {"RULE_02"}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Whisk two eggs with the milk. Bake for 45 minutes, and eat within three days.",
        "The minister said on Monday that bribery was rife. Exports fell 3% in the year to June. " * 40,
        "id,amount\n1,20\n2,30\n",
    ],
)
def test_text_that_is_no_contract_is_called_so(text):
    review = audit_texts([Source("text", text)])
    assert review["kind"] == "not_a_contract"
    assert {rule["verdict"] for rule in review["rules"]} == {"undetermined"}


def test_an_unknown_side_leaves_open_only_what_depends_on_it():
    found = rules(STRANGERS)
    assert (found["RULE_25"]["verdict"], found["RULE_04"]["verdict"]) == ("undetermined", "compliant")
    assert "buyer" in found["RULE_25"]["note"]


@pytest.mark.parametrize(
    ("buyer", "verdict"), [("Alder", "compliant"), ("alder inc.", "compliant"), ("Birch LLC", "violated")]
)
def test_naming_the_buyer_settles_it(buyer, verdict):
    assert rules(STRANGERS, buyer=buyer)["RULE_25"]["verdict"] == verdict


def test_a_buyer_who_is_no_party_is_an_error():
    with pytest.raises(InputError, match="Alder, Birch"):
        rules(STRANGERS, buyer="Cedar")


def test_the_order_of_precedence_decides_between_documents(contract):
    assert rules(contract, SOW)["RULE_02"]["value"] == 60
    turned = contract.replace(
        "this Agreement prevails over a Statement of Work", "the Statement of Work prevails over this Agreement"
    )
    found = rules(turned, SOW)["RULE_02"]
    assert (found["value"], found["file"], found["clause"]) == (30, "file1", "SOW 1")


def test_documents_that_conflict_with_no_order_are_undetermined(contract):
    assert (
        rules(contract.replace("3.3 If", "3.3 Whether").replace("prevails over", "is kept with"), SOW)["RULE_02"][
            "verdict"
        ]
        == "undetermined"
    )


@pytest.mark.parametrize(
    "change",
    [
        'Section 2.1 of the Agreement is amended by replacing "sixty (60) days" with "twenty (20) days".',
        'Section 2.1 is deleted and replaced with the following: "Harbor shall pay each invoice within 20 days."',
    ],
)
def test_the_latest_amendment_governs_in_whatever_order_the_files_come(contract, change):
    first = "AMENDMENT NO. 1\n\n1. Harbor shall pay each invoice within 90 days."
    found = rules(f"AMENDMENT NO. 2\n\n1. {change}", first, contract)["RULE_02"]
    assert (found["value"], found["clause"]) == (20, "Amendment 2, Section 1")


def test_an_amendment_can_strike_a_clause_out(contract):
    assert rules(contract, "FIRST AMENDMENT\n\n1. Section 3.2 is deleted.")["RULE_25"]["verdict"] == "violated"


def test_a_quotation_is_the_exact_passage_even_across_a_page(contract):
    broken = "within\r\n\r\nHarbor / Quill  |  Page 1 of 2\r\n\r\nsixty (60)\r\ndays"
    text = contract.replace("within sixty (60) days", broken)
    found = rules(text)["RULE_02"]
    assert (found["value"], found["quote"]) == (60, f"Harbor shall pay each invoice {broken} of receipt.")


def test_word_files_keep_tracked_changes_numbers_and_tables(word_file):
    found = {rule["rule_id"]: rule for rule in audit_files([word_file])["rules"]}
    assert (found["RULE_02"]["value"], found["RULE_02"]["clause"]) == (15, "2.2")
    assert found["RULE_04"]["value"] == "England and Wales"


def test_an_amendment_alone_is_an_excerpt(contract):
    text = contract.replace("MASTER SERVICES AGREEMENT\n\n", "Exhibit 10.2 Amendment No. 2 to Supply Agreement ")
    assert audit_texts([Source("text", text)])["kind"] == "excerpt"


def test_a_clause_left_to_an_absent_exhibit_is_not_silence(contract):
    text = contract.replace("3.2 Records.", "3.4 Insurance. This is dealt with in Exhibit C.\n\n3.2 Records.")
    assert (rules(contract)["RULE_26"]["verdict"], rules(text)["RULE_26"]["verdict"]) == ("violated", "undetermined")
