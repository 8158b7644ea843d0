"""Indemnities, and the exclusion of consequential loss: terms that may run one way or both."""

from collections.abc import Iterator
from itertools import islice

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import Sentence
from procurement_env.reader.parties import BOTH, BUYER, PARTY, SUPPLIER, sides, subject
from procurement_env.reader.patterns import Pattern, gap, near
from procurement_env.reader.statements import Force, Statement, governing, mention
from procurement_env.reader.topics.phrases import DENIED, EXCEPT, NEGATION, NOT

MOST_VERBS = 8

_INDEMNIFIES = Pattern(
    r"\bindemnif(?:y|ies)\b|\b(?:holds?|saves?|keeps?) (?:\S+ ){0,8}?(?:harmless|indemnified)",
    r"gives? (?:\w+ ){0,3}?indemnit|has no (?:\w+ ){0,3}?indemni",
)
_INDEMNIFIED_BY = Pattern(
    rf"(?:(?:be|is|are) (?:\w+,? ){{0,3}}?indemnified {near(50)}"
    rf"|indemnity {near(120)}(?:is|be) (?:hereby )?given )by ({PARTY}|OTHER)"
)
_IN_RETURN = Pattern(rf"{PARTY} (?:\w+ ){{0,3}}?(?:do the same|likewise|the same|reciproca)|vice versa")

_ABOUT_A_DUTY = Pattern(r"(?:obligations?|duty|liability|failure|obliged|required) to (?:\w+,? ){0,3}$")

Sided = tuple[frozenset[str], Statement]


def _which_sides(contract: Contract, found: list[Sided]) -> Iterator[Statement]:
    """`both`, `supplier` or `buyer`, from statements that each say yes or no of some sides."""
    said = {side: governing(contract, (each for who, each in found if side in who)) for side in (SUPPLIER, BUYER)}
    yes = {
        side: next(each for each in said[side] if each.value) for side in said if any(each.value for each in said[side])
    }
    strangers = [each.sentence for who, each in found if not who]
    if len(yes) == 2:
        yield yes[SUPPLIER]._replace(value="both", support=(yes[BUYER].sentence,))
    elif yes:
        ((side, statement),) = yes.items()
        denials = [each.sentence for other in BOTH - {side} for each in said[other]]
        yield statement._replace(
            value=side.lower(), support=(*denials, *statement.support), leans_on_silence=not denials
        )
        yield from (Statement(UNKNOWN, each) for each in strangers[:1])
    else:
        yield from map(mention, strangers)


def _indemnities(sentence: Sentence) -> Iterator[Sided]:
    plain = sentence.plain
    for match in islice(_INDEMNIFIES.compiled.finditer(plain), MOST_VERBS):
        before = plain[max(match.start() - 60, 0) : match.start()]
        denied = bool(DENIED(before)) or "has no" in match[0]
        if _DATA_BREACH(plain) and not _INDEMNIFIES_BROADLY(plain):
            continue
        if denied and (_LIMITED_DENIAL(plain[match.end() :]) or "unless" in plain):
            continue
        if denied or not _ABOUT_A_DUTY(before):
            who = subject(plain, match.start())
            yield BOTH if _IN_RETURN(plain) else who, Statement(not denied, sentence)
    if passive := _INDEMNIFIED_BY(plain):
        yield sides(passive[1]), Statement(True, sentence)


_MAY_INDEMNIFY = Pattern(r"(?:shall|will|to) (?:\w+ )?(?:defend|indemnif)|indemnif\w+ (?:by|of) ")
_INDEMNIFIES_BROADLY = Pattern(r"third[- ]party|negligen|infring|injury|all (?:losses|claims)|any and all")
_LIMITED_DENIAL = Pattern(r"to the extent|\bif\b|\bfor\b|arising|result|caused|in respect of|\bwhere\b")


def indemnity_given_by(contract: Contract) -> Iterator[Statement]:
    sentences = contract.having("indemni", "harmless", "defend")
    found = [each for sentence in sentences for each in _indemnities(sentence)]
    yield from _which_sides(contract, found)
    yield from (mention(each) for each in sentences if not found and _MAY_INDEMNIFY(each.plain))


_DATA_BREACH = Pattern(
    r"(?:data|security|privacy|cyber)[- ](?:breach|incident|event)",
    r"breach(?:es)? of (?:\w+ ){0,3}?(?:data|security|privacy|dpa)",
    rf"(?:loss|unauthori[sz]ed|unlawful|compromise|leak|theft|disclosure|exposure|misuse){gap(70)}"
    r"(?:personal|buyer|BUYER's) (?:data|information)",
    r"data[- ]protection (?:obligations|laws?|duties)",
    r"personal (?:data|information) (?:\w+ ){0,4}?(?:lost|stolen|compromised|disclosed|exposed)",
    r"personal data[^.;]{0,40} is compromised",
)
_TAKEN_OUT = Pattern(
    rf"\b(?:{EXCEPT}|(?:not|never) (?:\w+ ){{0,2}}?"
    r"(?:apply|extend|cover|include|reach|indemnif\w+|liable|responsible)"
    r"|no (?:\w+ ){0,3}?(?:indemn\w+|liability|obligation|duty)|nothing|none of)\b"
    r"(?:(?!including|but it does|, (?:SUPPLIER|EITHER) (?:shall|will))[^;]){0,220}$"
)
_THEN_TAKEN_OUT = Pattern(rf"^{near(90)}(?:(?:is|are) (?:excluded|not\b|outside)|falls? outside)")
_ABOUT_THE_CAP = Pattern(
    r"exceed|\bcaps?\b|\blimit(?:s|ation|ations)?\b(?<!without limitation)|consequential|surviv|insurance"
)


def data_breach_indemnity(contract: Contract) -> Iterator[Statement]:
    """An exclusion outranks the cover that it takes back."""
    covers: list[Statement] = []
    exclusions: list[Statement] = []
    general = []
    for sentence in contract.having("indemni", "harmless"):
        verbs = islice(_INDEMNIFIES.compiled.finditer(sentence.plain), MOST_VERBS)
        gives = [
            subject(sentence.plain, verb.start())
            for verb in verbs
            if not _ABOUT_A_DUTY(sentence.plain[: verb.start()][-60:])
        ]
        if gives and all(who and SUPPLIER not in who for who in gives):
            continue
        for plain, _ in contract.wordings(sentence):
            if (breach := _DATA_BREACH(plain)) and (gives or not _ABOUT_THE_CAP(plain)):
                out = _TAKEN_OUT(plain[max(breach.start() - 260, 0) : breach.start()]) or _THEN_TAKEN_OUT(
                    plain[breach.end() :]
                )
                (exclusions if out else covers).append(
                    Statement(not out, sentence) if all(gives) else Statement(UNKNOWN, sentence)
                )
                break
        else:
            general += [sentence] if gives else []
    found = governing(contract, [*exclusions, *covers])
    yield from [each for each in found if each.value is False] or found
    for sentence in general[:1] if not found else ():
        broad = any(_ANY_BREACH(each.plain) for each in general)
        yield mention(sentence) if broad else Statement(False, sentence, Force.IMPLIED, leans_on_silence=True)


_ANY_BREACH = Pattern(rf"breach{gap(60)}(?:agreement|obligations|confiden)|covered claims?|\?")

_INDIRECT = Pattern(
    r"\b(?:consequential|indirect)\b(?=.{0,200}(?:loss|damage|cost))",
    r"(?:loss|damage)\w* (?:\w+ ){1,4}(?:consequential|indirect)\b",
)
_GIVES_UP = Pattern(
    r"\bwaives?\b|\breleases?\b|gives? up|\b(?:recover|claim|seek)\b(?! (?:for|of|by|arising|is))|entitled to"
)
_EXCLUDES = Pattern(rf"{NOT}|exclu|disclaim|waive")
_STILL_LIABLE = Pattern(
    r"(?:remains?|stays?|continues? to be|(?:is|shall be|will be) (?:fully )?)\s?(?:fully )?liable",
    r"may (?:still )?(?:recover|claim)",
)
_ONLY_FOR = Pattern(rf"(?:protects|benefits|applies to|for the benefit of|in favou?r of) (?:only )?({PARTY})")
_LIABILITY_OF = Pattern(
    rf"({PARTY})'s (?:\w+ ){{0,3}}?liability|liability of ({PARTY})",
    rf"(?:recover\w*|claim\w*) {near(30)}(?:from|against) ({PARTY})",
)
_LIMBS = Pattern(
    r"(?:;|,? (?:and|but|while|whereas|nor))(?: \(\w\))? "
    rf"(?=(?:shall |will |is )?{PARTY} (?:shall|will|is|may|remains|has|be|waives))"
)


def exclusion_protects(contract: Contract) -> Iterator[Statement]:
    found: list[Sided] = []
    for sentence in contract.having("consequential", "indirect "):
        plain = sentence.plain
        if (
            not _INDIRECT(plain)
            or " means " in plain[:60]
            or ("indemnify" in plain[: plain.find("consequential")] and not NEGATION(plain))
        ):
            continue
        for limb in _LIMBS.compiled.split(plain):
            if _INDIRECT(limb) or _SAME_LOSS(limb):
                found += _protected(limb, sentence)
    return _which_sides(contract, found)


_SAME_LOSS = Pattern(r"such (?:loss|damage)|those (?:loss|damage)|the same|likewise")
_LIABLE = Pattern(
    r"\bliable\b|\b(?:have|has|bears?|accepts?) (?:any|no) (?:liability|responsibility)|responsible",
    r"\b(?:excludes?|disclaims?)\b|\bowes?\b|\banswer",
)


def _protected(limb: str, sentence: Sentence) -> list[Sided]:
    excluded = bool(_EXCLUDES(limb)) or not _STILL_LIABLE(limb)
    if not _EXCLUDES(limb) and excluded and not _SAME_LOSS(limb):
        return []
    statement = Statement(excluded, sentence)
    if only := _ONLY_FOR(limb):
        return [(sides(only[1]), statement)]
    verb, giving_up = _LIABLE(limb), _GIVES_UP(limb)
    if giving_up and (verb is None or giving_up.start() < verb.start()):
        waiving = _WAIVER(limb)
        if who := sides(waiving[1]) if waiving else subject(limb, giving_up.start()):
            return [(BOTH - who or BOTH, statement)]
    if verb and (who := subject(limb, verb.end())):
        return [(who, statement)]
    if owner := _LIABILITY_OF(limb):
        return [(sides(owner[int(owner.lastindex or 1)]), statement)]
    return [(frozenset() if verb else BOTH, statement)]


_WAIVER = Pattern(rf"({PARTY}) (?:\w+ )?(?:waives|releases|gives up)")
