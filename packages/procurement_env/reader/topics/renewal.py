"""Automatic renewal, and the notice that stops it."""

from collections.abc import Iterator

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIOD
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.notice import notice_days, notices
from procurement_env.reader.topics.phrases import MAY, NOT

_RENEWS = r"(?:renew|extend|exten[st]ion|continu|prolong|roll)"
_AUTOMATIC = Pattern(
    rf"\bauto(?:matic(?:ally)?|-)? ?(?:\w+ ){{0,3}}?{_RENEWS}",
    rf"{_RENEWS}\w* (?:\S+ ){{0,6}}?(?:automatically|by itself|of its own accord|tacitly|without further)",
    r"(?:\b(?:shall|will) (?:\w+ ){0,4}?(?:renew(?:ed)?|extend(?:ed)?|roll)|\brenews|\bextends|\brolls"
    r"|is (?:renewed|extended))\b"
    rf"{gap(60)}(?:successive|additional|further|another|consecutive|subsequent|year to year|annual|unless"
    rf"|{PERIOD}|renewal (?:term|period))",
    r"evergreen|(?:year|month)[- ]to[- ](?:year|month)",
    rf"(?:continu|remain)\w* {gap(60)}for (?:successive|(?:an? )?(?:further|additional)|consecutive|another)",
    rf"(?:thereafter|after that|indefinitely){gap(90)}(?:until|unless) {gap(40)}(?:terminat|cancel|notice)",
    r"automatically by an? (?:renewal|further|new)",
    rf"\b(?:renew|extend)\w*{gap(200)}\b(?:unless|until){gap(160)}noti",
    rf"\bunless{gap(160)}noti{gap(260)}\b(?:renew|extend)",
    r"(?:new|further|another|renewal) (?:\S+ ){0,2}?(?:term|period) (?:\S+ ){0,4}?(?:begins|starts|follows)",
)
_OPEN_ENDED = Pattern(
    r"(?:continu|remain)\w* (?:in (?:full )?(?:force|effect)(?: and effect)? )?(?:unless and )?until "
    r"(?:it is )?(?:terminat|cancel)"
)
_STOPS_RENEWAL = Pattern(
    r"not (?:want|wish) [\w ]{1,40}? to (?:be )?renew|non-? ?renewal",
    r"not (?:to |be |wish to |want to |intend to )?(?:renew|extend)",
    r"(?:stops?|prevents?|avoids?|declines?|cancels?|opts? out of|blocks?) (?:\w+ ){0,2}?(?:renewal|extension)",
    r"opt[- ]out",
)
_NEVER_AUTOMATIC = Pattern(
    rf"{NOT} (?:be )?(?:subject to )?(?:automatic(?:ally)? {_RENEWS}|auto-?renew"
    rf"|{_RENEWS}\w* (?:automatically|by itself))",
    rf"{_RENEWS}\w* only (?:by|if|on|upon|with)|only be (?:renewed|extended)",
)
_BY_CHOICE = Pattern(rf"(?<!as )(?<!as it )(?:{MAY}|option to) {near(80)}\b(?:renew|extend)")
_SOMETHING_ELSE = Pattern(
    r"insurance|polic(?:y|ies)\b|warranty|force majeure|letter of credit|deadline|permits\b|cure period|confidential"
)
_ENDING = Pattern(r"renew|terminat|expir|cancel|\bend\b|such notice|the notice|that notice")
_UNSTOPPABLE = Pattern(rf"{NOT} (?:\w+ ){{0,3}}?(?:right to )?(?:prevent|stop|opt out|decline)|no (?:right|notice)")


def renewal_notice_days(contract: Contract) -> Iterator[Statement]:
    renews, exits = False, []
    for sentence in contract.having(*_RENEWAL_STEMS):
        if not any(map(sentence.text.lower().__contains__, _RENEWAL_CLUES)):
            continue
        plain = sentence.plain
        verb = _RENEWING(plain)
        if (sentence.defines and not notice_days(plain)) or _SOMETHING_ELSE(
            plain[: verb.end() + 20] if verb else plain
        ):
            continue
        stopping, by_choice = _STOPS_RENEWAL(plain), _BY_CHOICE(plain)
        if _NEVER_AUTOMATIC(plain) and not (stopping and "unless" not in plain and notice_days(plain)):
            yield Statement(None, sentence, Force.IMPLIED)
        elif _AUTOMATIC(plain) and (stopping or "automatic" in plain or not by_choice):
            renews = True
            yield from _opt_out(contract, sentence)
        elif stopping and "renew" in plain and not sentence.defines:
            yield from notices(contract, sentence, Force.STATED)
        elif _OPEN_ENDED(plain):
            yield from notices(contract, sentence, Force.IMPLIED)
        elif by_choice and ("agreement" in plain or "term" in plain or "period" in plain):
            # An option is no automatic renewal. But an excerpt may leave out one that runs on this same notice.
            yield Statement(None, sentence, Force.IMPLIED)
            for value in notice_days(plain) or [UNKNOWN]:
                yield Statement(value, sentence, Force.IMPLIED, only_in_an_excerpt=True)
        elif _CANCELLING(plain) and _TIED_TO_THE_TERM(plain) and not _AT_FAULT(plain):
            exits += notices(contract, sentence, Force.IMPLIED)
    # A way out at the end of a term is the opt-out, unless the whole contract is there and never renews.
    yield from (each._replace(only_in_an_excerpt=not renews) for each in exits)


_RENEWING = Pattern(_RENEWS)
_RENEWAL_STEMS = (
    *("renew", "exten", "evergreen", "thereafter", "until", "successive", "roll", "another", "additional"),
    *("to year", "to-year", "to month", "to-month", "opt out", "opt-out", "anniversary", "expir", "end of"),
)
_RENEWAL_CLUES = (
    "renew",
    "exten",
    "roll",
    "evergreen",
    "noti",
    "prior",
    "before",
    "continu",
    "remain",
    "-to-",
    "year to",
)
_CANCELLING = Pattern(r"\b(?:terminat|cancel)")
_TERMS_END = (
    r"(?:end|expiration|expiry|conclusion|last day|anniversary)(?: date)? of [^.;]{0,40}?\b"
    r"(?:term|period|agreement|contract year)"
)
_TIED_TO_THE_TERM = Pattern(
    r"renew|\bas (?:so )?extended|\b(?:extension|extended) (?:term|period)",
    r"(?:\b(?:at|as of|effective (?:on|upon)|(?:day|month|year)s?'?(?: \w+){0,5} (?:prior to|before)) "
    rf"(?:the )?){_TERMS_END}",
)
_AT_FAULT = Pattern(r"breach|default|insolven|bankrupt|for cause|\bfail|\bcure|price|\bfees?\b")


def _opt_out(contract: Contract, renewal: Sentence) -> list[Statement]:
    if found := notices(contract, renewal, Force.STATED):
        return found
    for sentence in contract.beside(renewal, 3):
        if _ENDING(sentence.plain) and (found := notices(contract, sentence, Force.STATED)):
            return [each._replace(support=(renewal,)) for each in found]
    if _UNSTOPPABLE(renewal.plain):
        return [Statement(0.0, renewal)]
    return [mention(renewal)] if "renew" in renewal.plain or "automatic" in renewal.plain else []
