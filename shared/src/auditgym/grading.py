"""Grades: named parts, each with its reason, and the right answer. They are plain JSON as built."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from typing_extensions import TypedDict

PLACES = 6


class Part(TypedDict):
    earned: float
    possible: float
    reason: str


class Grade(TypedDict):
    score: float
    parts: dict[str, Part]
    cap: str | None
    answer: dict[str, Any]
    outcomes: dict[str, bool]
    metrics: dict[str, float]
    evidence: list[str]


def part(weight: float, credit: float, reason: str) -> Part:
    """A part worth `weight`, of which the share `credit` (0 to 1, or a bool) was earned."""
    return {"earned": round(weight * credit, PLACES), "possible": round(weight, PLACES), "reason": reason}


def charge(amount: float, reason: str) -> Part:
    """A deduction. It adds nothing to what the task can earn."""
    return {"earned": round(0.0 - amount, PLACES), "possible": 0.0, "reason": reason}


def score_of(parts: dict[str, Part]) -> float:
    """Points earned over points possible, no lower than 0. Leave out a part that has nothing to check."""
    possible = fsum([each["possible"] for each in parts.values()])
    return round(max(0.0, fsum([each["earned"] for each in parts.values()]) / possible), PLACES)


def grade(
    parts: dict[str, Part],
    answer: dict[str, Any],
    *,
    cap: tuple[float, str] | None = None,
    outcomes: dict[str, bool] | None = None,
    metrics: dict[str, float] | None = None,
    evidence: Sequence[str] = (),
) -> Grade:
    """Assemble a grade.

    Args:
        parts: What was earned, by name.
        answer: The right answer, as fresh JSON values.
        cap: The most that this play may score, and why.
        outcomes: For each rule or discrepancy type at stake, whether the agent got it right.
        metrics: Figures beside the score, such as money wrongly paid.
        evidence: Exact passages of the documents that decide the answer.
    """
    score = score_of(parts)
    return {
        "score": min(score, cap[0]) if cap else score,
        "parts": parts,
        "cap": cap[1] if cap else None,
        "answer": answer,
        "outcomes": outcomes or {},
        "metrics": metrics or {},
        "evidence": list(evidence),
    }
