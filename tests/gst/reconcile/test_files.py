import json
import zipfile
from datetime import date
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

from tests.gst.reconcile.statements import ASHA, BUYER, HEADER, booked, reported, write_register, write_statement

REGISTERS = {
    "tally": f"""Bharat Works
Purchase Register
1-Jul-25 to 31-Jul-25
Date,Particulars,Voucher Type,Voucher No.,Supplier Invoice No.,Supplier Invoice Date,GSTIN/UIN,Gross Total,\
Purchase @ 18%,Purchase @ 5%,Input CGST 9%,Input SGST 9%,CGST @ 2.5%,SGST @ 2.5%,Round Off
8-Jul-25,Asha Steels,Purchase,71,AS-41,5-Jul-25,{ASHA},13900.00 Cr,10000.00 Dr,2000.00 Dr,900.00 Dr,900.00 Dr,\
50.00 Dr,50.00 Dr,
9-Jul-25,Asha Steels,Debit Note,3,CN-2,6-Jul-25,{ASHA},1180.00 Dr,1000.00 Cr,,90.00 Cr,90.00 Cr,,,
,Grand Total,,,,,,12720.00 Cr,9000.00 Dr,2000.00 Dr,810.00 Dr,810.00 Dr,50.00 Dr,50.00 Dr,
""",
    "zoho": f"""Bill Date,Bill ID,Vendor Name,Bill Number,Bill Status,GST Identification Number (GSTIN),SubTotal,\
Item Total,CGST Rate %,CGST,SGST Rate %,SGST,IGST,Tax Amount,Reference Number
2025-07-05,901,Asha Steels,AS-41,Open,{ASHA},12000,10000,9,900,9,900,,1800,PO-1
2025-07-05,901,Asha Steels,AS-41,Open,{ASHA},12000,2000,2.5,50,2.5,50,,100,PO-1
2025-07-05,902,Asha Steels,AS-40,Void,{ASHA},500,500,9,45,9,45,,90,PO-2
2025-07-06,903,Asha Steels,CN-2,Open,{ASHA},-1000,-1000,9,-90,9,-90,,-180,
""",
    "busy, with merged cells and a total without a label": f"""Date;Vch/Bill No;Party Name;GSTIN;Type;Taxable Amt.;\
CGST %;CGST;SGST %;SGST
05/07/2025;AS-41;Asha Steels;{ASHA.lower()};Purchase;10,000.00;9;900.00;9;900.00
;;;;;2,000.00;2.5;50.00;2.5;50.00
06/07/2025;CN-2;Asha Steels;{ASHA};Purchase Return;1,000.00;9;90.00;9;90.00
;;;;;13,000.00;;1,040.00;;1,040.00
""",
    "sap": f"""Document Number\tDocument Type\tPosting Date\tDocument Date\tReference\tVendor\tVendor Name\t\
Tax Number 3\tBase Amount\tCGST Amt\tSGST Amt
5100000071\tRE\t08.07.2025\t05.07.2025\tAS-41\t100234\tAsha Steels\t{ASHA}\t12,000.00\t950.00\t950.00
1700000003\tKG\t09.07.2025\t06.07.2025\tCN-2\t100234\tAsha Steels\t{ASHA}\t1,000.00-\t90.00-\t90.00-
""",
    "by hand, with no GSTIN and the tax in one column": """Sr,Party,Bill No.,Date,Basic (Rs.),GST
1,asha steels pvt. ltd.,AS-41,5.7.25,"₹12,000",1900
2,asha steels pvt. ltd.,CN-2,6.7.25,(1000),(180)
,,Total,,11000,1720
""",
}
STATEMENT = [reported("AS-41", taxable=12000, cgst=950), reported("CN-2", "06-07-2025", 1000, cgst=90, section="cdnr")]


def figures(found):
    return [
        (each["status"], *map(each["books"].get, ("number", "date", "taxable_value", "tax")))
        for each in found["documents"]
    ]


EXPECTED = [("matched", "AS-41", "2025-07-05", 12000, 1900), ("matched", "CN-2", "2025-07-06", -1000, -180)]


@pytest.mark.parametrize("by_rate", [False, True])
@pytest.mark.parametrize("name", REGISTERS)
def test_registers_as_accounting_software_writes_them(report, name, by_rate):
    Path("books.csv").write_text(REGISTERS[name], encoding="utf-8")
    write_statement("2b.json", STATEMENT, by_rate=by_rate)
    found = report()
    assert figures(found) == EXPECTED
    assert (found["summary"]["credit_to_claim"], found["summary"]["cgst_to_claim"]) == (1720, 860)
    assert len(found["skipped"]) == (name != "sap")


def test_a_workbook_with_a_title_real_dates_and_a_header_of_two_rows(report):
    with Workbook("books.xlsx", {"default_date_format": "d-mmm-yy"}) as book:
        sheet = book.add_worksheet()
        rows = [
            ["Purchases, July"],
            ["GSTIN of supplier", "Invoice No", "Invoice Date", "Taxable Value (₹)", "Tax Amount"],
            ["", "", "", "", "Central Tax(₹)", "State/UT Tax(₹)"],
            [ASHA, "AS-41", date(2025, 7, 5), 12000, 950, 950],
            [ASHA, "CN-2", date(2025, 7, 6), -1000, -90, -90],
        ]
        for line, row in enumerate(rows):
            sheet.write_row(line, 0, row)
    write_statement("2b.json", STATEMENT)
    assert figures(report(register="books.xlsx")) == EXPECTED


def test_an_unreadable_value_is_null_with_its_reason(reconciled):
    first, second = reconciled(
        [booked("1", "31-02-2025", "ten"), booked("")], [reported("1"), reported("2", igst="x")]
    )[:2]
    assert (first["books"]["date"], first["books"]["taxable_value"]) == (None, None)
    assert first["books"]["problems"] == {
        "bill_date": "line 2: '31-02-2025' is not a date",
        "taxable_value": "line 2: 'ten' is not an amount",
    }
    assert (second["status"], second["books"]["problems"]) == (
        "only_in_books",
        {"bill_number": "the invoice number is missing"},
    )


def test_a_supplier_named_total_is_no_total(reconciled):
    assert reconciled([booked("1", supplier="Total Oil")], [reported("1")])[0]["status"] == "matched"


def test_columns_and_date_order_can_be_named(reconciled):
    header = (*HEADER[:2], "Their ref", *HEADER[3:])
    flags = ("--map", "bill_number=Their ref", "--date-order", "mdy")
    (found,) = reconciled([booked("1", "07/05/2025")], [reported("1")], *flags, header=header)
    assert (found["status"], found["differences"]) == ("matched", [])


def test_every_section_of_the_statement_is_accounted_for(report):
    def supplier(key, **document):
        return [{"ctin": ASHA, key: [document]}]

    bill = {"boenum": "77", "boedt": "03-07-2025", "txval": 1000, "igst": 180, "cess": 0, "isamd": "N"}
    invoice = {"dt": "05-07-2025", "txval": 100, "igst": 18}
    distributed = {"doctyp": "ISDC", "docnum": "D1", "docdt": "04-07-2025", "cgst": 5, "sgst": 5, "itcelg": "Y"}
    docdata = {
        "impg": [bill, bill | {"isamd": "Y", "igst": 200}],
        "impgsez": supplier("boe", **bill),
        "isd": supplier("doclist", **distributed),
        "isda": supplier("doclist", **distributed | {"odocnum": "D1", "odocdt": "04-07-2025", "cgst": 6, "sgst": 6}),
        "ecom": supplier("inv", inum="E1", **invoice | {"igst": "much"}),
        "cdnra": supplier("nt", ntnum="N2", typ="D", ontnum="N1", ontdt="01-06-2025", **invoice),
        "itcrev": [{"b2b": supplier("inv", inum="R1", **invoice)}],
        "b2b": [7],
        "future": [{}],
    }
    rejected = {"b2b": supplier("inv", inum="X1", **invoice)}
    data = {"gstin": BUYER, "rtnprd": "072025", "docdata": docdata, "docRejdata": rejected}
    Path("2b.json").write_text(json.dumps({"data": data}))
    write_register("books.csv", [booked("77", "03-07-2025", 1000, 200, 0, gstin="", supplier="Overseas GmbH")])
    found = report()
    assert sorted((each["gstr2b"]["section"], each["reason"], each["credit"]) for each in found["documents"]) == [
        ("b2b", "rejected", 0),
        ("cdnra", "not_booked", 0),
        ("ecom", "unreadable", 0),
        ("impg", "agreed", 200),
        ("impg", "superseded", 0),
        ("impgsez", "not_booked", 0),
        ("isd", "superseded", 0),
        ("isda", "credit_note", -12),
    ]
    assert [each["row"] for each in found["skipped"]] == ["2b.json:itcrev:b2b:1", "2b.json:b2b:1", "2b.json:future"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("2b.json", "[]", "not the portal's GSTR-2B"),
        ("2b.json", '{"gstin": "x", "fp": "072025", "b2b": []}', "GSTR-2A"),
        ("2b.json", '{"data": {"docdata": [1]}}', "named sections"),
        ("2b.json", '{"data": ', "not valid JSON"),
        ("books.csv", "GSTIN,Date,IGST\n", "no column for bill_number"),
        ("books.csv", "GSTIN,Invoice No,Date\n", "no column for the tax"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(command, name, content, message):
    write_register("books.csv", [booked("1")])
    write_statement("2b.json", [reported("1")])
    Path(name).write_text(content)
    status, output, errors = command()
    assert (status, output) == (2, "")
    assert message in errors


def test_the_table_shows_each_document_and_no_terminal_code(command):
    write_register("books.csv", [booked("1"), booked("2\x1b[2J", taxable=1_000_000, cgst=90_000)])
    write_statement("2b.json", [reported("1")])
    status, output, _ = command()
    assert status == 0
    assert output.splitlines()[1].split()[-3:] == ["matched", "claim", "1,800.00"]
    assert "credit deferred  1,80,000.00" in output
    assert "\x1b" not in output


def test_text_in_the_workbook_stays_text(command):
    texts = ["=1+1", "{=A1}", "+SUM(A1)", "http://example.invalid/", "<r></r></is><f>1+1</f><is><r></r>"]
    write_register("books.csv", [booked(str(at), supplier=text) for at, text in enumerate(texts)])
    write_statement("2b.json", [reported("0")])
    assert command("--out", "report.xlsx")[0] == 0
    book = CalamineWorkbook.from_path("report.xlsx")
    agreed, others = (
        book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in ("Agreed", "To review")
    )
    assert agreed[1:] == [[texts[0], ASHA, "0", date(2025, 7, 5), "2", 10000, 1800, "2025-07"]]
    assert [(*row[:3], row[3].strip()) for row in others[1:]] == [
        ("only_in_books", "defer", 0, text) for text in texts[1:]
    ]
    with zipfile.ZipFile("report.xlsx") as archive:
        parts = b"".join(archive.read(name) for name in archive.namelist() if "sheets/" in name or "Strings" in name)
    assert b"<f>" not in parts
    assert b"<f " not in parts
    assert b"<hyperlink" not in parts


def test_the_report_never_overwrites_the_register(command):
    Path("books.xlsx").write_bytes(b"the only copy")
    status, _, errors = command("--out", "./books.xlsx", register="books.xlsx")
    assert (status, Path("books.xlsx").read_bytes()) == (2, b"the only copy")
    assert "overwrite" in errors


def test_the_voucher_number_stands_in_with_a_warning(report):
    write_register("books.csv", [booked("1")], (*HEADER[:2], "Vch No.", *HEADER[3:]))
    write_statement("2b.json", [reported("1")])
    found = report()
    assert found["summary"]["matched"] == 1
    assert "voucher number" in found["warnings"][0]


def test_a_note_goes_by_its_own_number_and_a_purchase_on_credit_is_no_note(reconciled):
    rows = [[*booked("1"), "", "Credit", "18%"], [*booked("1", taxable=-1000, cgst=-90), "CN-2", "", "18%"]]
    documents = [reported("1"), reported("CN-2", taxable=1000, cgst=90, section="cdnr")]
    found = reconciled(rows, documents, header=(*HEADER, "Credit Note No", "Type", "GST"))
    assert [(each["credit"], each["differences"], each["books"]["problems"]) for each in found] == [
        (1800, [], {}),
        (-180, [], {}),
    ]
