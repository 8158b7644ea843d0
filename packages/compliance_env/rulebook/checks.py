"""The kinds of check. Each is compiled once into a function of a claim.

A check returns None if the claim passes, the amount that it would still allow if the claim fails, or the name of the
fact that it lacks.
"""

import re
from collections.abc import Callable, Collection
from decimal import Decimal

from compliance_env.facts import CABINS, RATE_SCALE, Bill, Claim, Paper
from compliance_env.rulebook.schema import Clause
from compliance_env.rulebook.terms import Terms

DAYS_OFF = 2
MINUTES_OFF = 60
ROUNDING = 100
RATE_TOLERANCE_PERCENT = 2
GSTIN = re.compile(r"\d{2}[A-Z]{5}\d{4}[A-Z][1-9A-Z]Z[0-9A-Z]")

Check = Callable[[Claim], int | str | None]


def minor(figure: Decimal | None) -> int:
    return int((figure or 0) * 100)


def at_home_value(bill: Bill, rate: int | None) -> int:
    return bill.total if rate is None else (bill.total * rate + RATE_SCALE // 2) // RATE_SCALE


class Evidence:
    """Whether a claim's file holds a document that counts."""

    def __init__(self, terms: Terms, verified: Collection[str]) -> None:
        """A bill's total and date make it no receipt for the claim, unless a rule of their own deals with them."""
        self.kinds = {key: document.kind for key, document in terms.documents.items()}
        self.signers = terms.signers
        self.any_total, self.any_date = "total" in verified, "description" in verified

    def holds(self, claim: Claim, document: str) -> bool | None:
        if claim.stated is not None:
            return claim.stated.get(document)
        kind, bill = self.kinds[document], claim.bill
        if kind in ("approval", "record"):
            return any(paper.document == document and self._covers(paper, claim, kind) for paper in claim.papers)
        if bill is None or (kind == "tax_invoice" and bill.tax_id is None):
            return False
        return (self.any_total or claim.rate is not None or bill.total >= claim.amount) and (
            self.any_date or claim.day is None or abs((bill.day - claim.day).days) <= DAYS_OFF
        )

    def _covers(self, paper: Paper, claim: Claim, kind: str) -> bool:
        if paper.day != claim.day or paper.category != claim.category:
            return False
        return kind == "record" or (
            paper.signer != claim.employee
            and paper.grade > (claim.grade or 0)
            and paper.grade >= self.signers[paper.document]
            and paper.amount >= claim.amount
        )


def _require(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    documents, holds = clause.require or (), evidence.holds

    def check(claim: Claim) -> int | str | None:
        unsure = None
        for document in documents:
            held = holds(claim, document)
            if held is False:
                return 0
            if held is None:
                unsure = document
        return unsure

    return check


def _ban(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    if not isinstance(banned := clause.ban, tuple):
        return lambda claim: 0

    def check(claim: Claim) -> int | None:
        for item in claim.bill.items if claim.bill else ():
            if item.goods in banned:
                return 0
        return 0 if claim.goods and any(goods in banned for goods in claim.goods) else None

    return check


def _limit(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    limit, unit = minor(clause.limit), clause.per

    def check(claim: Claim) -> int | str | None:
        if claim.amount <= limit:
            return None
        if unit is None:
            return limit
        if claim.quantity is None:
            return "quantity"
        return limit * claim.quantity if claim.amount > limit * claim.quantity else None

    return check


def _cap(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    cap, categories, yearly = minor(clause.cap), clause.when.category, clause.per == "year"

    def check(claim: Claim) -> int | str | None:
        left, day = cap, claim.day
        for earlier in claim.history:
            counts = earlier.paid and earlier.employee == claim.employee
            if counts and earlier.category and (not categories or earlier.category in categories):
                if day is None or earlier.day is None:
                    return "date"
                if earlier.day.year == day.year and (yearly or earlier.day.month == day.month):
                    left -= earlier.amount
        return max(left, 0) if claim.amount > left else None

    return check


def _cabin(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    highest = CABINS.index(clause.cabin)

    def check(claim: Claim) -> int | str | None:
        cabin = claim.bill.cabin if claim.bill and claim.bill.cabin is not None else claim.cabin
        return "cabin" if cabin is None else 0 if cabin > highest else None

    return check


def _deadline(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    days = clause.deadline or 0

    def check(claim: Claim) -> int | str | None:
        if claim.day is None or claim.submitted is None:
            return "date" if claim.day is None else "submitted"
        return 0 if (claim.submitted - claim.day).days > days else None

    return check


def _tip(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    percent = clause.tip or 0

    def check(claim: Claim) -> int | None:
        if claim.bill is None or not claim.bill.tip:
            return None
        allowed = (claim.bill.total - claim.bill.tip) * (100 + percent) // 100
        return allowed if claim.bill.total > allowed and claim.amount > allowed else None

    return check


def _split(clause: Clause, terms: Terms, evidence: Evidence) -> Check:
    most = minor(clause.split)

    def check(claim: Claim) -> int | None:
        if claim.merchant is None or claim.day is None:
            return None
        visit = (claim.employee, claim.merchant, claim.day)
        others = sum(e.amount for e in claim.history if e.paid and (e.employee, e.merchant, e.day) == visit)
        return 0 if others and others + claim.amount > most else None

    return check


def _duplicate(claim: Claim) -> int | str | None:
    number = claim.bill.number if claim.bill else None
    for earlier in claim.history:
        if not (earlier.paid and earlier.whole):
            continue
        if number is not None and earlier.number == number and earlier.merchant == claim.merchant:
            return 0
        if earlier.amount == claim.amount and earlier.employee == claim.employee:
            if claim.day is None or earlier.day is None:
                return "date"
            if earlier.day == claim.day:
                return 0
    return None


def _total(claim: Claim, bill: Bill) -> int | None:
    return bill.total if claim.rate is None and claim.amount > bill.total else None


def _arithmetic(claim: Claim, bill: Bill) -> int | None:
    added = sum(item.amount for item in bill.items) + bill.tax + bill.tip - bill.discount + bill.rounding
    bad_number = bill.tax_id is not None and bill.currency == "INR" and not GSTIN.fullmatch(bill.tax_id)
    return 0 if bad_number or abs(added - bill.total) > ROUNDING else None


def _description(claim: Claim, bill: Bill) -> int | None:
    other_day = claim.day is not None and abs((bill.day - claim.day).days) > DAYS_OFF
    other_time = claim.minute is not None and bill.minute is not None and abs(bill.minute - claim.minute) > MINUTES_OFF
    other_cabin = None not in (claim.cabin, bill.cabin) and claim.cabin != bill.cabin
    return 0 if other_day or other_time or other_cabin else None


def _exchange_rate(claim: Claim, bill: Bill) -> int | None:
    value = at_home_value(bill, claim.rate)
    return value if claim.rate is not None and claim.amount * 100 > value * (100 + RATE_TOLERANCE_PERCENT) else None


def _head_count(claim: Claim, bill: Bill) -> int | None:
    return 0 if bill.covers is not None and (claim.quantity or 0) > bill.covers else None


def _of_the_bill(test: Callable[[Claim, Bill], int | None]) -> Callable[[Clause, Terms, Evidence], Check]:
    return lambda *_: lambda claim: None if claim.bill is None else test(claim, claim.bill)


COMPILERS: dict[str, Callable[[Clause, Terms, Evidence], Check]] = {
    "require": _require,
    "ban": _ban,
    "limit": _limit,
    "cap": _cap,
    "cabin": _cabin,
    "deadline": _deadline,
    "tip": _tip,
    "split": _split,
    "duplicate": lambda *_: _duplicate,
    "escalate": lambda *_: lambda claim: 0,
    "total": _of_the_bill(_total),
    "arithmetic": _of_the_bill(_arithmetic),
    "description": _of_the_bill(_description),
    "exchange_rate": _of_the_bill(_exchange_rate),
    "head_count": _of_the_bill(_head_count),
}
