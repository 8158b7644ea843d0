"""What an agent may send: findings, with their quotations and redlines."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from auditgym.moves import FEW, Move, Strict, Text, Tool, any_case
from procurement_env.policy.rules import Severity

_RULE_NUMBER = re.compile(r"\s*(?:rule|r)?[\s_#-]*([0-9]{1,3})\s*", re.IGNORECASE)


def _canonical_rule_id(value: object) -> object:
    number = _RULE_NUMBER.fullmatch(str(value)[:40]) if isinstance(value, str | int) else None
    return f"RULE_{int(number[1]):02d}" if number else value


RuleId = Annotated[Text, BeforeValidator(_canonical_rule_id), Field(description="Such as RULE_02.")]
Reference = Annotated[Text, BeforeValidator(lambda value: str(value) if type(value) in (int, float) else value or "")]


class Redline(Strict):
    """A change that cures a violation."""

    clause: Reference = Field(description='The one clause to replace, such as "MSA 4.1", or "new" to add a clause.')
    terms: Annotated[dict[Text, bool | float | Text], FEW] = Field(
        description='The new terms as typed values, named as in the rule, such as {"payment_days": 60}.'
    )
    wording: Text = Field(description="The new contract wording, which states those same terms.")


class PolicyViolation(Strict):
    """One broken rule."""

    rule_id: RuleId
    description: Text = Field(default="", description="What is wrong, in plain English. Not graded.")
    severity: Annotated[Severity, any_case(Severity)] | None = Field(default=None, description="As the rule gives it.")
    clause_reference: Reference = Field(
        default="", description='The number or heading of the clause that governs, or "missing" for an omission.'
    )
    quote: Text | None = Field(default=None, description="From hard up: the words of that clause that break the rule.")
    redline: Redline | None = Field(default=None, description="From hard up: the change that cures the violation.")


class ClearedRule(Strict):
    """A rule that the package meets."""

    rule_id: RuleId
    quote: Text = Field(description="The words of the governing clause that meet the rule.")


class ProcurementMove(Move):
    TOOLS = {  # noqa: RUF012
        "submit_review": Tool(
            "Submit every violation found. A submission replaces the one before; set `final` to end.",
            required=("identified_violations",),
            optional=("cleared_rules", "reasoning", "final"),
        )
    }

    identified_violations: Annotated[list[PolicyViolation], FEW] = Field(
        description="Every violation found so far. It replaces the previous submission."
    )
    cleared_rules: Annotated[list[ClearedRule], FEW] | None = Field(
        default=None, description="On expert: a quotation for each of `rules_to_clear` that the package meets."
    )
    reasoning: Text | None = Field(default=None, description="Optional explanation. Not graded.")
    final: bool = Field(default=False, description="Ends the episode.")
