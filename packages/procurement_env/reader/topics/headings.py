"""A heading proves nothing, but a clause under it that the reader cannot make out is not silence either."""

from collections import defaultdict

from procurement_env.reader.contract import Contract
from procurement_env.reader.patterns import Pattern
from procurement_env.reader.statements import Statement, mention
from procurement_env.reader.topics.phrases import ELSEWHERE

_TOPICS = {
    "payment_days": r"(?<!late )(?<!delay in )payments?(?: terms)?$|terms of payment|time for payment",
    "renewal_notice_days": r"renewal",
    "governing_law": r"(?:governing|applicable|choice of) law",
    "deliverables_owner": r"(?:ownership of|title to) (?:deliverables|work)|work product",
    "indemnity_given_by": r"indemni(?:ty|ties|fication)",
    "convenience_notice_days": r"for convenience|without cause",
    "uptime_percent": r"uptime|availability",
    "warranty_months": r"warranty",
    "dispute_forum": r"arbitration|dispute resolution",
    "late_payment_charge": r"late payment|overdue",
    "currency_risk": r"exchange rate|currency fluctuation",
    "background_licence": r"background|pre-existing",
    "exclusion_protects": r"consequential",
    "service_credits": r"service credits?",
    "suspension_needs_notice": r"suspension",
    "confidentiality_months": r"confidentiality|non-?disclosure",
    "executive_escalation": r"escalation",
    "force_majeure": r"force majeure",
    "assignment_needs_consent": r"assignment$|assignability",
    "buyer_may_audit": r"audits?\b",
    "insurance_usd": r"insurance",
    "key_clauses_survive": r"survival",
    "subcontracting_needs_approval": r"sub-?contract",
    "export_controls": r"export",
    "anti_corruption": r"corrupt|bribery",
    "liability_limited": r"limit(?:ations?|s)? (?:of|on) liability|liability cap",
}
_HEADINGS = Pattern(*(rf"(?P<{term}>\b(?:{heading}))" for term, heading in _TOPICS.items()))
# Such a heading often stands over a waiver of indirect loss and no cap at all.
_ONLY_IF_WITHHELD = {"liability_limited": ("cap_multiple", "liability_limited", "cap_protects")}
_WITHHELD = Pattern(ELSEWHERE, r"\?")


def headed_clauses(contract: Contract) -> dict[str, list[Statement]]:
    """For each term, a mention of the first clause that is headed with its name."""
    found: dict[str, list[Statement]] = defaultdict(list)
    firsts = {sentence.clause: sentence for sentence in reversed(contract.sentences)}
    for clause, sentence in reversed(firsts.items()):
        for match in _HEADINGS.compiled.finditer(clause.heading.lower()):
            term = str(match.lastgroup)
            if term not in _ONLY_IF_WITHHELD or _WITHHELD(sentence.plain):
                for name in _ONLY_IF_WITHHELD.get(term, (term,)):
                    found[name] = found[name] or [mention(sentence)]
    return found
