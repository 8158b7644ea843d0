"""Bytes, text and JSON from a file, within limits."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import orjson

from auditgym.errors import InputError

MAX_BYTES = 512 * 2**20
MAX_UNPACKED_BYTES = 2 * 2**30


def read_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            too_large = Path(path).stat().st_size > MAX_BYTES
            data = b"" if too_large else b"".join(_chunks(file))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if too_large or len(data) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB; split it")
    return data


def _chunks(file: Any) -> Iterator[bytes]:
    """A pipe has no size to ask for, so the limit also applies while reading."""
    size = 0
    while size <= MAX_BYTES and (chunk := file.read(2**22)):
        size += len(chunk)
        yield chunk


def decode(data: bytes, name: str | Path) -> str:
    """UTF-8 text with plain newlines."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{name}: not UTF-8 text (byte {error.start}); save it as UTF-8") from None
    if "\0" in text:
        raise InputError(f"{name}: not UTF-8 text (it holds NUL bytes); save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: str | Path) -> str:
    return decode(read_bytes(path), path)


def read_json(path: str | Path) -> Any:
    try:
        return orjson.loads(read_text(path))
    except orjson.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}:{error.colno}: not valid JSON: {error.msg}") from None


@contextmanager
def reading(name: str | Path, kind: str) -> Iterator[None]:
    """Parsers of binary formats raise all sorts on a damaged file; to the user they are one fault."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(f"{name}: cannot be read as {kind}: {error}") from error


def check_unpacked_size(data: bytes, name: str | Path) -> None:
    """Workbooks and Word files are zip archives, which can unpack to thousands of times their size."""
    if zipfile.is_zipfile(BytesIO(data)):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(f"{name}: unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GiB")
