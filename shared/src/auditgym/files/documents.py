"""The text of a document: plain text, Markdown, DOCX, or a PDF with a text layer."""

import logging
from io import BytesIO
from pathlib import Path

from auditgym.errors import InputError
from auditgym.files.raw import check_unpacked_size, decode, read_bytes, reading

PAGE_BREAK = "\f"
MAX_PAGES = 5_000


def read_document(path: str | Path, *, layout: bool = False) -> str:
    return document_text(read_bytes(path), str(path), layout=layout)


def document_text(data: bytes, name: str, *, layout: bool = False) -> str:
    """The text, by the name's ending. PDF pages are joined by `PAGE_BREAK`; `layout` keeps their columns in place."""
    ending = Path(name).suffix.lower()
    if ending == ".pdf":
        with reading(name, "a PDF"):
            return _pdf_text(data, name, layout)
    if ending == ".docx":
        with reading(name, "a Word file"):
            return _docx_text(data, name)
    return decode(data, name)


def _pdf_text(data: bytes, name: str, layout: bool) -> str:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    pages = PdfReader(BytesIO(data)).pages
    if len(pages) > MAX_PAGES:
        raise InputError(f"{name}: more than the limit of {MAX_PAGES} pages; split it")
    text = PAGE_BREAK.join(page.extract_text(extraction_mode="layout" if layout else "plain") for page in pages)
    if not text.strip():
        raise InputError(f"{name}: this PDF has no text layer; run OCR on it first")
    return text


def _docx_text(data: bytes, name: str) -> str:
    """With tracked changes accepted, and a table's row on one line."""
    from docx2python import docx2python

    check_unpacked_size(data, name)
    with docx2python(BytesIO(data), duplicate_merged_cells=False) as document:
        rows = [row for table in (*document.body, *document.footnotes) for row in table]
        return "\n\n".join(
            "\n\n".join(row[0]) if len(row) == 1 else " | ".join(" ".join(cell) for cell in row) for row in rows
        )
