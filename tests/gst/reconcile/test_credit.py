import pytest

from tests.gst.reconcile.statements import HEADER, KIRAN, booked, reported, write_register, write_statement


def decided(documents):
    return [(each["decision"], each["reason"], each["credit"]) for each in documents]


def test_a_hotel_in_another_state_gives_no_credit(reconciled):
    found = reconciled([booked("H1", gstin=KIRAN)], [reported("H1", gstin=KIRAN, pos="29", itcavl="N", rsn="P")])
    assert (found[0]["status"], *decided(found)) == ("matched", ("refuse", "place_of_supply", 0))


@pytest.mark.parametrize(
    ("statements", "flags", "expected"),
    [
        (["jun.json"], [], ("defer", "not_reported", 0)),
        (["jun.json", "may.json"], ["--period", "2025-06"], ("defer", "later_period", 0)),
        (["jun.json", "may.json"], ["--period", "042026"], ("defer", "later_period", 0)),
        (["jun.json", "may.json"], ["--period", "052026"], ("claim", "agreed", 1800)),
        (["may.json", "jun.json"], [], ("claim", "agreed", 1800)),
    ],
)
def test_credit_waits_for_the_period_that_shows_the_invoice(report, statements, flags, expected):
    write_register("books.csv", [booked("61", "06-06-2025")])
    write_statement("jun.json", [], "062025")
    write_statement("may.json", [reported("61", "06-06-2025")], "052026")
    assert decided(report(*flags, statements=statements)["documents"]) == [expected]


@pytest.mark.parametrize(
    ("sign", "heading", "kind"),
    [
        (-1, "Type", ""),
        (-1, "Type", "Debit Note"),
        (1, "Document Type", "Credit Note"),
        (1, "Vch Type", "Debit Note"),
        (1, "Type", "Purchase Return"),
        (1, "Type", "Debit Note"),
        (1, "Type", ""),
    ],
)
def test_a_credit_note_is_one_pair_and_lowers_the_credit(reconciled, sign, heading, kind):
    row = [*booked("CN-7", taxable=sign * 1000, igst=sign * 180, cgst=0), kind]
    found = reconciled(
        [row], [reported("CN-7", taxable=1000, igst=180, cgst=0, section="cdnr")], header=(*HEADER, heading)
    )
    assert (found[0]["status"], *decided(found)) == ("matched", ("claim", "credit_note", -180))


def test_a_credit_note_counts_unbooked_and_a_debit_note_waits(reconciled):
    found = reconciled([], [reported("C1", section="cdnr"), reported("D1", section="cdnr", typ="D")])
    assert decided(found) == [("claim", "credit_note", -1800), ("defer", "not_booked", 0)]


@pytest.mark.parametrize(
    ("dated", "filed_on", "decision"),
    [
        ("31-03-2025", "2025-11-30", "claim"),
        ("31-03-2025", "2025-12-01", "refuse"),
        ("01-04-2025", "2025-12-01", "claim"),
        ("01-04-2025", "2026-12-01", "refuse"),
    ],
)
def test_the_time_limit(reconciled, dated, filed_on, decision):
    (found,) = reconciled([booked("1", dated)], [reported("1", dated)], "--filed-on", filed_on)
    assert found["decision"] == decision


@pytest.mark.parametrize(
    ("amounts", "status", "expected"),
    [
        ({"cgst": 899}, "matched", ("claim", "agreed", 1798)),
        ({"cgst": 898.99}, "mismatch", ("claim", "lower_amount", 1797.98)),
        ({"taxable": 11000, "cgst": 990}, "mismatch", ("claim", "lower_amount", 1800)),
        ({"igst": 1800, "cgst": 0}, "mismatch", ("defer", "wrong_heads", 0)),
        ({"cgst": "9OO"}, "mismatch", ("defer", "unreadable", 0)),
    ],
)
def test_amounts_that_differ(reconciled, amounts, status, expected):
    found = reconciled([booked("1", **amounts)], [reported("1")])
    assert (found[0]["status"], *decided(found)) == (status, expected)


def test_the_books_mark_whole_documents_and_single_lines_as_blocked(reconciled):
    rows = [
        [*booked("1"), "Ineligible - As per Section 17 (5)"],
        [*booked("2", taxable=6000, cgst=540), "Eligible"],
        [*booked("2", taxable=4000, cgst=360), "No"],
    ]
    found = reconciled(rows, [reported("1"), reported("2")], header=(*HEADER, "ITC Eligibility"))
    assert decided(found) == [("refuse", "blocked", 0), ("claim", "partly_blocked", 1080)]


@pytest.mark.parametrize(
    ("mark", "decision"),
    [("Blocked", "refuse"), ("Not blocked", "claim"), ("Non-blocked", "claim"), ("Unblocked", "claim")],
)
def test_a_mark_that_denies_blocking_keeps_the_credit(reconciled, mark, decision):
    (found,) = reconciled([[*booked("1"), mark]], [reported("1")], header=(*HEADER, "ITC Category"))
    assert found["decision"] == decision


def test_a_narration_only_prompts_a_look(reconciled):
    (found,) = reconciled([[*booked("1"), "Diwali gifts"]], [reported("1")], header=(*HEADER, "Narration"))
    assert found["decision"] == "claim"
    assert "17(5)" in found["notes"][0]


def test_an_amendment_after_the_period_leaves_the_original_standing(report):
    write_register("books.csv", [booked("1")])
    write_statement("jul.json", [reported("1")])
    write_statement("aug.json", [reported("1", cgst=450, section="b2ba", oinum="1", oidt="05-07-2025")], "082025")
    found = report("--period", "072025", statements=["jul.json", "aug.json"])
    assert decided(found["documents"]) == [("claim", "agreed", 1800), ("defer", "later_period", 0)]
    assert found["summary"]["credit_deferred"] == 0
    assert "earlier GSTR-2B" in report(statements=["aug.json"])["documents"][0]["notes"][-1]


def test_the_summary_adds_up_by_head(report):
    rows = [booked("1"), booked("2", igst=1700, cgst=0), booked("3", cgst=100), booked("4", "01-01-2023", cgst=7)]
    write_register("books.csv", rows)
    write_statement(
        "2b.json", [reported("1"), reported("2", igst=1800, cgst=0), reported("C", cgst=50, section="cdnr")]
    )
    summary = report(statements=["2b.json", "2b.json"])["summary"]
    assert [summary[f"{name}_to_claim"] for name in ("credit", "igst", "cgst", "sgst")] == [3400, 1700, 850, 850]
    assert (summary["credit_deferred"], summary["credit_refused"], summary["duplicate"]) == (200, 14, 3)
