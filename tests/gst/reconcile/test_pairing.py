import pytest
from hypothesis import given
from hypothesis import strategies as st

from gst_env.reconcile.credit import Return
from gst_env.reconcile.documents import Document
from gst_env.reconcile.engine import reconcile
from tests.gst.reconcile.statements import ASHA, ASHA_IN_GUJARAT, HEADER, KIRAN, booked, reported


def pairs(documents):
    return [tuple(each[side] and each[side]["number"] for side in ("books", "gstr2b")) for each in documents]


def statuses(documents):
    return [each["status"] for each in documents]


def test_numbers_decide_where_dates_and_amounts_would_cross_the_pairs(reconciled):
    rows = [booked("Q/101", "01-07-2025"), booked("Q/205", "20-07-2025")]
    found = reconciled(rows, [reported("Q-101", "19-07-2025"), reported("Q-205", "02-07-2025")])
    assert pairs(found) == [("Q/101", "Q-101"), ("Q/205", "Q-205")]


@pytest.mark.parametrize(
    "typed",
    ["as/25-26/0412", "AS 25 26 412", "AS25260412", "412", "AS-412", "AS/2025-26/412", "AS/25-26/O412", "Inv No. 412"],
)
def test_a_retyped_number_pairs_among_its_neighbours(reconciled, typed):
    found = reconciled([booked(typed)], [reported(f"AS/25-26/{serial:04d}") for serial in (411, 412, 413, 4120)])
    assert pairs(found)[0] == (typed, "AS/25-26/0412")
    assert (found[0]["status"], found[0]["differences"]) == ("matched", ["number"])


@pytest.mark.parametrize(("ours", "theirs"), [("ABC-000123", "ABC-000124"), ("INV-1", "INV-11")])
def test_another_serial_is_only_a_suggestion(reconciled, ours, theirs):
    found = reconciled([booked(ours)], [reported(theirs)])
    assert pairs(found) == [(ours, None), (None, theirs)]
    assert [(each["related"]["number"], each["credit"]) for each in found] == [(theirs, 0), (ours, 0)]


def test_two_series_and_two_years_keep_their_own_numbers(reconciled):
    rows = [booked("A-12", "01-07-2025"), booked("7", "05-07-2024")]
    found = reconciled(rows, [reported("B-12", "25-07-2025"), reported("7")])
    assert statuses(found) == ["only_in_books"] * 2 + ["only_in_gstr2b"] * 2


def test_a_march_invoice_booked_in_april_pairs(reconciled):
    found = reconciled([booked("88", "02-04-2025")], [reported("88", "29-03-2025")])
    assert [(each["status"], each["differences"]) for each in found] == [("matched", ["date"])]


def test_a_booking_that_fits_two_documents_equally_is_not_guessed(reconciled):
    assert pairs(reconciled([booked("12")], [reported("A-12"), reported("B-12")]))[0] == ("12", None)


def test_suppliers_may_share_a_number(reconciled):
    found = reconciled([booked("INV-100")], [reported("INV-100", gstin=KIRAN)])
    assert statuses(found) == ["only_in_books", "only_in_gstr2b"]


def test_another_gstin_of_the_same_pan_pairs_as_a_mismatch(reconciled):
    (found,) = reconciled([booked("9", gstin=ASHA_IN_GUJARAT)], [reported("9")])
    assert (found["status"], found["differences"], found["credit"]) == ("mismatch", ["gstin"], 1800)


@pytest.mark.parametrize("gstin", [ASHA[:-1] + "0", ASHA[:4] + "X" + ASHA[5:], ASHA[:9], "27?"])
def test_a_bad_gstin_is_reported_and_the_document_still_pairs(reconciled, gstin):
    (found,) = reconciled([booked("9", gstin=gstin, supplier="Asha, Pune")], [reported("9")])
    assert "not a valid GSTIN" in found["books"]["problems"]["supplier_gstin"]
    assert found["differences"] == ["gstin"]


def test_without_gstins_the_name_tells_suppliers_apart(reconciled):
    rows = [booked("5", supplier="Kiran Polymers")[1:], booked("5", cgst=800, supplier="M/s. Asha Steels (P) Ltd")[1:]]
    found = reconciled(rows, [reported("5"), reported("5", gstin=KIRAN)], header=HEADER[1:])
    assert [(each["gstr2b"]["gstin"], each["status"]) for each in found] == [(KIRAN, "matched"), (ASHA, "mismatch")]


@pytest.mark.parametrize("again", [booked("AS-41"), booked("41"), booked("as 041", "28-07-2025")])
def test_a_second_booking_is_refused(reconciled, again):
    found = reconciled([booked("AS-41"), again], [reported("AS-41")])
    assert [(each["status"], each["credit"]) for each in found] == [("matched", 1800), ("duplicate", 0)]
    assert found[1]["related"]["rows"] == ["2"]


def test_equal_rows_are_lines_where_gstr2b_shows_their_sum(reconciled):
    (found,) = reconciled([booked("41"), booked("41")], [reported("41", taxable=20000, cgst=1800)])
    assert (found["status"], found["credit"], found["books"]["rows"]) == ("matched", 3600, ["2", "3"])


def test_an_invoice_of_two_rates_booked_twice(reconciled):
    lines = [booked("41"), booked("41", taxable=2000, cgst=50)]
    rows = [[*line, voucher] for voucher in ("P1", "P2") for line in lines]
    found = reconciled(rows, [reported("41", taxable=12000, cgst=950)], header=(*HEADER, "Vch No"))
    assert [(each["status"], each["books"]["rows"]) for each in found] == [
        ("matched", ["2", "3"]),
        ("duplicate", ["4", "5"]),
    ]


def test_an_amendment_replaces_its_original_under_either_number(reconciled):
    amendment = reported("41A", taxable=9000, cgst=810, section="b2ba", oinum="41", oidt="05-07-2025")
    for number in ("41", "41A"):
        found = reconciled([booked(number)], [amendment, reported("41")])
        assert pairs(found) == [(number, "41A"), (None, "41")]
        assert [(each["reason"], each["credit"]) for each in found] == [("lower_amount", 1620), ("superseded", 0)]


def _documents(side):
    fields = st.fixed_dictionaries(
        {
            "gstin": st.sampled_from([ASHA, ASHA_IN_GUJARAT, KIRAN, "27X", None]),
            "supplier": st.sampled_from(["Asha", None]),
            "kind": st.sampled_from(["invoice", "credit_note"]),
            "number": st.sampled_from(["1", "A-1", "01", "2", None]),
            "day": st.none() | st.dates(),
            "taxable": st.sampled_from([1000, None]),
            "tax": st.sampled_from([180, 900, 0, None]),
            "heads": st.none(),
            "amends": st.sampled_from([None, ("1", None)] if side == "G" else [None]),
        }
    )
    return st.lists(fields, max_size=14).map(
        lambda rows: [Document((f"{side}{at}",), **row) for at, row in enumerate(rows)]
    )


@given(_documents("B"), _documents("G"))
def test_every_row_is_in_exactly_one_outcome(books, portal):
    rows = [row for outcome in reconcile(books, portal, Return()) for side in outcome.sides for row in side.rows]
    assert sorted(rows) == sorted(document.rows[0] for document in (*books, *portal))
