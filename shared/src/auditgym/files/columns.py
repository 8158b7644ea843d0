"""Typed columns. How a column writes dates and decimals is settled from all of its cells, never cell by cell."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal

from auditgym.errors import InputError, brief
from auditgym.values import dates, minor_units

DateOrder = Literal["dmy", "mdy"]

_NUMERIC_DATE = re.compile(r"([0-9]{1,2})[-/. ]([0-9]{1,2})[-/. ][0-9]{2}")
_DECIMAL_COMMA = re.compile(r"[0-9],[0-9]{1,2}(?![0-9.,])")
_DECIMAL_POINT = re.compile(r"[0-9]\.[0-9]{1,2}(?![0-9.,])")
_POINT_AND_THREE = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9.,])")
_SERIAL = re.compile(r"[3-6][0-9]{4}(?:\.[0-9]+)?")  # a spreadsheet's count of days, from 1982 to 2091
_SERIAL_EPOCH = date(1899, 12, 30)
_BLANKS = frozenset(("", "-", "--", "—", "–", "n/a", "na", "null", "none", "nan"))


@dataclass
class Table:
    """Cells by field. A field whose column is absent reads as all None, as does an empty cell."""

    source: str
    lines: list[int]
    cells: dict[str, list[object]]
    problems: dict[int, dict[str, str]] = field(default_factory=dict)
    """By row and then field, why a cell that holds something was read as None."""

    def texts(self, name: str) -> list[str | None]:
        return [_text(cell) or None for cell in self._column(name)]

    def amounts(self, name: str) -> list[int | None]:
        """In paise or cents."""
        cells = self._column(name)
        written = "\n".join([cell for cell in cells if isinstance(cell, str)])
        if (unclear := _POINT_AND_THREE.search(written)) and not _DECIMAL_POINT.search(written):
            if not _DECIMAL_COMMA.search(written):
                raise InputError(
                    f"{self.source}: {unclear[0]} under {name} may have a decimal point or a thousands separator; "
                    "save the column with two decimals"
                )
            cells = [_POINT_AND_THREE.sub(r"\g<0>,00", cell) if isinstance(cell, str) else cell for cell in cells]
        values = [minor_units(cell) if cell != "" else None for cell in cells]
        self._note_unread(name, [row for row, value in enumerate(values) if value is None], "an amount")
        return values

    def days(self, name: str, order: DateOrder | None = None, *, usual: DateOrder | None = None) -> list[date | None]:
        """`order` is the user's word; failing that the cells decide; failing that `usual`; failing that, an error."""
        cells = self._column(name)
        readings = {cell: _readings(cell) for cell in dict.fromkeys(cells)}
        unclear = next((cell for cell, found in readings.items() if len(found) > 1), None)
        if unclear is not None and order is None:
            shown = {_order_shown(cell) for cell, found in readings.items() if len(found) == 1} - {None}
            order = shown.pop() if len(shown) == 1 else None if shown else usual
            if order is None:
                raise InputError(
                    f"{self.source}:{self.lines[cells.index(unclear)]}: {brief(unclear)} under {name} may be day "
                    "first or month first; say which with --date-order dmy or mdy"
                )
        chosen = {cell: found[-1 if order == "mdy" else 0] if found else None for cell, found in readings.items()}
        values = [chosen[cell] for cell in cells]
        self._note_unread(name, [row for row, value in enumerate(values) if value is None], "a date")
        return values

    def _column(self, name: str) -> list[object]:
        return self.cells.get(name) or [None] * len(self.lines)

    def _note_unread(self, name: str, rows: list[int], kind: str) -> None:
        cells = self._column(name)
        for row in rows:
            if _text(cells[row]).casefold() not in _BLANKS:
                self.problems.setdefault(row, {})[name] = f"line {self.lines[row]}: {brief(cells[row])} is not {kind}"


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell)


def _readings(cell: object) -> tuple[date, ...]:
    if _SERIAL.fullmatch(text := _text(cell)):
        return (_SERIAL_EPOCH + timedelta(int(float(text))),)
    return dates(cell if isinstance(cell, date) else text)


def _order_shown(cell: object) -> DateOrder | None:
    match = _NUMERIC_DATE.match(_text(cell))
    if match is None or match[1] == match[2]:
        return None
    return "dmy" if int(match[1]) > 12 else "mdy" if int(match[2]) > 12 else None
