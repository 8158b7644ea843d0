from auditgym.client import AuditClient
from petty_cash_env.models import PettyCashAction, PettyCashObservation, PettyCashState


class PettyCashEnv(AuditClient[PettyCashAction, PettyCashObservation, PettyCashState]):
    observation_type = PettyCashObservation
    state_type = PettyCashState
