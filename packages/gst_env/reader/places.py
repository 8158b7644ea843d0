"""The place of supply, and the endorsements that change which tax is due."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gst_env.invoice import Line
from gst_env.law.gstin import state_of
from gst_env.law.states import state_code, states
from gst_env.law.supply import CGST_SGST, IGST, place_of_supply, tax_type
from gst_env.reader.gstins import Parties
from gst_env.reader.rows import COLUMN_GAP, Row
from gst_env.reader.vocabulary import pattern

ON_PREMISES = "9963"
# Services whose place of supply need not be the buyer's state: building, transport, property, telecom, events, care.
OWN_RULES = ("9954", "9963", "9964", "9965", "9967", "9972", "9984", "9992", "9993", "9996", "9997")

_CODE_OR_LETTERS = re.compile(r"(?i:\W|state|code|name|and|ut\b)*(?:IN-)?([0-9]{1,2}(?![0-9/.,]|-[0-9])|[A-Z]{2}\b)")
_REVERSE_CHARGE = re.compile(
    r"(?:reverse[ -]?charges?|\brcm\b)"
    r"(?:\W|basis|mechanism|applicable(?=\s*[:?(-])|applies|is\b|rcm|y\s*/\s*n|yes\s*/\s*no)*"
    r"(?:yes\b|y\b|applicable\b(?!\s*[:?(-]))(?!\s*/)",
    re.IGNORECASE,
)
_RECIPIENT_PAYS = re.compile(
    r"(?:payable|paid) by (?:the )?(?:service )?(?:recipient|receiver) (?:under|on) reverse", re.I
)
_DENIED = re.compile(r"\b(?:not|no|whether|if)\b", re.IGNORECASE)


class Supply(NamedTuple):
    supplier_state: str | None
    place: str | None
    sure: bool  # of both, so that tax under the other heads is a discrepancy
    sez: bool
    under_lut: bool


def reverse_charge(rows: Sequence[Row]) -> bool:
    for row in rows:
        if (match := _REVERSE_CHARGE.search(row.text)) and (
            match[0].lower().endswith(("yes", "y")) or not _DENIED.search(row.text)
        ):
            return True
        if _RECIPIENT_PAYS.search(row.text) and not _DENIED.search(row.text):
            return True
    return False


def supply(rows: Sequence[Row], parties: Parties, lines: Sequence[Line], charged: str | None) -> Supply:
    """`charged` is the tax type that the invoice uses. It settles only what the invoice leaves open."""
    text = "\n".join(row.text for row in rows)
    named = _states_named(text)
    home = state_of(parties.supplier) if parties.supplier else next(iter(named), None)
    sez = pattern("sez").search(text) is not None
    export = pattern("export").search(text) is not None and not (sez and parties.buyer)
    under_lut = (sez or export) and pattern("lut").search(text) is not None
    codes = [line.hsn for line in lines if line.hsn]
    sure, possible = parties.sure, []
    if place := _labelled(rows, "place_of_supply"):
        # For a buyer who is not registered, the place of delivery governs.
        possible = [] if parties.buyer else [_labelled(rows, "place_of_delivery")]
    elif export or any(code.startswith(ON_PREMISES) for code in codes):
        place = place_of_supply(None, premises=home, export=export)
    elif parties.buyer:
        place = place_of_supply(state_of(parties.buyer))
        own_rules = not codes or any(code.startswith(OWN_RULES) for code in codes)
        sure = sure and not own_rules and not pattern("place_of_supply").search(text)
        possible = [home] if pattern("stay").search(text) else []
    else:
        # With no buyer on record, a sale is made where the supplier is.
        elsewhere = next((state for state in named if state != home), None)
        sure, place = False, {CGST_SGST: home, IGST: elsewhere}.get(charged or "", elsewhere or home)
    if charged and tax_type(home, place, sez=sez) != charged:
        place = next((each for each in possible if each and tax_type(home, each) == charged), place)
        # A zone named in an address is no endorsement, but it explains IGST within a state.
        sez = sez or (charged == IGST and re.search(r"\bSEZ\b|(?i:special economic zone)", text) is not None)
    return Supply(home, place, sure, sez, under_lut)


def _labelled(rows: Sequence[Row], name: str) -> str | None:
    for at, row in enumerate(rows):
        if label := pattern(name).search(row.text):
            rest = row.text[label.end() :]
            value = re.sub(r"^[^:]{0,24}(?i:code|state|name)\)?\s*:", "", rest).lstrip(" :.-|").split(":")[0]
            if named := _states_named(value.split(COLUMN_GAP)[0][:60]):
                return named[0]
            if (short := _CODE_OR_LETTERS.match(rest)) and (code := state_code(short[1])):
                return code
            if not re.search(r":\s*\w", rest) and at + 1 < len(rows):
                below = rows[at + 1].text
                below = below[max(0, label.start() - 4) :] if COLUMN_GAP in row.text and COLUMN_GAP in below else below
                if len(named := _states_named(below)) == 1 and not re.search("[0-9]{6}|:.*:", below):
                    return named[0]
    return None


def _states_named(text: str) -> list[str]:
    codes = (state_code(match[0].removeprefix("IN-")) for match in _state_names().finditer(text))
    return list(dict.fromkeys(code for code in codes if code))


@cache
def _state_names() -> re.Pattern[str]:
    names = [name for state in states().values() if not state.retired for name in (state.name, *state.aliases)]
    spelt = (name.replace(" and ", " (?:and|&) ").replace(" ", " ?") for name in sorted(names, key=len, reverse=True))
    return re.compile(rf"(?=[A-Za-z]{{2}})(?<![A-Za-z])(?:(?i:{'|'.join(spelt)})|IN-[A-Z]{{2}})(?![a-z])")
