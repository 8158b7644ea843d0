import pytest

CONTRACT = """MASTER SERVICES AGREEMENT

This Agreement is made between Harbor Foods Inc. ("Harbor") and Quill Systems Ltd ("Quill").

1. SERVICES

1.1 Quill shall provide the services described in each statement of work. Quill shall invoice monthly.

2. FEES

2.1 Payment. Harbor shall pay each invoice within sixty (60) days of receipt.

3. GENERAL

3.1 Law. This Agreement is governed by the laws of Singapore.

3.2 Records. Harbor may audit the records of Quill once a year.

3.3 If the documents conflict, this Agreement prevails over a Statement of Work.

Signed for and on behalf of each party.
"""


@pytest.fixture
def contract():
    return CONTRACT


@pytest.fixture
def word_file(tmp_path):
    """A Word file with automatic numbering, a table, and a tracked change from 60 days to 15."""
    from docx import Document
    from docx.oxml import parse_xml

    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    document = Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="{text}"/></w:lvl>'
        for level, text in enumerate(("%1.", "%1.%2"))
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {namespace} w:abstractNumId="90">{levels}</w:abstractNum>'))
    numbering.append(parse_xml(f'<w:num {namespace} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))

    def numbered(level, text):
        paragraph = document.add_paragraph(text)
        number = f'<w:numPr {namespace}><w:ilvl w:val="{level}"/><w:numId w:val="90"/></w:numPr>'
        paragraph._p.get_or_add_pPr().append(parse_xml(number))
        return paragraph

    numbered(0, "Services")
    numbered(1, "Supplier shall provide the Services.")
    numbered(0, "Fees")
    numbered(1, "Supplier shall invoice monthly.")
    payment = numbered(1, "Customer shall pay each invoice within ")
    change = f'{namespace} w:author="Counsel"'
    payment._p.append(parse_xml(f'<w:del {change} w:id="1"><w:r><w:delText>60</w:delText></w:r></w:del>'))
    payment._p.append(parse_xml(f'<w:ins {change} w:id="2"><w:r><w:t>15</w:t></w:r></w:ins>'))
    payment.add_run(" days.")
    row = document.add_table(1, 2).rows[0]
    row.cells[0].text, row.cells[1].text = "Governing law", "England and Wales"
    document.save(path := tmp_path / "marked-up.docx")
    return path
