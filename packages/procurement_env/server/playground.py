"""A contract as pages, a checklist with quotations and redlines, and the audit of a visitor's own contract."""

import re
from collections import Counter
from typing import Any, get_args

from auditgym.episode import Action, Observation
from auditgym.files.documents import read_document
from auditgym.playground import layout
from auditgym.playground.layout import Badge, Block, Cell, Entries, Facts, Field, Grid, Group, Marker, Sheet, Text
from auditgym.playground.marks import Marked, mark
from auditgym.session import Session
from procurement_env.audit.review import RuleResult, audit_texts
from procurement_env.domain import ProcurementDomain
from procurement_env.policy.lines import read_rule_lines
from procurement_env.policy.rules import Rule, Severity
from procurement_env.policy.terms import COMPANIONS, TERMS
from procurement_env.reader.layout import Source

HEADING = re.compile(r"(?!Page \d)[^\n]{0,70}[^\n.:;,]")
REDLINED_TASKS = ("hard", "expert")
SHOWN_CHARACTERS = 500_000
TONES: dict[str, layout.Tone] = {
    "violated": "bad",
    "undetermined": "warn",
    "compliant": "good",
    "not_applicable": "plain",
}


class ProcurementPlayground(layout.Playground):
    domain: ProcurementDomain
    title = "Contract review"
    document = "contract"
    example_action = {"identified_violations": [{"rule_id": "RULE_02", "clause_reference": "4.1"}]}  # noqa: RUF012
    audit_form = (
        Group(
            "A contract, or the documents of one package",
            [
                *layout.document_fields("This Master Services Agreement...", ".txt", ".md", ".docx", ".pdf"),
                Field("buyer", "Your side, as the contract names it", hint="optional"),
            ],
            {"submit": "Audit"},
        ),
    )

    def sheets(self, observation: Observation, marked: Marker) -> list[Sheet]:
        documents = [each.split("\n", 1) for each in marked(observation["contract_text"]).split(r"\n+(?====== )")]
        return [_pages(each[0].strip("= "), each[-1]) for each in documents]

    def form(self, observation: Observation) -> list[Group]:
        lines = observation["rules_to_check"]
        rules, redlined = read_rule_lines(lines), observation["task_id"] in REDLINED_TASKS
        findings = [_finding_fields(rule, line, redlined) for rule, line in zip(rules.values(), lines, strict=True)]
        groups = [Group("Tick each rule that is broken", findings)]
        if cleared := observation["rules_to_clear"]:
            quotes = [Field(f"{rule_id}.met", f"{rule_id} {rules[rule_id].title}", "lines") for rule_id in cleared]
            groups.append(Group("If these are met, quote the clause", quotes))
        return [*groups, Group("", [], {"draft": "Send a draft", "submit": "Submit review"})]

    def actions(self, button: str, entries: Entries, observation: Observation) -> list[Action]:
        rules = read_rule_lines(observation["rules_to_check"])
        findings = [_finding(rule_id, entries) for rule_id in rules if rule_id in entries]
        cleared = [
            {"rule_id": rule_id, "quote": quote}
            for rule_id in observation["rules_to_clear"] or ()
            if (quote := entries.get(f"{rule_id}.met"))
        ]
        return [{"identified_violations": findings, "cleared_rules": cleared or None, "final": button == "submit"}]

    def reply(self, action: Action, observation: Observation, marked: Marker) -> list[Block]:
        return [Text(observation["feedback"])]

    def sample(self) -> str:
        contract: str = Session(self.domain).reset(task_id="medium").observation["contract_text"]
        return contract

    def audit(self, button: str, entries: Entries, uploads: layout.Uploads) -> list[Sheet]:
        sources = [Source(file.name, read_document(file.path)) for file in uploads.get(layout.FILES, ())]
        if not sources:
            return []
        review = audit_texts(sources, self.domain.playbook, entries.get("buyer"))
        if review["kind"] == "not_a_contract":
            return [Sheet("Findings", [Text(review["summary"])])]
        rules = sorted(review["rules"], key=lambda rule: list(TONES).index(rule["verdict"]))
        counts = Facts([(layout.label(name), str(n)) for name, n in Counter(r["verdict"] for r in rules).items()])
        table = Grid(("Rule", "Verdict", "Severity", "Clause", "Evidence"), [_row(rule) for rule in rules])
        sheets = [Sheet("Findings", [counts, Text(review["summary"], "note"), table])]
        quotes = [rule["quote"] for rule in rules if rule["quote"] and rule["verdict"] == "violated"]
        for name, text in sources:
            title = name if len(text) <= SHOWN_CHARACTERS else f"{name}: its first {SHOWN_CHARACTERS:,} characters"
            sheets.append(_pages(title, mark(text[:SHOWN_CHARACTERS], quotes)))
        return sheets


def _pages(title: Marked | str, text: Marked) -> Sheet:
    paragraphs = text.strip().split(r"\n\s*\n")
    return Sheet(title, [Text(each, "heading" if HEADING.fullmatch(each.text) else "prose") for each in paragraphs])


def _finding_fields(rule: Rule, line: str, redlined: bool) -> Field:
    name = rule.rule_id
    more = [
        Field(f"{name}.clause_reference", "Clause", hint=f"{'MSA ' * redlined}4.1, or missing"),
        Field(f"{name}.severity", "Severity", "menu", get_args(Severity), default=rule.severity),
    ]
    if redlined:
        companions = [term for group in COMPANIONS if rule.term in group for term in group if term != rule.term]
        more += [
            Field(f"{name}.quote", "Quotation", "lines", hint="the words that break the rule"),
            Field(f"{name}.clause", "Redline: clause to replace", hint="MSA 4.1, or new"),
            *(_term_field(name, term) for term in (rule.term, *companions)),
            Field(f"{name}.wording", "New wording", "lines"),
        ]
    return Field(name, f"{name} {rule.title}", "tick", hint=line.partition("): ")[2], more=more)


def _term_field(rule_id: str, term: str) -> Field:
    kind, unit, choices = TERMS[term]
    options = ("True", "False") if kind is bool else choices
    return Field(f"{rule_id}.{term}", layout.label(term), "menu" if options else "line", options, hint=unit)


def _finding(rule_id: str, entries: Entries) -> dict[str, Any]:
    prefix = f"{rule_id}."
    given = {name.removeprefix(prefix): value for name, value in entries.items() if name.startswith(prefix)}
    finding: dict[str, Any] = {"rule_id": rule_id}
    finding |= {name: given[name] for name in ("severity", "clause_reference", "quote") if name in given}
    terms = {name: value for name, value in given.items() if name in TERMS}
    if terms or "wording" in given:
        finding["redline"] = {"clause": given.get("clause", ""), "terms": terms, "wording": given.get("wording", "")}
    return finding


def _row(rule: RuleResult) -> list[Cell]:
    evidence = " ".join(filter(None, (rule["quote"] and f"“{rule['quote']}”", rule["note"] and f"({rule['note']})")))
    verdict = Badge(layout.label(rule["verdict"]), TONES[rule["verdict"]])
    return [f"{rule['rule_id']} {rule['title']}", verdict, rule["severity"], rule["clause"], evidence or None]
