"""What the `expert` task adds to the environment's actions."""

from typing import Annotated, Literal

from pydantic import Field

from auditgym.moves import FEW, Strict, Text, Tool, any_case
from gst_env.reconcile.credit import Decision

ActionType = Literal["reconcile"]

TOOLS = {
    "reconcile": Tool(
        "Record pairs and credit decisions, the total credit, or both. A later entry for a row replaces the earlier.",
        optional=("decisions", "total_credit"),
        tasks=("expert",),
    ),
}


class RowDecision(Strict):
    """A register row and its GSTR-2B row, or a row that has no partner, with the decision on its credit."""

    books: Text | int | None = Field(default=None, description="The register's row, such as B7; omit if none.")
    gstr2b: Text | int | None = Field(default=None, description="GSTR-2B's row, such as G12; omit if none.")
    decision: Annotated[Decision, any_case(Decision)] = Field(description="What to do with the credit.")


class ReconcileFields(Strict):
    decisions: Annotated[list[RowDecision], FEW] | None = Field(
        default=None, description="For reconcile: one entry for each pair and for each row without a partner."
    )
    total_credit: Text | float | None = Field(
        default=None, description="For reconcile: the net credit to claim in this return, in rupees."
    )
