"""Grading an answer to the `expert` task."""

from collections.abc import Iterable, Mapping
from math import prod
from statistics import fmean

from auditgym.episode import Action
from auditgym.grading import Grade, grade, part
from auditgym.values import decimal_text, grouped
from gst_env.reconcile.credit import DECISIONS, Decision, claimable
from gst_env.reconcile.documents import differ
from gst_env.reconcile.expert.month import TITLE_LINES, Item, Month, Verdict

ENTRIES_WEIGHT = 0.8
TOTAL_WEIGHT = 0.2
ROWS_NAMED = 8


def entry(verdict: Verdict) -> Action:
    return {name: value for name, value in verdict._asdict().items() if value is not None}


def rows_of(verdict: Verdict) -> list[str]:
    return [row for row in (verdict.books, verdict.gstr2b) if row]


def grade_month(month: Month, given: Mapping[str, Verdict], total: int | None) -> Grade:
    """`given` holds, for each row, the agent's entry that names it.

    The shares right under the three decisions are multiplied, so that an answer which never makes one earns nothing.
    """
    missed = [item for item in month.items if given.get(rows_of(item.verdict)[0]) != item.verdict]
    shares = {decision: _share(month, set(missed), decision) for decision in DECISIONS}
    reason = " times ".join(f"{share:.0%} right of those to {decision}" for decision, share in shares.items())
    if missed:
        names = ", ".join(f"{'+'.join(rows_of(item.verdict))} ({item.kind})" for item in missed[:ROWS_NAMED])
        reason += f"; {len(missed)} wrong or missing: {names}{', ...' * (len(missed) > ROWS_NAMED)}"
    gaps = [_taken(month, given, item) - item.credit for item in missed]
    missed_kinds = {item.kind for item in missed}
    return grade(
        {
            "entries": part(ENTRIES_WEIGHT, prod(shares.values()), reason),
            "total_credit": part(
                TOTAL_WEIGHT, total is not None and not differ(total, month.total), f"Rs {grouped(month.total)} is due"
            ),
        },
        {
            "decisions": [entry(item.verdict) | {"kind": item.kind} for item in month.items],
            "total_credit": decimal_text(month.total),
        },
        outcomes={item.kind: item.kind not in missed_kinds for item in month.items},
        metrics={
            "credit_wrongly_claimed": sum(gap for gap in gaps if gap > 0) / 100,
            "credit_wrongly_forgone": -sum(gap for gap in gaps if gap < 0) / 100,
        },
        evidence=_lines(month, missed[:ROWS_NAMED]),
    )


def _share(month: Month, wrong: set[Item], decision: Decision) -> float:
    """The share right among the entries that call for this decision, each kind counting equally."""
    kinds: dict[str, list[bool]] = {}
    for item in month.items:
        if item.verdict.decision == decision:
            kinds.setdefault(item.kind, []).append(item not in wrong)
    return fmean(map(fmean, kinds.values()))


def _taken(month: Month, given: Mapping[str, Verdict], item: Item) -> int:
    """The credit that the agent's entries take on the item's rows. A pair counts with its register row."""
    verdicts = {verdict for row in rows_of(item.verdict) if (verdict := given.get(row)) and rows_of(verdict)[0] == row}
    return sum(
        claimable(month.documents.get(verdict.books or ""), month.documents.get(verdict.gstr2b or ""))
        for verdict in verdicts
        if verdict.decision == "claim"
    )


def _lines(month: Month, items: Iterable[Item]) -> list[str]:
    """The rows of the tables on which the agent went wrong."""
    books = month.purchase_register.split("\n")[TITLE_LINES:]
    tables = {"B": books, "G": month.gstr2b.split("\n")}
    return [tables[row[0]][int(row[1:])] for item in items for row in rows_of(item.verdict)]
