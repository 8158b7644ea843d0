"""A short contract in everyday words may cover a topic without any term of art, and that is not silence.

These cues are too loose for a long contract, where each would turn up by chance, and too loose to give a verdict.
"""

from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIOD
from procurement_env.reader.patterns import Pattern, near
from procurement_env.reader.statements import Statement, mention

LONGEST_SHORT_CONTRACT = 6_000  # characters


def _both(first: str, second: str) -> Pattern:
    return Pattern(rf"^(?=.*(?:{first})).*(?:{second})")


_CAP = Pattern(
    r"^(?!.*insur)(?=.*(?:damages|liab|exposure|\bowe\b|losses))"
    r".*(?:more than|at most|maximum|total|exceed|(?<!not )limited to|\bcap(?:ped)?\b)"
)
_HINTS = {
    "cap_multiple": _CAP,
    "cap_protects": _CAP,
    "liability_limited": _CAP,
    "payment_days": _both(
        r"invoice|\bbills?\b|BUYER (?:\w+ )?pays?\b",
        r"\d (?:\w+ )?(?:days|weeks)|receipt|on delivery|up ?front|in advance",
    ),
    "renewal_notice_days": _both(r"renew|carr(?:y|ies) (?:on|over)|another (?:year|term)|rolls?\b", PERIOD),
    "deliverables_owner": Pattern(r"\btitle to\b|\bowns?\b(?! (?:cost|expense))|ownership|belongs? to|copyright"),
    "indemnity_given_by": _both(r"make good|reimburse|compensate|cover|defend|protect", r"claims?\b|lawsuits?"),
    "convenience_notice_days": _both(r"call off|\bquit|\bleave|\bend this|\bstop this", r"notice|any time"),
    "uptime_percent": _both(r"\bup\b|\bdown\b|outage|availab|online|running", r"\d%"),
    "warranty_months": _both(r"repair|replace|\bfix|\bbugs?\b|defect|\bfault", PERIOD),
    "late_payment_charge": _both(r"\blate\b|delayed payment|overdue|arrears", r"\d%|[A-Z]{3}=|interest"),
    "exclusion_protects": Pattern(r"lost profits?|loss of (?:profit|business)|(?:special|incidental) damages"),
    "suspension_needs_notice": Pattern(
        r"on hold|offline|(?:shut|turn|switch|cut)\w* (?:\w+ ){0,3}?(?:off|down)|freeze"
    ),
    "confidentiality_months": _both(r"information", r"private|secret|to itself|not (?:share|reveal|disclose)"),
    "executive_escalation": _both(r"dispute|disagree", r"director|manager|executive|president|founder|\bheads?\b"),
    "force_majeure": Pattern(r"flood|\bstrikes\b|earthquake|disaster|pandemic|\bwar\b|act of god"),
    "assignment_needs_consent": Pattern(rf"(?:pass|hand|transfer|sell){near(20)} this (?:agreement|contract)"),
    "buyer_may_audit": Pattern(rf"(?:visit|check|look at|go through|see|access){near(60)}(?:books|records|accounts)"),
    "subcontracting_needs_approval": Pattern(r"freelancer|outsourc|third parties to (?:do|help)"),
    "export_controls": Pattern(r"sanctions|embargoed"),
    "anti_corruption": _both(r"gifts?\b|money|payments?\b|favou?rs", r"officials?\b"),
    "hosted_service": Pattern(r"\bhost"),
    "goods_or_deliverables": Pattern(r"source code|\bbugs?\b|\bdefect"),
    "background_ip": Pattern(r"pre-? ?existing"),
}


def hinted(contract: Contract, term: str) -> list[Statement]:
    """A mention of the first sentence that may be about the term."""
    if len(contract.lower) > LONGEST_SHORT_CONTRACT or term not in _HINTS:
        return []
    return [mention(sentence) for sentence in contract.sentences if _HINTS[term](sentence.plain)][:1]
