"""The observation's own fields, free of OpenEnv so that episodes can start from a blank one."""

from typing import Any

from pydantic import Field

from gst_env.reconcile.fields import ReconcileObservationFields


class GstObservationFields(ReconcileObservationFields):
    task_id: str | None = Field(default=None, description="easy, medium, hard or expert.")
    instructions: str | None = Field(default=None, description="What to do, and every convention of the grade.")
    invoice_text: str | None = Field(default=None, description="The invoice, as OCR might give it. Null on expert.")
    required_fields: list[str] | None = Field(default=None, description="The fields that this task grades.")
    discrepancy_types: dict[str, str] | None = Field(
        default=None, description="On hard: each type with its evidence, in order of precedence."
    )
    extracted_fields: dict[str, str] | None = Field(default=None, description="The values set so far, as understood.")
    rates: list[dict[str, Any]] | None = Field(default=None, description="The reply to the last lookup_rate.")
    feedback: str | None = Field(default=None, description="What the last action did; never whether it was right.")
    steps_remaining: int | None = Field(default=None, description="Actions left before the episode ends.")


BLANK: dict[str, Any] = dict.fromkeys(GstObservationFields.model_fields)
