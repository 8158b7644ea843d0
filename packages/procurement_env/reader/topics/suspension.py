"""The supplier's right to suspend its services."""

from collections.abc import Iterator

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import Sentence
from procurement_env.reader.parties import SUPPLIER, subject
from procurement_env.reader.patterns import Pattern
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import EXCEPT, MAY, NEGATION

_SUSPENDS = Pattern(
    r"\b(?:suspend(?:ed)?|suspends|suspension"
    r"|(?:withhold|pause|halt|interrupt|disable|stop|cease|cut off|switch off) (?:\S+ ){0,4}?"
    r"(?:services?|performance|access|work|deliver\w+|supply))\b"
)
_MAY_SUSPEND = Pattern(
    rf"(?:{MAY}|shall not|will not|may not|must not|right to)(?:,[^,]{{1,120}},| \([^()]{{1,80}}\))?[^.;]{{0,50}}$"
)
_UNWARNED = Pattern(
    r"without (?:\w+ ){0,4}?(?:notice|warning|notifying|telling|informing)|immediate|at once|forthwith",
    r"no (?:\w+ ){0,2}(?:notice|warning)",
    r"(?:need not|not (?:required|obliged) to) (?:\w+ ){0,3}?(?:noti|warn|tell)",
    r"(?:notif\w+|notice|tell|inform\w*) (?:\w+ ){0,4}?"
    r"(?:afterwards?|after (?:the suspension|suspending|doing so|the event))",
    r"with or without",
)
_WARNED = Pattern(r"notice|notif|\bwarn")
_IF_IT_CAN = Pattern(r"(?:where|if) practicable|(?:efforts|measures|endeavou?rs|attempt|try) to (?:notify|give|warn)")
_EMERGENCY = Pattern(
    r"emergenc|security|by law|legal(?:ly)? requir|court order|imminent|exigent|unlawful|illegal|attack",
    r"threat|regulator",
)
_CARVE_OUT = Pattern(rf"\b(?:{EXCEPT}|unless|but|although|provided)\b|;|, or (?=immediately|without)")


def suspension_needs_notice(contract: Contract) -> Iterator[Statement]:
    stems = ("suspen", "withhold", "pause", "halt", "disable", " stop ", "cut off", "switch off", "interrupt ")
    for sentence in contract.having(*stems):
        plain = sentence.plain
        verb = _SUSPENDS(plain)
        if not verb or "force majeure" in plain or "beyond" in plain:
            continue
        before = plain[max(verb.start() - 200, 0) : verb.start()]
        by_supplier = _SUPPLIER_SUSPENDING(plain)
        who = frozenset((SUPPLIER,)) if by_supplier else subject(plain, verb.start())
        if (who and SUPPLIER not in who) or not (by_supplier or _MAY_SUSPEND(before)):
            continue
        main = plain[: verb.end()] + _CARVE_OUT.compiled.split(plain[verb.end() :])[0]
        if NEGATION(before[-30:]):
            yield Statement(True, sentence) if _WARNED(plain) else Statement(None, sentence, Force.IMPLIED)
        elif not who:
            yield mention(sentence)
        elif _UNWARNED(main) and "cure" not in plain:
            narrow = _EMERGENCY(main) and not _BROAD(main)
            yield Statement(bool(narrow), sentence, Force.IMPLIED if narrow else Force.STATED)
        elif _IF_IT_CAN(plain):
            yield Statement(UNKNOWN, sentence)
        elif _WARNED(plain):
            yield Statement(True, sentence)
        else:
            yield from _notice_nearby(contract, sentence)


_SUPPLIER_SUSPENDING = Pattern(
    r"suspension [^.;]{0,40}by SUPPLIER|^(?:before|when|if) it [\w ]{0,30}suspends [^,]{0,50}, SUPPLIER"
)


_BROAD = Pattern(r"any reason|discretion|overdue|unpaid|\bpay|\blate\b|any breach")


def _notice_nearby(contract: Contract, sentence: Sentence) -> Iterator[Statement]:
    for other in contract.beside(sentence, 1):
        if _WARNED(other.plain):
            yield Statement(UNKNOWN if _IF_IT_CAN(other.plain) else not _UNWARNED(other.plain), other)
            return
    yield Statement(False, sentence, Force.IMPLIED, leans_on_silence=True)
