"""The dated table of rates, by HSN or SAC code."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.files.data import load_data
from gst_env.invoice import PERCENT

MAIN_SLABS = (500, 1200, 1800, 2800, 4000)
SLABS = (25, 150, 300, *MAIN_SLABS)
SHORTEST_CODE = 4
LONGEST_CODE = 8
CODES_REMEMBERED = 512


class Period(NamedTuple):
    first: date
    last: date
    rate: int
    others: tuple[int, ...]  # lawful for other things under the same code
    cess: int


class Entry(NamedTuple):
    what: str
    periods: tuple[Period, ...]


class RateTable:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self.covering = lru_cache(CODES_REMEMBERED)(self._covering)

    def _covering(self, hsn: str) -> str | None:
        """The longest of the table's codes that this one begins with."""
        for length in range(min(len(hsn), LONGEST_CODE), SHORTEST_CODE - 1, -1):
            if hsn[:length] in self.entries:
                return hsn[:length]
        return None

    def on(self, hsn: str | None, day: date | None) -> Period | None:
        """What was in force, or None for a code or a day that the table does not cover."""
        if day is not None and hsn and (code := self.covering(hsn)):
            for period in self.entries[code].periods:
                if period.first <= day <= period.last:
                    return period
        return None

    def look_up(self, hsn: str) -> list[dict[str, Any]]:
        """As JSON, the entry that covers a code or else the entries under it."""
        code = self.covering(hsn)
        codes = [code] if code else [each for each in self.entries if each.startswith(hsn)]
        return [
            {"hsn": each, "description": self.entries[each].what, "rates": [*map(_as_json, self.entries[each].periods)]}
            for each in codes
        ]

    @classmethod
    def from_look_ups(cls, replies: Iterable[Mapping[str, Any]]) -> "RateTable":
        return cls({each["hsn"]: Entry(each["description"], (*map(_from_json, each["rates"]),)) for each in replies})


@cache
def rate_table() -> RateTable:
    data = load_data(Path(__file__).parents[1] / "data/rates.yaml")
    firsts = data["periods"]
    lasts = [*(first - timedelta(1) for first in firsts[1:]), data["until"]]

    def periods(entry: dict[str, Any]) -> Iterable[Period]:
        cesses = entry.get("cess", [0] * len(firsts))
        for first, last, (rate, *others), cess in zip(firsts, lasts, entry["rates"], cesses, strict=True):
            yield _period(first, last, rate, others, cess)

    return RateTable({code: Entry(entry["what"], (*periods(entry),)) for code, entry in data["codes"].items()})


def _period(first: date, last: date, rate: float, others: list[float], cess: float) -> Period:
    return Period(first, last, round(rate * PERCENT), (*(round(o * PERCENT) for o in others),), round(cess * PERCENT))


def _as_json(period: Period) -> dict[str, Any]:
    return {
        "from": period.first.isoformat(),
        "to": period.last.isoformat(),
        "gst_rate": period.rate / PERCENT,
        "rates_of_other_items": [other / PERCENT for other in period.others],
        "cess_rate": period.cess / PERCENT,
    }


def _from_json(shown: Mapping[str, Any]) -> Period:
    first, last = date.fromisoformat(shown["from"]), date.fromisoformat(shown["to"])
    return _period(first, last, shown["gst_rate"], shown["rates_of_other_items"], shown["cess_rate"])
