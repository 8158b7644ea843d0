"""Automatic renewal, and the notice that stops it."""

from collections.abc import Iterator

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIOD
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.notice import notice_days, notices
from procurement_env.reader.topics.phrases import MAY, NOT
from procurement_env.reader.topics.termination import convenience_notice_days

_STEMS = (
    *("renew", "exten", "prolong", "evergreen", "thereafter", "until", "roll", "indefinite", "opt out", "opt-out"),
    *("successive", "consecutive", "subsequent", "succeeding", "another", "additional", "further", "like "),
    *("to year", "to-year", "to month", "to-month", "anniversary", "expir", "end of", "initial term", " more"),
)
_RENEWS = r"(?:renew|extend|exten[st]ion|continu|prolong|\broll)"
_RENEWING = Pattern(_RENEWS)
_MAY_CONCERN_RENEWAL = Pattern(
    r"renew|exten[ds]|prolong|\broll|evergreen|noti|prior|before|advance|continu|remain|-to-|r to y"
)
_MORE_TIME = (
    r"\b(?:successive|consecutive|subsequent|succeeding|additional|further|another|like|new|rolling) "
    r"(?:\S+ ){0,3}?(?:terms?|periods?|years?|months?|basis)\b"
)
_FAILING_NOTICE = any_of(
    r"\b(?:unless|until|absent|barring|failing|save|otherwise|terminable|except (?:where|if|when|that))\b",
    r"in the absence of|\bif (?:not?|none|NEITHER)\b|may be (?:terminated|cancel)",
)
_AUTOMATIC = Pattern(
    rf"\b(?:auto(?:matic(?:ally)?|-)?|self-|tacit(?:ly)?) ?(?:\w+ ){{0,3}}?{_RENEWS}",
    rf"{_RENEWS}\w* (?:\S+ ){{0,6}}?(?:automatic|(?:by )?itself|of its own accord|tacit|without further)",
    r"(?:\b(?:shall|will) (?:\w+ ){0,4}?(?:renew(?:ed)?|extend(?:ed)?|prolonged|roll)|\brenews|\bextends|\brolls"
    r"|is (?:renewed|extended|prolonged))\b"
    rf"{gap(60)}(?:{_MORE_TIME}|year to year|annual|unless|{PERIOD}|renewal (?:term|period))",
    r"evergreen|(?:year|month)[- ]to[- ](?:year|month)|^automatic\b",
    r"renew(?:ing|s|able) (?:annually|yearly|monthly|each|every)",
    rf"(?:continu|remain)\w* {gap(60)}for (?:successive|(?:an? )?(?:further|additional)|consecutive|another)",
    rf"(?:thereafter|after that|indefinitely){gap(90)}(?:until|unless) {gap(40)}(?:terminat|cancel|notice)",
    r"automatically by an? (?:renewal|further|new)|\bautomatic (?:\S+ ){0,4}?(?:renewal|extension)s?\b",
    rf"\b(?:renew|extend|prolong)\w*{gap(200)}\b(?:unless|until){gap(160)}noti",
    rf"\bunless{gap(160)}noti{gap(260)}\b(?:renew|extend)",
    r"(?:new|further|another|renewal) (?:\S+ ){0,2}?(?:term|period) (?:\S+ ){0,4}?(?:begins|starts|follows)",
)
# Whatever the verb, more time that comes unless somebody gives notice is a renewal.
_GOES_ON = Pattern(rf"{_MORE_TIME}|\b(?:renew|prolong)(?:s|ed|able)?\b|\b(?:is|be) extended\b")
_RUNS_ON = Pattern(
    r"\b(?:thereafter|(?:after|following) the (?:initial|original|first) (?:term|period))\b",
    r"\b(?:continues?|carr(?:y|ies) (?:on|over)|go(?:es)? on|runs? on) (?:for|into)\b|\bfor \d{1,2} more\b",
    r"(?:expiration|expiry|end) date (?:shall|will) be (?:moved|postponed|advanced|deferred)",
)
_OF_THE_CONTRACT = Pattern(r"\b(?:agreement|contract|term|expir\w+ date|it) (?:shall|will|is|continues|to expire)\b")
_UNLESS_STOPPED = Pattern(_FAILING_NOTICE)
_OPEN_ENDED = Pattern(
    r"(?:continu|remain)\w* (?:in (?:full )?(?:force|effect)(?: and effect)? )?(?:unless (?:and|or) )?until "
    r"(?:it is )?(?:terminat|cancel)",
    rf"\b(?:agreement|contract|term)\b{near(80)}indefinite (?:period|term|duration|time)",
)
_STOPS_RENEWAL = Pattern(
    r"not (?:want|wish|desire|intend) [\w ]{1,40}? to (?:be )?(?:renew|extend)|non-? ?(?:renewal|extension)",
    r"not to have [\w ]{1,30} (?:renewed|extended)",
    r"not (?:to |be |(?:wish|want|intend|desire) to )?(?:renew|extend)",
    r"(?:stops?|prevents?|avoids?|declines?|cancels?|opts? out of|blocks?) (?:\w+ ){0,2}?(?:renewal|extension)",
    r"opt[- ]out",
)
_NEVER_AUTOMATIC = Pattern(
    rf"{NOT} (?:be )?(?:subject to )?(?:automatic(?:ally)? {_RENEWS}|auto-?renew"
    rf"|{_RENEWS}\w* (?:automatically|by itself))",
    rf"{_RENEWS}\w* only (?:by|if|on|upon|with)|only be (?:renewed|extended)",
)
_BY_CHOICE = Pattern(
    rf"(?<!as )(?<!as it )(?:{MAY}|option to) (?:(?!terminat|cancel)[^;]){{0,80}}?\b(?:renew|extend)(?:ed)?\b",
    r"\b(?:renewed|renewable|extended)\b[^.;]{0,80}?(?:by|upon) (?:the )?mutual",
)
_SOMETHING_ELSE = Pattern(
    r"insurance|polic(?:y|ies)\b|warranty|force majeure|letter of credit|deadline|permits\b|cure period|confidential"
)
_THE_CONTRACT = Pattern(
    r"agreement|contract|\bterms?\b|renew|subscription|order|\bsow\b|statement of work|addendum|\bsla\b|\bit\b"
)
_ENDING = Pattern(r"renew|terminat|expir|cancel|\bend\b|(?:such|the|that|this|said) noti")
_UNSTOPPABLE = Pattern(rf"{NOT} (?:\w+ ){{0,3}}?(?:right to )?(?:prevent|stop|opt out|decline)|no (?:right|notice)")
_CANCELLING = Pattern(r"\b(?:terminat|cancel)")
_A_LATER_TERM = Pattern(r"renew|\bas (?:so )?extended|\b(?:extension|extended|successive|subsequent) (?:term|period)")
_AT_THE_TERMS_END = Pattern(
    r"\b(?:at|as of|effective (?:on|upon)|(?:day|month|year)s?'?(?: \w+){0,5} (?:prior to|before)) (?:the |any )?"
    r"(?:(?:end|expiration|expiry|conclusion|last day|anniversary)(?: date)? of [^.;]{0,40}?\b"
    r"(?:term|period|agreement|contract year)|anniversary|expir(?:y|ation) date)"
)
_AT_FAULT = Pattern(r"breach|default|insolven|bankrupt|for cause|\bfail|\bcure|price|\bfees?\b")


def renewal_notice_days(contract: Contract) -> Iterator[Statement]:
    renewals, exits, is_optional = [], [], False
    for sentence in contract.having(*_STEMS):
        if not _MAY_CONCERN_RENEWAL(sentence.text.lower()) or _is_about_something_else(sentence):
            continue
        plain = sentence.plain
        stopping, by_choice = _STOPS_RENEWAL(plain), _BY_CHOICE(plain)
        if _NEVER_AUTOMATIC(plain) and not (stopping and "unless" not in plain and notice_days(plain)):
            is_optional = True
            yield Statement(None, sentence, Force.IMPLIED)
        elif _renews(plain) and (stopping or "automatic" in plain or not by_choice):
            renewals.append(sentence)
        elif stopping and ("renew" in plain or "term" in plain) and not sentence.defines:
            yield from notices(contract, sentence, Force.STATED)
        elif _OPEN_ENDED(plain):
            yield from notices(contract, sentence, Force.IMPLIED)
        elif by_choice and ("agreement" in plain or "term" in plain or "period" in plain):
            is_optional = True
            yield from _option(sentence)
        elif _CANCELLING(plain) and (_A_LATER_TERM(plain) or _AT_THE_TERMS_END(plain)) and not _AT_FAULT(plain):
            exits += notices(contract, sentence, Force.IMPLIED)
        elif "renewal term" in plain and notice_days(plain) and not _AT_FAULT(plain):
            yield mention(sentence)
    opt_outs = [each for sentence in renewals for each in _opt_out(contract, sentence)]
    yield from opt_outs
    # A way out at the end of a term is the opt-out, unless the whole contract is there and never renews.
    for each in exits:
        renews = renewals or (_A_LATER_TERM(each.sentence.plain) and not is_optional)
        yield each._replace(only_in_an_excerpt=not renews)
    if opt_outs and not exits and all(each.force is Force.MENTIONED for each in opt_outs):
        yield from _ordinary_way_out(contract, opt_outs[0].sentence)


def _is_about_something_else(sentence: Sentence) -> bool:
    plain = sentence.plain
    verb = _RENEWING(plain)
    subject = plain[: verb.end() + 20] if verb else plain
    other = _SOMETHING_ELSE(subject)
    return bool(
        (other and "this agreement shall" not in subject[other.end() :])
        or (sentence.defines and not notice_days(plain))
    )


def _renews(plain: str) -> bool:
    if _AUTOMATIC(plain):
        return True
    goes_on = _GOES_ON(plain) or (_RUNS_ON(plain) and _OF_THE_CONTRACT(plain))
    return bool(goes_on and _UNLESS_STOPPED(plain) and notice_days(plain) and not _AT_FAULT(plain))


def _option(sentence: Sentence) -> Iterator[Statement]:
    """An option is no automatic renewal. But an excerpt may leave out one that runs on this same notice."""
    yield Statement(None, sentence, Force.IMPLIED)
    for value in notice_days(sentence.plain) or [UNKNOWN]:
        yield Statement(value, sentence, Force.IMPLIED, only_in_an_excerpt=True)


def _opt_out(contract: Contract, renewal: Sentence) -> list[Statement]:
    force = Force.STATED if _THE_CONTRACT(renewal.plain) else Force.IMPLIED
    if found := notices(contract, renewal, force):
        return found
    for sentence in contract.beside(renewal, 3):
        plain = sentence.plain
        if _ENDING(plain) and not _FOR_A_FAULT(plain) and (found := notices(contract, sentence, force)):
            return [each._replace(support=(renewal,)) for each in found]
    if _UNSTOPPABLE(renewal.plain):
        return [Statement(0.0, renewal)]
    return [mention(renewal)] if _PLAINLY_RENEWS(renewal.plain) else []


_FOR_A_FAULT = Pattern(r"^(?!.*(?:renew|other than|without cause|any reason)).*(?:breach|default|insolven|bankrupt)")
_PLAINLY_RENEWS = Pattern(
    r"renew|automatic(?:ally)? (?:be )?(?:extend|continu)|(?:extend|continu)\w* automatic|evergreen",
    r"\bautomatic (?:\S+ ){0,4}?extension",
    r"\b(?:agreement|term)\b.{0,200}(?:successive|year[- ]to[- ]year)",
)


def _ordinary_way_out(contract: Contract, renewal: Sentence) -> Iterator[Statement]:
    """Where a contract renews `unless terminated`, the notice for ending it without cause is what stops a renewal."""
    if _CANCELLING(renewal.plain):
        for right in contract.once(convenience_notice_days):
            if right.value and right.force > Force.MENTIONED:
                yield Statement(right.value, right.sentence, Force.IMPLIED, support=(renewal,))
