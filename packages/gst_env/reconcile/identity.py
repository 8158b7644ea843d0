"""The forms in which two spellings of a document's number, or of a supplier's name, are compared."""

import re
from functools import cached_property, lru_cache

from gst_env.law.gstin import pan_of
from gst_env.reconcile.documents import Document
from gst_env.reconcile.periods import financial_year

_TOKEN = re.compile(r"0*([0-9]+|[^\W0-9_]+)")
_DIGITS = re.compile(r"0*([0-9]+)")
_NOT_LETTER = re.compile(r"[\W0-9_]+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_LOOKALIKES = str.maketrans("OIL", "011")
_LABEL = re.compile(r"^(?:TAX)?(?:INVOICE|INV|BILL)?(?:NO)?")
_NAME_DRESSING = re.compile(r"^m/s|\b(?:the|and|pvt|private|p|ltd|limited|llp|co|company)\b")


class Entry:
    """A document with the keys that pairing compares. Most pair on the first, so the looser ones are made on demand."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.number = plain_number(document.number)
        self.year = document.day and financial_year(document.day)
        self.party = document.gstin or name_key(document.supplier)
        self.lines = [document]  # the register's rows that add up to the document
        self.repeats: list[Document] = []  # and those taken for a second booking of it
        self.partner: Entry | None = None

    @cached_property
    def pan(self) -> str | None:
        return self.document.gstin and pan_of(self.document.gstin)

    @cached_property
    def name(self) -> str | None:
        return name_key(self.document.supplier)

    @cached_property
    def squeezed(self) -> str:
        """The number without separators, and with the letters that get typed for digits read as those digits."""
        return _NOT_ALPHANUMERIC.sub("", (self.document.number or "").upper()).translate(_LOOKALIKES)

    @cached_property
    def serial(self) -> str:
        """The number's digits without the year: `412` for `SST/25-26/0412`."""
        number = self.document.number or ""
        for pattern in _year_patterns(self.year) if self.year else ():
            rest, found = pattern.subn("/", number, count=1)
            if found and (digits := _DIGITS.findall(rest)):
                return ".".join(digits)
        return ".".join(_DIGITS.findall(number))

    @cached_property
    def series(self) -> str:
        """The number's letters, less those that only say "invoice number"."""
        return _LABEL.sub("", _NOT_LETTER.sub("", (self.document.number or "").upper()))

    @cached_property
    def former_number(self) -> str:
        """For an amendment, the number that the books may still hold."""
        return plain_number(self.document.amends[0]) if self.document.amends else self.number

    def same_series(self, other: "Entry") -> bool:
        return self.series in other.series or other.series in self.series


def plain_number(number: str | None) -> str:
    """Without regard to case, separators or leading zeros. Runs of digits stay apart: `1/11` is not `11/1`."""
    return ".".join(_TOKEN.findall(number.upper())) if number else ""


@lru_cache(maxsize=2**15)
def name_key(name: str | None) -> str | None:
    return _NOT_ALPHANUMERIC.sub("", _NAME_DRESSING.sub("", (name or "").casefold())) or None


@lru_cache(maxsize=64)
def _year_patterns(year: int) -> tuple[re.Pattern[str], ...]:
    """How a number may state its financial year, the surest first: `25-26`, `2025-2026`, `2526`, then `2025`."""
    first, second = f"{year % 100:02d}", f"{(year + 1) % 100:02d}"
    forms = (f"(?:20)?{first}[-/_ ]?(?:20)?{second}", f"20(?:{first}|{second})", f"(?:{first}|{second})")
    return tuple(re.compile(f"(?<![0-9]){form}(?![0-9])") for form in forms)
