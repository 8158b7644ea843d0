"""Return periods, financial years and the last day for taking credit. A period is the first day of its month."""

import re
from datetime import date

FIRST_MONTH = 4
RETURN_DUE_DAY = 20

_MONTH_FIRST = re.compile(r"(?P<month>0?[1-9]|1[0-2])[-/]?(?P<year>20[0-9]{2})")
_YEAR_FIRST = re.compile(r"(?P<year>20[0-9]{2})-(?P<month>0[1-9]|1[0-2])")


def period_of(text: str) -> date | None:
    """`072025`, as the portal writes it, or `2025-07`."""
    match = _MONTH_FIRST.fullmatch(text) or _YEAR_FIRST.fullmatch(text)
    return date(int(match["year"]), int(match["month"]), 1) if match else None


def period_text(period: date) -> str:
    return period.isoformat()[:7]


def months_after(period: date, months: int) -> date:
    year, month = divmod(period.year * 12 + period.month - 1 + months, 12)
    return date(year, month + 1, 1)


def financial_year(day: date) -> int:
    """The calendar year in which the day's financial year starts."""
    return day.year - (day.month < FIRST_MONTH)


def return_due(period: date) -> date:
    return months_after(period, 1).replace(day=RETURN_DUE_DAY)


def out_of_time(dated: date, claimed: date) -> bool:
    """Section 16(4): credit lapses after the 30 November that follows the document's financial year."""
    return (claimed.year, claimed.month) > (financial_year(dated) + 1, 11)
