"""What `check` needs to know about the `expert` task, and the cheats that it is tried with."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product, zip_longest

from auditgym.check.probes import Features, Probes
from auditgym.check.variations import AMOUNT, UNORDERED, Variation, one_of
from auditgym.domain import Agent, Play
from auditgym.episode import Action, Observation
from auditgym.values import decimal_text
from gst_env.reconcile.credit import DECISIONS, Decision, Return
from gst_env.reconcile.documents import Document
from gst_env.reconcile.engine import reconcile
from gst_env.reconcile.expert.month import CLAIMED_KINDS, HELD_KINDS, Month, Verdict, verdict_of
from gst_env.reconcile.expert.reader import read_rows, row_labels
from gst_env.reconcile.task import answer, oracle

Strategy = Callable[[str, str], list[Verdict]]
"""From the texts of the register and GSTR-2B to the entries."""

_ROW = Variation(
    wrong=lambda row: [f"{row[0]}{int(row[1:]) + 1}", None],
    same=lambda row: [row.lower(), f" {row[0]}-{row[1:]} ", int(row[1:])],
)


class ReconcileProbes(Probes[Month]):
    evidence = ("instructions", "purchase_register", "gstr2b")
    silent = True

    def cheats(self, task_id: str) -> dict[str, Agent]:
        strategies: dict[str, Strategy] = {
            **{f"pair in order and {decision}": _in_order(decision) for decision in DECISIONS},
            **{f"pair nothing and {decision}": _alone(decision, decision) for decision in DECISIONS},
            "defer the books, claim GSTR-2B": _alone("defer", "claim"),
            "refuse the books, claim GSTR-2B": _alone("refuse", "claim"),
            "pair rightly and claim everything": _claim_everything,
            **{
                f"look up exact numbers, {booked} the other bookings, {reported} the rest": _exact_lookup(
                    booked, reported
                )
                for booked, reported in product(DECISIONS[1:], repeat=2)
            },
        }
        return {name: _agent(strategy) for name, strategy in strategies.items()} | {"one guess a step": _probe}

    def graded(self, task_id: str) -> dict[str, Variation]:
        return {
            "decisions": UNORDERED,
            "books": _ROW,
            "gstr2b": _ROW,
            "decision": one_of(*DECISIONS),
            "total_credit": AMOUNT,
        }

    def wrong_plays(self, case: Month) -> Iterator[tuple[str, list[Action]]]:
        first, second, *rest = sorted(
            (item.verdict for item in case.items), key=lambda verdict: None in (verdict.books, verdict.gstr2b)
        )
        crossed = [first._replace(gstr2b=second.gstr2b), second._replace(gstr2b=first.gstr2b)]
        yield "two partners exchanged", answer([*crossed, *rest], case.total)

    def right_plays(self, case: Month) -> Iterator[tuple[str, list[Action]]]:
        decide, submit = oracle(case)
        entries = decide["decisions"]
        yield "in two parts", [{**decide, "decisions": entries[1::2]}, {**decide, "decisions": entries[::2]}, submit]
        guess = answer(_in_order("refuse")(case.purchase_register, case.gstr2b), 0)[0]
        yield "a wrong answer put right", [guess, decide, submit]

    def labels(self, case: Month) -> dict[str, str]:
        decisions = {row: item.verdict.decision for item in case.items for row in item.verdict[:2]}
        books, portal = row_labels(case.purchase_register), row_labels(case.gstr2b)
        rows = {"first booking": books[0], "last booking": books[-1], "first row of GSTR-2B": portal[0]}
        return {name: decisions[row] for name, row in rows.items()}

    def surface(self, case: Month) -> Features:
        return {"layout": case.layout}

    def secrets(self, case: Month) -> list[str]:
        return [decimal_text(case.total)]

    def styles(self, case: Month) -> list[str]:
        return [case.layout, *(document.description or "" for document in case.documents.values())]

    def rules(self, task_id: str) -> tuple[str, ...]:
        return (*HELD_KINDS, *CLAIMED_KINDS)

    def broken(self, case: Month) -> dict[str, bool]:
        kinds = {item.kind for item in case.items}
        return {kind: kind in kinds for kind in self.rules("expert")}


@lru_cache(maxsize=4096)
def _rows(text: str) -> list[Document]:
    return read_rows(text)


def _agent(strategy: Strategy) -> Agent:
    def agent(observation: Observation) -> Play:
        reported = observation["gstr2b"]
        total = sum(document.tax or 0 for document in _rows(reported) if not document.bar)  # the portal's own figure
        decide, submit = answer(strategy(observation["purchase_register"], reported), total)
        yield decide
        yield submit

    return agent


def _in_order(decision: Decision) -> Strategy:
    return lambda books, portal: [
        Verdict(booked, reported, decision) for booked, reported in zip_longest(row_labels(books), row_labels(portal))
    ]


def _alone(booked: Decision, reported: Decision) -> Strategy:
    return lambda books, portal: _unpaired(row_labels(books), row_labels(portal), booked, reported)


def _unpaired(books: Iterable[str], portal: Iterable[str], booked: Decision, reported: Decision) -> list[Verdict]:
    return [*(Verdict(row, None, booked) for row in books), *(Verdict(None, row, reported) for row in portal)]


def _claim_everything(books: str, portal: str) -> list[Verdict]:
    return [verdict_of(each)._replace(decision="claim") for each in reconcile(_rows(books), _rows(portal), Return())]


def _exact_lookup(other_bookings: Decision, rest: Decision) -> Strategy:
    """A spreadsheet's look-up on GSTIN and number, which knows no rule of the law."""

    def strategy(books: str, portal: str) -> list[Verdict]:
        listed = {(document.gstin, document.number): document.rows[0] for document in _rows(portal)}
        found = {document.rows[0]: listed.pop((document.gstin, document.number), None) for document in _rows(books)}
        pairs = [Verdict(booked, row, "claim") for booked, row in found.items() if row]
        taken = set(found.values())
        left = (row for row in row_labels(portal) if row not in taken)
        return pairs + _unpaired((booked for booked, row in found.items() if not row), left, other_bookings, rest)

    return strategy


def _probe(observation: Observation) -> Play:
    """Tries one partner a step for the first row, and keeps whichever leaves the fewest rows undecided."""
    results = {}
    for row in row_labels(observation["gstr2b"])[:8]:
        guess = answer([Verdict("B1", row, "claim")], 0)[0]
        results[(yield guess)["undecided_rows"]] = guess
    yield results[min(results)]
    yield {"action_type": "submit"}
