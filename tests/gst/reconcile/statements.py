"""Small registers and GSTR-2B statements for the tests and the scripts beside them."""

import csv
from pathlib import Path

import orjson

from gst_env.law.gstin import gstin_for

BUYER = gstin_for("27", "AAACB1000B")
ASHA = gstin_for("27", "AAACA1111A")
ASHA_IN_GUJARAT = gstin_for("24", "AAACA1111A")
KIRAN = gstin_for("29", "AAACK2222K")
NAMES = {ASHA: "ASHA STEELS PRIVATE LIMITED", KIRAN: "KIRAN POLYMERS"}

HEADER = ("GSTIN", "Supplier", "Invoice No", "Invoice Date", "Taxable Value", "IGST", "CGST", "SGST")


def booked(number, day="05-07-2025", taxable=10000, igst=0, cgst=900, sgst=None, gstin=ASHA, supplier="Asha Steels"):
    return [gstin, supplier, number, day, taxable, igst, cgst, cgst if sgst is None else sgst]


def reported(number, day="05-07-2025", taxable=10000, igst=0, cgst=900, sgst=None, gstin=ASHA, section="b2b", **more):
    amounts = {"txval": taxable, "igst": igst, "cgst": cgst, "sgst": cgst if sgst is None else sgst, "cess": 0}
    note = section.startswith("cdnr")
    identity = {"ntnum": number, "typ": "C"} if note else {"inum": number, "typ": "R"}
    return section, gstin, {**identity, "dt": day, "rev": "N", "itcavl": "Y", **amounts, **more}


def write_statement(path, documents, period="072025", *, by_rate=False, buyer=BUYER):
    """`by_rate` writes the older shape, with the amounts under `items`."""
    sections = {}
    for section, gstin, document in documents:
        if by_rate:
            document = dict(document)
            document["items"] = [{key: document.pop(key) for key in ("txval", "igst", "cgst", "sgst", "cess")}]
        supplier = sections.setdefault(section, {}).setdefault(gstin, {"ctin": gstin, "trdnm": NAMES.get(gstin, gstin)})
        supplier.setdefault("nt" if section.startswith("cdnr") else "inv", []).append(document)
    docdata = {section: list(suppliers.values()) for section, suppliers in sections.items()}
    Path(path).write_bytes(orjson.dumps({"data": {"gstin": buyer, "rtnprd": period, "docdata": docdata}}))
    return path


def write_register(path, rows, header=HEADER):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path
