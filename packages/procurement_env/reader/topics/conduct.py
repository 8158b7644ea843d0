"""What the supplier may not do without leave, and the laws that it undertakes to keep."""

from collections.abc import Iterator

from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import Sentence
from procurement_env.reader.parties import BUYER, PARTY, SUPPLIER, sides, subject
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import EXCEPT, MAY, NOT, Reader

_LEAVE = any_of(
    r"consent|approv|permission|authori[sz](?:ation|es|ed (?:in writing|by))|sign(?:ed)?[- ]off|\bsay in",
    r"(?:prior|'s) written agreement|agree(?:s|d|ment)? (?:to it )?(?:beforehand|in writing|in advance)",
)
_ASKS_LEAVE = Pattern(_LEAVE)
_NEEDS_NO_LEAVE = Pattern(
    r"(?:(?:not|never) (?:require|need|subject to)|need not|(?:needs|requires|has) no|whether or not"
    rf"|even (?:if|without)){near(40)}{_LEAVE}",
    rf"\bno (?:such |prior |written )?{_LEAVE}",
    rf"{_LEAVE}\w* (?:\w+ ){{0,3}}?(?:is|shall|will) not (?:be )?(?:required|needed|necessary)",
    r"requires only",
)
_WITHOUT_LEAVE = Pattern(rf"without{near(60)}{_LEAVE}")
_FORBIDDEN = Pattern(rf"{NOT}|prohibited|\bvoid\b")
_FREE = Pattern(rf"{MAY}|freely")
_WITHIN_THE_GROUP = Pattern(
    r"affiliate|subsidiar|merger|successor|substantially all|reorgani|acquir|control|parent|receivable|financ"
)
_ANYONE = Pattern(r"any (?:\w+ )?third party|anyone|any person(?! (?:that|who|which|or entity))")
_PROVISO = Pattern(rf";|,? \b(?:{EXCEPT}|provided|but|however)\b(?! (?:with|as|only))|,? and (?={PARTY} (?:may|shall))")
_PASSIVE = Pattern(r"(?:ed|ment|able|ing)$|\bof\b")
_BY_WHOM = Pattern(rf"\bby ({PARTY})")


def _needs_leave(stems: tuple[str, ...], act: Pattern, unless: Pattern) -> Reader:
    """Whether the supplier needs the buyer's leave for an act. Freedom within its own group counts for less."""

    def read(contract: Contract) -> Iterator[Statement]:
        for sentence in contract.having(*stems):
            if unless(sentence.plain) or sentence.defines:
                continue
            limbs = (limb for limb in _PROVISO.compiled.split(sentence.plain) if act(limb))
            found = [each for limb in limbs if (each := _leave_in(contract, sentence, limb, act))]
            if found:
                yield max(found, key=lambda each: each.force)
            elif stems[0] in sentence.plain and _ASKS_LEAVE(sentence.plain):
                yield mention(sentence)

    return read


def _leave_in(contract: Contract, sentence: Sentence, limb: str, act: Pattern) -> Statement | None:
    verb = next(act.compiled.finditer(limb))
    agent = _BY_WHOM(limb[verb.end() : verb.end() + 90]) if _PASSIVE(verb[0]) else None
    who = sides(agent[1]) if agent else subject(limb, verb.start())
    if who == {BUYER} and _ASKS_LEAVE(limb[: verb.end()]) and "SUPPLIER's" not in limb[: verb.start()]:
        who = frozenset((SUPPLIER,))
    before = limb[: verb.start()]
    if who == {BUYER}:
        return (
            Statement(False, sentence, Force.IMPLIED, leans_on_silence=True)
            if _ASKS_LEAVE(limb) or _FREE(before)
            else None
        )
    if not who and _A_STRANGER(before):
        return mention(sentence)
    forbidden = _FORBIDDEN(before) or "void" in limb or "prohibited" in limb
    if _NEEDS_NO_LEAVE(limb) or (
        not forbidden and _FREE(before) and (_WITHOUT_LEAVE(limb) or not _ASKS_LEAVE(sentence.plain))
    ):
        if _WITHIN_THE_GROUP(limb) and not _ANYONE(limb):
            return Statement(False, sentence, Force.IMPLIED, leans_on_silence=True)
        asked = any(
            _ASKS_LEAVE(each.plain) and not _NEEDS_NO_LEAVE(each.plain) for each in contract.beside(sentence, 1)
        )
        return mention(sentence) if asked and not _ASKS_LEAVE(limb) else Statement(False, sentence)
    if _ASKS_LEAVE(limb):
        return Statement(True, sentence)
    if forbidden and "noti" in limb:
        return Statement(False, sentence)
    if _FORBIDDEN(before[-40:]) and who:
        return Statement(not _NEEDS_NO_LEAVE(sentence.plain), sentence, Force.IMPLIED)
    return Statement(False, sentence, Force.IMPLIED) if who and "noti" in limb else None


_A_STRANGER = Pattern(
    r"^(?!.*\b(?:agreement|rights?|obligations?|contract|services|work|assignment|order|it)\b).*\b(?:shall|may|will)\b"
)
_THE_CONTRACT = any_of(
    "agreement",
    "contract",
    "rights?",
    "obligations?",
    "order",
    "hereunder",
    "duties",
    "statement of work",
    "sow",
    "addendum",
    "sla",
    "dpa",
    "it",
)

assignment_needs_consent = _needs_leave(
    ("assign", "transfer", "novat"),
    Pattern(
        r"\b(?:assigns?(?<! and assigns)(?<!permitted assigns)|novate|assigning"
        r"|transfer(?= (?:\w+ ){0,4}?(?:this|its rights)))\b"
        rf"(?=.{{0,160}}?\b{_THE_CONTRACT}\b|.{{0,40}}{_LEAVE}|,|$)",
        r"\b(?:be|is|are) (?:\w+,? ){0,3}?(?:assigned|assignable|novated)\b",
        r"\b(?:any|an|no|each|attempted|purported) assignment\b|^assignment\b|\btransfer of this\b",
    ),
    Pattern(
        r"right,? title|hereby (?:\w+ )?assigns|benefit of (?:its )?creditors|personal data",
        r"intellectual property rights in|(?:personnel|staff|employees?|manager) (?:\w+ ){0,3}assigned|export",
    ),
)

subcontracting_needs_approval = _needs_leave(
    ("subcontract", "sub-contract", "delegat", "outsourc", "third part", "another company", "someone else"),
    Pattern(
        r"\bsub-?contract(?:ed|ing)?\b|\b(?:delegate|outsource)\b(?=.{0,70}(?:services|work|performance))",
        r"\b(?:engag|us|appoint|retain|hir|employ)(?:e|es|ed|ing|ment)?(?: of)? (?:\w+ ){0,3}?"
        r"(?:sub-?contractors?|third part(?:y|ies) to (?:perform|provide|carry|do))",
        r"(?:\b(?:each|any|every|no|all)|^) ?(?:\w+ )?sub-?contractors? (?:\w+ ){0,3}?"
        r"(?:must|shall|may|requires?|needs?) (?:first )?(?:be (?:\w+ )?(?:approved|engaged|used|appointed)|BUYER)",
        rf"{_LEAVE}\w* (?:\w+ ){{0,6}}?sub-?contractors?|delegating work",
        r"\b(?:hand|pass|farm)(?= (?:\w+ ){0,4}?(?:work|services) (?:\w+ )?to (?:another|a third|someone))",
    ),
    Pattern(r"indemni|harmless|sub-?processor"),
)

_UNDERTAKES = Pattern(
    r"\b(?:compl(?:y|ies|iance)|observe|abide|adhere|obey|follow|conform|accordance with|warrants?|represents?"
    r"|undertakes?|certif)",
    rf"{NOT}{gap(160)}(?:export|offer|pay|give|promise|violat|breach|engage|brib|accept|transfer)",
)
_DISOWNS = Pattern(
    r"\bno (?:\w+ )?(?:undertaking|representation|warranty|responsibility|obligation|commitment|promise|duty)\b",
    r"\bnot (?:be )?(?:responsible|required|obliged|undertake|promise|warrant|agree|an obligation|a duty)\b",
    r"NEITHER (?:undertakes|promises|warrants|is (?:required|obliged))|\b(?:declines|disclaims)\b",
)
_A_DUTY_OF = Pattern(rf"(?:obligation|duty|duties|responsibility) (?:of|that) ({PARTY})")


def _undertakes_to_keep(stems: tuple[str, ...], laws: Pattern) -> Reader:
    def read(contract: Contract) -> Iterator[Statement]:
        for sentence in contract.having(*stems):
            plain = sentence.plain
            if not (law := laws(plain)):
                continue
            duty, verb = _A_DUTY_OF(plain), None if "may terminate" in plain else _UNDERTAKES(plain)
            who = sides(duty[1]) if duty else subject(plain, verb.end() if verb else law.start())
            if who == {BUYER} and "SUPPLIER shall" not in plain:
                yield Statement(False, sentence, Force.IMPLIED, leans_on_silence=True)
            elif who and _DISOWNS(plain):
                yield Statement(False, sentence, Force.IMPLIED)
            else:
                yield Statement(True, sentence) if who and (duty or verb) else mention(sentence)

    return read


export_controls = _undertakes_to_keep(
    ("export", "itar", "sanctions", "trade control"),
    Pattern(
        r"export[- ](?:control|law|regulation|administration|licen|restriction|rules|compliance)",
        r"export,? (?:and|or|re-?export|import)\b|re-?export|\bitar\b|trade control",
        r"(?:laws|regulations)[^.;]{0,60}\bexports?\b",
    ),
)
anti_corruption = _undertakes_to_keep(
    ("corrupt", "brib", "fcpa", "kickback", "anything of value", "improper", "facilitation"),
    Pattern(
        r"anti-? ?corruption|corrupt practices|brib|\bfcpa\b|kickback|anything of value",
        r"improper (?:payment|advantage|inducement)|facilitation payment",
        r"(?:prevention of|against|on|prohibit\w*) corruption|corrupt payment|corruption (?:laws?|act)",
    ),
)
