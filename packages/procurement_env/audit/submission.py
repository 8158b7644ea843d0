"""What `POST /submit` does once it has the documents. It runs in a worker process."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from auditgym.files.documents import document_text
from auditgym.moves import FEW, Strict, Text
from procurement_env.audit.review import Review, RuleResult, audit_texts
from procurement_env.grading.scoring import score_findings
from procurement_env.moves import PolicyViolation
from procurement_env.policy.rules import Playbook
from procurement_env.reader.extent import Extent
from procurement_env.reader.layout import Source

MAX_DOCUMENTS = 100


class TextDocument(Strict):
    name: Text = Field(description="What to call it in the results.")
    text: str


class Submission(Strict):
    """A contract to audit and, if it is to be graded, findings or an answer key."""

    contract_text: str | None = Field(default=None, description="The contract.")
    documents: list[TextDocument] = Field(
        default=[], max_length=MAX_DOCUMENTS, description="The documents of a package, such as an MSA and its SOW."
    )
    buyer: Text | None = Field(default=None, description="Our side, as the contract names it.")
    task_id: Text | None = Field(default=None, description="Ignored: every rule of the playbook is checked.")
    identified_violations: Annotated[list[PolicyViolation], FEW] | None = Field(
        default=None, description="Findings to grade: against the answer key if there is one, or else the engine's."
    )
    gold_violations: Annotated[list[PolicyViolation], FEW] | None = Field(
        default=None, description="An answer key. With no findings, the engine's own are graded against it."
    )


class Assessment(TypedDict):
    final_score: float | None
    violations_found: list[PolicyViolation]
    gold_violations: list[PolicyViolation] | None
    feedback: str
    kind: Extent
    rules: list[RuleResult]


def assess(submission: Submission, uploads: Sequence[tuple[str, bytes]], playbook: Playbook) -> Assessment:
    texts = [("contract_text", submission.contract_text)] if submission.contract_text else []
    texts += [(document.name, document.text) for document in submission.documents]
    texts += [(name, document_text(data, name)) for name, data in uploads]
    review = audit_texts([Source(name, text) for name, text in texts], playbook, submission.buyer)
    found = [_violation(rule) for rule in review["rules"] if rule["verdict"] == "violated"]
    score, remark = _graded(submission, review, found, playbook)
    undetermined = sum(rule["verdict"] == "undetermined" for rule in review["rules"])
    return {
        "final_score": score,
        "violations_found": found,
        "gold_violations": submission.gold_violations,
        "feedback": f"{review['summary']} Rules violated: {len(found)}; undetermined: {undetermined}. {remark}",
        "kind": review["kind"],
        "rules": review["rules"],
    }


def _graded(
    submission: Submission, review: Review, found: list[PolicyViolation], playbook: Playbook
) -> tuple[float | None, str]:
    findings, key = submission.identified_violations, submission.gold_violations
    if key is not None:
        graded = "The engine's findings were" if findings is None else "Your findings were"
        grade = score_findings(found if findings is None else findings, key, playbook)
        return grade["score"], f"{graded} graded against your answer key."
    if findings is None:
        return None, "Nothing was graded: send identified_violations or gold_violations for a score."
    # The engine cannot say that a finding is false where it could not decide the rule itself.
    decided = {rule["rule_id"] for rule in review["rules"] if rule["verdict"] != "undetermined"}
    if not decided:
        return None, "Nothing was graded: no rule could be decided."
    findings = [each for each in findings if each.rule_id in decided or each.rule_id not in playbook]
    grade = score_findings(findings, found, {rule_id: playbook[rule_id] for rule_id in playbook if rule_id in decided})
    return grade["score"], "Your findings were graded against the engine's, leaving out the undetermined rules."


def _violation(rule: RuleResult) -> PolicyViolation:
    return PolicyViolation(
        rule_id=rule["rule_id"],
        description=f"{rule['title']}. The playbook requires: {rule['requirement']}",
        severity=rule["severity"],
        clause_reference=rule["clause"] or ("" if rule["quote"] else "missing"),
        quote=rule["quote"] and " ".join(rule["quote"].split()),
    )
