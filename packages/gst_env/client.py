"""The typed OpenEnv client."""

from auditgym.client import AuditClient
from gst_env.models import GstAction, GstObservation, GstState


class GstEnv(AuditClient[GstAction, GstObservation, GstState]):
    observation_type = GstObservation
    state_type = GstState
