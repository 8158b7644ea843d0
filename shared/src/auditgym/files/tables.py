"""Finding a table in a CSV file or a workbook: its separator or sheet, its header, and the columns that we know."""

import csv
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from auditgym.errors import InputError, brief, unknown
from auditgym.files.columns import Table
from auditgym.files.raw import check_unpacked_size, read_bytes, read_text, reading
from auditgym.values import code

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
SEPARATORS = ",;\t|"
HEADER_WITHIN = 50
MAX_ROWS = 2_000_000

Row = tuple[int, Sequence[object]]
_UNCLOSED = (None,)


class _Header(NamedTuple):
    positions: dict[str, int]
    names: Sequence[object]
    rows: Iterator[Row]
    place: str


def read_table(
    path: str | Path,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
    renames: Mapping[str, str] | None = None,
) -> Table:
    """Read the fields that a file has, passing over titles, empty rows and repeated headers.

    Args:
        path: A workbook, by its ending; anything else is separated text.
        columns: For each field, the headings that it goes by besides its own name, the likeliest first.
        required: The fields without which the file is refused.
        renames: The user's column map: for a field, the heading that it has in this file.
    """
    renames = renames or {}
    for name in renames:
        if name not in columns:
            raise unknown("field in the column map", name, columns)
    taken = {code(heading) for heading in renames.values()}
    headings = {
        name: [code(renames[name])] if name in renames else [c for c in map(code, (name, *others)) if c not in taken]
        for name, others in columns.items()
    }
    workbook = Path(path).suffix.lower() in WORKBOOKS
    try:
        header = _best_header(_sheets(path) if workbook else _separations(path), headings, {*required, *renames}, path)
        return _table(header, path, ragged_is_fault=not workbook)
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


def _separations(path: str | Path) -> list[tuple[str, Iterator[Row]]]:
    lines = StringIO(read_text(path)).readlines()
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


def _best_header(
    readings: Iterable[tuple[str, Iterator[Row]]], headings: dict[str, list[str]], needed: set[str], path: str | Path
) -> _Header:
    headers = [header for place, rows in readings if (header := _header(rows, headings, place))]
    if not headers:
        raise InputError(f"{path}: no header in the first {HEADER_WITHIN} rows; expected: {', '.join(sorted(needed))}")
    complete = [header for header in headers if needed <= header.positions.keys()]
    best = max(complete or headers, key=lambda header: len(header.positions))
    if not complete:
        found = ", ".join(brief(name, 30) for name in best.names[:40] if name != "")
        missing = ", ".join(sorted(needed - best.positions.keys()))
        raise InputError(f"{path}: no column for {missing}; the header has {found}. Name it with --map FIELD=HEADING")
    if len(sheets := [header.place for header in complete if header.place]) > 1:
        raise InputError(f"{path}: sheets {', '.join(map(brief, sheets))} each hold such a table; save one alone")
    return best


def _header(rows: Iterator[Row], headings: dict[str, list[str]], place: str) -> _Header | None:
    top = list(islice(rows, HEADER_WITHIN))
    found = [_positions(cells, headings) for _, cells in top]
    at = max(range(len(top)), key=lambda row: len(found[row]), default=None)
    if at is None or not found[at]:
        return None

    def below() -> Iterator[Row]:
        yield from top[at + 1 :]
        yield from rows

    return _Header(found[at], top[at][1], below(), place)


def _positions(cells: Sequence[object], headings: dict[str, list[str]]) -> dict[str, int]:
    at = {code(cell): position for position, cell in reversed(list(enumerate(cells))) if isinstance(cell, str)}
    positions: dict[str, int] = {}
    for name, spellings in headings.items():
        free = (at[each] for each in spellings if each in at and at[each] not in positions.values())
        if (position := next(free, None)) is not None:
            positions[name] = position
    return positions


def _table(header: _Header, path: str | Path, *, ragged_is_fault: bool) -> Table:
    codes = [code(name) if isinstance(name, str) else "" for name in header.names]
    for position in header.positions.values():
        if codes.count(codes[position]) > 1:
            raise InputError(f"{path}: two columns are headed {brief(header.names[position])}; rename one")
    width, lines, rows = len(header.names), [], []
    for line, cells in header.rows:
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
