"""A user's own invoices as tasks, from a table with a row of labels for each."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from auditgym.errors import InputError, brief, unknown
from auditgym.files.documents import read_document
from auditgym.files.tables import read_table
from auditgym.values import code, minor_units
from gst_env.invoice import Invoice, share
from gst_env.law.discrepancies import KINDS, NONE, ROUNDING, Discrepancy
from gst_env.law.gstin import state_of
from gst_env.law.rates import SLABS
from gst_env.law.states import state_code
from gst_env.law.supply import tax_type
from gst_env.tasks.cases import Case, stated_fields, tax_answers
from gst_env.tasks.fields import FIELDS, REQUIRED, computed, exactly
from gst_env.tasks.flags import flag_for
from gst_env.tasks.rationales import place_named

LABELS_FILE = "labels.csv"
SPLITS = ("train", "validation", "test")
ENDINGS = ("", ".txt", ".pdf")
LONGEST_TEXT = 200_000

_TEXTS = {
    "file": ("path", "filename", "invoice file"),
    "split": (),
    "supplier_gstin": ("gstin",),
    "invoice_number": ("invoice no",),
    "place_of_supply": ("pos",),
    "correct_tax_type": ("tax type",),
    "gst_rate": ("rate",),
    "discrepancy_type": ("discrepancy",),
    "line_item": ("line",),
    "evidence": (),
}
_AMOUNTS = {
    "taxable_value": ("taxable",),
    "cgst_amount": ("cgst",),
    "sgst_amount": ("sgst", "utgst"),
    "igst_amount": ("igst",),
    "total_invoice_value": ("stated_total_invoice_value", "total"),
    "expected_total_invoice_value": ("expected total",),
}
_KINDS = {code(kind): kind for kind in (*KINDS, NONE)}
_NEED_TWO_FIGURES = ("line_arithmetic", "subtotal_mismatch", "wrong_rate", "tax_amount", "words_mismatch")

Labels = dict[str, Any]


def read_labelled(source: str) -> dict[tuple[str, str], list[Case]]:
    """Cases by task and split. An invoice is in each task that its labels suffice for."""
    path = Path(source) / LABELS_FILE if Path(source).is_dir() else Path(source)
    table = read_table(path, {**_TEXTS, **_AMOUNTS, "invoice_date": ("date",)}, required=("file",))
    columns: dict[str, list[Any]] = {name: table.texts(name) for name in _TEXTS}
    columns |= {name: table.amounts(name) for name in _AMOUNTS}
    columns["invoice_date"] = table.days("invoice_date", usual="dmy")
    cases: dict[tuple[str, str], list[Case]] = defaultdict(list)
    for row, line in enumerate(table.lines):
        if problems := table.problems.get(row):
            raise InputError(f"{path}: {'; '.join(problems.values())}")
        labels = {name: column[row] for name, column in columns.items()}
        try:
            for task_id, case in _cases(_text(path.parent, labels["file"]), labels).items():
                for split in _splits(labels["split"]):
                    cases[task_id, split].append(case)
        except InputError as error:
            raise InputError(f"{path}:{line}: {error}") from None
    if not cases:
        raise InputError(f"{path}: no row labels any of {', '.join(REQUIRED['easy'])}")
    return dict(cases)


def _text(folder: Path, name: str | None) -> str:
    if name is None:
        raise InputError("the row names no file")
    paths = [folder / (name + ending) for ending in ENDINGS]
    text = read_document(next((each for each in paths if each.is_file()), paths[0]), layout=True)
    if len(text) > LONGEST_TEXT:
        raise InputError(f"{name} is longer than the limit of {LONGEST_TEXT:,} characters for one task")
    return text


def _splits(split: str | None) -> tuple[str, ...]:
    if split and split.lower() not in SPLITS:
        raise unknown("split", split, SPLITS)
    return (split.lower(),) if split else SPLITS


def _cases(text: str, labels: Labels) -> dict[str, Case]:
    gstin = _read(labels, "supplier_gstin")
    if gstin and not (gstin.isascii() and gstin.isalnum()):
        raise InputError(f"supplier_gstin must be letters and digits, not {brief(labels['supplier_gstin'])}")
    place = labels["place_of_supply"] and state_code(labels["place_of_supply"])
    if labels["place_of_supply"] and not place:
        raise InputError(f"place_of_supply {brief(labels['place_of_supply'])} is not a state's name or code")
    invoice = Invoice(
        supplier_gstin=gstin,
        number=labels["invoice_number"],
        day=labels["invoice_date"],
        place_of_supply=place,
        taxable=labels["taxable_value"],
        cgst=labels["cgst_amount"] or 0,
        sgst=labels["sgst_amount"] or 0,
        igst=labels["igst_amount"] or 0,
        total=labels["total_invoice_value"],
    )
    regime = _read(labels, "correct_tax_type") or tax_type(gstin and state_of(gstin), place)
    values = stated_fields(invoice) | {"correct_tax_type": regime}
    answers = {name: exactly(name, value) for name, value in values.items() if value is not None}
    if (rate := _read(labels, "gst_rate") or _implied_rate(invoice)) is not None:
        answers |= tax_answers(rate, invoice.taxable, regime, invoice.tax)
    flag = None
    if labels["discrepancy_type"]:
        found, expected = _discrepancy(labels, invoice)
        answers["expected_total_invoice_value"] = computed(expected, expected)
        flag = flag_for(found, invoice, expected)
    known = {task_id: {name: answers[name] for name in names if name in answers} for task_id, names in REQUIRED.items()}
    enough = {"easy": bool(known["easy"]), "medium": len(known["medium"]) == len(REQUIRED["medium"]), "hard": flag}
    return {task: Case(text, known[task], flag if task == "hard" else None) for task in REQUIRED if enough[task]}


def _read(labels: Labels, name: str) -> Any:
    reading = labels[name] and FIELDS[name].read(labels[name])
    if labels[name] and reading is None:
        raise InputError(f"{name} must be {FIELDS[name].expects}, not {brief(labels[name])}")
    return reading


def _implied_rate(invoice: Invoice) -> int | None:
    if not invoice.tax or not invoice.taxable:
        return None
    misses = {slab: abs(share(invoice.taxable, slab) - invoice.tax) for slab in SLABS}
    slab = min(misses, key=misses.__getitem__)
    return slab if misses[slab] <= ROUNDING else None


def _discrepancy(labels: Labels, invoice: Invoice) -> tuple[Discrepancy, int]:
    """The labelled discrepancy and the expected total."""
    kind = _KINDS.get(code(labels["discrepancy_type"]))
    if kind is None:
        raise unknown("discrepancy_type", labels["discrepancy_type"], _KINDS.values())
    if invoice.total is None or invoice.taxable is None:
        raise InputError("a row with a discrepancy_type needs taxable_value and total_invoice_value")
    if kind == "invalid_gstin" and not invoice.supplier_gstin:
        raise InputError("invalid_gstin needs supplier_gstin, as printed")
    if kind in ("wrong_tax_type", "tax_under_reverse_charge", "unequal_halves") and not invoice.tax:
        raise InputError(f"{kind} needs cgst_amount, sgst_amount and igst_amount, as printed")
    expected = labels["expected_total_invoice_value"]
    if expected is None:
        if kind not in (NONE, "missing_field", "invalid_gstin", "wrong_tax_type", "words_mismatch"):
            raise InputError(f"{kind} needs expected_total_invoice_value")
        expected = invoice.total
    figures = {
        "total_mismatch": [invoice.total, expected],
        "unequal_halves": [invoice.cgst, invoice.sgst],
    }.get(kind, [invoice.tax, invoice.tax])
    if kind in _NEED_TWO_FIGURES:
        figures = [minor_units(each.strip(",;%")) for each in (labels["evidence"] or "").split()]
        if len(figures) != 2 or None in figures:
            raise InputError(f"{kind} needs `evidence`: the printed figure, a space, and the right one")
    stated, due = (each or 0 for each in figures)
    shown = " against ".join(dict.fromkeys(FIELDS["taxable_value"].spell(each) for each in (stated, due)))
    detail = "a mandatory field is absent" if kind == "missing_field" else f"the invoice shows {shown}"
    return Discrepancy(kind, place_named(labels["line_item"]), detail, stated, due), expected
