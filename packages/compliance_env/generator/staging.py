"""Putting a claim just on the wrong side of a clause, or giving it the innocent twin of that fault.

Nothing here sets a label. Whoever stages a claim asks the engine what came of it, and draws again if need be.
"""

from collections.abc import Callable
from datetime import date, timedelta

from compliance_env.facts import CABINS, RATE_SCALE, Bill, Claim, Item, Paper
from compliance_env.generator.bills import bill_number, make_bill, untaxed
from compliance_env.generator.drafts import ON_THE_BOUNDARY, Drafter
from compliance_env.generator.wording import MONTHLY, data, rounded
from compliance_env.rulebook.checks import DAYS_OFF, minor
from compliance_env.rulebook.engine import Provision
from compliance_env.rulebook.scope import MINUTES_A_DAY
from compliance_env.rulebook.terms import BILL_KINDS

WAIVED = 0.4


def _day(claim: Claim) -> date:
    assert claim.day
    return claim.day


class Stager(Drafter):
    def stage(self, provision: Provision, *, broken: bool) -> Claim:
        waiver = provision.clause.unless
        if waiver and not broken and self.dice.chance(WAIVED):
            return self.waived(provision)
        claim = STAGES[provision.kind](self, provision, broken)
        if waiver and broken and self.dice.chance(WAIVED):
            return self.spoiled(self._with_paper(claim, waiver), waiver)
        return claim

    def waived(self, provision: Provision) -> Claim:
        """A claim in breach, with the document that waives it."""
        return self._with_paper(STAGES[provision.kind](self, provision, True), provision.clause.unless or "")

    def without(self, claim: Claim, document: str) -> Claim:
        kind = self.terms.documents[document].kind
        if kind not in BILL_KINDS:
            return claim._replace(papers=tuple([paper for paper in claim.papers if paper.document != document]))
        return claim._replace(bill=untaxed(claim.bill) if claim.bill and kind == "tax_invoice" else None)

    def spoiled(self, claim: Claim, document: str) -> Claim:
        """The claim with a version of the document that does not count."""
        if self.terms.documents[document].kind not in BILL_KINDS:
            papers = [self._bad_paper(each, claim) if each.document == document else each for each in claim.papers]
            return claim._replace(papers=tuple(papers))
        evidence, bill = self.plan.policy.evidence, claim.bill
        if bill and not evidence.any_date and self.dice.chance(0.5):
            return claim._replace(bill=self._misdated(bill, claim))
        if bill and not evidence.any_total:
            total = self.scaled(claim.amount, 0.5, 0.9)
            return claim._replace(bill=make_bill(claim, self.setting, self.dice, taxed=bool(bill.tax_id), total=total))
        return self.without(claim, document)

    def _with_paper(self, claim: Claim, document: str) -> Claim:
        return claim._replace(papers=(*self.without(claim, document).papers, self.paper(claim, document)))

    def _another_day(self, day: date) -> date:
        return day - timedelta(self.dice.between(DAYS_OFF + 2, 30))

    def _misdated(self, bill: Bill, claim: Claim) -> Bill:
        """A monthly bill of the wrong date is another month's."""
        monthly = self.setting.trade(claim).topic.kind in MONTHLY
        return bill._replace(day=self._another_day(bill.day.replace(day=1) if monthly else bill.day))

    def _bad_paper(self, paper: Paper, claim: Claim) -> Paper:
        fault = self.dice.between(0, 3) if paper.amount else 0
        if fault == 0:
            return paper._replace(day=self._another_day(paper.day))
        if fault == 1:
            return paper._replace(amount=rounded(self.scaled(claim.amount, 0.5, 0.92)))
        if fault == 2:
            return paper._replace(grade=max(self.person.grade, self.terms.signers[paper.document] - 1))
        return paper._replace(signer=self.person.name, grade=self.person.grade)

    def _plain(self, provision: Provision, broken: bool) -> Claim:
        return self.papered(self.draft(provision))

    def _require(self, provision: Provision, broken: bool) -> Claim:
        claim, dice = self.draft(provision), self.dice
        if provision.clause.when.trip_total and claim.trip and dice.chance(0.4):
            share = self.scaled(claim.amount, 0.3, 0.6)
            leg = claim.as_earlier(share, paid=True)._replace(day=_day(claim) - timedelta(3), number=bill_number(dice))
            claim = claim._replace(amount=claim.amount - share, history=(leg,))
        claim = self.papered(claim)
        if not broken or not provision.clause.require:
            return claim
        document = dice.pick(provision.clause.require)
        is_bill = self.terms.documents[document].kind in BILL_KINDS
        return self.spoiled(claim, document) if dice.chance(0.3 if is_bill else 0.6) else self.without(claim, document)

    def _ban(self, provision: Provision, broken: bool) -> Claim:
        claim, banned = self.draft(provision), provision.clause.ban
        if not isinstance(banned, tuple) or not banned:
            return self.papered(claim)
        goods = self.dice.pick(banned)
        names = self.setting.banned[goods] if broken else self.setting.lookalikes[goods]
        return self.papered(claim, extra=Item(self.dice.pick(names), 0, goods if broken else None) if names else None)

    def _limit(self, provision: Provision, broken: bool) -> Claim:
        claim, clause, dice = self.draft(provision), provision.clause, self.dice
        units, rate = (claim.quantity or 1) if clause.per else 1, minor(clause.limit)
        billed = self.setting.trades[claim.category or ""].billed
        if broken:
            rate = self.setting.step + (rate if dice.chance(ON_THE_BOUNDARY) else self.scaled(rate, 1.03, 1.5))
        elif billed and not dice.chance(ON_THE_BOUNDARY):
            rate = min(rate, self.scaled(rate, 0.7, 1))
        return self.papered(claim._replace(amount=rate * units))

    def _cap(self, provision: Provision, broken: bool) -> Claim:
        claim, cap, dice = self.draft(provision), minor(provision.clause.cap), self.dice
        day, step = _day(claim), self.setting.step
        if dice.chance(0.25):
            amount = cap + self.scaled(cap, 0, 0.4) if broken else cap - dice.pick((0, step))
            return self.papered(claim._replace(amount=amount))
        amount = self.scaled(cap, 0.35, 0.9)
        used = min(cap, cap - amount + self.scaled(amount, 0.1, 1.1))
        earlier = claim.as_earlier(used, paid=True)
        earlier = earlier._replace(day=day.replace(day=dice.between(1, day.day)), number=bill_number(dice))
        if not broken:
            start = day.replace(day=1, month=1 if provision.clause.per == "year" else day.month)
            last_period = earlier._replace(day=start - timedelta(dice.between(1, 20)))
            earlier = dice.pick((earlier._replace(paid=False), last_period, earlier._replace(amount=cap - amount)))
        return self.papered(claim._replace(amount=amount, history=(earlier,)))

    def _cabin(self, provision: Provision, broken: bool) -> Claim:
        claim = self.draft(provision)
        if broken:
            above = CABINS.index(provision.clause.cabin) + 1
            claim = claim._replace(cabin=min(len(CABINS) - 1, above + self.dice.pick((0, 0, 1))))
        return self.papered(claim)

    def _deadline(self, provision: Provision, broken: bool) -> Claim:
        claim, days, dice = self.draft(provision), provision.clause.deadline or 0, self.dice
        margin = 0 if dice.chance(ON_THE_BOUNDARY) else dice.between(0, days // 3)
        wait = timedelta(days + 1 + margin if broken else days - margin)
        return self.papered(claim._replace(day=(claim.submitted or _day(claim)) - wait))

    def _tip(self, provision: Provision, broken: bool) -> Claim:
        claim, allowed = self.draft(provision), provision.clause.tip or 0
        percent = allowed + self.dice.between(4, 20) if broken else self.dice.between(allowed // 2, allowed)
        step = self.setting.step
        return self.papered(claim, tip=claim.amount * percent // (100 + percent) // step * step)

    def _split(self, provision: Provision, broken: bool) -> Claim:
        claim, most, dice = self.draft(provision), minor(provision.clause.split), self.dice
        amount = min(self.scaled(most, 0.55, 0.98), max(claim.amount, most // 4))
        other = claim.as_earlier(self.scaled(most, 0.8, 0.99), paid=True)._replace(number=bill_number(dice))
        if not broken:
            elsewhere = [each for each in self.setting.trade(claim).merchants if each != claim.merchant]
            other = other._replace(merchant=dice.pick(elsewhere)) if elsewhere else other._replace(paid=False)
        return self.papered(claim._replace(amount=amount, history=(other,)))

    def _duplicate(self, provision: Provision, broken: bool) -> Claim:
        claim, dice = self.papered(self.draft(provision), total=None), self.dice
        copy, colleague = claim.as_earlier(claim.amount, paid=True), dice.pick(self.setting.names)
        variant = dice.between(0, 3)
        if not broken:
            if variant < 2:
                copy = copy._replace(day=_day(claim) - timedelta(dice.between(1, 7)), number=bill_number(dice))
            else:
                copy = (
                    copy._replace(paid=False)
                    if variant == 2
                    else copy._replace(employee=colleague, number=bill_number(dice))
                )
        elif variant == 2:
            copy = copy._replace(amount=self.scaled(claim.amount, 0.9, 0.99), day=_day(claim) - timedelta(1))
        elif variant == 3:
            copy = copy._replace(employee=colleague)
        return claim._replace(history=(copy,))

    def _total(self, provision: Provision, broken: bool) -> Claim:
        claim = self.draft(provision)
        return self.papered(claim, total=self.scaled(claim.amount, *((0.6, 0.95) if broken else (1.05, 1.4))))

    def _arithmetic(self, provision: Provision, broken: bool) -> Claim:
        claim = self.draft(provision)
        claim = self.papered(
            claim, discount=self.scaled(claim.amount, 0.05, 0.2) * self.dice.chance(0.5 if broken else 0.8)
        )
        if not broken or (bill := claim.bill) is None:
            return claim
        if bill.tax_id and self.setting.indian and self.dice.chance(0.4):
            return claim._replace(bill=bill._replace(tax_id=bill.tax_id[:8] + bill.tax_id[10:]))
        first, *rest = bill.items
        return claim._replace(
            bill=bill._replace(items=(first._replace(amount=self.scaled(first.amount, 0.4, 0.8)), *rest))
        )

    def _description(self, provision: Provision, broken: bool) -> Claim:
        claim, dice = self.papered(self.draft(provision), total=None), self.dice
        if (bill := claim.bill) is None:
            return claim
        if not broken:
            bill = bill._replace(day=bill.day - timedelta(dice.between(1, DAYS_OFF)))
        elif claim.minute is not None and dice.chance(0.7):
            bill = bill._replace(minute=(claim.minute - dice.between(4 * 60, 9 * 60)) % MINUTES_A_DAY)
        elif claim.cabin is not None and dice.chance(0.7):
            bill = bill._replace(cabin=claim.cabin + 1)
        else:
            bill = self._misdated(bill, claim)
        return claim._replace(bill=bill)

    def _exchange_rate(self, provision: Provision, broken: bool) -> Claim:
        claim, dice = self.papered(self.draft(provision, abroad=True), total=None), self.dice
        currency = self.setting.abroad.get(claim.city or "")
        if currency is None or claim.bill is None:
            return claim
        rupees = data("setting")["rupees_per"][currency]
        rate = max(1, int(RATE_SCALE * rupees / self.setting.rupees * (0.97 + 0.06 * dice.random())))
        markup = dice.between(106, 125) if broken else dice.between(100, 101)
        total = -(-claim.amount * RATE_SCALE * 100 // (rate * markup))
        return claim._replace(bill=self._foreign(claim, total, currency), rate=rate)

    def _foreign(self, claim: Claim, total: int, currency: str) -> Bill:
        return make_bill(claim, self.setting, self.dice, taxed=False, total=total)._replace(currency=currency)

    def _head_count(self, provision: Provision, broken: bool) -> Claim:
        claim = self.draft(provision)
        step = self.setting.step
        heads = max(claim.quantity or 0, self.dice.between(3, 7))
        each = max(step, claim.amount // (claim.quantity or 1) // step * step)
        claim = self.papered(claim._replace(quantity=heads, amount=each * heads), total=None)
        if broken and claim.bill:
            return claim._replace(bill=claim.bill._replace(covers=self.dice.between(1, heads - 1)))
        return claim


STAGES: dict[str, Callable[[Stager, Provision, bool], Claim]] = {
    "require": Stager._require,
    "ban": Stager._ban,
    "limit": Stager._limit,
    "cap": Stager._cap,
    "cabin": Stager._cabin,
    "deadline": Stager._deadline,
    "tip": Stager._tip,
    "split": Stager._split,
    "duplicate": Stager._duplicate,
    "escalate": Stager._plain,
    "total": Stager._total,
    "arithmetic": Stager._arithmetic,
    "description": Stager._description,
    "exchange_rate": Stager._exchange_rate,
    "head_count": Stager._head_count,
}
