"""Printing results. Text from documents and models stays text: no markup and no terminal codes."""

import re
import sys
from collections.abc import Iterable, Sequence

import orjson

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def plain(value: object) -> str:
    """A value on one line, with nothing in it that a terminal would obey."""
    return "-" if value is None else _CONTROL.sub(" ", str(value))


def warn(message: str) -> None:
    """One line on standard error."""
    print(plain(message), file=sys.stderr)


def print_json(value: object) -> None:
    """One line of JSON."""
    sys.stdout.write(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE).decode())


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns. The last is left ragged, so put long text there."""
    lines = [list(header), *([plain(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    widths[-1] = 0
    sys.stdout.writelines("  ".join(map(str.ljust, line, widths)).rstrip() + "\n" for line in lines)
