"""What the `expert` task adds to the environment's observations."""

from pydantic import BaseModel, Field


class ReconcileObservationFields(BaseModel):
    purchase_register: str | None = Field(default=None, description="On expert: the buyer's books, rows B1, B2...")
    gstr2b: str | None = Field(default=None, description="On expert: what suppliers reported, rows G1, G2...")
    undecided_rows: int | None = Field(default=None, description="On expert: how many rows have no decision yet.")
