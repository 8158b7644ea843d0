"""The three graders."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from auditgym.grading import Grade, Part, grade, part
from gst_env.tasks.cases import Case
from gst_env.tasks.fields import FIELDS, HEADS
from gst_env.tasks.flags import Flag
from gst_env.tasks.rationales import lacking

TAX_TYPE, TAXABLE_VALUE, BREAKUP = 0.5, 0.2, 0.3
WRONG_TAX_TYPE_CAP = 0.5
EXTRACTION = 0.3
FLAG_PARTS = {"discrepancy_type": 0.3, "rationale": 0.2, "line_item": 0.2}


class Raised(NamedTuple):
    """The agent's flag."""

    kind: str
    place: str
    rationale: str


def grade_easy(case: Case, given: Mapping[str, Any], _: Raised | None) -> Grade:
    return grade(_field_parts(case, given, 1), _answer(case), evidence=case.passages)


def grade_medium(case: Case, given: Mapping[str, Any], _: Raised | None) -> Grade:
    given = {**dict.fromkeys(HEADS, 0), **given}  # a head left out is a head at nil
    faults = [fault for name in ("gst_rate", *HEADS) if (fault := _fault(case, given, name))]
    wrong_type = _fault(case, given, "correct_tax_type")
    parts = {
        "correct_tax_type": _part(TAX_TYPE, wrong_type),
        "taxable_value": _part(TAXABLE_VALUE, _fault(case, given, "taxable_value")),
        "tax_breakup": _part(BREAKUP, "; ".join(faults)),
    }
    cap = (WRONG_TAX_TYPE_CAP, "the tax type is not right") if wrong_type else None
    outcomes = {case.answers["correct_tax_type"].text: not wrong_type}
    return grade(parts, _answer(case), cap=cap, outcomes=outcomes, evidence=case.passages)


def grade_hard(case: Case, given: Mapping[str, Any], raised: Raised | None) -> Grade:
    flag = case.flag
    assert flag is not None
    fault = _flag_fault(flag, raised)
    parts = _field_parts(case, given, EXTRACTION)
    parts |= {name: _part(weight, fault) for name, weight in FLAG_PARTS.items()}
    if raised and not fault and raised.place != flag.place:
        fault = f"line_item is {flag.place}, not {raised.place}"
        parts["line_item"] = _part(FLAG_PARTS["line_item"], fault)
    answer = _answer(case) | {"discrepancy_type": flag.kind, "line_item": flag.place, "rationale": flag.rationale}
    return grade(parts, answer, outcomes={flag.kind: not fault}, evidence=case.passages)


GRADERS = {"easy": grade_easy, "medium": grade_medium, "hard": grade_hard}


def _flag_fault(flag: Flag, raised: Raised | None) -> str | None:
    if raised is None:
        return "nothing was flagged"
    if raised.kind != flag.kind:
        return f"the discrepancy is {flag.kind}, not {raised.kind}"
    return lacking(flag, raised.rationale)


def _field_parts(case: Case, given: Mapping[str, Any], weight: float) -> dict[str, Part]:
    each = weight / len(case.answers)
    return {name: _part(each, _fault(case, given, name)) for name in case.answers}


def _fault(case: Case, given: Mapping[str, Any], name: str) -> str | None:
    text, low, high = case.answers[name]
    if (value := given.get(name)) is None:
        return f"{name} was not set; it is {text}"
    return None if low <= value <= high else f"{name} is {text}, not {FIELDS[name].spell(value)}"


def _part(weight: float, fault: str | None) -> Part:
    return part(weight, not fault, fault or "right")


def _answer(case: Case) -> dict[str, Any]:
    return {name: answer.text for name, answer in case.answers.items()}
