"""The environment's actions."""

from typing import Annotated, Literal

from pydantic import Field, StrictFloat, StrictInt

from auditgym.moves import FEW, Move, Text, Tool, any_case
from gst_env.reconcile import actions as reconcile

INVOICE_TASKS = ("easy", "medium", "hard")

ActionType = Literal["set_fields", "lookup_rate", "flag_discrepancy", "submit", reconcile.ActionType]
DiscrepancyType = Literal[
    "missing_field",
    "invalid_gstin",
    "line_arithmetic",
    "subtotal_mismatch",
    "wrong_rate",
    "tax_under_reverse_charge",
    "wrong_tax_type",
    "unequal_halves",
    "tax_amount",
    "total_mismatch",
    "words_mismatch",
    "none",
]
Whole = Annotated[StrictInt, Field(ge=-(10**18), le=10**18)]


class GstMove(reconcile.ReconcileFields, Move):
    TOOLS = {  # noqa: RUF012
        "set_fields": Tool(
            "Set one or more fields; a later value replaces the earlier.", ("fields",), (), INVOICE_TASKS
        ),
        "lookup_rate": Tool("Look up the dated GST rates of HSN or SAC codes.", ("hsn",), (), INVOICE_TASKS),
        "flag_discrepancy": Tool(
            "Say what is wrong with the invoice, or that nothing is, with the evidence.",
            ("discrepancy_type", "rationale"),
            ("line_item",),
            ("hard",),
        ),
        **reconcile.TOOLS,
        "submit": Tool("End the episode and have it graded."),
    }

    action_type: Annotated[ActionType, any_case(ActionType)] = Field(description="Which action this is.")
    fields: Annotated[dict[Text, Text | Whole | StrictFloat | None], FEW] | None = Field(
        default=None, description="For set_fields: values by the names in `required_fields`."
    )
    hsn: Text | Whole | Annotated[list[Text], FEW] | None = Field(
        default=None, description="For lookup_rate: an HSN or SAC code, or several separated by commas."
    )
    discrepancy_type: Annotated[DiscrepancyType, any_case(DiscrepancyType)] | None = Field(
        default=None, description="For flag_discrepancy: the first of `discrepancy_types` that fits."
    )
    line_item: Text | Whole | None = Field(
        default=None, description="For flag_discrepancy: a line's number, a missing field's name, or `invoice`."
    )
    rationale: Text | None = Field(default=None, description="For flag_discrepancy: the evidence, in figures.")
