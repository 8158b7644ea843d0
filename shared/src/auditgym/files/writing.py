"""Writing a file whole or not at all."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from auditgym.errors import InputError


@contextmanager
def writing(path: Path | None) -> Iterator[BinaryIO]:
    """Standard output, or a file that takes the place of `path` only if the block ends without an error."""
    if path is None:
        yield sys.stdout.buffer
    elif path.exists() and not path.is_file():
        with path.open("wb") as stream:  # a pipe or a device must not be replaced
            yield stream
    else:
        target = path.resolve()
        draft = target.with_name(f".{token_hex(8)}.part")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            file = draft.open("xb")
        except OSError as error:
            raise InputError(f"{path}: cannot be written: {error.strerror}") from None
        try:
            with file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
