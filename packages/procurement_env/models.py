"""The OpenEnv wire models."""

from openenv.core.env_server.types import Action
from pydantic import Field

from auditgym.models import AuditObservation, AuditState
from procurement_env.moves import PolicyViolation, ProcurementMove

__all__ = ["PolicyViolation", "ProcurementAction", "ProcurementObservation", "ProcurementState"]


class ProcurementAction(ProcurementMove, Action):
    """Submit the violations found in the contract."""


class ProcurementObservation(AuditObservation):
    instructions: str = Field(description="The task, and every convention that its grade depends on.")
    rules_to_check: list[str] = Field(
        description="Each rule for this type of document: its limit, severity and silence."
    )
    rules_to_clear: list[str] | None = Field(description="On expert: rules that need a quotation if they are met.")
    contract_text: str = Field(description="The contract, or every document of the package.")
    task_id: str = Field(description="easy, medium, hard or expert.")
    step: int = Field(description="Steps taken so far.")
    last_reward: float = Field(description="The reward of the last step.")
    feedback: str = Field(description="On the form of the last submission. It names no missed rule before the end.")


class ProcurementState(AuditState):
    contract_text: str = Field(default="", description="The contract, or every document of the package.")
    gold_violations: list[PolicyViolation] = Field(default=[], description="The answer; empty until the episode ends.")
    agent_violations: list[PolicyViolation] = Field(default=[], description="The agent's last submission.")
    step: int = Field(default=0, description="Steps taken so far.")
    max_steps: int = Field(default=0, description="The step limit.")
    cumulative_reward: float = Field(default=0.0, description="The sum of the rewards so far.")
    done: bool = Field(default=False, description="Whether the episode has ended.")
    difficulty: str = Field(default="", description="The same as task_id.")
    task_metrics: dict[str, float] = Field(default={}, description="Precision, recall and false flags, at the end.")
