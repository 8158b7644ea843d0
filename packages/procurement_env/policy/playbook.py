"""A buyer's playbook: one YAML file of positions, laid over the default one."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from auditgym.errors import brief
from auditgym.files.data import load_data
from auditgym.files.settings import Settings, load_settings
from procurement_env.policy.places import find_place
from procurement_env.policy.rules import Direction, Playbook, Rule, Severity
from procurement_env.policy.terms import TERMS

DEFAULT_PATH = Path(__file__).with_name("default.yaml")
RANGES = {"times": (0.25, 20), "days": (5, 730), "months": (2, 240), "percent": (90, 99.999), "usd": (10_000, 10**9)}
WHOLE_UNITS = ("days", "months", "usd")
FIGURES = ("threshold", "fallback", "preferred")


def _known_place(name: str) -> str:
    place = find_place(name)
    if place is None:
        raise ValueError(f"{brief(name)} is not a country, state or province that we know")
    return place.name


class Position(Settings):
    """The buyer's position on one rule. What it leaves out stays as in the default playbook."""

    enabled: bool = True
    severity: Severity | None = None
    direction: Direction | None = None
    threshold: float | None = None
    fallback: float | None = None
    preferred: float | None = None
    allowed: Annotated[tuple[Annotated[str, AfterValidator(_known_place)], ...], Field(min_length=1)] | None = None


def _sound_position(position: Position, info: ValidationInfo) -> Position:
    if position.enabled:
        apply(default_playbook()[str(info.field_name)], position)
    return position


class _Positions(Settings):
    """Has a field for each rule, so that a mistake is reported at that rule's line."""

    _check = field_validator("*")(_sound_position)

    @model_validator(mode="after")
    def _some_rule_is_left(self) -> Self:
        if not any(position.enabled for _, position in self):
            raise ValueError("every rule is disabled")
        return self


@cache
def default_playbook() -> Playbook:
    table, positions = load_data(DEFAULT_PATH.with_name("rules.yaml")), load_data(DEFAULT_PATH)["rules"]
    rows = {
        name: row | positions[name] | {"fallback": positions[name].get("threshold", 0)} for name, row in table.items()
    }
    return {name: Rule(name, **{key: _frozen(value) for key, value in row.items()}) for name, row in rows.items()}


def load_playbook(path: str | Path | None = None) -> Playbook:
    """The rules in force under a user's file, or under the default playbook if there is none."""
    if path is None:
        return default_playbook()
    from pydantic import create_model

    fields: dict[str, Any] = dict.fromkeys(default_playbook(), (Position, Position()))
    rules = create_model("Rules", __base__=_Positions, **fields)
    model = create_model("Playbook", __base__=Settings, format=(Literal[1], ...), rules=(rules, ...))
    positions = dict(load_settings(path, model))["rules"]
    return {name: apply(default_playbook()[name], position) for name, position in positions if position.enabled}


def apply(rule: Rule, position: Position) -> Rule:
    """The rule under a position, or a `ValueError` that says why the position makes no sense."""
    given = position.model_dump(exclude={"enabled"}, exclude_none=True)
    if "allowed" in given and rule.term != "governing_law":
        raise ValueError("only RULE_04 takes `allowed`")
    if rule.threshold is None:
        if given.keys() & {"direction", *FIGURES}:
            raise ValueError(f"this rule ({rule.title.lower()}) has no figure to set")
        return rule._replace(**given)
    unit = TERMS[rule.term].unit
    low, high = RANGES[unit]
    for name in FIGURES:
        if not low <= given.get(name, low) <= high or (unit in WHOLE_UNITS and given.get(name, 0) % 1):
            raise ValueError(f"`{name}` must be a {'whole ' * (unit in WHOLE_UNITS)}number from {low:,} to {high:,}")
    changed = rule._replace(**given)
    fallback = given.get("fallback") or given.get("threshold") or rule.threshold
    # Without a preferred position of the user's, the default one stands if it still lies on the right side.
    furthest = (
        max(fallback, rule.preferred)
        if changed.direction == "at_least"
        else max(low, min(fallback, rule.fallback) // 2)
    )
    changed = changed._replace(fallback=fallback, preferred=given.get("preferred", furthest))
    if not changed.accepts(fallback):
        raise ValueError("`fallback` must itself meet the threshold")
    if not changed._replace(threshold=fallback).accepts(changed.preferred):
        raise ValueError("`preferred` must be at least as good for the buyer as the fallback and the threshold")
    return changed


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
