from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditgym.values import amount, code, dates, day, decimal_text, grouped, minor_units


@pytest.mark.parametrize(
    "spelling",
    [120000, 120000.0, "120000", "1,20,000.00", "120,000", "₹120000", "Rs. 1,20,000/-", "INR 120000.00", "120 000,00",
     "120.000,00", "120'000.00", " 120000 rupees ", "₹\N{NO-BREAK SPACE}1,20,000", "+120000",
     "1.2E+05", Decimal("120000.00")],
)  # fmt: skip
def test_spellings_of_one_amount(spelling):
    assert amount(spelling) == 120000


@pytest.mark.parametrize("spelling", ["-45", "(45)", "-₹45", "₹-45", "(Rs 45.00)", "\N{MINUS SIGN}45"])
def test_negative_amounts(spelling):
    assert amount(spelling) == -45


@pytest.mark.parametrize(
    "text",
    ["", "abc", "1 2", "100 or 200", "1,2,3", "12%", "(45", "1e5", True, None, [1], float("nan"), 1e300, "9" * 99],
)
def test_what_is_not_one_amount(text):
    assert amount(text) is None


def test_a_half_paisa_goes_up():
    assert [minor_units(text) for text in ("0.005", "0.015", "2.675", 2.675)] == [1, 2, 268, 268]


def test_grouping():
    assert (grouped(1234567890), grouped(1234567890, lakh=False), grouped(-5)) == (
        "1,23,45,678.90",
        "12,345,678.90",
        "-0.05",
    )


@given(st.integers(-(10**15), 10**15))
def test_what_we_print_reads_back(minor):
    assert {minor_units(text) for text in (grouped(minor), grouped(minor, lakh=False), decimal_text(minor))} == {minor}


@given(st.text(max_size=60) | st.text("0123456789-/., :T()₹", max_size=30))
def test_any_text_is_read_or_declined(text):
    assert amount(text) is None or any(character.isdigit() for character in text)
    assert len(dates(text)) <= 2


@pytest.mark.parametrize(
    "spelling",
    ["2026-04-25", "25/04/2026", "04/25/2026", "25.04.2026", "25-Apr-26", "April 25, 2026", "25th April 2026",
     "2026/04/25", "2026-04-25T10:00:00Z", datetime(2026, 4, 25, 9)],
)  # fmt: skip
def test_spellings_of_one_date(spelling):
    assert dates(spelling) == (date(2026, 4, 25),)


def test_an_ambiguous_date_has_two_readings_with_the_day_first():
    assert dates("03/04/2026") == (date(2026, 4, 3), date(2026, 3, 4))
    assert dates("2026/03/04") == (date(2026, 3, 4),)


@pytest.mark.parametrize("text", ["May 2026", "25 April", "31/02/2026", "soon", "12", 20260425])
def test_an_incomplete_date_is_never_completed(text):
    assert day(text) is None


def test_names_ignore_case_and_punctuation():
    assert code("CGST + SGST") == code("cgst_sgst") != code("IGST")
