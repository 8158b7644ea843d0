"""Measure `gst-env audit` on a folder of sound invoices: python tests/gst/measure_reader.py FOLDER

The folder holds one CSV file of labels, with the columns of `COLUMNS` and `file`, and the invoices that it names.
Text files that it does not name are taken to be documents that are not tax invoices.
"""

import csv
import sys
from pathlib import Path

from gst_env.audit.files import audit_file

COLUMNS = {
    "supplier_gstin": "supplier_gstin",
    "invoice_number": "invoice_number",
    "invoice_date": "invoice_date",
    "place_of_supply": "place_of_supply",
    "taxable_value": "taxable_value",
    "cgst": "cgst_amount",
    "sgst": "sgst_amount",
    "igst": "igst_amount",
    "total": "total_invoice_value",
}


def labels_in(folder):
    (table,) = folder.glob("*.csv")
    with table.open(encoding="utf-8") as file:
        return {(folder / row["file"]).with_suffix(".txt"): row for row in csv.DictReader(file)}


def wrong_fields(result, labels):
    wrong = []
    for column, name in COLUMNS.items():
        read, label = result["fields"][name], labels[column] or None
        if read != (float(label) if label and isinstance(read, float) else label):
            wrong.append(f"{name} is {label}, read as {read}")
    return wrong


def main(folder):
    labelled = labels_in(folder)
    wrong, false, miscalled = [], [], []
    paths = sorted(folder.glob("*.txt"))
    for path in paths:
        result, *more = audit_file(path)
        if path in labelled:
            wrong += [f"{path.name}: {fault}" for fault in wrong_fields(result, labelled[path])]
        false += [f"{path.name}: {each['detail']}" for each in result["discrepancies"]]
        if more or result["is_tax_invoice"] != (path in labelled):
            miscalled.append(f"{path.name}: read as {1 + len(more)} {result['document_type']}")
    fields = len(labelled) * len(COLUMNS)
    print(*wrong, *false, *miscalled, sep="\n")
    print(f"{fields - len(wrong)} of {fields} fields right on {len(labelled)} invoices")
    print(f"{len(false)} false discrepancies; {len(paths) - len(miscalled)} of {len(paths)} documents rightly called")
    return int(bool(wrong or false or miscalled))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
