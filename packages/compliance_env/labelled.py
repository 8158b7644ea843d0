"""A company's own labelled claims as tasks, searched against its policy and graded as they are."""

import re
from typing import Any, get_args

from auditgym.domain import Play
from auditgym.episode import Observation
from auditgym.errors import InputError, brief
from auditgym.files.documents import read_document
from auditgym.keys import SPLITS
from auditgym.values import code, minor_units
from compliance_env.audit.entries import yes_or_no
from compliance_env.audit.ledger import Audit
from compliance_env.audit.sources import as_table, json_claims
from compliance_env.case import Answer, Case, Desk
from compliance_env.employee import HISTORY, Ear
from compliance_env.facts import Decision
from compliance_env.generator.wording import data
from compliance_env.reader.agent import request, resolve, search
from compliance_env.rulebook.engine import Policy
from compliance_env.rulebook.prose import Prose
from compliance_env.rulebook.schema import Document
from compliance_env.rulebook.shelf import is_prose, load_rulebook
from compliance_env.rulebook.terms import Terms, spoken
from compliance_env.search import PAGE_SIZE, Library, Section, library_of, search_words
from compliance_env.sections import sections_of

TICKET_TASKS = ("easy", "medium", "hard")
DECISIONS: dict[str, Decision] = {code(each): each for each in get_args(Decision)}
DETAILS = (
    "category", "date", "submitted", "time", "city", "merchant", "abroad", "client", "cabin", "quantity",
    "hours", "trip", "items", "bill_number", "receipt_total", "tip",
)  # fmt: skip

_CITED = re.compile(r"\brule[ _#]*(\d{1,4})\b", re.IGNORECASE)

Record = dict[str, Any]


def _missing(claim: Record) -> list[str]:
    given = claim.get("missing_document") or []
    return [str(each) for each in given] if isinstance(given, list) else str(given).split(" and ")


class LabelledClaims:
    def __init__(self, policy_name: str | None, path: str) -> None:
        claims = json_claims(path)
        if not claims:
            raise InputError(f"{path}: there are no claims in it")
        for number, claim in enumerate(claims, 1):
            if fault := _fault(claim):
                raise InputError(f"{path}: claim {number} ({brief(claim.get('id'))}): {fault}")
        prose = policy_name if policy_name and is_prose(policy_name) else None
        book = load_rulebook(None if prose else policy_name)
        named = {code(name): name for claim in claims for name in _missing(claim)}
        known = {code(key): key for key in book.documents}
        new = {name: Document(kind="record") for key, name in named.items() if key not in known}
        self._documents = {code(name): name for name in new} | known
        policy = Policy(Terms(book.model_copy(update={"documents": book.documents | new})), book.rules)
        library = _prose_library(prose, policy.terms) if prose else library_of(policy, Prose(policy.terms))
        self.desk = Desk(policy, library, Ear(policy.terms))
        self.claims = {
            (task_id, split): [
                claim
                for claim in claims
                if _choice(claim, "difficulty", task_id) == task_id and _choice(claim, "split", split) == split
            ]
            for task_id in TICKET_TASKS
            for split in SPLITS
        }

    def case(self, task_id: str, split: str, index: int) -> Case:
        claim, library, easy = self.claims[task_id, split][index], self.desk.library, task_id == "easy"
        decision, amount = DECISIONS[code(claim["ground_truth_decision"])], minor_units(claim["amount"]) or 0
        reason = str(claim.get("ground_truth_reason") or f"The claim is labelled {decision}")
        cited = [int(each) for each in _CITED.findall(" rule ".join([reason, *map(str, claim.get("rule_ids") or ())]))]
        rules = tuple(dict.fromkeys(number for number in cited if number in library.texts))
        topic = " ".join(str(claim.get(name) or "") for name in ("description", "rule_keyword", "category"))
        relevant = (library.ranked(topic) or list(library.texts))[:PAGE_SIZE]
        shown = sorted({*rules, *relevant}) if easy else []
        missing = [self._documents[code(name)] for name in _missing(claim)]
        needed = tuple(missing[:2]) if task_id == "hard" and decision != "Escalate" else ()
        has_receipt = bool(yes_or_no(str(claim.get("has_receipt"))))
        text, history = data("instructions"), claim.get("history")
        fields = {
            "instructions": f"{text['task'][task_id]} {text['labelled']}",
            "ticket_id": str(claim.get("id", claim.get("ticket_id", index + 1))),
            **{name: str(claim.get(name) or "") for name in ("employee_name", "employee_role", "employee_level")},
            "amount": amount / 100,
            "currency": str(claim.get("currency") or self.desk.policy.terms.currency),
            "description": claim["description"],
            "has_receipt": has_receipt,
            "missing_document": None if task_id == "hard" else " and ".join(_missing(claim)) or None,
            "rule_keyword": str(claim["rule_keyword"]) if easy and claim.get("rule_keyword") else None,
            "risk_score": (minor_units(claim.get("risk_score")) or 0) / 100,
            "claim_details": _listed({name: claim[name] for name in DETAILS if name in claim}) or None,
            "documents": str(claim.get("documents") or "") or None,
            "claim_history": "\n".join(map(_listed, history)) if isinstance(history, list) else None,
            "policy_rules": library.quote(shown) or None,
        }
        replies = {
            document: f"Employee: {claim.get('reply') or text['replies'][decision].format(spoken(document))}"
            for document in needed
        }
        return Case(
            fields,
            self.desk,
            f"rule {relevant[0]}",
            frozenset(relevant),
            frozenset(shown),
            "receipt",
            frozenset([HISTORY, "receipt"] if has_receipt and "receipt" not in missing else [HISTORY]),
            needed,
            replies,
            frozenset(needed if decision == "Approve" else ()),
            Answer(decision, rules, amount * (decision == "Approve"), reason),
        )

    def reference(self, seen: Observation) -> Play:
        """A baseline only: no program reads any prose, so it applies the rulebook to the claim's plain fields."""
        if seen["policy_rules"] is None:
            yield search(seen["description"])
        (verdict,) = Audit(self.desk.policy).table(as_table([seen], "the ticket"))
        if not seen["has_receipt"] and verdict["decision"] == "Reject":
            yield request("receipt")
        yield resolve(verdict["decision"] or "Reject")


def _choice(claim: Record, name: str, otherwise: str) -> str:
    return str(claim.get(name) or otherwise).lower()


def _listed(values: object) -> str:
    return " | ".join(f"{name}: {value}" for name, value in values.items()) if isinstance(values, dict) else str(values)


def _fault(claim: Record) -> str | None:
    if code(str(claim.get("ground_truth_decision"))) not in DECISIONS:
        return "ground_truth_decision must be Approve, Reject or Escalate"
    if minor_units(claim.get("amount")) is None:
        return "amount must be a number"
    if not isinstance(claim.get("description"), str) or not claim["description"].strip():
        return "description must be text"
    if not isinstance(claim.get("rule_ids") or [], list):
        return "rule_ids must be a list"
    for name, valid in (("difficulty", TICKET_TASKS), ("split", SPLITS)):
        if _choice(claim, name, valid[0]) not in valid:
            return f"{name} must be one of {', '.join(valid)}"
    return None


def _prose_library(path: str, terms: Terms) -> Library:
    sections = sections_of(read_document(path))
    if not sections:
        raise InputError(f"{path}: the policy is empty")
    indexed = {number: Section(text, search_words(text, terms, keep=True)) for number, text in sections.items()}
    return Library(lambda: indexed, terms, literal=True)
