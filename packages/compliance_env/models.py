"""The OpenEnv wire models."""

from typing import Any

from openenv.core.env_server.types import Action
from pydantic import Field

from auditgym.models import AuditObservation, AuditState
from compliance_env.moves import ComplianceMove


class ComplianceAction(ComplianceMove, Action):
    """Search the policy, ask the employee for a document, or resolve the ticket."""


class ComplianceObservation(AuditObservation):
    instructions: str = Field(description="The task, and every convention that its grade depends on.")
    ticket_id: str = Field(description="The ticket's number.")
    employee_name: str = Field(description="Who is claiming.")
    employee_role: str = Field(description="Their job title.")
    employee_level: str = Field(description="Their grade.")
    amount: float = Field(description="The amount claimed; on expert, the report's total.")
    currency: str = Field(description="The currency of the amount.")
    description: str = Field(description="The claim in the employee's words.")
    has_receipt: bool = Field(description="Whether a receipt is attached; on expert, to every line.")
    missing_document: str | None = Field(
        description="A document that is not on file, whether or not the policy needs it. Null on hard and expert."
    )
    rule_keyword: str | None = Field(description="The topic of the claim, on easy only.")
    risk_score: float = Field(description="From 0 to 1, worked out from the amount and the grade alone.")
    claim_details: str | None = Field(description="The claim form: category, dates, place. On expert, every line.")
    documents: str | None = Field(description="The text of what is attached.")
    claim_history: str | None = Field(description="Earlier claims. On expert they must be asked for.")
    policy_rules: str | None = Field(description="On easy, the rules that bear on this kind of expense.")
    env_message: str = Field(description="The latest search result or reply.")
    step_count: int = Field(description="Actions taken so far.")
    max_steps: int = Field(description="Actions allowed in all.")
    is_terminal: bool = Field(description="Whether the episode has ended.")


class ComplianceState(AuditState):
    current_observation: dict[str, Any] | None = Field(default=None, description="The latest observation.")
    steps_taken: int = Field(default=0, description="Actions taken so far.")
    actions_history: list[dict[str, Any]] = Field(default_factory=list, description="Each action, with its step.")
    rewards_history: list[float] = Field(default_factory=list, description="Each step's reward.")
    cumulative_reward: float = Field(default=0.0, description="The sum of the rewards.")
    is_done: bool = Field(default=False, description="Whether the episode has ended.")
