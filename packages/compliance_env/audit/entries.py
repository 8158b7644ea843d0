"""A table's rows as claims. A fact comes from its own column or else from the description; otherwise it is unknown."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import ROUND_HALF_UP
from functools import lru_cache
from itertools import count, repeat
from typing import Any, NamedTuple

from auditgym.errors import brief, unknown
from auditgym.files.columns import DateOrder, Table
from auditgym.values import amount, code, dates, minor_units
from compliance_env.audit.sources import UNSAID
from compliance_env.employee import Ear
from compliance_env.facts import CABINS, Bill, Claim, Earlier, Item
from compliance_env.lexicon import words_of
from compliance_env.reader.description import MAX_DESCRIPTION, DescriptionReader, Reading, lacking, time_of
from compliance_env.rulebook.scope import MINUTES_A_DAY
from compliance_env.rulebook.terms import BILL_KINDS, Terms

AMOUNTS = ("amount", "home_amount", "receipt_total", "tip")
DAYS = ("date", "submitted")
HISTORY_TEXTS = ("category", "employee", "merchant", "bill_number", "trip", "status")
NO = frozenset((
    "false", "f", "no", "n", "0", "none", "null", "nil", "na", "nan", "missing", "lost", "notattached", "noreceipt", "",
))  # fmt: skip
REFUSED = frozenset(("rejected", "reject", "denied", "cancelled", "canceled"))
TOTALS = frozenset(("total", "totals", "subtotal", "grandtotal"))
CURRENCY_SIGNS = {"₹": "INR", "RS": "INR", "RS.": "INR", "RUPEES": "INR", "$": "USD", "£": "GBP", "€": "EUR"}
ANY_YEAR = 2000
PADDED_TIMES = (0, 12 * 60)  # what exports add to a bare date

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_NUMERIC_DATE = r"\d{4}-\d\d-\d\d|\d{1,2}[/-]\d{1,2}[/-]\d{4}"
_DATE = re.compile(rf"\b(?:{_NUMERIC_DATE}|(?:{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY}\b)(?P<year>,?[ -]20\d\d\b)?)")

_SERIAL = re.compile(r"[0-9]{5}\.[0-9]+|0\.[0-9]{3,}")
_DIGIT = re.compile("[0-9]")
_DENIAL = re.compile(r"not?\b[^0-9/]*|0\.0+", re.IGNORECASE)  # `not available`, but not `No. 4471` or a path

Row = dict[str, Any]


class Entry(NamedTuple):
    id: str
    claim: Claim
    text: str
    occasion: date | None  # the expense date, or one from the description that has no year
    repeat: bool  # the claim says of itself that it was made before
    vouched: bool  # the claim says that its papers are in order
    refused: bool  # the file says that it was turned down
    own_history: bool
    unread: dict[str, str]


@lru_cache(maxsize=256)
def yes_or_no(text: str | None) -> bool | None:
    """Anything but a denial is a yes, since such a cell may hold a link to the receipt or the client's name."""
    return None if text is None else not (code(text) in NO or _DENIAL.fullmatch(text))


@lru_cache(maxsize=256)
def _count(text: str | None) -> int | None:
    number = amount(text) if text else None
    return None if number is None or number <= 0 else int(number.to_integral_value(ROUND_HALF_UP))


def _minute_of(text: str) -> int | None:
    """The time in a cell, which a spreadsheet may have left as a count of days."""
    return round(float(text) % 1 * MINUTES_A_DAY) % MINUTES_A_DAY if _SERIAL.fullmatch(text) else time_of(text)


@lru_cache(maxsize=1024)
def _stamped(text: str | None) -> int | None:
    if not text:
        return None
    minute = _minute_of(text) if ":" in text or _SERIAL.fullmatch(text) else None
    return None if minute in PADDED_TIMES else minute


class EntryReader:
    def __init__(self, terms: Terms, staff: Mapping[str, str], level: str | None, order: DateOrder | None) -> None:
        self.terms, self.staff, self.order = terms, staff, order
        self.descriptions, self.ear = DescriptionReader(terms), Ear(terms)
        self._roles = {code(role): rank for rank, roles in enumerate(terms.roles) for role in roles}
        self._keys = {code(name): key for key, topic in terms.topics.items() for name in (key, topic.name)}
        self._personal = next((key for key, topic in terms.topics.items() if topic.kind == "shopping"), None)
        self._exact = {key for key, topic in terms.topics.items() if topic.kind != "travel"}
        self._bills = terms.documents_of(*BILL_KINDS)
        self._rank = lru_cache(256)(self._rank_of)
        self._goods = lru_cache(4096)(lambda items: self.descriptions.goods(words_of(items)))
        self._foreign = lru_cache(256)(self._is_foreign)
        self._day = lru_cache(4096)(self._day_of)
        self._stated = lru_cache(1024)(self._papers_stated)
        self.level = self._rank(level) if level else None
        if level and self.level is None:
            raise unknown("level", level, terms.grades)

    def entries(self, table: Table) -> Iterator[Entry]:
        columns: dict[str, list[Any]] = {}
        for name, cells in table.cells.items():
            if name in DAYS:
                columns[name] = table.days(name, self.order)
            elif name in AMOUNTS:
                columns[name] = table.amounts(name)
            else:
                columns[name] = cells if name == "history" else table.texts(name)
        if "date" in columns:
            columns["stamp"] = list(map(_stamped, table.texts("date")))
        if "has_receipt" in columns:  # in an export, no link to a receipt means that there is none
            blank = [cell == "" for cell in table.cells["has_receipt"]]
            columns["has_receipt"] = [
                "no" if empty else text for text, empty in zip(columns["has_receipt"], blank, strict=True)
            ]
        positions = count(1)
        rows = zip(*columns.values(), strict=True) if columns else [()] * len(table.lines)
        for at, row in enumerate(map(dict, map(zip, repeat(tuple(columns)), rows))):
            if row.get("date") or row.get("employee_level") or not _is_total(table, at):
                yield self._entry(row, str(next(positions)), dict(table.problems.get(at, ())))

    def _entry(self, row: Row, position: str, unread: dict[str, str]) -> Entry:
        get = row.get
        text = get("description") or ""
        exact = row["category"] if get("category") in self._exact else None
        reading = self.descriptions.read(text, exact, _minute_of(row["time"]) if get("time") else None)
        category = (
            self._personal if self._personal and yes_or_no(get("personal")) else exact or self._category(row, reading)
        )
        topic = self.terms.topics.get(category or "")
        day, occasion = (get("date"),) * 2 if get("date") else self._dated(text)
        employee = get("employee_id") or get("employee_name") or ""
        paid, foreign = self._amount(row, unread)
        missing = get("missing_document", UNSAID)
        receipt = topic.receipt if topic else self._bills[0]
        stated = self._stated(missing, get("has_receipt"), get("tax_receipt_type"), get("on_file"), receipt)
        if reading.negative and missing:  # a null `missing_document` is the last word on the papers
            stated = stated | self._admitted(text, receipt, has_receipt=bool(yes_or_no(get("has_receipt"))))
        city = get("city")
        abroad = yes_or_no(get("abroad"))
        if abroad is None:
            there = self.descriptions.read(city).abroad if city else None
            abroad = foreign or there or (there if reading.abroad is None else reading.abroad)
            if abroad is None:
                abroad = self.descriptions.read(get("rule_keyword") or "").abroad
        attendees = get("attendees") and (_count(row["attendees"]) or len(re.split("[,;]", row["attendees"])))
        claim = Claim(
            employee.casefold(),
            self._grade(row, unread),
            category,
            paid,
            day,
            get("submitted"),
            city.partition(",")[0] if city else self._city(text),
            get("merchant"),
            abroad,
            reading.client if get("client") is None else yes_or_no(row["client"]),
            self._minute(row, reading),
            self._cabin(row["cabin"]) if get("cabin") else reading.cabin,
            _count(get("quantity")) or attendees or reading.counts.get(topic.unit or "" if topic else ""),
            _count(get("hours")) or reading.counts.get("hour"),
            get("trip"),
            tuple(self._history(row["history"], employee.casefold(), unread)) if get("history") else (),
            self._bill(row, paid, occasion or date.min),  # undated, it still has a total, a tip and a number
            (),
            reading.goods + self._goods(row["items"]) if get("items") else reading.goods,
            None,
            stated,
        )
        status = get("status") or get("approval_status")
        refused = status is not None and code(status) in REFUSED
        own_history = isinstance(get("history"), list)
        return Entry(
            get("id") or position,
            claim,
            text,
            occasion,
            reading.repeat,
            missing != UNSAID,
            refused,
            own_history,
            unread,
        )

    def _category(self, row: Row, reading: Reading) -> str | None:
        given = row.get("category")
        stated = given and (self._keys.get(code(given)) or self.descriptions.read(given).category)
        found = [stated, reading.category]
        found.append(self.descriptions.read(row.get("rule_keyword") or "").category)
        if reading.category is None:
            found.append(self.descriptions.read(row.get("merchant") or "").category)
        known: list[str] = [each for each in found if each]
        # `Travel` is the heading of cabs and flights alike, so anything more exact beats it.
        return next((each for each in known if self.terms.topics[each].kind != "travel"), next(iter(known), None))

    def _amount(self, row: Row, unread: dict[str, str]) -> tuple[int, bool]:
        """The amount in the rulebook's currency, and whether it was spent in another."""
        home, paid = self.terms.currency, row.get("amount")
        if foreign := self._foreign(given := row.get("currency")):
            rate = amount(row.get("exchange_rate"))
            converted = minor_units(paid * rate / 100) if paid and rate and rate != 1 else None
            if (paid := converted if row.get("home_amount") is None else row["home_amount"]) is None:
                unread.setdefault("amount", f"in {brief(given)}; give home_amount or exchange_rate for {home}")
        if paid is None or paid <= 0:
            unread.setdefault("amount", "not given" if paid is None else "not above zero")
        return paid or 0, foreign or self._foreign(row.get("original_currency"))

    def _is_foreign(self, currency: str | None) -> bool:
        name = (currency or self.terms.currency).upper()
        return CURRENCY_SIGNS.get(name, name) != self.terms.currency

    def _day_of(self, text: str) -> date | None:
        readings = dates(text)
        return readings[-1 if self.order == "mdy" else 0] if len(readings) == 1 or (readings and self.order) else None

    def _rank_of(self, level: str) -> int | None:
        """`L5`, `5`, `Level 5`, or a job title that the rulebook lists."""
        ranks, name = self.terms.ranks, code(level)
        number = name.removeprefix("level").removeprefix("grade")
        alike = [rank for grade, rank in ranks.items() if grade.lstrip("abcdefghijklmnopqrstuvwxyz") == number != ""]
        return ranks.get(name, alike[0] if len(alike) == 1 else self._roles.get(name))

    def _grade(self, row: Row, unread: dict[str, str]) -> int | None:
        level = row.get("employee_level")
        if level is None and self.staff:
            names = [code(row[name]) for name in ("employee_id", "employee_name") if row.get(name)]
            level = next((self.staff[name] for name in names if name in self.staff), None)
        if level is None:
            return self.level
        if (rank := self._rank(level)) is None:
            unread["level"] = f"{brief(level)} is not among {', '.join(self.terms.grades)}"
        return rank

    def _minute(self, row: Row, reading: Reading) -> int | None:
        if reading.minute is not None:
            return reading.minute
        stamp: int | None = row.get("stamp")
        return self.descriptions.read(row.get("rule_keyword") or "").minute if stamp is None else stamp

    def _cabin(self, text: str) -> int | None:
        return CABINS.index(text.lower()) if text.lower() in CABINS else self.descriptions.read(text).cabin

    def _city(self, text: str) -> str | None:
        cities = set(self.terms.city_words.labels(text)) if self.terms.tiers else set()
        return cities.pop() if len(cities) == 1 else None

    def _dated(self, text: str) -> tuple[date | None, date | None]:
        found = _DATE.search(text.lower()) if _DIGIT.search(text) else None
        if found is None:
            return None, None
        whole = bool(found["year"]) or (found[0][-1].isdigit() and not re.search("[a-z]", found[0]))
        readings = dates(found[0] if whole else f"{found[0]} {ANY_YEAR}")
        if not readings:
            return None, None
        day = readings[-1 if self.order == "mdy" else 0]
        return day if whole and (len(readings) == 1 or self.order) else None, day

    def _papers_stated(
        self, missing: str | None, has_receipt: str | None, tax_type: str | None, on_file: str | None, receipt: str
    ) -> dict[str, bool]:
        terms = self.terms
        stated = dict.fromkeys(() if missing == UNSAID else terms.documents, True)
        if (held := yes_or_no(has_receipt)) is not None:
            stated |= dict.fromkeys(terms.documents_of("receipt"), held)
        if tax_type and tax_type[0].upper() in "TRN":  # Concur: a tax receipt, a regular one, or none
            stated |= dict.fromkeys(terms.documents_of("tax_invoice"), tax_type[0].upper() == "T")
        if on_file:
            listed = self.ear.asked(on_file, receipt)
            stated = dict.fromkeys(terms.documents, False) | stated | dict.fromkeys(listed, True)
            stated[receipt] |= any(document in self._bills for document in listed)
        stated |= dict.fromkeys(self.ear.asked(missing or "", receipt), False)
        if stated.get(receipt) is False:
            stated |= dict.fromkeys(self._bills, False)
        return stated

    def _admitted(self, text: str, receipt: str, *, has_receipt: bool) -> dict[str, bool]:
        """A description can admit that a paper is lacking, but its word alone does not put one on file."""
        words = words_of(text[:MAX_DESCRIPTION])
        absent = [document for document, start, end in self.ear.named(words, receipt) if lacking(words, start, end)]
        return {document: False for document in absent if not (has_receipt and document == receipt)}

    def _bill(self, row: Row, paid: int, day: date) -> Bill | None:
        if not (row.get("bill_number") or row.get("receipt_total") or row.get("tip")):
            return None
        claimed = row.get("amount") or paid or 1  # the bill is in the claim's currency, and converts at its rate
        total, tip = (
            (figure * paid + claimed // 2) // claimed
            for figure in (row.get("receipt_total") or claimed, row.get("tip") or 0)
        )
        items = (Item("", total - tip),)
        return Bill(
            row.get("merchant") or "", row.get("bill_number"), day, None, items, total, self.terms.currency, tip=tip
        )

    def _history(self, history: object, employee: str, unread: dict[str, str]) -> Iterator[Earlier]:
        for each in history if isinstance(history, list) else [history]:
            paid = minor_units(each.get("amount")) if isinstance(each, dict) else None
            if paid is None or not isinstance(each, dict):
                unread["history"] = "expected a list of objects, each with an amount"
                return
            texts = [None if value is None else f"{value}" for value in map(each.get, HISTORY_TEXTS)]
            category, who, merchant, number, trip, status = texts
            category = category if category in self.terms.topics else self.descriptions.read(category or "").category
            day = self._day(str(each.get("date") or ""))
            counts = status is None or code(status) not in REFUSED
            yield Earlier(who.casefold() if who else employee, category, paid, day, merchant, number, trip, counts)


def _is_total(table: Table, at: int) -> bool:
    """A spreadsheet's line of totals holds that word and figures, and nothing else."""
    words = [cell for column in table.cells.values() if (cell := column[at]) and amount(cell) is None]
    return len(words) == 1 and code(str(words[0])) in TOTALS
