"""The typed terms of a contract. The generator samples them, the reader finds them, and a redline proposes them."""

from collections.abc import Mapping
from enum import Enum
from math import inf
from typing import Final, NamedTuple


class Unknown(Enum):
    UNKNOWN = "unknown"


UNKNOWN: Final = Unknown.UNKNOWN
"""The contract speaks, but what it says cannot be told: a redacted number, an absent exhibit, an unknown party."""

UNLIMITED = inf
"""No cap, or a duty that never ends."""

Value = bool | float | str
Terms = Mapping[str, Value | Unknown]
"""By term name, after overrides and precedence. A term on which the contract is silent is absent."""

DAYS_A_MONTH = 30
DAYS_A_YEAR = 365
DAYS_A_BUSINESS_DAY = 7 / 5


class Term(NamedTuple):
    """A yes or no; or a number, if it has a unit; or one of its choices; or, for the governing law, a place."""

    kind: type
    unit: str = ""
    choices: tuple[str, ...] = ()


_FLAG = Term(bool)
_DAYS = Term(float, "days")
_MONTHS = Term(float, "months")
_SIDES = Term(str, choices=("both", "supplier", "buyer"))

TERMS: Mapping[str, Term] = {
    "cap_multiple": Term(float, "times"),  # the supplier's general cap over the annual contract value
    "payment_days": _DAYS,
    "renewal_notice_days": _DAYS,  # silent unless renewal is automatic; 0 if it cannot be stopped
    "governing_law": Term(str),
    "deliverables_owner": Term(str, choices=("buyer", "supplier", "joint")),
    "indemnity_given_by": _SIDES,
    "convenience_notice_days": _DAYS,  # the shortest of any right to terminate without cause
    "dpa_incorporated": _FLAG,
    "liability_limited": _FLAG,
    "uptime_percent": Term(float, "percent"),  # 0 for a mere target
    "warranty_months": _MONTHS,  # 0 for "as is"
    "dispute_forum": Term(str, choices=("arbitration", "courts")),
    "late_payment_charge": _FLAG,
    "currency_risk": Term(str, choices=("shared", "supplier", "buyer")),
    "background_licence": Term(str, choices=("perpetual", "term_only", "none")),
    "cap_protects": Term(str, choices=("both", "supplier", "buyer", "unequal")),
    "exclusion_protects": _SIDES,  # the exclusion of consequential loss
    "data_breach_indemnity": _FLAG,
    "service_credits": _FLAG,
    "suspension_needs_notice": _FLAG,  # silent unless the supplier may suspend
    "confidentiality_months": _MONTHS,
    "executive_escalation": _FLAG,
    "force_majeure": _FLAG,
    "assignment_needs_consent": _FLAG,
    "buyer_may_audit": _FLAG,
    "insurance_usd": Term(float, "usd"),
    "key_clauses_survive": _FLAG,
    "subcontracting_needs_approval": _FLAG,
    "export_controls": _FLAG,
    "anti_corruption": _FLAG,
}

CAP_TERMS = ("cap_multiple", "cap_protects", "liability_limited")
COMPANIONS = (CAP_TERMS, ("indemnity_given_by", "data_breach_indemnity"))
"""Terms that are drafted together, so that a redline for one may restate the others."""

TRIGGERS: Mapping[str, str] = {
    "custom_work": "the supplier creates work for the buyer",
    "personal_data": "the supplier processes personal data",
    "hosted_service": "the supplier hosts a service",
    "goods_or_deliverables": "goods or deliverables are supplied",
    "background_ip": "the supplier's own IP is embedded in deliverables",
    "service_levels": "service levels exist",
    "software_or_services": "software or services are supplied",
}
"""Yes-or-no terms that describe the deal, and so decide whether a rule applies."""
