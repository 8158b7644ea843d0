"""The OpenEnv wire models."""

from openenv.core.env_server.types import Action
from pydantic import Field

from auditgym.models import AuditObservation, AuditState
from gst_env.moves import GstMove
from gst_env.observations import GstObservationFields


class GstAction(GstMove, Action):
    """Set fields, look up a rate, flag a discrepancy, reconcile rows, or submit."""


class GstObservation(GstObservationFields, AuditObservation):
    """An invoice, or on expert a purchase register and a GSTR-2B, with what has been done so far."""


class GstState(AuditState):
    extracted_fields: dict[str, str] = Field(default_factory=dict, description="The values set so far.")
    flagged: bool = Field(default=False, description="Whether flag_discrepancy has been called.")
