"""What makes each task as hard as it is. Rates are those of real supply contracts, where the task allows them."""

from collections.abc import Mapping
from typing import NamedTuple

from auditgym.dice import Odds
from procurement_env.policy.terms import Value


class Profile(NamedTuple):
    """Rates are shares of contracts; `tails`, `misfiled` and `mistyped` are shares of clauses."""

    document_types: Odds[str]
    violations: Odds[int]
    words: tuple[int, int]
    package: bool = False
    long: bool = False  # a package whose annexes vary with the deal, and which has schedules
    tails: float = 0.0
    misfiled: float = 0.0
    defined: float = 0.0
    override: float = 0.0
    exhibit: float = 0.0
    amendment: float = 0.0
    precedence: float = 0.0
    redaction: float = 0.0
    mistyped: float = 0.0
    capitals: float = 0.0
    furniture: float = 0.0
    plain: bool = False
    twists: int = 1  # the most clauses that each device touches


_REAL = {"defined": 0.63, "override": 0.71, "exhibit": 0.67, "capitals": 0.27, "furniture": 0.24, "redaction": 0.35}
_MSA = Odds({"MSA": 1.0})

EASY = Profile(
    Odds({"MSA": 70, "NDA": 5, "SLA": 7, "SOW": 7, "DPA": 5, "PO": 6}),
    Odds({1: 1, 2: 2, 3: 3}),
    (1400, 1600),
    plain=True,
)
MEDIUM = EASY._replace(
    document_types=Odds({"MSA": 68, "SLA": 8, "SOW": 8, "DPA": 8, "PO": 8}),
    violations=Odds(dict.fromkeys(range(3, 8), 1)),
    words=(2800, 3200),
    plain=False,
    tails=0.35,
    misfiled=0.05,
    amendment=0.07,
    **_REAL,  # type: ignore[arg-type]
)
HARD = MEDIUM._replace(
    document_types=_MSA,
    violations=Odds(dict.fromkeys(range(5, 10), 1)),
    words=(4950, 5450),
    package=True,
    precedence=1.0,
    amendment=0.0,
    tails=0.5,
    misfiled=0.15,
    twists=2,
)
EXPERT = HARD._replace(
    violations=Odds({0: 0.7} | dict.fromkeys(range(1, 11), 1)),
    words=(8900, 14_500),
    long=True,
    mistyped=0.02,
    amendment=1.0,
    tails=0.7,
    twists=3,
)
PROFILES = {"easy": EASY, "medium": MEDIUM, "hard": HARD, "expert": EXPERT}

# The `examples` split: the terms that each worked scenario gets wrong. None is an omission.
EXAMPLES: Mapping[str, Mapping[str, Value | None]] = {
    "easy": {"payment_days": 30, "renewal_notice_days": 30},
    "medium": {
        "cap_multiple": 0.5,
        "governing_law": "Singapore",
        "late_payment_charge": None,
        "service_credits": False,
        "suspension_needs_notice": False,
    },
    "hard": {
        "cap_multiple": 0.5,
        "indemnity_given_by": "supplier",
        "convenience_notice_days": 10,
        "warranty_months": 3,
        "data_breach_indemnity": False,
    },
}
