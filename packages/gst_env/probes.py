"""What `check` needs to know about this environment: that of the invoice tasks, or that of `expert`."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from auditgym.check.probes import Features, Probes
from auditgym.check.variations import Variation
from auditgym.domain import Agent, Domain
from auditgym.episode import Action
from gst_env.moves import INVOICE_TASKS
from gst_env.reconcile.probes import ReconcileProbes
from gst_env.tasks.cases import Case
from gst_env.tasks.probes import InvoiceProbes


class GstProbes(Probes[Any]):
    evidence = (*InvoiceProbes.evidence, *ReconcileProbes.evidence)
    silent = True

    def __init__(self, domain: Domain[Any]) -> None:
        super().__init__(domain)
        self.invoices, self.months = InvoiceProbes(domain), ReconcileProbes(domain)

    def limit(self, task_id: str) -> float:
        return self._of_task(task_id).limit(task_id)

    def cheats(self, task_id: str) -> Mapping[str, Agent]:
        return self._of_task(task_id).cheats(task_id)

    def graded(self, task_id: str) -> Mapping[str, Variation]:
        return self._of_task(task_id).graded(task_id)

    def rules(self, task_id: str) -> Collection[str]:
        return self._of_task(task_id).rules(task_id)

    def wrong_plays(self, case: Any) -> Iterable[tuple[str, list[Action]]]:
        return self._of_case(case).wrong_plays(case)

    def right_plays(self, case: Any) -> Iterable[tuple[str, list[Action]]]:
        return self._of_case(case).right_plays(case)

    def labels(self, case: Any) -> Mapping[str, str]:
        return self._of_case(case).labels(case)

    def plain_facts(self, case: Any) -> Features:
        return self._of_case(case).plain_facts(case)

    def surface(self, case: Any) -> Features:
        return self._of_case(case).surface(case)

    def secrets(self, case: Any) -> Iterable[str]:
        return self._of_case(case).secrets(case)

    def styles(self, case: Any) -> Iterable[str]:
        return self._of_case(case).styles(case)

    def broken(self, case: Any) -> Mapping[str, bool]:
        return self._of_case(case).broken(case)

    def _of_task(self, task_id: str) -> Probes[Any]:
        return self.invoices if task_id in INVOICE_TASKS else self.months

    def _of_case(self, case: object) -> Probes[Any]:
        return self.invoices if isinstance(case, Case) else self.months
