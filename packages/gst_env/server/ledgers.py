"""The playground's side of reconciliation: two tables to fill in, and the report on a visitor's own files."""

import re
from typing import get_args

from auditgym.episode import Action, Observation
from auditgym.errors import InputError
from auditgym.playground import layout
from auditgym.playground.layout import Badge, Cell, Entries, Facts, Field, Grid, Group, Marker, Sheet, Text, label
from auditgym.playground.marks import Marked
from auditgym.values import grouped, minor_units
from gst_env.reconcile.credit import Decision
from gst_env.reconcile.report import reconcile_files, record, summary

FORM = Group(
    "Reconcile",
    [
        Field(
            "how",
            "In the tables",
            "note",
            hint="Give each register row its GSTR-2B partner, if it has one, and a decision. "
            "Decide a GSTR-2B row only if it has no partner.",
        ),
        Field("total_credit", "Net credit to claim, in rupees"),
    ],
)
AUDIT_FORM = Group(
    "Or reconcile a purchase register",
    [
        Field("register", "Purchase register", "files", (".csv", ".tsv", ".xlsx", ".xls", ".ods")),
        Field("gstr2b", "GSTR-2B, as the portal's JSON", "files", (".json",)),
    ],
    {"reconcile": "Reconcile"},
)
ROW_NAME = re.compile(r"[BG][0-9]+")
OUTSIDE_QUOTES = r'(?=(?:[^"]*"[^"]*")*[^"]*$)'
SKIPPED_SHOWN = 20
TONES: dict[str, layout.Tone] = {"claim": "good", "defer": "warn", "refuse": "bad"}


def sheets(observation: Observation, marked: Marker) -> list[Sheet]:
    return [
        _table("Purchase register", marked(observation["purchase_register"]), paired=True),
        _table("GSTR-2B", marked(observation["gstr2b"]), paired=False),
    ]


def actions(entries: Entries) -> list[Action]:
    decided = [name for name in entries if ROW_NAME.fullmatch(name)]
    partners = {name: entries.get(f"{name}.partner") for name in decided if name.startswith("B")}
    decisions = [
        {"books": name, "gstr2b": partners[name], "decision": entries[name]}
        if name in partners
        else {"gstr2b": name, "decision": entries[name]}
        for name in decided
    ]
    total = entries.get("total_credit")
    return [{"action_type": "reconcile", "decisions": decisions, "total_credit": total}] if decisions or total else []


def audit(uploads: layout.Uploads) -> list[Sheet]:
    registers, statements = uploads.get("register", ()), uploads.get("gstr2b", ())
    if len(registers) != 1 or not statements:
        raise InputError("choose one purchase register, and one or more GSTR-2B files")
    report = reconcile_files(registers[0].path, [file.path for file in statements])
    rows: list[list[Cell]] = []
    for each in sorted(map(record, report.outcomes), key=lambda each: not each["notes"]):
        document = each["books"] or each["gstr2b"]
        decision = Badge(label(each["decision"]), TONES[each["decision"]])
        names = [document["supplier"] or document["gstin"], document["number"], label(each["status"])]
        rows.append([*names, decision, figure(each["credit"]), "; ".join(each["notes"])])
    notes = [*report.warnings, *(f"skipped {row.row}: {row.reason}" for row in report.skipped[:SKIPPED_SHOWN])]
    blocks: list[layout.Block] = [
        Facts([(label(name), figure(value)) for name, value in summary(report).items()]),
        *(Text(layout.as_named(note, uploads), "note") for note in notes),
        Grid(("Supplier", "Number", "Status", "Decision", "Credit", "Notes"), rows),
    ]
    return [Sheet(f"{registers[0].name} against GSTR-2B", blocks)]


def figure(value: object) -> str | None:
    """Results give money, and nothing else, as a float."""
    if isinstance(value, float):
        return grouped(minor_units(value) or 0)
    return None if value is None else str(value)


def _table(title: str, text: Marked, *, paired: bool) -> Sheet:
    lines = text.strip("\n").split("\n")
    top = next(at for at, line in enumerate(lines) if ROW_NAME.match(line.text)) - 1
    separator = re.escape(max("\t|;,", key=lines[top].text.count)) + OUTSIDE_QUOTES
    header, *rows = ([cell.strip('" ') for cell in line.split(separator)] for line in lines[top:])
    grid = Grid(
        [header[0], *["Partner"] * paired, "Decision", *header[1:]],
        [[name, *_fields(name.text, paired), *cells] for name, *cells in rows],
    )
    preamble = [Text(". ".join(line.text for line in lines[:top]), "note")] if top else []
    return Sheet(title, [*preamble, grid], "ledger", Badge(f"{len(rows)} rows"))


def _fields(row: str, paired: bool) -> list[Field]:
    partner = Field(f"{row}.partner", f"Partner of {row}")
    return [*[partner] * paired, Field(row, f"Decision on {row}", "menu", get_args(Decision))]
