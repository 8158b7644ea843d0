"""The redline that cures a rule at the playbook's fallback position."""

from functools import cache
from pathlib import Path
from typing import Any

from auditgym.files.data import load_data
from procurement_env.policy.lines import figure
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import Playbook, Rule
from procurement_env.policy.terms import Value

CAP_RULE = "RULE_01"


def propose(
    rule: Rule, clause: str, playbook: Playbook, supplier: str = "Supplier", buyer: str = "Buyer"
) -> dict[str, Any]:
    """A redline, as it is sent in an action. `clause` is the governing clause, or "new"."""
    terms: dict[str, Value]
    if rule.term in ("liability_limited", "cap_protects"):  # either takes a whole new cap clause
        cap = playbook.get(CAP_RULE) or default_playbook()[CAP_RULE]
        terms = {"cap_multiple": cap.fallback, "cap_protects": "both", "liability_limited": True}
    else:
        terms = {rule.term: rule.fallback if rule.threshold is not None else rule.allowed[0] if rule.allowed else True}
    term, value = next(iter(terms.items()))
    shown = value if isinstance(value, str) else figure(value)
    return {"clause": clause, "terms": terms, "wording": _wordings()[term].format(S=supplier, B=buyer, n=shown)}


@cache
def _wordings() -> dict[str, str]:
    wordings: dict[str, str] = load_data(Path(__file__).with_suffix(".yaml"))
    return wordings
