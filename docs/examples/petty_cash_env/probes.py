"""What `check` needs to know about this environment."""

from collections.abc import Iterable

from auditgym.agents import scripted
from auditgym.check.probes import Features, Probes
from auditgym.check.variations import AMOUNT, Variation
from auditgym.domain import Agent
from auditgym.episode import Action
from auditgym.values import decimal_text
from petty_cash_env.domain import Box, payable


class PettyCashProbes(Probes[Box]):
    evidence = ("instructions", "vouchers")

    def cheats(self, task_id: str) -> dict[str, Agent]:
        return {"pay nothing": scripted([{"action_type": "pay", "total": 0}])}

    def graded(self, task_id: str) -> dict[str, Variation]:
        return {"total": AMOUNT}

    def right_plays(self, case: Box) -> Iterable[tuple[str, list[Action]]]:
        yield "ask twice", [{"action_type": "ask_limit"}, *self.domain.oracle(case)]

    def labels(self, case: Box) -> dict[str, str]:
        return {"first voucher": "refused" if case.amounts[0] > case.limit else "paid"}

    def surface(self, case: Box) -> Features:
        return {"layout": case.layout}

    def secrets(self, case: Box) -> list[str]:
        total = payable(case.amounts, case.limit)
        return [decimal_text(total)] if total not in (0, case.limit) else []

    def styles(self, case: Box) -> list[str]:
        return [case.layout]

    def rules(self, task_id: str) -> list[str]:
        return ["limit"]

    def broken(self, case: Box) -> dict[str, bool]:
        return {"limit": max(case.amounts) > case.limit}
