"""One play of the `expert` task."""

import re

from auditgym.episode import Episode, Observation
from auditgym.errors import Mistake, brief
from auditgym.grading import Grade
from auditgym.values import code, minor_units
from gst_env.moves import GstMove
from gst_env.observations import BLANK
from gst_env.reconcile.actions import RowDecision
from gst_env.reconcile.expert.grader import grade_month, rows_of
from gst_env.reconcile.expert.month import Month, Verdict
from gst_env.reconcile.expert.stock import instructions

FORM_REWARD = 0.02  # once for entries and once for a total, right or wrong

_NO_ROW = frozenset(("", "none", "null", "na"))
_ROW = re.compile(r"(?:row)?(?P<side>[bg]?)0*(?P<number>[0-9]{1,6})")


class ReconcileEpisode(Episode[Month, GstMove]):
    move_type = GstMove

    def begin(self) -> None:
        self.given: dict[str, Verdict] = {}
        self.total: int | None = None
        self.parts_given = 0

    def act(self, move: GstMove) -> float:
        # A submit that carries the answer means what it says.
        verdicts = self._verdicts(move.decisions or [])
        total = self.total if move.total_credit is None else minor_units(move.total_credit)
        if total is None and move.total_credit is not None:
            raise Mistake(f"`total_credit` must be one amount in rupees, not {brief(move.total_credit)}")
        if move.action_type == "reconcile" and not verdicts and move.total_credit is None:
            raise Mistake("reconcile needs `decisions`, `total_credit` or both")
        for replaced in [self.given[row] for row in verdicts if row in self.given]:
            for row in rows_of(replaced):
                self.given.pop(row, None)
        self.given |= verdicts
        self.total, self.finished = total, move.action_type == "submit"
        before, self.parts_given = self.parts_given, bool(self.given) + (total is not None)
        return FORM_REWARD * (self.parts_given - before)

    def grade(self) -> Grade:
        return grade_month(self.case, self.given, self.total)

    def view(self) -> Observation:
        return BLANK | {
            "task_id": self.key.task_id,
            "steps_remaining": self.max_steps - self.steps,
            "instructions": instructions(),
            "purchase_register": self.case.purchase_register,
            "gstr2b": self.case.gstr2b,
            "undecided_rows": len(self.case.documents) - len(self.given),
        }

    def _verdicts(self, decisions: list[RowDecision]) -> dict[str, Verdict]:
        verdicts: dict[str, Verdict] = {}
        for each in decisions:
            verdict = Verdict(self._row(each.books, "B", "books"), self._row(each.gstr2b, "G", "gstr2b"), each.decision)
            if not (rows := rows_of(verdict)):
                raise Mistake("each entry needs `books`, `gstr2b` or both")
            for row in rows:
                if verdicts.setdefault(row, verdict) != verdict:
                    raise Mistake(f"{row} is in two entries; a row has one partner at most, and one decision")
        return verdicts

    def _row(self, given: str | int | None, side: str, field: str) -> str | None:
        if given is None or (isinstance(given, str) and given in self.case.documents and given[0] == side):
            return given
        spelt = code(given) if isinstance(given, str) else str(given) if 0 < given < 10**6 else "?"
        if spelt in _NO_ROW:
            return None
        match = _ROW.fullmatch(spelt)
        if match and match["side"] in ("", side.lower()) and (row := side + match["number"]) in self.case.documents:
            return row
        raise Mistake(f"`{field}` must be the label of one of that table's rows, such as {side}1")
