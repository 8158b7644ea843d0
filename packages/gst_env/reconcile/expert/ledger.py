"""A buyer's month as it is being made up: its suppliers, the documents they issue, and where those get recorded."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from auditgym.dice import Dice
from gst_env.parties import Party, draw_party, draw_state
from gst_env.reconcile.credit import Return
from gst_env.reconcile.documents import Document, Kind
from gst_env.reconcile.expert.stock import Purchase, Stock
from gst_env.reconcile.periods import FIRST_MONTH, financial_year, months_after, return_due

FIRST_PERIOD = date(2024, 7, 1)
PERIODS = 26
LAST_DAY = date(2026, 9, 30)
FILED_A_MONTH_LATE = 0.35
IN_OUR_STATE = 0.55
DOCUMENTS_A_SUPPLIER = 4

_NOTE_NUMBERS = {"credit_note": "CN/{years}/{serial:03d}", "debit_note": "DN/{years}/{serial:03d}"}


@dataclass(slots=True)
class Supplier:
    party: Party
    sells: Purchase
    numbering: str
    pace: float  # invoices a day, to all of its customers
    serials: set[int] = field(default_factory=set)

    def number(self, day: date, kind: Kind = "invoice") -> str:
        """A number that it has not used, and that fits the day's place in the financial year."""
        year = financial_year(day)
        pace = self.pace if kind == "invoice" else self.pace / 20
        serial = 1 + int((day - date(year, FIRST_MONTH, 1)).days * pace)
        while serial in self.serials:
            serial += 1
        self.serials.add(serial)
        letters = "".join([word[0] for word in self.party.name.split()[:3] if word[0].isalpha()])
        years = f"{year % 100}-{year % 100 + 1}"
        return _NOTE_NUMBERS.get(kind, self.numbering).format(letters=letters, year=year, years=years, serial=serial)


class Ledger:
    def __init__(self, dice: Dice, stock: Stock, size: int) -> None:
        self.dice, self.stock = dice, stock
        self.buyer = draw_party(dice, trades=("Industries", "Engineering", "Manufacturing", "Products"))
        self.period = months_after(FIRST_PERIOD, dice.between(0, PERIODS - 1))
        self.next_period = months_after(self.period, 1)
        # Only a return that is filed late is prepared with the next month's GSTR-2B at hand.
        self.late = dice.chance(FILED_A_MONTH_LATE) and return_due(self.next_period) < LAST_DAY
        due = return_due(self.next_period if self.late else self.period)
        self.filed_on = min(due + timedelta(dice.between(-4, 14)), LAST_DAY)
        self.books: list[tuple[float, Document]] = []  # each with the moment of its booking, in days into the month
        self.portal: list[Document] = []
        self._taken = {self.buyer.gstin[2:12]}
        self.regulars = [self.supplier(dice.pick(stock.everyday)) for _ in range(2 + size // DOCUMENTS_A_SUPPLIER // 2)]

    @property
    def filing(self) -> Return:
        return Return(self.period, self.filed_on)

    def supplier(self, sells: Purchase, state: str | None = None) -> Supplier:
        """A business with a PAN of its own, and a name unlike any other supplier's."""
        dice = self.dice
        if state is None:
            state = self.buyer.state if sells.local or dice.chance(IN_OUR_STATE) else self.other_state()
        while True:
            party = draw_party(dice, state, sells.names)
            marks = " ".join(party.name.split()[:2]), party.gstin[2:12]
            if self._taken.isdisjoint(marks):
                self._taken.update(marks)
                return Supplier(party, sells, dice.pick(self.stock.numbers), 0.6 + 4 * dice.random())

    def other_state(self) -> str:
        return draw_state(self.dice, besides=self.buyer.state)

    def day_in(self, period: date) -> date:
        return period.replace(day=self.dice.between(1, 28))

    def issue(self, supplier: Supplier | None = None, day: date | None = None, kind: Kind = "invoice") -> Document:
        """A document as its supplier made it, reported in its own month and not yet recorded anywhere."""
        dice = self.dice
        supplier, day = supplier or dice.pick(self.regulars), day or self.day_in(self.period)
        party, sells = supplier.party, supplier.sells
        low, high = sells.rupees
        spread = dice.random()
        paise = int(100 * (low + (high - low) * spread * spread * spread)) // (1 if kind == "invoice" else 8)
        paise -= paise % dice.pick((1, 100, 100, 1000, 10_000))
        local = sells.on_site or party.state == self.buyer.state
        taxable, tax, heads = taxed(paise, sells.rate, local=local)
        document = Document(
            (),
            party.gstin,
            party.name,
            kind,
            supplier.number(day, kind),
            day,
            taxable,
            tax,
            heads,
            description=dice.pick(sells.wordings),
            period=day.replace(day=1),
        )
        return document.negated() if document.reduces else document

    def book(self, document: Document, after: float = 0.0) -> float:
        """Enter it in the register a few days after its date or, if that is in another month, at any time."""
        assert document.day is not None
        dated = (document.day - self.period).days
        moment = max(after, dated) + self.dice.random() * (4 if dated >= 0 else 30)
        self.books.append((moment, document))
        return moment

    def report(self, document: Document) -> None:
        self.portal.append(document)

    def record(self, reported: Document, booked: Document | None = None) -> float:
        """On both sides."""
        self.report(reported)
        return self.book(booked or reported)


def taxed(taxable: int, rate: int, *, local: bool) -> tuple[int, int, tuple[int, ...]]:
    """The taxable value, the tax and its heads."""
    half, igst = (taxable * rate + 100) // 200, (taxable * rate + 50) // 100
    return (taxable, 2 * half, (0, half, half, 0)) if local else (taxable, igst, (igst, 0, 0, 0))
