"""Recognising a table's header among its first rows."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from auditgym.errors import unknown
from auditgym.values import code

LONGEST_HEADING = 200

_UNIT = re.compile(r"(?:\bin |[(\[])(?:in )?(?:rs|inr|rupees|₹|usd|\$|eur|€|gbp|£)\.?[)\]]?$")
_BARE_VALUE = re.compile(r"[^A-Za-z]*[0-9][^A-Za-z]*")


class Header(NamedTuple):
    positions: dict[str, int]
    names: Sequence[object]
    rows: range  # where it stands among the rows searched


def heading_code(cell: object) -> str:
    """A heading without regard to case or punctuation, except that `CGST %` is not `CGST`."""
    return code(cell.replace("%", "percent")) if isinstance(cell, str) and len(cell) <= LONGEST_HEADING else ""


def _unitless(cell: object) -> str:
    """The same, without a closing unit such as `(Rs.)`."""
    return heading_code(_UNIT.sub("", str(cell).casefold().strip())) if heading_code(cell) else ""


class Headings:
    """The headings that each field goes by."""

    def __init__(
        self, columns: Mapping[str, Sequence[str]], renames: Mapping[str, str], families: Mapping[str, re.Pattern[str]]
    ) -> None:
        for name in renames:
            if name not in columns:
                raise unknown("field in the column map", name, columns)
        taken = {heading_code(heading) for heading in renames.values()}
        self.families = families
        self.spellings = {
            name: [heading_code(renames[name])]
            if name in renames
            else [each for each in map(heading_code, (name, *others)) if each not in taken]
            for name, others in columns.items()
        }

    def find(self, rows: Sequence[Sequence[object]]) -> Header | None:
        """The row, or the pair of rows, that names the most fields."""
        headers = [Header(self._positions(row), row, range(at, at + 1)) for at, row in enumerate(rows)]
        for at, (upper, lower) in enumerate(pairwise(rows)):
            # A heading such as "Tax" may span several columns, which the next row names.
            if headers[at].positions and all(
                isinstance(cell, str) and not _BARE_VALUE.fullmatch(cell) for cell in lower
            ):
                names = [below or above for above, below in zip_longest(upper, lower, fillvalue="")]
                merged = self._positions(names)
                if merged.keys() > headers[at].positions.keys() - self._spanning(headers[at], lower):
                    headers.append(Header(merged, names, range(at, at + 2)))
        best = max(headers, key=lambda header: len(header.positions), default=None)
        return best if best and best.positions else None

    @staticmethod
    def _spanning(upper: Header, lower: Sequence[object]) -> set[str]:
        """Fields whose heading has a name under it and no heading to its right."""
        names = [*upper.names, ""]
        return {name for name, at in upper.positions.items() if at < len(lower) and lower[at] and not names[at + 1]}

    def _positions(self, cells: Sequence[object]) -> dict[str, int]:
        codes = [_unitless(cell) for cell in cells]
        at = {each: position for position, each in reversed(list(enumerate(codes))) if each}
        at |= {heading_code(cell): position for position, cell in reversed(list(enumerate(cells))) if codes[position]}
        positions: dict[str, int] = {}
        for name, spellings in self.spellings.items():
            free = (at[each] for each in spellings if each in at and at[each] not in positions.values())
            if (position := next(free, None)) is not None:
                positions[name] = position
        for family, pattern in self.families.items():
            for position, each in enumerate(codes):
                if each and pattern.fullmatch(each) and position not in positions.values():
                    positions[f"{family}:{cells[position]}"] = position
        return positions
