import docx
import pytest
from fpdf import FPDF

from auditgym.errors import InputError
from auditgym.files import raw
from auditgym.files.documents import PAGE_BREAK, read_document


def write_pdf(path, *pages):
    pdf = FPDF()
    pdf.set_font("helvetica")
    for text in pages:
        pdf.add_page()
        pdf.cell(text=text)
    pdf.output(path)
    return path


def test_pdf_pages_stay_apart(tmp_path):
    assert read_document(write_pdf(tmp_path / "a.PDF", "one", "two")).split(PAGE_BREAK) == ["one", "two"]


def test_a_scan_is_called_so(tmp_path):
    with pytest.raises(InputError, match="no text layer"):
        read_document(write_pdf(tmp_path / "a.pdf", " "))


def test_a_word_table_keeps_its_rows(tmp_path):
    document = docx.Document()
    document.add_paragraph("Key terms")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Payment", "60 days"
    document.save(tmp_path / "a.docx")
    assert read_document(tmp_path / "a.docx").strip() == "Key terms\n\nPayment | 60 days"


@pytest.mark.parametrize(("name", "message"), [("a.pdf", "as a PDF"), ("a.docx", "Word file"), ("a.txt", "UTF-8")])
def test_a_damaged_file(tmp_path, name, message):
    (tmp_path / name).write_bytes(b"\xff\xfe not really")
    with pytest.raises(InputError, match=message):
        read_document(tmp_path / name)


def test_a_missing_or_oversized_file(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        read_document(tmp_path / "a.txt")
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(raw.MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 512 MiB"):
        read_document(tmp_path / "a.txt")
