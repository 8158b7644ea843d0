"""Periods of notice, as distinct from the other periods that stand beside them."""

from procurement_env.policy.terms import Unknown
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIOD
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, any_of, gap
from procurement_env.reader.statements import Force, Statement
from procurement_env.reader.topics.phrases import days

_AFTER_NOTICE = Pattern(
    rf"(?:unless|until|if not?){gap(160)}(?:noti|terminat|cancel){gap(160)}(?:least|than|within|:|minimum of) "
    rf"({PERIOD})(?! (?:term|period|renewal))"
)
_AT_LEAST = any_of(r"at least|(?:no|not) (?:less|fewer|later) than|a minimum of")
# In `not less than 30 nor more than 90 days before`, the notice needed is 30 days.
_WINDOW = Pattern(
    r"(\d{1,3})(?: days| months)?,? (?:nor|(?:and|but) not?|or) (?:more|earlier) than \d{1,3} ",
    r"between (\d{1,3})(?: days| months)? and \d{1,3} ",
)
_NOTICE = Pattern(
    rf"(?P<before>{PERIOD}|\?)(?:'s? ?|,? )(?:of )?"
    r"(?:(?:prior|advanced?|written|express|clear|previous),? ){0,3}(?:noti|warning)",
    rf"(?P<ahead>{PERIOD}|\?)(?:'s?)? (?:or more )?(?:immediately )?"
    r"(?:prior\b|before|in advance|ahead|preceding|beforehand|earlier)",
    r"noti(?:ce|fication)(?: in writing)?(?: period)?(?: [^.;\d]{0,60}?)?"
    rf"(?: of| is| shall be| will be|:| \|) (?:{_AT_LEAST} )?(?P<after>{PERIOD})",
    rf"(?P<later>{PERIOD}) (?:after|from|following) [^.;\d]{{0,40}}?notice",
)


def notice_days(plain: str) -> list[float | Unknown]:
    """The periods in a sentence that are periods of notice, and not of the term or of anything else."""
    shortest = _WINDOW.compiled.sub(r"\1\2 ", plain)
    return [days(match[str(match.lastgroup)]) for match in _NOTICE.compiled.finditer(shortest)]


def notices(contract: Contract, sentence: Sentence, force: Force) -> list[Statement]:
    for plain, origin in contract.wordings(sentence):
        found = notice_days(plain.partition(" unless ")[2]) or notice_days(plain)
        if not found and origin is sentence and (tail := _AFTER_NOTICE(plain)):
            found = [days(tail[1])]
        if found:
            return [Statement(value, origin, force) for value in found]
    return []
