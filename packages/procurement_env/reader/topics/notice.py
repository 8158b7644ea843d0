"""Periods of notice, as distinct from the other periods that stand beside them."""

import re

from procurement_env.policy.terms import Unknown
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIOD, PERIODS
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, any_of, gap
from procurement_env.reader.statements import Force, Statement
from procurement_env.reader.topics.phrases import days

AROUND = 60  # characters beside a period that say what it measures

_AT_LEAST = any_of(r"at least|(?:no|not) (?:less|fewer|later) than|a minimum of")
_UP_TO = r"(?:more|earlier|sooner|greater) than \d{1,3}(?: (?:days|months?|years?))?"
# In `not less than 30 nor more than 90 days before`, the notice needed is 30 days.
_WINDOW = Pattern(
    rf"(\d{{1,3}} (?:days|months?|years?)),? \(?(?:nor|(?:and|but) not?|or) {_UP_TO}\)?,? ",
    r"(\d{1,3}),? (?:nor|(?:and|but) not?|or) (?:more|earlier) than \d{1,3},? ",
    r"between (\d{1,3})(?: days| months)? and \d{1,3} ",
    r"\b(\d{1,3})(?:-| to )\d{1,3} (?=days|months)",
)
_NOTICE = Pattern(
    rf"(?P<before>{PERIOD}|\?)(?:'s? ?|,? )(?:of )?"
    r"(?:(?:prior|advanced?|written|express|clear|previous|formal|cancellation|termination|non-?renewal|opt-out),? )"
    r"{0,3}(?:noti|warning)",
    rf"(?P<ahead>{PERIOD}|\?)(?:'s?)?,? (?:or more |at least |period )?(?:immediately |next )?"
    r"(?:prior\b|before|in advance|ahead|preceding|beforehand|earlier)",
    r"noti(?:ce|fication)(?: in writing)?(?: period)?(?: [^.;\d]{0,60}?)?"
    rf"(?: of| is| shall be| will be|:| \|) (?:{_AT_LEAST} )?(?P<after>{PERIOD})",
    rf"(?P<later>{PERIOD}) (?:after|from|following) [^.;\d]{{0,40}}?notice",
)
_TO_PUT_RIGHT = Pattern(r"\b(?:cured?|remed(?:y|ied)|uncured|corrected|terminated for (?:breach|cause))\b[^,;]{0,40}$")
_GIVING_NOTICE = Pattern(
    rf"\b(?:unless|until|if not?|if NEITHER){gap(160)}(?:noti|terminat|cancel|object|inform|advis|elect|EITHER)"
)
_LEADS_TO_NOTICE = Pattern(r"(?:least|than|within|:|minimum of|upon|with|giving) $")
_LEADS_TO_A_TERM = Pattern(r"^'?s? (?:\w+ )?(?:term|period|renewal|extension|each|after (?:terminat|expir))")


def notice_days(plain: str) -> list[float | Unknown]:
    """The periods in a sentence that are periods of notice, and not of the term, of a cure or of anything else."""
    text = _WINDOW.compiled.sub(r"\1\2\3\4 ", plain)
    matches = (match for match in _NOTICE.compiled.finditer(text) if not _TO_PUT_RIGHT(_before(match)))
    return [days(match[str(match.lastgroup)]) for match in matches]


def notices(contract: Contract, sentence: Sentence, force: Force) -> list[Statement]:
    for plain, origin in contract.wordings(sentence):
        found = notice_days(plain.partition(" unless ")[2]) or notice_days(plain)
        if found := found or (_loosely_worded(plain) if origin is sentence else []):
            return [Statement(value, origin, force) for value in found]
    return []


def _loosely_worded(plain: str) -> list[float | Unknown]:
    """In `unless cancelled within 30 days of expiry`, only its place in the sentence shows what the period is."""
    giving = _GIVING_NOTICE(plain)
    for period in PERIODS.compiled.finditer(plain, giving.end(), giving.end() + 200) if giving else ():
        before = _before(period)
        if _LEADS_TO_NOTICE(before) and not _TO_PUT_RIGHT(before) and not _LEADS_TO_A_TERM(plain[period.end() :]):
            return [days(period[0])]
    return []


def _before(match: re.Match[str]) -> str:
    return match.string[max(match.start() - AROUND, 0) : match.start()]
