from openenv.core.env_server.types import Action

from auditgym.models import AuditObservation, AuditState
from petty_cash_env.domain import PettyCashMove


class PettyCashAction(PettyCashMove, Action):
    """Ask for the limit, or pay."""


class PettyCashObservation(AuditObservation):
    instructions: str
    vouchers: str
    reply: str


class PettyCashState(AuditState):
    pass
