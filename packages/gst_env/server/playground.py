"""An invoice as printed, the form for its fields and flag, and the audit of a visitor's own invoices."""

from typing import Any

from auditgym.episode import Action, Observation
from auditgym.playground import layout
from auditgym.playground.layout import Badge, Block, Entries, Facts, Field, Grid, Group, Marker, Sheet, Text, label
from gst_env.audit.command import remarks_on, verdict
from gst_env.audit.files import audit_file
from gst_env.server import ledgers

SUBMIT = Group("", [], {"save": "Save", "submit": "Submit"})
FLAG = ("discrepancy_type", "line_item", "rationale")
RATE_HEADER = ("HSN", "From", "To", "GST %", "Other items %", "Cess %", "Goods or service")
SAMPLE = """\
TAX INVOICE
Sahyadri Office Systems, Pune, Maharashtra
GSTIN: 27AFDPE4853E1ZP
Invoice No: SOS/25-26/0412
Invoice Date: 14-10-2025
Bill to: Marina Textiles, Chennai
GSTIN: 33AEFPT5344J1ZA
Place of Supply: 33-Tamil Nadu
No  Description      HSN       Qty  Rate       Amount
1   Laptop 14 inch   84713010  2    50,000.00  1,00,000.00
Taxable Value  1,00,000.00
CGST @ 9%      9,000.00
SGST @ 9%      9,000.00
Grand Total    1,18,000.00
"""


class GstPlayground(layout.Playground):
    title = "GST invoice audit"
    document = "invoice"
    example_action = {"action_type": "lookup_rate", "hsn": "8471"}  # noqa: RUF012
    audit_form = (
        Group(
            "Invoices, as text, PDF or e-invoice JSON",
            layout.document_fields("TAX INVOICE...", ".txt", ".pdf", ".docx", ".json"),
            {"submit": "Audit"},
        ),
        ledgers.AUDIT_FORM,
    )

    def sheets(self, observation: Observation, marked: Marker) -> list[Sheet]:
        if observation["purchase_register"]:
            return ledgers.sheets(observation, marked)
        return [Sheet("Invoice, as scanned", [Text(marked(observation["invoice_text"]), "typed")])]

    def form(self, observation: Observation) -> list[Group]:
        if observation["purchase_register"]:
            return [ledgers.FORM, SUBMIT]
        groups = [Group("Read the invoice", [_field(name) for name in observation["required_fields"]])]
        if observation["task_id"] != "easy":
            groups.append(Group("Find a rate", [Field("hsn", "HSN or SAC code", hint="8471")], {"rate": "Look up"}))
        if kinds := observation["discrepancy_types"]:
            flag = [
                Field("discrepancy_type", "Discrepancy", "menu", list(kinds)),
                Field("line_item", "Where", hint="a line's number, or invoice"),
                Field("rationale", "Evidence", "lines", hint="the printed figure and the right one"),
            ]
            meanings = [Field(f"about.{kind}", label(kind), "note", hint=meaning) for kind, meaning in kinds.items()]
            groups.append(Group("Flag what is wrong", [*flag, Field("about", "What they mean", "tick", more=meanings)]))
        return [*groups, SUBMIT]

    def actions(self, button: str, entries: Entries, observation: Observation) -> list[Action]:
        if button == "rate":
            return [{"action_type": "lookup_rate", "hsn": layout.needed(entries, "hsn", "an HSN or SAC code")}]
        actions = ledgers.actions(entries) if observation["purchase_register"] else _answers(entries, observation)
        if button == "submit":
            if "discrepancy_type" in entries:
                flag = {name: entries[name] for name in FLAG if name in entries}
                actions.append({"action_type": "flag_discrepancy", "rationale": "None given.", **flag})
            actions.append({"action_type": "submit"})
        return actions

    def reply(self, action: Action, observation: Observation, marked: Marker) -> list[Block]:
        rates = observation["rates"] if action.get("action_type") == "lookup_rate" else None
        rows = [
            [code["hsn"], *_rate_cells(rate), code["description"]] for code in rates or () for rate in code["rates"]
        ]
        return [Grid(RATE_HEADER, rows) if rows else Text(observation["feedback"] or "")]

    def sample(self) -> str:
        return SAMPLE

    def audit(self, button: str, entries: Entries, uploads: layout.Uploads) -> list[Sheet]:
        if button in ledgers.AUDIT_FORM.buttons:
            return ledgers.audit(uploads)
        return layout.each_file(uploads, lambda file: [_findings(file.name, each) for each in audit_file(file.path)])


def _field(name: str) -> Field:
    if name == "correct_tax_type":
        return Field(name, label(name), "menu", ("CGST_SGST", "IGST"))
    return Field(name, label(name))


def _answers(entries: Entries, observation: Observation) -> list[Action]:
    fields = {name: entries[name] for name in observation["required_fields"] if name in entries}
    return [{"action_type": "set_fields", "fields": fields}] if fields else []


def _rate_cells(rate: dict[str, Any]) -> tuple[str, ...]:
    others = ", ".join(f"{each:g}" for each in rate["rates_of_other_items"])
    return rate["from"], rate["to"], f"{rate['gst_rate']:g}", others, f"{rate['cess_rate']:g}"


def _findings(name: str, result: dict[str, Any]) -> Sheet:
    fields = [(label(field), ledgers.figure(value)) for field, value in result["fields"].items()]
    said = verdict(result)
    tone: layout.Tone = "bad" if result["discrepancies"] else "good" if said == "nothing found" else "warn"
    title = f"{name}, page {result['page']}" if (result["page"] or 1) > 1 else name
    return Sheet(
        title,
        [Facts(fields), *(Text(each, "quoted") for each in remarks_on(result))],
        badge=Badge(label(said), tone),
    )
