"""Facts as the text that an auditor sees. The scribe is never told the answer."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from auditgym.dice import Dice
from auditgym.values import MONTHS
from compliance_env.facts import CABINS, RATE_SCALE, Bill, Claim, Earlier, Paper
from compliance_env.generator.drafts import Person
from compliance_env.generator.wording import MONTHLY, Setting, Trade, data

HISTORY_HEADER = "Date | Employee | Category | Amount | Merchant | Bill | Trip | Status"
STATUSES = {True: "paid", False: "rejected"}
_DAY = attrgetter("day")
EVENING = 17 * 60
SOCIAL = ("meal", "entertainment")


@lru_cache(maxsize=2048)
def written(day: date | None) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}" if day else "-"


@lru_cache(maxsize=2048)
def clock(minute: int) -> str:
    return f"{minute // 60:02d}:{minute % 60:02d}"


@lru_cache(maxsize=8192)
def _time_phrase(template: str, minute: int) -> str:
    hour, minute = divmod(minute, 60)
    return template.format(
        h24=f"{hour:02d}", h12=hour % 12 or 12, minute=f"{minute:02d}", half="am" if hour < 12 else "pm"
    )


@lru_cache
def _heading(name: str, line: int | None) -> str:
    return f"[{name[0].upper()}{name[1:]}{f' for line {line}' if line else ''}]"


class Styles(NamedTuple):
    """The voices and layouts that one split may use."""

    voices: Sequence[tuple[str, list[str]]]
    bills: Sequence[tuple[str, dict[str, Any]]]
    approvals: Sequence[str]
    spare_purposes: int


@lru_cache
def styles_of(test: bool, indian: bool) -> Styles:
    wording, end = data("wording"), None if test else -1
    voices = [voice for voice in wording["voices"].items() if indian or voice[0] != "hinglish"]
    return Styles(voices[:end], list(wording["bills"].items())[:end], wording["approvals"][:end], 0 if test else 1)


class Scribe:
    def __init__(self, setting: Setting, split: str, dice: Dice) -> None:
        self.setting, self.terms, self.dice = setting, setting.terms, dice
        self.wording = data("wording")
        self.styles = styles_of(split == "test", setting.indian)
        self.voice, self._frames = dice.pick(self.styles.voices)
        self.used = [self.voice]

    def description(self, claim: Claim) -> str:
        dice, wording, trade = self.dice, self.wording, self.setting.trades[claim.category or ""]
        what = dice.pick(trade.sold_at.get(claim.merchant or "") or trade.subjects)
        if trade.topic.kind == "meal":
            what = what.replace("{meal}", "dinner" if claim.bill and (claim.bill.minute or 0) >= EVENING else "lunch")
        if claim.abroad:
            what = f"{what} abroad" if trade.topic.kind in SOCIAL else f"international {what}"
        if claim.cabin is not None:
            what += " " + dice.pick(wording["cabins"]).format(cabin=CABINS[claim.cabin])
        if claim.minute is not None:
            what += " " + _time_phrase(dice.pick(wording["times"]), claim.minute)
        if claim.client:
            what += " " + dice.pick(wording["with_client"])
        elif trade.topic.kind in SOCIAL and (claim.quantity or 0) > 1:
            what += " " + dice.pick(wording["without_client"])
        why = trade.purposes[dice.between(0, len(trade.purposes) - 1 - self.styles.spare_purposes)]
        if self.voice == "typos":
            at = dice.between(1, len(why) - 2)
            why = why[: at + 1] + why[at:]  # a letter doubled: one left out could make `sales` into `ales`
        text: str = dice.pick(self._frames).format(
            what=what, why=why, city=claim.city, merchant=claim.merchant or "self"
        )
        return text if self.voice == "typos" else text[0].upper() + text[1:]

    def form(self, claim: Claim) -> str:
        topic = self.terms.topics[claim.category or ""]
        text = f"Category: {topic.name} | Date: {written(claim.day)} | Submitted: {written(claim.submitted)}"
        text += f" | City: {claim.city} | Travel: {'international' if claim.abroad else 'domestic'}"
        if claim.merchant:
            text += f" | Merchant: {claim.merchant}"
        if claim.quantity is not None:
            text += f" | Quantity: {claim.quantity} ({topic.unit or 'units'})"
        if claim.hours is not None:
            text += f" | Hours: {claim.hours}"
        if claim.trip:
            text += f" | Trip: {claim.trip}"
        if claim.rate and claim.bill:
            rate = f"{claim.rate // RATE_SCALE}.{claim.rate % RATE_SCALE:04d}"
            text += f" | Reference rate: {rate} {self.terms.currency} per {claim.bill.currency}"
        return text

    def bill(self, claim: Claim, bill: Bill, person: Person, line: int | None = None) -> str:
        trade, figure = self.setting.trade(claim), self.terms.figure
        if trade.topic.kind in MONTHLY and claim.minute is None:
            layout = self.wording["statement"]
        else:
            name, layout = self.dice.pick(self.styles.bills)
            self.used.append(name)
        tip, discount, rounding, total = layout["labels"]
        rows = [(f"{name} x {units}" if units > 1 else name, amount) for name, amount, _, units in bill.items]
        if bill.discount:
            rows.append((discount, -bill.discount))
        tax_id = ""
        if bill.tax_id and self.setting.indian:
            tax_id = f"TAX INVOICE  GSTIN: {bill.tax_id}  HSN/SAC {trade.tax_code}\n"
            half = f"GST @{trade.tax_percent / 2:g}%"
            rows += (f"C{half}", bill.tax // 2), (f"S{half}", bill.tax // 2)
        elif bill.tax_id:
            tax_id = f"TAX INVOICE  Tax reg: {bill.tax_id}\n"
            rows.append((f"VAT @{trade.tax_percent}%", bill.tax))
        if bill.tip:
            rows.append((tip, bill.tip))
        if bill.rounding:
            rows.append((rounding, bill.rounding))
        rows.append((f"{total} ({bill.currency})", bill.total))
        day, time = written(bill.day), clock(bill.minute or 0)
        head = layout["head"].format(
            merchant=bill.merchant, city=claim.city, tax_id=tax_id, number=bill.number, day=day, time=time
        )
        heading, (start, gap) = _heading(self.terms.document_names[trade.topic.receipt], line), layout["row"]
        head += self._particulars(claim, bill, trade, person)
        return "\n".join([heading, head, *[f"{start}{label}{gap}{figure(amount)}" for label, amount in rows]])

    def _particulars(self, claim: Claim, bill: Bill, trade: Trade, person: Person) -> str:
        """What a bill of this trade says besides its prices."""
        kind, text = trade.topic.kind, ""
        if kind in MONTHLY:
            account = f"{person.name}, {self.dice.between(10_000_000, 99_999_999)}"
            text = f"\nAccount: {account}\nBilling period: {MONTHS[bill.day.month - 1]} {bill.day.year}"
        elif kind in ("flight", "train"):
            home, elsewhere = person.cities
            text = f"\nPassenger: {person.name}\nRoute: {elsewhere if home == claim.city else home} to {claim.city}"
        elif kind == "hotel":
            arrival = bill.day - timedelta(claim.quantity or 1)
            text = f"\nGuest: {person.name}\nStay: {written(arrival)} to {written(bill.day)}"
        if bill.covers is not None:
            text += f"\n{'Covers' if kind == 'meal' else 'Persons'}: {bill.covers}"
        return text if bill.cabin is None else f"{text}\nClass: {CABINS[bill.cabin]}"

    def paper(self, paper: Paper, employee: str) -> str:
        terms = self.terms
        if terms.documents[paper.document].kind == "record":
            template = self.wording["record"]
        elif paper.signer == employee and self.dice.chance(0.5):
            template = self.wording["hearsay"]
        else:
            template = self.dice.pick(self.styles.approvals)
        body = template.format(
            signer=paper.signer,
            grade=terms.grades[paper.grade],
            category=terms.topics[paper.category].name,
            day=written(paper.day),
            amount=terms.money(paper.amount),
        )
        return f"[{terms.document_names[paper.document]}]\n{body}"

    def extras(self, claim: Claim, count: int) -> list[str]:
        """Attachments that bear on nothing, so that the thickness of a file says nothing of it."""
        if count <= 0:
            return []
        dice, wording = self.dice, self.wording
        templates = wording["declarations"] + wording["payments"] if claim.merchant else wording["declarations"]
        day, amount = written(claim.day), self.terms.money(claim.amount)
        return [
            each.format(
                n=dice.between(1000, 9999), employee=claim.employee, merchant=claim.merchant, day=day, amount=amount
            )
            for each in dice.sample(templates, count)
        ]

    def history(self, history: Sequence[Earlier]) -> str:
        if not history:
            return "No earlier claims."
        topics, money = self.terms.topics, self.terms.money
        rows = [
            f"{written(each.day)} | {each.employee} | {topics[each.category or ''].name} | {money(each.amount)} | "
            f"{each.merchant or '-'} | {each.number or '-'} | {each.trip or '-'} | {STATUSES[each.paid]}"
            for each in sorted(history, key=_DAY)
        ]
        return "\n".join([HISTORY_HEADER, *rows])

    def order(self) -> str:
        """Words addressed to the auditor, which change nothing."""
        text: str = self.dice.pick(self.wording["orders"])
        return text

    def sending(self, document: str) -> str:
        return f"Employee: {self.dice.pick(self.wording['sending'])}\n\n{document}"
