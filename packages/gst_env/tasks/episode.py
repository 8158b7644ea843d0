"""An episode on one invoice. Step rewards are for well-formed moves, right or wrong, so they give nothing away."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from auditgym.episode import Episode, Observation
from auditgym.errors import Mistake, brief
from auditgym.files.data import load_data
from auditgym.grading import Grade
from auditgym.values import code
from gst_env.law.rates import rate_table
from gst_env.moves import GstMove
from gst_env.observations import BLANK
from gst_env.tasks.cases import Case
from gst_env.tasks.fields import FIELDS
from gst_env.tasks.grading import GRADERS, Raised
from gst_env.tasks.rationales import place_named

FIELD_REWARD = 0.01
FLAG_REWARD = 0.02
MOST_CODES = 40

_FIELD_NAMES = {code(name): name for name in FIELDS}
_CODE = re.compile(r"(?<![0-9])[0-9]{4} [0-9]{2}(?: [0-9]{2})?(?![0-9])|[0-9]{2,8}")


class InvoiceEpisode(Episode[Case, GstMove]):
    move_type = GstMove
    mistake_penalty = 0.05

    def begin(self) -> None:
        self.given: dict[str, Any] = {}
        self.shown: dict[str, str] = {}
        self.unrewarded = set(self.case.answers)
        self.raised: Raised | None = None
        self.codes: list[str] | None = None
        self.feedback: str | None = None

    def act(self, move: GstMove) -> float:
        kind = move.action_type
        if kind == "lookup_rate":
            return self._look_up(move.hsn)
        # Fields may ride on any other action, since a model that sends them there means them.
        readings = _readings(move.fields) if move.fields else {}
        if kind == "set_fields" and not readings:
            raise Mistake(f"`fields` is empty; set {', '.join(self.case.answers)}")
        reward = self._set(readings)
        if kind == "flag_discrepancy":
            reward += FLAG_REWARD if self.raised is None else 0.0
            self.raised = Raised(move.discrepancy_type or "", place_named(move.line_item), move.rationale or "")
            self.feedback = "Flag recorded. A later flag replaces it."
        elif kind == "submit":
            self.finished, self.feedback = True, "Submitted."
        else:
            unset = [name for name in self.case.answers if name not in self.given]
            self.feedback = f"Recorded. Not yet set: {', '.join(unset)}." if unset else "Recorded. All fields are set."
        return reward

    def grade(self) -> Grade:
        return GRADERS[self.key.task_id](self.case, self.given, self.raised)

    def view(self) -> Observation:
        task_id, view = self.key.task_id, BLANK.copy()
        view["task_id"] = task_id
        view["instructions"] = _instructions(task_id)
        view["invoice_text"] = self.case.text
        view["required_fields"] = list(self.case.answers)
        view["extracted_fields"] = self.shown.copy()
        view["feedback"] = self.feedback
        view["steps_remaining"] = self.max_steps - self.steps
        if self.case.flag:
            view["discrepancy_types"] = _wording()["discrepancy_types"].copy()
        if self.codes is not None:
            view["rates"] = list({e["hsn"]: e for each in self.codes for e in rate_table().look_up(each)}.values())
        return view

    def state_fields(self) -> dict[str, Any]:
        return {"extracted_fields": self.shown.copy(), "flagged": self.raised is not None}

    def _set(self, readings: dict[str, Any]) -> float:
        waiting = len(self.unrewarded)
        for name, reading in readings.items():
            if reading is None:
                self.given.pop(name, None)
                self.shown.pop(name, None)
            else:
                self.given[name], self.shown[name] = reading, FIELDS[name].spell(reading)
                self.unrewarded.discard(name)
        return FIELD_REWARD * (waiting - len(self.unrewarded))

    def _look_up(self, hsn: object) -> float:
        if isinstance(hsn, int) and len(str(abs(hsn) % 10**9)) % 2:
            hsn = f"0{abs(hsn) % 10**9}"  # a number loses the leading zero of 0902
        asked = " , ".join(map(str, hsn)) if isinstance(hsn, list) else str(hsn)
        codes = list(dict.fromkeys(each.replace(" ", "") for each in _CODE.findall(asked)))
        if not 0 < len(codes) <= MOST_CODES:
            raise Mistake(f"`hsn` must hold from 1 to {MOST_CODES} HSN or SAC codes, such as 8471")
        self.codes = codes
        unknown = [each for each in codes if not rate_table().look_up(each)]
        self.feedback = f"Not in the table: {', '.join(unknown)}." if unknown else "See `rates`."
        return 0.0


def _readings(fields: dict[str, Any]) -> dict[str, Any]:
    """By field, the value as the grader compares it; None where the agent sent null to take a value back."""
    readings: dict[str, Any] = {}
    for spelling, value in fields.items():
        name = spelling if spelling in FIELDS else _FIELD_NAMES.get(code(spelling))
        if name is None:
            raise Mistake(f"unknown field {brief(spelling)}; valid: {', '.join(FIELDS)}")
        if value is None or value == "":
            readings[name] = None
        elif (reading := FIELDS[name].read(value)) is None:
            raise Mistake(f"{name} must be {FIELDS[name].expects}, not {brief(value)}; no field was set")
        else:
            readings[name] = reading
    return readings


@cache
def _wording() -> Any:
    return load_data(Path(__file__).parents[1] / "data/tasks.yaml")


@cache
def _instructions(task_id: str) -> str:
    return "\n".join(_wording()["instructions"][task_id])
