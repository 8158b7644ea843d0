"""PDFs as billing programs draw them: cell by cell, in a proportional font."""

import re

from fpdf import FPDF

CELL = re.compile(r"\S+(?: \S+)*")
COLUMN_WIDTH, ROW_HEIGHT = 1.75, 3.6  # millimetres


def write_pdf(path, pages):
    pdf = FPDF(orientation="landscape", format=(420, 420))
    pdf.set_font("helvetica", size=7)
    for text in pages:
        pdf.add_page()
        for row, line in enumerate(text.replace("₹", "Rs.").encode("latin-1", "replace").decode("latin-1").split("\n")):
            for cell in CELL.finditer(line):
                pdf.text(8 + cell.start() * COLUMN_WIDTH, 10 + row * ROW_HEIGHT, cell[0])
    pdf.output(path)
    return path
