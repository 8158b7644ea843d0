"""Finding a table in a CSV file or a workbook: its separator or sheet, its header, and the columns that we know."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from io import BytesIO, StringIO
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from auditgym.errors import InputError, brief
from auditgym.files.columns import Table
from auditgym.files.headers import Header, Headings, heading_code
from auditgym.files.raw import check_unpacked_size, read_bytes, read_text, reading

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
SEPARATORS = ",;\t|"
HEADER_WITHIN = 50
MAX_ROWS = 2_000_000

Row = tuple[int, Sequence[object]]
_UNCLOSED = (None,)


class _Found(NamedTuple):
    header: Header
    rows: Iterator[Row]
    sheet: str


def read_table(
    path: str | Path,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
    renames: Mapping[str, str] | None = None,
    *,
    families: Mapping[str, re.Pattern[str]] | None = None,
    text: str | None = None,
) -> Table:
    """Read the fields that a file has, passing over titles, empty rows and repeated headers.

    Args:
        path: A workbook, by its ending; anything else is separated text.
        columns: For each field, the headings that it goes by besides its own name, the likeliest first.
        required: The fields without which the file is refused.
        renames: The user's column map: for a field, the heading that it has in this file.
        families: Each column left over whose `heading_code` fits a pattern becomes the field `family:heading`.
        text: Separated text to read in place of the file, which `path` then only names.
    """
    headings = Headings(columns, renames or {}, families or {})
    workbook = text is None and Path(path).suffix.lower() in WORKBOOKS
    try:
        readings = _sheets(path) if workbook else _separations(read_text(path) if text is None else text)
        return _table(
            _best(readings, headings, {*required, *(renames or ())}, path), path, ragged_is_fault=not workbook
        )
    except csv.Error as error:
        raise InputError(f"{path}: cannot be read as separated text: {error}") from None


def _sheets(path: str | Path) -> list[tuple[str, Iterator[Row]]]:
    from python_calamine import CalamineWorkbook

    data = read_bytes(path)
    with reading(path, "a workbook"):
        check_unpacked_size(data, path)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return [
            (name, enumerate(book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False), 1))
            for name in book.sheet_names
        ]


def _separations(text: str) -> list[tuple[str, Iterator[Row]]]:
    lines = StringIO(text).readlines()
    start = "".join(lines[:HEADER_WITHIN])
    return [("", _rows(lines, separator)) for separator in [each for each in SEPARATORS if each in start] or ","]


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """A stray quote is harmless within a line, but one that runs over several would swallow the rows after it."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done = 0
    for row in reader:
        cells: Sequence[object] = row
        if reader.line_num > done + 1:
            try:
                next(csv.reader(lines[done : reader.line_num], reader.dialect, strict=True))
            except csv.Error:
                cells = _UNCLOSED
        yield done + 1, cells
        done = reader.line_num


def _best(
    readings: Iterable[tuple[str, Iterator[Row]]], headings: Headings, needed: set[str], path: str | Path
) -> _Found:
    tables = []
    for sheet, rows in readings:
        top = list(islice(rows, HEADER_WITHIN))
        if header := headings.find([cells for _, cells in top]):
            tables.append(_Found(header, chain(top[header.rows.stop :], rows), sheet))
    if not tables:
        raise InputError(f"{path}: no header in the first {HEADER_WITHIN} rows; expected: {', '.join(sorted(needed))}")
    complete = [table for table in tables if needed <= table.header.positions.keys()]
    best = max(complete or tables, key=lambda table: len(table.header.positions))
    if not complete:
        found = ", ".join(brief(name, 30) for name in best.header.names[:40] if name != "")
        missing = ", ".join(sorted(needed - best.header.positions.keys()))
        raise InputError(f"{path}: no column for {missing}; the header has {found}. Name it with --map FIELD=HEADING")
    if len(sheets := [table.sheet for table in complete if table.sheet]) > 1:
        raise InputError(f"{path}: sheets {', '.join(map(brief, sheets))} each hold such a table; save one alone")
    return best


def _table(found: _Found, path: str | Path, *, ragged_is_fault: bool) -> Table:
    header = found.header
    codes = [heading_code(name) for name in header.names]
    for position in header.positions.values():
        if codes.count(codes[position]) > 1:
            raise InputError(f"{path}: two columns are headed {brief(header.names[position])}; rename one")
    width, lines, rows = len(header.names), [], []
    for line, cells in found.rows:
        if cells is _UNCLOSED:
            raise InputError(f"{path}:{line}: a quotation mark opens here and is not closed")
        if cells == header.names or not any(cell.strip() if isinstance(cell, str) else True for cell in cells):
            continue
        if len(cells) < width:
            cells = [*cells, *[""] * (width - len(cells))]
        elif ragged_is_fault and any(cells[width:]):
            raise InputError(f"{path}:{line}: more cells than headings; quote any value that holds the separator")
        lines.append(line)
        rows.append(cells)
        if len(rows) > MAX_ROWS:
            raise InputError(f"{path}: more than the limit of {MAX_ROWS:,} rows; split it")
    return Table(str(path), lines, {name: [row[at] for row in rows] for name, at in header.positions.items()})
