"""The GST identification number: a state code, a PAN, a count, a kind and a check character."""

import re

from auditgym.gstin import ALPHABET, check_character
from gst_env.law.states import ABROAD, states

LENGTH = 15

_PAN = "[A-Z]{5}[0-9]{4}[A-Z]"
_TAXPAYER = f"[0-9]{{2}}(?P<pan>{_PAN})[1-9A-Z][1-9A-JZ]"
_DEDUCTOR = "[0-9]{2}[A-Z]{4}[0-9]{5}[A-Z][1-9A-Z]D"  # built on a TAN
_FOREIGN = "[0-9]{4}[A-Z]{3}[0-9]{5}(?:OS|NR|UN|ON)"  # online services from abroad, non-residents, embassies
_FORM = re.compile(f"(?:{_TAXPAYER}|{_DEDUCTOR}|{_FOREIGN})[0-9A-Z]")


def gstin_for(state: str, pan: str, registration: int = 1) -> str:
    """The number of a PAN's first (or later) registration in a state."""
    stem = f"{state}{pan}{ALPHABET[registration]}Z"
    return stem + check_character(stem)


def well_formed(gstin: str) -> bool:
    """Whether letters and digits stand where they should, whatever the state code and check character."""
    return _FORM.fullmatch(gstin) is not None


def gstin_fault(gstin: str) -> str | None:
    """Why an upper-case GSTIN cannot be a real one, or None. A sound number may still be unregistered."""
    if len(gstin) != LENGTH:
        return f"it has {len(gstin)} characters, not {LENGTH}"
    if not well_formed(gstin):
        return "its letters and digits are not in the form of a GSTIN"
    state = states().get(state_of(gstin))
    if state is None or state.code == ABROAD:
        return f"no registration has the state code {state_of(gstin)}"
    if state.retired:
        return f"the state code {state.code} is retired"
    if (expected := check_character(gstin)) != gstin[-1]:
        return f"its check character is {gstin[-1]}, where {expected} is due"
    return None


def state_of(gstin: str) -> str:
    return gstin[:2]


def pan_of(gstin: str) -> str | None:
    """The PAN inside the number; None for a malformed one, and for the kinds that hold none."""
    match = _FORM.fullmatch(gstin)
    return match and match["pan"]
