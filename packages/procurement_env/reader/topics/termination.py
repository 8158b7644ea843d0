"""Rights to end the contract without cause."""

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERIODS
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, gap, near
from procurement_env.reader.statements import Force, Statement, governing, mention
from procurement_env.reader.topics.notice import notice_days, notices
from procurement_env.reader.topics.phrases import MAY

_A_GROUND = Pattern(r"breach|default|insolven|bankrupt|force majeure|for cause|fail|change (?:of|in) control")
_FOR_CAUSE = Pattern(
    _A_GROUND.source,
    r"\bif\b|in the (?:event|case)|\bwhere\b|\bwhen\b|\bshould\b|following",
    r"occurrence|\bbecause|as a result|in (?:such|which|that) (?:case|event)",
    r"\bthen\b|object|pursuant to|under (?:section|clause)|in accordance with",
)
_ENDS = (
    r"(?:terminat(?:e|ed|able)|cancel(?:l?ed|l?able)?|\bend|ended|bring [\w ]{1,30} to an end|walk away"
    r"|withdraw from|exit)\b"
)
_WANTS = r"(?:wish(?:es|ing)|wants|elects|chooses|desires|decides) to"
_MAY_END = Pattern(
    rf"(?:{MAY}|right to){gap(200)}{_ENDS}",
    r"(?:unless|until) (?:sooner |earlier )?terminat(?:ed|ion) by",
    rf"until{near(160)}termination by EITHER{near(60)}notice|until EITHER{near(80)}notice of termination",
    rf"{_WANTS} terminate",
    r"needs (?:no )?(?:grounds|a reason)|terminable|cancell?able",
    r"termination (?:for convenience|without cause)[^.]{0,30}(?::|\||requires|takes|needs|is )",
)
_NO_CAUSE = Pattern(
    r"NEITHER needs (?:grounds|a reason)|convenience|without (?:\w+ ){0,3}?(?:cause|reasons?)",
    r"(?:any|no) reason\b(?! (?:of|other|set|specified))|at will|no-fault",
    r"whether or not [\w ]{1,30}(?:breach|default)|need not (?:give|state|have) (?:a|any) reason",
)
_WHAT_ENDS = Pattern(
    r"agreement|contract|order|statement of work|\bsow\b|services|engagement|addendum|\bterm\b|\bsla\b",
    r"\bdpa\b|walk away|terminated by|terminate (?:early|for|on|upon|at|without|with|by)|termination ",
)
_NO_SUCH_RIGHT = Pattern(rf"(?:NEITHER (?:may|shall|has|can)|(?:may|shall|can) ?not|no right to) {near(40)}{_ENDS}")
_LISTS_CAUSES = Pattern(
    r"occurrence of|following events",
    r"terminate[^;]{0,100}\b(?:if|in the event)\b[^;]{0,20}(?::|\(\w\)|SUPPLIER|BUYER|OTHER)",
)
_AT_ONCE = Pattern(r"immediate|forthwith|without (?:\w+ ){0,2}?(?:notice|warning)|at once|same day")
_AFTER_ENDING = Pattern(
    r"^(?:up)?on (?:any |such )?(?:termination|expir)",
    rf"^(?:if|where|when|in the event)\b(?![^,]{{0,60}}{_WANTS} terminate.*notice)[^,]{{0,120}}terminat",
)


def convenience_notice_days(contract: Contract) -> list[Statement]:
    """Of rights that stand side by side, the one with the shortest notice is what counts."""
    stems = (
        "terminat",
        "cancel",
        " end ",
        " end,",
        " ended",
        "convenience",
        "terminable",
        " exit",
        "withdraw",
        "walk away",
    )
    sentences = list(contract.having(*stems))
    rights = governing(contract, (each for sentence in sentences for each in _right_to_end(contract, sentence)))
    if not rights:
        return [mention(sentence) for sentence in sentences if _may_be_a_right(sentence)][:1]
    timed = [(each.value, index) for index, each in enumerate(rights) if isinstance(each.value, float)]
    return [rights[min(timed)[1]], *(each for each in rights if each.value is UNKNOWN)] if timed else rights


def _right_to_end(contract: Contract, sentence: Sentence) -> list[Statement]:
    plain = sentence.plain
    no_cause = _NO_CAUSE(plain)
    if no_cause and _NO_SUCH_RIGHT(plain) and not notice_days(plain):
        return [Statement(None, sentence, Force.IMPLIED)]
    if not _MAY_END(plain) or not _WHAT_ENDS(plain) or _AFTER_ENDING(plain):
        return []
    listed = no_cause and _LISTS_CAUSES(plain[: no_cause.start()])
    if no_cause and listed and "reason" not in no_cause[0]:
        return [
            Statement(value, sentence)
            for value in notice_days(plain[no_cause.start() :].partition(";")[0]) or [UNKNOWN]
        ]
    if not no_cause or listed:
        return _right_without_grounds(contract, sentence)
    found = notices(contract, sentence, Force.STATED)
    if _AT_ONCE(plain) and not (found and _FOR_CAUSE(plain)):
        return [Statement(0.0, sentence, Force.IMPLIED if _FOR_CAUSE(plain) else Force.STATED)]
    for other in contract.beside(sentence, 1):
        if not found and not _FOR_CAUSE(other.plain) and "renew" not in other.plain:
            found = notices(contract, other, Force.STATED)
    if found or PERIODS(plain) or "?" in plain or "period" in plain:
        return found or [Statement(UNKNOWN, sentence)]
    return [Statement(0.0, sentence, Force.IMPLIED, leans_on_silence=True)]


_NO_CONDITION = Pattern(
    rf"\bprovided\b.*|^(?:if|in the event(?: that)?)(?= [\w ]{{1,40}} {_WANTS} terminate)",
    r"following the (?:initial|first|expiration)|unless (?:\w+ ){1,2}(?:pursuant to|in accordance with)",
)
_AT_THE_END_OF_A_TERM = Pattern(r"renew(?!ed term)|then[- ]current|:$")
_AT_ANY_TIME = Pattern(rf"{_ENDS} (?:this agreement )?at any time(?! (?:after|if|upon the))(?=.*[^:]$)")


def _right_without_grounds(contract: Contract, sentence: Sentence) -> list[Statement]:
    """A right that names no grounds needs none. A proviso qualifies it, and is no ground."""
    plain = sentence.plain
    right = _NO_CONDITION.compiled.sub("", plain)
    if _FOR_CAUSE(right) or _FOR_CAUSE(sentence.clause.heading.lower()):
        return []
    if _AT_THE_END_OF_A_TERM(plain) and not _AT_ANY_TIME(plain):
        return []
    if not _MAY_END(right):
        # The proviso is itself the right.
        return [] if _FOR_CAUSE(plain.rpartition("provided")[2]) else notices(contract, sentence, Force.IMPLIED)
    return notices(contract, sentence, Force.IMPLIED) or ([mention(sentence)] if "at any time" in right else [])


_ENDING_THE_CONTRACT = Pattern(
    rf"{_ENDS} (?:this|the) (?:agreement|contract)|(?:agreement|contract)\b{near(60)}{_ENDS}",
    rf"(?:{MAY}|right to) (?:\w+ )?{_ENDS}",
)
_NO_GROUND = Pattern(r"so long as no \w+|(?:agrees not to|no party shall be able to) terminate.*")
_ON_NOTICE = Pattern(r"(?:up)?on \?|at any time|unilateral|notice to terminate|without the (?:\w+ ){0,2}consent")
_SOME_EVENT = Pattern(rf"\b(?:if|in the event|in case|where|when|should)\b(?![^,]{{0,60}}{_WANTS})")


def _may_be_a_right(sentence: Sentence) -> bool:
    """It ends something on notice and names no ground, so the contract cannot be taken for silent."""
    right = _NO_GROUND.compiled.sub("", sentence.plain)
    if not _ENDING_THE_CONTRACT(right) or not (notice_days(right) or _ON_NOTICE(right) or _NO_CAUSE(right)):
        return False
    if _A_GROUND(right) or _A_GROUND(sentence.clause.heading.lower()) or _AFTER_ENDING(right):
        return False
    return bool(_AT_ANY_TIME(right)) or not (_SOME_EVENT(right) or _AT_THE_END_OF_A_TERM(right))
