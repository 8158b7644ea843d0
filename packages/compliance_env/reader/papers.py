"""Claim forms, receipts, approvals and histories, read back into facts."""

import re
from datetime import date
from decimal import Decimal

from auditgym.values import day, minor_units
from compliance_env.facts import CABINS, RATE_SCALE, Bill, Claim, Earlier, Item, Paper
from compliance_env.reader.description import DescriptionReader, time_of
from compliance_env.rulebook.terms import Terms

HISTORY_CELLS = 8

_BLOCK = re.compile(r"^\[(?P<heading>[^\]\n]+)\]\n(?P<body>(?:.+\n?)+)", re.MULTILINE)
_DAY = re.compile(r"\b\d{1,2} [A-Z][a-z]{2} \d{4}\b")
_CLOCK = re.compile(r"\b\d\d:\d\d\b")
_FIGURE = r"\d+(?:,\d+)*(?:\.\d+)?"
_ROW = re.compile(r"^[| ]*(?P<label>.+?)[ .:|]+(?P<figure>-?[\d,]+\.\d\d)$", re.MULTILINE)
_TOTAL = re.compile(r"(?:total|amount paid|grand total|net payable) \(([a-z]{3})\)")
_CHARGES = {
    "tax": re.compile(r"(?:[csi]gst|vat) @[\d.]+%"),
    "tip": re.compile(r"tip|gratuity"),
    "discount": re.compile(r"(?:promo |less )?discount"),
    "rounding": re.compile(r"round off|rounding"),
}
_SIGNER = re.compile(r"^(?:\w+: )?(?P<name>[^:(\n]+) \((?P<grade>[^)\n]+)\)", re.MULTILINE)


def _first(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text)
    return found[1] if found else None


def _whole(text: str | None) -> int | None:
    return int(text.split()[0]) if text else None


def _dated(text: str) -> date:
    return day(_DAY.findall(text)[0]) or date.min


def cells_of(row: str) -> dict[str, str]:
    """`Category: meals | City: Pune` as a mapping."""
    return {name: value for name, _, value in (cell.partition(": ") for cell in row.split(" | "))}


class PaperReader:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._descriptions = DescriptionReader(terms)
        self._categories = {topic.name: key for key, topic in terms.topics.items()}
        self._documents = {name: key for key, name in terms.document_names.items()}
        self._receipts = {terms.document_names[key].lower() for key in terms.documents_of("receipt")}
        self._money = re.compile(rf"{re.escape(terms.symbol)}({_FIGURE})")

    def money(self, text: str) -> int:
        found = self._money.search(text)
        return (minor_units(found[1]) or 0) if found else 0

    def claim(self, employee: str, level: str, amount: int, form: dict[str, str], description: str) -> Claim:
        reading = self._descriptions.read(description)
        rate = form.get("Reference rate")
        return Claim(
            employee,
            self.terms.rank(level),
            self._categories.get(form["Category"]),
            amount,
            day(form["Date"]),
            day(form["Submitted"]),
            form["City"],
            form.get("Merchant"),
            form["Travel"] == "international",
            bool(reading.client),
            reading.minute if re.search(r"\d[:.]\d\d", description) else None,
            reading.cabin,
            _whole(form.get("Quantity")),
            _whole(form.get("Hours")),
            form.get("Trip"),
            rate=int(Decimal(rate.split()[0]) * RATE_SCALE) if rate else None,
        )

    def bills(self, text: str) -> dict[int, Bill]:
        """Receipts by the number of their line; a ticket's is 1."""
        return {
            _whole(_first(r"line (\d+)", block["heading"])) or 1: self._bill(block["body"])
            for block in _BLOCK.finditer(text)
            if block["heading"].partition(" for line ")[0].lower() in self._receipts
        }

    def papers(self, text: str) -> tuple[Paper, ...]:
        found = []
        for block in _BLOCK.finditer(text):
            document, body = self._documents.get(block["heading"]), block["body"]
            category = self._categories.get(_first(r'"(.+)"', body) or "")
            if document and category and (signer := _SIGNER.search(body)):
                grade = self.terms.rank(signer["grade"])
                found.append(Paper(document, signer["name"], grade, category, _dated(body), self.money(body)))
        return tuple(found)

    def history(self, text: str) -> tuple[Earlier, ...]:
        found = []
        for row in text.splitlines():
            cells = row.split(" | ")
            if len(cells) == HISTORY_CELLS and (when := day(cells[0])):
                merchant, number, trip = (None if cell == "-" else cell for cell in cells[4:7])
                category, amount = self._categories.get(cells[2]), self.money(cells[3])
                found.append(Earlier(cells[1], category, amount, when, merchant, number, trip, cells[7] == "paid"))
        return tuple(found)

    def _bill(self, body: str) -> Bill:
        items, charges, total, currency = [], dict.fromkeys(_CHARGES, 0), 0, self.terms.currency
        for row in _ROW.finditer(body):
            label, amount = row["label"].lower(), minor_units(row["figure"]) or 0
            if last := _TOTAL.fullmatch(label):
                total, currency = amount, last[1].upper()
            elif charge := next((name for name, pattern in _CHARGES.items() if pattern.fullmatch(label)), None):
                charges[charge] += amount
            else:
                goods = next(filter(None, self.terms.goods_words.labels(label)), None)
                items.append(Item(row["label"], amount, goods))
        cabin = _first(r"\nClass: (.+)", body)
        return Bill(
            body.partition("\n")[0],
            _first(r"\n(?:Bill|Receipt|Invoice|Ref) No[.:]? (\S+)", body) or "",
            _dated(body),
            time_of(clock[0]) if (clock := _CLOCK.search(body)) else None,
            tuple(items),
            total,
            currency,
            charges["tax"],
            charges["tip"],
            abs(charges["discount"]),
            charges["rounding"],
            _first(r"(?:GSTIN|Tax reg): (\S+)", body),
            CABINS.index(cabin) if cabin else None,
            _whole(_first(r"\n(?:Covers|Persons): (\d+)", body)),
        )
