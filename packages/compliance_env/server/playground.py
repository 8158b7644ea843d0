"""A claim with its papers, the auditor's form, and the audit of a visitor's own claims."""

import re
from collections import Counter
from typing import get_args

from auditgym.episode import Action, Observation
from auditgym.files.columns import DateOrder
from auditgym.playground import layout
from auditgym.playground.layout import Badge, Block, Cell, Entries, Facts, Field, Grid, Group, Marker, Sheet, Text
from auditgym.playground.marks import Marked
from compliance_env.audit import Audit, Verdict
from compliance_env.facts import Decision
from compliance_env.rulebook.shelf import load_policy

COLUMNS = r" \| "
RULE_HEADING = re.compile(r"Rule \d+ \(.*\)")
TONES: dict[str | None, layout.Tone] = {"Approve": "good", "Reject": "bad", "Escalate": "warn", None: "plain"}
SAMPLE = """\
id,employee,level,date,category,amount,receipt,description
C-101,Meera Iyer,L3,2026-03-02,meals,420,yes,Lunch during the site visit
C-102,Meera Iyer,L3,2026-03-04,meals,1850,yes,Team dinner and two beers
C-103,Kabir Shah,L4,2026-03-05,flights,18400,yes,Business class to Pune
C-104,Anita Rao,L8,2026-03-06,meals,380,yes,Breakfast at the airport
C-105,Meera Iyer,L3,2026-03-02,meals,420,yes,Lunch during the site visit
"""


class CompliancePlayground(layout.Playground):
    title = "Expense claim audit"
    document = "claims"
    example_action = {"action_type": "SearchPolicy", "query": "meals"}  # noqa: RUF012
    pasted_ending = ".csv"
    audit_form = (
        Group(
            "Claims, as CSV, JSON or a workbook",
            [
                *layout.document_fields(SAMPLE.partition("\n")[0], ".csv", ".tsv", ".json", ".xlsx", ".xls", ".ods"),
                Field("level", "Grade, where none is given", hint="L3"),
                Field("date_order", "Dates such as 03/04", "menu", get_args(DateOrder)),
            ],
            {"submit": "Audit"},
        ),
    )

    def sheets(self, observation: Observation, marked: Marker) -> list[Sheet]:
        sheets = [_claim(observation, marked)]
        if documents := observation["documents"]:
            sheets += map(_attachment, marked(documents).split(r"\n\n(?=\[)"))
        if rules := observation["policy_rules"]:
            sheets.append(Sheet("Policy", _rules(marked(rules))))
        if history := observation["claim_history"]:
            sheets.append(Sheet("Earlier claims", [_history(marked(history))]))
        return sheets

    def form(self, observation: Observation) -> list[Group]:
        decision = [Field("decision", "Decision", "buttons", get_args(Decision)), Field("reason", "Reason", "lines")]
        if _is_report(observation):
            decision += [Field("rule_ids", "Broken rules", hint="4, 12"), Field("approved_amount", "Amount to pay")]
        return [
            Group("Search the policy", [Field("query", "Topic", hint="hotels, or general")], {"search": "Search"}),
            Group("Ask the employee", [Field("message", "Document wanted", hint="manager approval")], {"ask": "Ask"}),
            Group("Decide", decision, {"submit": "Resolve ticket"}),
        ]

    def actions(self, button: str, entries: Entries, observation: Observation) -> list[Action]:
        if button == "search":
            return [{"action_type": "SearchPolicy", "query": layout.needed(entries, "query", "a topic")}]
        if button == "ask":
            return [{"action_type": "RequestInformation", "message": layout.needed(entries, "message", "a document")}]
        action: Action = {
            "action_type": "ResolveTicket",
            "decision": layout.needed(entries, "decision", "a decision"),
            "reason": entries.get("reason", "No reason given."),
        }
        if _is_report(observation):
            action["rule_ids"] = re.findall(r"\d+", entries.get("rule_ids", ""))
            action["approved_amount"] = entries.get("approved_amount", "0")
        return [action]

    def reply(self, action: Action, observation: Observation, marked: Marker) -> list[Block]:
        return _rules(marked(observation["env_message"]))

    def sample(self) -> str:
        return SAMPLE

    def audit(self, button: str, entries: Entries, uploads: layout.Uploads) -> list[Sheet]:
        order = next((each for each in get_args(DateOrder) if each == entries.get("date_order")), None)
        audit = Audit(load_policy(self.domain.options.get("policy")), level=entries.get("level"), date_order=order)
        return layout.each_file(uploads, lambda file: [_verdicts(file.name, audit.file(file.path))])


def _is_report(observation: Observation) -> bool:
    return (observation["claim_details"] or "").startswith("Line ")


def _claim(observation: Observation, marked: Marker) -> Sheet:
    missing = observation["missing_document"]
    facts: list[tuple[Cell, Cell]] = [
        ("Employee", observation["employee_name"]),
        ("Role", f"{observation['employee_role']}, {observation['employee_level']}"),
        ("Amount", f"{observation['currency']} {observation['amount']:,.2f}"),
        ("Receipt", "Attached" if observation["has_receipt"] else "Missing"),
        *([("Not on file", layout.label(missing))] if missing else []),
    ]
    blocks: list[Block] = [Facts(facts), Text(marked(observation["description"]), "quoted")]
    for line in marked(observation["claim_details"]).split("\n") if observation["claim_details"] else ():
        cells = [cell.split(": ", 1) for cell in line.split(COLUMNS)]
        pairs = [(cell[0], cell[1]) for cell in cells if len(cell) == 2]
        blocks += [Text(cell[0], "rubric") for cell in cells if len(cell) == 1]
        blocks.append(Facts([pair for pair in pairs if pair[0].text != "Note"]))
        blocks += [Text(value, "quoted") for name, value in pairs if name.text == "Note"]
    title = f"Expense {'report' if _is_report(observation) else 'claim'} {observation['ticket_id']}"
    return Sheet(title, blocks, badge=Badge(f"Risk {observation['risk_score']:.2f}"))


def _attachment(paper: Marked) -> Sheet:
    title, *body = paper.split("\n", 1) if paper.text.startswith("[") else (Marked("Attachment"), paper)
    return Sheet(title.strip("[]").text, [Text(each, "typed") for each in body], "slip")


def _rules(text: Marked) -> list[Block]:
    """Rules under their headings; any other text as it is."""
    pieces = text.split(r"\n(?=Rule \d)|(?<=\))\n(?=- )")
    return [Text(each, "rubric" if RULE_HEADING.fullmatch(each.text) else "plain") for each in pieces]


def _history(history: Marked) -> Block:
    header, *rows = (line.split(COLUMNS) for line in history.split("\n"))
    return Grid(header, rows) if len(header) > 1 and ": " not in header[0].text else Text(history)


def _verdicts(name: str, verdicts: list[Verdict]) -> Sheet:
    counts = Counter(verdict["decision"] or "Undecided" for verdict in verdicts)
    rows: list[list[Cell]] = [
        [
            each["id"],
            Badge(each["decision"] or "Undecided", TONES[each["decision"]]),
            None if each["approved_amount"] is None else f"{each['approved_amount']:,.2f}",
            ", ".join(f"{n} {layout.label(rule)}" for n, rule in zip(each["rule_ids"], each["rules"], strict=True)),
            ", ".join(each["missing"]),
            ", ".join(each["assumed"]),
        ]
        for each in verdicts
    ]
    header = ("Claim", "Decision", "To pay", "Rules", "Missing", "Assumed")
    return Sheet(name, [Facts([(decision, str(count)) for decision, count in counts.items()]), Grid(header, rows)])
