"""The three actions."""

from typing import Annotated, Literal

from pydantic import Field

from auditgym.moves import FEW, Move, Text, Tool, any_case
from compliance_env.facts import Decision

ActionType = Literal["SearchPolicy", "RequestInformation", "ResolveTicket"]


class ComplianceMove(Move):
    TOOLS = {  # noqa: RUF012
        "SearchPolicy": Tool("Search the policy. Returns the text of at most three rules.", required=("query",)),
        "RequestInformation": Tool("Ask the employee for a document.", required=("message",)),
        "ResolveTicket": Tool(
            "Decide the ticket and end the episode.",
            required=("decision", "reason"),
            optional=("rule_ids", "approved_amount"),
        ),
    }

    action_type: Annotated[ActionType, any_case(ActionType)] = Field(description="Which action this is.")
    query: Text | None = Field(default=None, description="For SearchPolicy: what to look up, in plain words.")
    message: Text | None = Field(default=None, description="For RequestInformation: what to ask the employee for.")
    decision: Annotated[Decision, any_case(Decision)] | None = Field(
        default=None, description="For ResolveTicket: the decision."
    )
    reason: Text | None = Field(default=None, description="For ResolveTicket: why, in a sentence.")
    rule_ids: Annotated[list[Text | int], FEW] | None = Field(
        default=None, description="For ResolveTicket: the numbers of the rules that are broken (expert only)."
    )
    approved_amount: Text | float | None = Field(
        default=None, description="For ResolveTicket: the total to pay (expert only)."
    )
