"""What an invoice states, right or wrong. The generator and the readers all make these, and the rules judge them.

Amounts are paise and rates are hundredths of a percent. None means not known.
"""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

RUPEE = 100
PERCENT = 100
WHOLE = 100 * PERCENT


class Line(NamedTuple):
    value: int  # taxable, after discount
    rate: int | None = None  # of all heads together
    hsn: str | None = None  # empty where the line is known to have none
    quantity: Decimal | int | None = None
    price: Decimal | int | None = None
    discount: int = 0
    tax: int | None = None  # of all heads together, where the line shows it


class Invoice(NamedTuple):
    supplier_gstin: str | None = None
    buyer_gstin: str | None = None
    number: str | None = None
    day: date | None = None
    supplier_state: str | None = None
    place_of_supply: str | None = None
    sez: bool = False  # a party is in a special economic zone
    under_lut: bool = False  # zero-rated under a letter of undertaking
    reverse_charge: bool = False
    lines: tuple[Line, ...] = ()
    freight: int = 0  # part of the taxable value, though on no line
    taxable: int | None = None
    cgst: int | None = None
    sgst: int | None = None  # or UTGST
    igst: int | None = None
    cess: int = 0
    other: int = 0  # charges and deductions after tax
    round_off: int = 0
    total: int | None = None
    in_words: int | None = None
    absent: tuple[str, ...] = ()  # mandatory fields known not to be there
    unsplit_tax: int | None = None  # where the heads are not known

    @property
    def tax(self) -> int | None:
        if self.cgst is None or self.sgst is None or self.igst is None:
            return self.unsplit_tax
        return self.cgst + self.sgst + self.igst


def share(amount: int, rate: int, parts: int = 1) -> int:
    """One of `parts` equal parts of a rate's share of an amount, with half a paisa rounded up."""
    return (2 * amount * rate + WHOLE * parts) // (2 * WHOLE * parts)


def to_rupee(amount: int) -> int:
    return (amount + RUPEE // 2) // RUPEE * RUPEE


def percent_text(rate: int) -> str:
    """1800 as `18`, 250 as `2.5`."""
    return f"{rate / PERCENT:g}"
