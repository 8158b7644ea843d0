"""The typed OpenEnv client."""

from auditgym.client import AuditClient
from procurement_env.models import ProcurementAction, ProcurementObservation, ProcurementState


class ProcurementEnv(AuditClient[ProcurementAction, ProcurementObservation, ProcurementState]):
    observation_type = ProcurementObservation
    state_type = ProcurementState
