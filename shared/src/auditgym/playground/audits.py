"""Auditing a visitor's own documents, which are on disk only while a worker reads them."""

import re
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from auditgym.errors import InputError, brief
from auditgym.playground.layout import FILES, PASTED, Playground, Upload, as_named
from auditgym.playground.rendering import render
from auditgym.server import offload

MAX_FILES = 100
_ENDING = re.compile(r"\.[A-Za-z0-9]{1,8}\Z")
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')


class SentFile(BaseModel):
    field: str
    name: str = Field(max_length=255)
    base64: str


class Request(BaseModel):
    button: str
    entries: dict[str, Annotated[str, StringConstraints(min_length=1)]]
    files: list[SentFile] = Field(max_length=MAX_FILES)


async def answer(playground: Playground, request: Request) -> str:
    # The server owns the folder, so that it goes even if the worker is killed.
    with TemporaryDirectory(prefix="auditgym-upload-") as folder:
        return await offload(_audit, playground, request, Path(folder))


def _audit(playground: Playground, request: Request, folder: Path) -> str:
    documents = [(file.field, file.name, _decoded(file)) for file in request.files]
    if pasted := request.entries.get(PASTED):
        ending = ".json" if _JSON.match(pasted) else playground.pasted_ending
        documents.append((FILES, f"pasted{ending}", pasted.encode()))
    if not documents:
        raise InputError("there is nothing to audit yet: paste a document or choose a file")
    uploads: dict[str, list[Upload]] = {}
    for number, (field, name, data) in enumerate(documents):
        path = folder / f"{number:03}{''.join(_ENDING.findall(name))}"  # a visitor's name never becomes a path
        path.write_bytes(data)
        uploads.setdefault(field, []).append(Upload(name, path))
    try:
        sheets = playground.audit(request.button, request.entries, uploads)
    except InputError as error:
        raise InputError(as_named(error, uploads)) from None
    return render("findings.html", sheets=sheets, entries={})


def _decoded(file: SentFile) -> bytes:
    try:
        return b64decode(file.base64)
    except ValueError:
        raise InputError(f"{brief(file.name)} did not arrive whole; choose it again") from None
