"""Deciding claims in order, each against those before it, in time that grows only with their number."""

from collections.abc import Hashable, Mapping
from datetime import date
from pathlib import Path
from typing import TypedDict

from auditgym.files.columns import DateOrder, Table
from compliance_env.audit.entries import Entry, EntryReader
from compliance_env.audit.sources import read_claims
from compliance_env.facts import Claim, Decision, Earlier
from compliance_env.rulebook.engine import Policy, Ruling
from compliance_env.rulebook.scope import MINUTES_A_DAY, time_span
from compliance_env.rulebook.shelf import load_policy

# What people leave unsaid because it is the ordinary case. A verdict that rests on one says so.
ORDINARY = {"abroad": "spent within the country", "client": "no client was present", "cabin": "economy class"}


class Verdict(TypedDict):
    id: str
    decision: Decision | None
    rule_ids: list[int]
    rules: list[str]
    approved_amount: float | None
    missing: list[str]
    assumed: list[str]
    file: str


class Ledger:
    """Earlier claims, summed up so that a new one finds the few entries that can bear on it at once."""

    def __init__(self, policy: Policy) -> None:
        kinds = {provision.kind for provision in policy.provisions}
        self._splits = "split" in kinds
        self._capped = {key for key, each in policy.by_category.items() if any(p.kind == "cap" for p in each)}
        self._seen: dict[Hashable, Earlier] = {}
        self._sums: dict[Hashable, dict[Hashable, Earlier]] = {}

    def twin(self, entry: Entry) -> Earlier | None:
        """An earlier claim that is, or may be, the same one."""
        return next(filter(None, map(self._seen.get, _identities(entry))), None)

    def totals(self, claim: Claim) -> list[Earlier]:
        return [total for group, _, _ in self._totals(claim) for total in self._sums.get(group, {}).values()]

    def record(self, entry: Entry, paid: int) -> None:
        claim = entry.claim
        for key in _identities(entry):
            self._seen.setdefault(key, claim.as_earlier(claim.amount, paid=True))
        for group, part, blank in self._totals(claim):
            sums = self._sums.setdefault(group, {})
            total = sums.get(part, blank)
            sums[part] = total._replace(amount=total.amount + paid)

    def _totals(self, claim: Claim) -> list[tuple[Hashable, Hashable, Earlier]]:
        """Each sum keeps only the facts that its own check reads, so that no other check counts it again."""
        who, what, day = claim.employee, claim.category, claim.day
        totals: list[tuple[Hashable, Hashable, Earlier]] = []
        if day and what in self._capped:
            totals.append((("cap", who, day.year), (what, day.month), Earlier(who, what, 0, day, whole=False)))
        if claim.trip:
            totals.append(
                (("trip", who, claim.trip), what, Earlier("", what, 0, date.min, trip=claim.trip, whole=False))
            )
        if self._splits and day and claim.merchant:
            totals.append(
                (("visit", who, claim.merchant, day), None, Earlier(who, None, 0, day, claim.merchant, whole=False))
            )
        return totals


def _identities(entry: Entry) -> list[Hashable]:
    claim = entry.claim
    keys: list[Hashable] = [(claim.employee, claim.amount, entry.occasion or entry.text)]
    if claim.bill and claim.bill.number:
        keys.append((claim.merchant, claim.bill.number))
    return keys


class Audit:
    """One audit, of any number of files. Each claim is judged with those before it as its history."""

    def __init__(
        self,
        policy: Policy,
        *,
        staff: Mapping[str, str] | None = None,
        level: str | None = None,
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
    ) -> None:
        self.policy, self.columns = policy, columns or {}
        self._reader = EntryReader(policy.terms, staff or {}, level, date_order)
        self._ledger = Ledger(policy)
        spans = [time_span(p.clause.when.time) for p in policy.provisions if p.clause.when.time]
        self._times = sorted(
            {minute % MINUTES_A_DAY for start, length in spans for minute in (start, start + length + 1)}
        )

    def file(self, path: str | Path) -> list[Verdict]:
        return self.table(read_claims(path, self.columns))

    def table(self, table: Table) -> list[Verdict]:
        entries = list(self._reader.entries(table))
        order = list(range(len(entries)))
        if all(entry.claim.submitted for entry in entries):
            order.sort(key=lambda at: entries[at].claim.submitted or date.min)
        verdicts = {at: self._verdict(entries[at], table.source) for at in order}
        return [verdicts[at] for at in range(len(entries))]

    def _verdict(self, entry: Entry, source: str) -> Verdict:
        ruling, assumed = self._ruling(self._in_context(entry), vouched=entry.vouched)
        missing = [f"{fact} ({entry.unread[fact]})" if fact in entry.unread else fact for fact in ruling.missing]
        if entry.unread and (
            unread := [f"{fact} ({why})" for fact, why in entry.unread.items() if fact in ("amount", "history")]
        ):
            ruling, missing = ruling._replace(decision=None, rules=()), unread
        elif ruling.decision != "Reject" and not entry.refused and not entry.own_history:
            self._ledger.record(entry, ruling.payable or entry.claim.amount)
        return {
            "id": entry.id,
            "decision": ruling.decision,
            "rule_ids": list(ruling.rules),
            "rules": [self.policy.rules[number].id for number in ruling.rules],
            "approved_amount": None if ruling.decision is None else ruling.payable / 100,
            "missing": missing,
            "assumed": assumed,
            "file": source,
        }

    def _in_context(self, entry: Entry) -> Claim:
        claim = entry.claim
        twin = None if entry.own_history else self._ledger.twin(entry)
        if entry.repeat or (twin and entry.occasion and not claim.day):
            claim = claim._replace(day=claim.day or entry.occasion or date.min)
            twin = claim.as_earlier(claim.amount, paid=True)
        past = [] if entry.own_history else self._ledger.totals(claim)
        if twin:
            past.append(twin._replace(category=None, trip=None))
        return claim._replace(history=(*claim.history, *past)) if past else claim

    def _ruling(self, claim: Claim, *, vouched: bool) -> tuple[Ruling, list[str]]:
        ruling = self.policy.rule_on(claim)
        if ruling.decision == "Escalate" or not (ruling.missing or claim.abroad is None or claim.client is None):
            return ruling, []
        unsaid = [fact for fact in ORDINARY if getattr(claim, fact) is None and (vouched or fact != "cabin")]
        assumed = [ORDINARY[fact] for fact in unsaid if fact in ruling.missing]
        if unsaid:
            claim = claim._replace(
                abroad=bool(claim.abroad), client=bool(claim.client), cabin=0 if "cabin" in unsaid else claim.cabin
            )
            ruling = self.policy.rule_on(claim)
        if "time" in ruling.missing:
            # The hour need not be known if the claim comes out the same at every hour.
            options = [self.policy.rule_on(claim._replace(minute=minute)) for minute in self._times]
            if len({(option.decision, option.payable) for option in options}) == 1 and options[0].decision:
                ruling = options[0]._replace(rules=tuple(sorted({rule for each in options for rule in each.rules})))
        return ruling, assumed


def audit_file(path: str | Path, policy: Policy | None = None) -> list[Verdict]:
    """The verdict on each claim in a file, under the default rulebook unless another is given."""
    return Audit(policy or load_policy()).file(path)
