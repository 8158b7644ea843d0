"""Reading a flag: where it points, and whether its rationale gives the evidence without burying it."""

import re
from itertools import chain

from auditgym.values import MONTHS, code, minor_units
from gst_env.invoice import RUPEE
from gst_env.law.discrepancies import ROUNDING, WHOLE_INVOICE
from gst_env.law.rates import MAIN_SLABS
from gst_env.tasks.flags import Flag, spelt

OTHER_NUMBERS = 4
MOST_NUMBERS = 60
MOST_SLABS = 3  # where the evidence is a rate: the one charged, the one due, and one of another period

_MONTH = f"(?:{'|'.join(MONTHS)})[a-z]*"
_DATE = (
    r"\b\d{4}-\d\d-\d\d\b|\b\d\d?(?:/\d\d?/|-\d\d?-|\.\d\d?\.)\d\d(?:\d\d)?\b"
    rf"|\b\d\d?(?:st|nd|rd|th)?[- ]{_MONTH}\b(?:(?:-|,? 20)\d\d(?:\d\d)?\b)?|\b{_MONTH} (?:\d\d?, )?20\d\d\b"
)
_CITATION = r"\b(?:rule|section|sec\.|s\.) ?\d{1,3}\b(?:\(\w{1,2}\))*"
_GSTIN = r"\b\d\d[a-z]{5}\w{8}\b"
_NOT_FIGURES = re.compile(f"{_DATE}|{_CITATION}|{_GSTIN}", re.IGNORECASE)
_FIGURE = re.compile(r"(?:(?<![\w)%])-)?(?:[0-9]{1,3}(?:,[0-9]{2,3})*,[0-9]{3}(?![0-9])|[0-9]+)(?:\.[0-9]+)?")

_WORD = re.compile("[0-9A-Z]+")
_LINE_WORDS = r"[\s#]*(?:(?:line|item|row|sl|sr|no|number|hsn|sac|code|on|of)[\W_]*){0,6}"
_LINE = re.compile(rf"{_LINE_WORDS}0*([0-9]{{1,4}})(?:\.0)?(?:\W*$|[\s:(,).-]+(?!and\b)[a-z])")
_FIELD_NAMES = {
    "invoice_number": ("invoicenumber", "invoiceno", "number", "billno", "serialnumber"),
    "invoice_date": ("invoicedate", "date", "billdate"),
}
_PLACES = {spelling: name for name, spellings in _FIELD_NAMES.items() for spelling in spellings}
_WHOLE = re.compile(
    "(?:invoice|whole|entire|overall|all|level|document|header|footer|summary|none|null|na|0|grand|sub|totals?|stated"
    "|expected|taxable|value|amount|in|words|supplier|gstin|[cis]gst|gst|tax|type){0,5}"
)


def place_named(line_item: object) -> str:
    """A line's number, a missing field's name or the whole invoice, however it is put; anything else as it came."""
    text = "" if line_item is None else str(line_item)[:200].lower()
    if text == WHOLE_INVOICE:
        return text
    if (line := _LINE.match(text)) and int(line[1]):
        return line[1]
    name = code(text)
    return _PLACES.get(name) or (WHOLE_INVOICE if _WHOLE.fullmatch(name) else text)


def lacking(flag: Flag, rationale: str) -> str | None:
    """Why the rationale does not do, or None if it does."""
    if flag.gstin and flag.gstin not in _WORD.findall(rationale.upper()):
        return f"the rationale does not give the GSTIN, {flag.gstin}"
    spellings = set(_FIGURE.findall(rationale))
    if len(spellings) > OTHER_NUMBERS:
        if not flag.invoice_number.isdecimal():
            rationale = rationale.replace(flag.invoice_number, " ") if flag.invoice_number else rationale
        spellings = set(_FIGURE.findall(_NOT_FIGURES.sub(" ", rationale)))
    if len(spellings) > MOST_NUMBERS:
        return f"the rationale holds more than {MOST_NUMBERS} numbers"
    figures = {minor_units(each) or 0 for each in spellings}
    leeway = 0 if flag.kind == "wrong_rate" else ROUNDING - 1
    if not any(_gives(figures, proof, leeway) for proof in flag.proofs):
        return f"the rationale does not give {' and '.join(spelt(each, flag.kind) for each in flag.proofs[0])}"
    if (
        flag.kind == "wrong_rate"
        and len(figures.intersection(MAIN_SLABS) - {int(flag.place) * RUPEE if flag.place.isdecimal() else 0})
        > MOST_SLABS
    ):
        return f"the rationale names more than {MOST_SLABS} rates"
    if len(figures) > OTHER_NUMBERS:
        working = {abs(figure) // RUPEE for figure in chain(flag.working(), *flag.proofs)}
        others = [figure for figure in figures if not _is_working(abs(figure) // RUPEE, working)]
        if len(others) > OTHER_NUMBERS:
            return f"the rationale holds {len(others)} numbers beside the point, where {OTHER_NUMBERS} are allowed"
    return None


def _gives(figures: set[int], proof: tuple[int, ...], leeway: int) -> bool:
    return all(due in figures or any(abs(figure - due) <= leeway for figure in figures) for due in proof)


def _is_working(rupees: int, working: set[int]) -> bool:
    """Amounts may be rounded either way. Small numbers may not, or the rates would let nearly all of them in."""
    return rupees in working or (rupees > RUPEE and not working.isdisjoint((rupees - 1, rupees + 1)))
