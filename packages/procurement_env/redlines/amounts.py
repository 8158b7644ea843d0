"""The figures that plain wording states, in a term's own unit."""

import re
from collections.abc import Iterator

from procurement_env.policy.places import Place, places
from procurement_env.policy.terms import DAYS_A_BUSINESS_DAY, DAYS_A_MONTH, DAYS_A_YEAR

NEARBY_BEFORE, NEARBY_AFTER = 70, 25
LONGEST_PLACE = 4  # words

_NUMBER = r"(?<![0-9.])([0-9]{1,15}(?:\.[0-9]{1,6})?)"
_KIND = r"(?:full |clear |consecutive )?(business |working |calendar )?"
_PERIOD = re.compile(rf"{_NUMBER}(?: or {_NUMBER})? {_KIND}(hour|day|week|month|year)s?\b")
_A_YEAR = re.compile(r"\b(?<=for )a (?:full )?(?=year\b)")
_PERCENT = re.compile(rf"{_NUMBER}%")
_SIGN, _CURRENCY = r"(?:usd|\$|inr|rs\.?|₹|eur|€)", r"(?:dollars|usd|euros?|rupees|inr)"
_MONEY = re.compile(rf"{_SIGN} ?{_NUMBER}|{_NUMBER} (?:\w+ ){{0,2}}{_CURRENCY}\b")
_TIMES = re.compile(rf"{_NUMBER}(?: ?(?:times\b|x\b|×)|(%))|\b(double)\b")
_A_YEARS_FEES = re.compile(r"annual|per year|a year|contract year|yearly")
_FEES = re.compile(r"fees|charges|value|paid|payable|spend|price")
_GREATER_OR_LESSER = re.compile(r"\b(?:(greater|higher|larger)|lesser|lower|smaller|is less)\b")
_WORD = re.compile(r"[a-z']+")
_FORUM = re.compile(r"(?:courts?|seat\w*|venue|arbitrat\w+|jurisdiction|incorporated|located)\b[^.;]*")
_IN_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": DAYS_A_MONTH, "year": DAYS_A_YEAR}


def figures(text: str, unit: str) -> Iterator[tuple[float, str]]:
    """Each figure of this kind, with the words around it."""
    if unit in ("days", "months"):
        text = _A_YEAR.sub("1 ", text)
        for match in _PERIOD.finditer(text):
            if unit == "months" or match[4] != "year":  # a year beside a notice period is the length of the term
                for number in filter(None, match.group(1, 2)):
                    yield _period(float(number), match[3], match[4], unit), _around(match)
    else:
        for match in (_PERCENT if unit == "percent" else _MONEY).finditer(text):
            yield float(match[match.lastindex or 1]), _around(match)


def caps(statement: str, annual_value: int) -> list[float]:
    """Each cap stated, as a multiple of the annual value. The greater or lesser of two limbs is one cap."""
    years = [months / 12 for months, _ in figures(statement, "months")]
    times = [
        2.0 if word else float(number) / (100 if percent else 1) for number, percent, word in _TIMES.findall(statement)
    ]
    limbs = [each * (years[0] if years else 1) for each in times] + years[bool(times) :]
    limbs += [amount / annual_value for amount, _ in figures(statement, "usd")]
    if limbs and (choice := _GREATER_OR_LESSER.search(statement)):
        return [max(limbs) if choice[1] else min(limbs)]
    return limbs or [1.0] * bool(_A_YEARS_FEES.search(statement) and _FEES.search(statement))


def named_places(text: str) -> list[Place]:
    """The places whose law is named. A court's or an arbitration's place is left out."""
    words, known, found = _WORD.findall(_FORUM.sub(_law_only, text)), places(), []
    at = 0
    while at < len(words):
        for length in range(LONGEST_PLACE, 0, -1):
            if place := known.get(" ".join(words[at : at + length])):
                found.append(place)
                at += length - 1
                break
        at += 1
    return found


def _law_only(forum: re.Match[str]) -> str:
    return "".join(forum[0].partition(" law")[1:])


def _period(number: float, kind: str | None, name: str, unit: str) -> float:
    if unit == "months" and name in ("month", "year"):
        return number * (12 if name == "year" else 1)
    days = number * _IN_DAYS[name] * (DAYS_A_BUSINESS_DAY if kind in ("business ", "working ") else 1)
    if unit == "days":
        return days
    return days / DAYS_A_YEAR * 12 if days % DAYS_A_YEAR == 0 else days / DAYS_A_MONTH


def _around(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - NEARBY_BEFORE) : match.start()]
    return re.split(r"[.;] ", before)[-1] + match[0] + re.split(r"[.;] ", match.string[match.end() :][:NEARBY_AFTER])[0]
