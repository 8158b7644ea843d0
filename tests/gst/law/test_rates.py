from datetime import date

import pytest

from gst_env.law.rates import RateTable, rate_table


@pytest.mark.parametrize(
    ("hsn", "day", "rate"),
    [
        ("25232910", date(2025, 9, 21), 2800),
        ("25232910", date(2025, 9, 22), 1800),
        ("48025690", date(2025, 9, 22), 1800),
        ("69041000", date(2026, 9, 30), 1200),
        ("22021010", date(2025, 9, 22), 4000),
    ],
)
def test_the_rate_in_force(hsn, day, rate):
    assert rate_table().on(hsn, day).rate == rate


@pytest.mark.parametrize(
    ("hsn", "day"), [("2523", date(2026, 10, 1)), ("2523", date(2023, 1, 1)), ("2202", date(2025, 1, 1)), ("", None)]
)
def test_the_table_is_silent_on_what_it_does_not_cover(hsn, day):
    assert rate_table().on(hsn, day) is None


def test_look_ups_carry_the_whole_table():
    replies = [entry for code in rate_table().entries for entry in rate_table().look_up(code)]
    assert RateTable.from_look_ups(replies).entries == rate_table().entries
