import re
from datetime import date

import pytest
import xlsxwriter

from auditgym.errors import InputError
from auditgym.files.tables import read_table

COLUMNS = {"number": ["Invoice No."], "date": ["Invoice Date"], "amount": ["Total"], "note": []}
CLEAN = (["A1", "A2"], [date(2026, 4, 3), date(2026, 4, 25)], [123450, 700])


def table(tmp_path, text, **options):
    path = tmp_path / "register.csv"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_table(path, COLUMNS, ["number", "amount"], **options)


def values(found):
    return found.texts("number"), found.days("date"), found.amounts("amount")


@pytest.mark.parametrize(
    "text",
    [
        "number,date,amount\nA1,2026-04-03,1234.50\nA2,2026-04-25,7\n",
        '\ufeffINVOICE NO,invoice_date,Total\r\nA1,03/04/2026,"1,234.50"\r\nA2,25/04/2026,₹7.00',
        "Register; April\n\nInvoice No.;Date;Total\n;;\nA1;03.04.2026;1.234,50\n\nA2;25.04.2026;7,00\n",
        "Total\tDate\tNumber\n1234.5\t04/03/2026\t A1 \nTotal\tDate\tNumber\n7\t04/25/2026\tA2\n",
        '"note","number","date","amount"\n"two;\nlines","A1","3 Apr 2026","1234.5"\n"","A2","25 Apr 2026","7"\n',
        "Invoice,,Total (Rs.)\nNumber,Date,\nA1,3 Apr 2026,1234.5\nA2,25 Apr 2026,7\n",
        'number, date, amount,\nA1, "Apr 3, 2026", 1234.50,\nA2, 46137, 7,\n',
    ],
)
def test_a_file_as_people_save_it(tmp_path, text):
    assert values(table(tmp_path, text)) == CLEAN


def test_a_workbook_with_a_cover_sheet_and_a_title(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "r.xlsx", {"default_date_format": "dd/mm/yy"}) as book:
        book.add_worksheet().write_row(0, 0, ["Date", "prepared for the audit"])
        sheet = book.add_worksheet()
        rows = [["Register"], ["Number", "Date", "Total"], ["A1", CLEAN[1][0], 1234.5], ["A2", CLEAN[1][1], 7]]
        for at, row in enumerate(rows):
            sheet.write_row(at + 1, 1, row)
    found = read_table(tmp_path / "r.xlsx", COLUMNS, ["number", "amount"])
    assert (values(found), found.lines) == (CLEAN, [4, 5])


def test_a_column_map_wins_over_a_known_heading(tmp_path):
    found = table(tmp_path, "number,amount,Net\nA1,5,4\n", renames={"amount": "net"})
    assert (found.amounts("amount"), found.texts("note")) == ([400], [None])


def test_a_family_of_columns_in_text_already_read():
    text = "Number,Total in Rs,CGST 9%,CGST 2.5%\nA1,5,1,2\n"
    found = read_table("page", COLUMNS, ["amount"], families={"cgst": re.compile(r"cgst\d+percent")}, text=text)
    assert [found.amounts(name) for name in ("amount", "cgst:CGST 9%", "cgst:CGST 2.5%")] == [[500], [100], [200]]


def test_a_percentage_column_is_not_taken_for_the_amount(tmp_path):
    assert table(tmp_path, "number,Total %,Total\nA1,9,5\n").amounts("amount") == [500]


def test_an_unreadable_cell_is_none_with_its_reason(tmp_path):
    found = table(tmp_path, "number,amount\nA1,lots\nA2,\nA3,5\n")
    assert found.amounts("amount") == [None, None, 500]
    assert found.problems == {0: {"amount": "line 2: 'lots' is not an amount"}}


def test_dates_that_do_not_show_their_order(tmp_path):
    found = table(tmp_path, "number,date,amount\nA1,03/04/2026,5\n")
    with pytest.raises(InputError, match=r"register.csv:2: '03/04/2026'.*--date-order"):
        found.days("date")
    assert found.days("date", "mdy") == [date(2026, 3, 4)]
    assert found.days("date", usual="dmy") == [date(2026, 4, 3)]


def test_a_point_before_three_digits(tmp_path):
    assert table(tmp_path, "number;amount\nA1;1.234\nA2;7,50\n").amounts("amount") == [123400, 750]
    with pytest.raises(InputError, match="decimal point or a thousands separator"):
        table(tmp_path, "number;amount\nA1;1.234\n").amounts("amount")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        ("number,price\nA1,5\n", "no column for amount; the header has 'number', 'price'"),
        ("number,amount\nA1,1,234.50\n", ":2: more cells than headings"),
        ("number,amount,Amount\nA1,1,2\n", "two columns are headed"),
        ('number,amount\n"A1,5\nA2,6\n', ":2: a quotation mark opens here"),
        ("number,amount\n".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        table(tmp_path, text)
