"""Contracts in, a verdict on each rule out. The command, `/submit` and the playground all come through here."""

from collections.abc import Sequence
from pathlib import Path

from typing_extensions import TypedDict

from auditgym.errors import InputError
from auditgym.files.documents import read_document
from procurement_env.policy.lines import requirement
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import Playbook, Rule, Severity, Verdict, for_document
from procurement_env.policy.terms import UNLIMITED, Value
from procurement_env.reader.extent import Extent
from procurement_env.reader.findings import Finding, finding
from procurement_env.reader.layout import Source
from procurement_env.reader.reading import read

MAX_CHARACTERS = 50_000_000
MAX_BUYER = 200

SUMMARIES: dict[Extent, str] = {
    "contract": "Read as a whole contract.",
    "excerpt": "Read as part of a contract, so silence on a rule shows nothing.",
    "not_a_contract": "This text is not a contract.",
}


class RuleResult(TypedDict):
    rule_id: str
    title: str
    severity: Severity
    requirement: str
    verdict: Verdict
    value: Value | None
    quote: str | None
    file: str | None
    clause: str | None
    start: int | None
    note: str | None


class Review(TypedDict):
    file: str
    files: list[str]
    kind: Extent
    summary: str
    rules: list[RuleResult]


def audit_files(paths: Sequence[str | Path], playbook: Playbook | None = None, buyer: str | None = None) -> Review:
    """Audit one file, or several as one package."""
    return audit_texts([Source(str(path), read_document(path)) for path in paths], playbook, buyer)


def audit_texts(sources: Sequence[Source], playbook: Playbook | None = None, buyer: str | None = None) -> Review:
    names = [source.name for source in sources]
    if sum(len(source.text) for source in sources) > MAX_CHARACTERS:
        raise InputError(f"{', '.join(names)}: more than the limit of {MAX_CHARACTERS:,} characters")
    if buyer and len(buyer) > MAX_BUYER:
        raise InputError(f"the buyer's name is longer than the limit of {MAX_BUYER} characters")
    try:
        readings = list(read(sources, buyer.strip() if buyer else None))
    except InputError as error:
        raise InputError(f"{', '.join(names)}: {error}") from None
    playbook, kind = playbook or default_playbook(), readings[0].extent
    documents = readings[0].contract.documents
    types = {document.kind for document in documents} - {"Amendment"}
    expected = {rule_id for each in types for rule_id in for_document(playbook, each)}
    results = []
    for rule in playbook.values():
        found = finding(rule, readings, complete=kind == "contract")
        if kind == "not_a_contract":
            found = Finding("undetermined", None, None, "this text is not a contract")
        elif kind == "contract" and rule.rule_id not in expected and not found.is_stated:
            found = Finding("not_applicable", None, None)
        results.append(_result(rule, found, labelled=len(documents) > 1))
    return {"file": names[0], "files": names, "kind": kind, "summary": SUMMARIES[kind], "rules": results}


def _result(rule: Rule, found: Finding, *, labelled: bool) -> RuleResult:
    sentence = found.statement.sentence if found.statement else None
    note = found.doubt
    if note is None and sentence is None and found.verdict != "not_applicable":
        note = "the contract is silent"
    elif note is None and sentence and sentence.figures_clash:
        note = "a number's words and digits differ; the words were followed"
    return {
        "rule_id": rule.rule_id,
        "title": rule.title,
        "severity": rule.severity,
        "requirement": requirement(rule),
        "verdict": found.verdict,
        "value": "unlimited" if found.value == UNLIMITED else found.value,
        "quote": sentence.quote if sentence else None,
        "file": sentence.clause.document.source.name if sentence else None,
        "clause": sentence.clause.reference(labelled=labelled) or None if sentence else None,
        "start": sentence.start if sentence else None,
        "note": note,
    }
