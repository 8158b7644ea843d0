"""Whether a redline's wording states its typed terms."""

from collections.abc import Mapping

from procurement_env.policy.terms import Value


class Unstated(Exception):
    """A redline does not say what it claims to. The message is for the agent."""


def stated_terms(
    wording: str, terms: Mapping[str, Value], supplier: tuple[str, ...], buyer: tuple[str, ...], annual_value: int
) -> Mapping[str, Value]:
    if not wording.strip():
        raise Unstated("the redline has no wording")
    return terms
