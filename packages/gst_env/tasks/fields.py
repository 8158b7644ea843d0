"""The fields that an agent sets: how each is read, and which task asks for which."""

from collections.abc import Callable
from typing import Any, NamedTuple

from auditgym.values import code, day, decimal_text, minor_units
from gst_env.invoice import RUPEE, percent_text, to_rupee
from gst_env.law.supply import CGST_SGST, IGST

LONGEST_CODE = 64
_PAISE_ADRIFT = 25  # forty lines, each rounded on its own, can stray this far from one sum rounded once

_TAX_TYPES = {
    **dict.fromkeys(("cgstsgst", "cgstandsgst", "sgstcgst", "cgstutgst", "cgstsgstutgst", "intrastate"), CGST_SGST),
    **dict.fromkeys(("igst", "interstate"), IGST),
}


class Field(NamedTuple):
    read: Callable[[object], Any]  # to a form in which equal values are equal; None if it is no such value
    spell: Callable[[Any], str]
    expects: str


class Answer(NamedTuple):
    """A field's right value as the oracle spells it, and the range of readings that count as it."""

    text: str
    low: Any
    high: Any


NIL = Answer(decimal_text(0), 0, 0)


def _identifier(value: object) -> str | None:
    text = "".join(str(int(value) if isinstance(value, float) and value.is_integer() else value).split())
    return text.lstrip("#").upper() or None if len(text) <= LONGEST_CODE else None


def _rate(value: object) -> int | None:
    return minor_units(value.strip().removesuffix("%").rstrip() if isinstance(value, str) else value)


_CODE = Field(_identifier, str, f"text of up to {LONGEST_CODE} characters")
_AMOUNT = Field(minor_units, decimal_text, "one amount in rupees")
FIELDS = {
    "supplier_gstin": _CODE,
    "invoice_number": _CODE,
    "invoice_date": Field(day, str, "a date such as 2026-03-31"),
    "taxable_value": _AMOUNT,
    "total_invoice_value": _AMOUNT,
    "correct_tax_type": Field(lambda value: _TAX_TYPES.get(code(str(value))), str, f"{CGST_SGST} or {IGST}"),
    "gst_rate": Field(_rate, percent_text, "one rate in percent, such as 18"),
    "cgst_amount": _AMOUNT,
    "sgst_amount": _AMOUNT,
    "igst_amount": _AMOUNT,
    "expected_total_invoice_value": _AMOUNT,
    "stated_total_invoice_value": _AMOUNT,
}
HEADS = ("cgst_amount", "sgst_amount", "igst_amount")
REQUIRED = {
    "easy": ("supplier_gstin", "invoice_number", "invoice_date", "taxable_value", "total_invoice_value"),
    "medium": ("correct_tax_type", "taxable_value", "gst_rate", *HEADS),
    "hard": (
        "supplier_gstin",
        "taxable_value",
        "correct_tax_type",
        "expected_total_invoice_value",
        "stated_total_invoice_value",
    ),
}


def exactly(name: str, value: object) -> Answer:
    """The answer for a value that is copied from the invoice."""
    reading = _identifier(value) if FIELDS[name] is _CODE else value
    return Answer(FIELDS[name].spell(value), reading, reading)


def computed(amount: int, unrounded: int) -> Answer:
    """The answer for an amount that may be worked out with or without the invoice's own rounding."""
    if not amount:
        return NIL
    rounded = to_rupee(unrounded)
    low = min(amount - RUPEE + 1, unrounded - _PAISE_ADRIFT, rounded)
    high = max(amount + RUPEE - 1, unrounded + _PAISE_ADRIFT, rounded)
    return Answer(decimal_text(amount), low, high)
