"""The typed OpenEnv client."""

from auditgym.client import AuditClient
from compliance_env.models import ComplianceAction, ComplianceObservation, ComplianceState


class ComplianceEnv(AuditClient[ComplianceAction, ComplianceObservation, ComplianceState]):
    observation_type = ComplianceObservation
    state_type = ComplianceState
