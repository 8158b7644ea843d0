"""Indemnities, the exclusion of consequential loss, insurance and force majeure."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import AMOUNTS, money
from procurement_env.reader.layout import Sentence
from procurement_env.reader.parties import BOTH, BUYER, PARTY, SUPPLIER, sides, subject
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, governing, mention
from procurement_env.reader.topics.phrases import ELSEWHERE, EXCEPT, NEGATION, NOT, table, unclear, when

MOST_VERBS = 8

_INDEMNIFIES = Pattern(
    r"\bindemnif(?:y|ies)\b|\b(?:holds?|saves?|keeps?) (?:\S+ ){0,8}?(?:harmless|indemnified)|gives? (?:\w+ ){0,3}?indemnit|has no (?:\w+ ){0,3}?indemni"
)
_INDEMNIFIED_BY = Pattern(
    rf"(?:(?:be|is|are) (?:\w+,? ){{0,3}}?indemnified {near(50)}|indemnity {near(120)}(?:is|be) (?:hereby )?given )by ({PARTY}|OTHER)"
)
_IN_RETURN = Pattern(rf"{PARTY} (?:\w+ ){{0,3}}?(?:do the same|likewise|the same|reciproca)|vice versa")
_DENIED = Pattern(rf"{NOT}[^,;]{{0,45}}$")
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
        denied = bool(_DENIED(before)) or "has no" in match[0]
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
    r"(?:data|security|privacy|cyber)[- ](?:breach|incident|event)|breach(?:es)? of (?:\w+ ){0,3}?(?:data|security|privacy|dpa)",
    rf"(?:loss|unauthori[sz]ed|unlawful|compromise|leak|theft|disclosure|exposure|misuse){gap(70)}(?:personal|buyer|BUYER's) (?:data|information)",
    r"data[- ]protection (?:obligations|laws?|duties)|personal (?:data|information) (?:\w+ ){0,4}?(?:lost|stolen|compromised|disclosed|exposed)|personal data[^.;]{0,40} is compromised",
)
_TAKEN_OUT = Pattern(
    rf"\b(?:{EXCEPT}|(?:not|never) (?:\w+ ){{0,2}}?(?:apply|extend|cover|include|reach|indemnif\w+|liable|responsible)|no (?:\w+ ){{0,3}}?(?:indemn\w+|liability|obligation|duty)|nothing|none of)\b(?:(?!including|but it does|, (?:SUPPLIER|EITHER) (?:shall|will))[^;]){{0,220}}$"
)
_THEN_TAKEN_OUT = Pattern(rf"^{near(90)}(?:(?:is|are) (?:excluded|not\b|outside)|falls? outside)")
_ABOUT_THE_CAP = Pattern(
    r"exceed|\bcaps?\b|\blimit(?:s|ation|ations)?\b(?<!without limitation)|consequential|surviv|insurance"
)
_COVERS = Pattern(r"indemni|harmless")


def data_breach_indemnity(contract: Contract) -> Iterator[Statement]:
    """An exclusion outranks the cover that it takes back."""
    covers, exclusions, general = [], [], []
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
    r"\b(?:consequential|indirect)\b(?=.{0,200}(?:loss|damage|cost))|(?:loss|damage)\w* (?:\w+ ){1,4}(?:consequential|indirect)\b"
)
_GIVES_UP = Pattern(
    r"\bwaives?\b|\breleases?\b|gives? up|\b(?:recover|claim|seek)\b(?! (?:for|of|by|arising|is))|entitled to"
)
_EXCLUDES = Pattern(rf"{NOT}|exclu|disclaim|waive")
_STILL_LIABLE = Pattern(
    r"(?:remains?|stays?|continues? to be|(?:is|shall be|will be) (?:fully )?)\s?(?:fully )?liable|may (?:still )?(?:recover|claim)"
)
_ONLY_FOR = Pattern(rf"(?:protects|benefits|applies to|for the benefit of|in favou?r of) (?:only )?({PARTY})")
_LIABILITY_OF = Pattern(
    rf"({PARTY})'s (?:\w+ ){{0,3}}?liability|liability of ({PARTY})|(?:recover\w*|claim\w*) {near(30)}(?:from|against) ({PARTY})"
)
_LIMBS = Pattern(
    rf"(?:;|,? (?:and|but|while|whereas|nor))(?: \(\w\))? (?=(?:shall |will |is )?{PARTY} (?:shall|will|is|may|remains|has|be|waives))"
)


def exclusion_protects(contract: Contract) -> Iterator[Statement]:
    found: list[Sided] = []
    for sentence in contract.having("consequential", "indirect "):
        plain = sentence.plain
        if (
            not _INDIRECT(plain)
            or " means " in plain[:60]
            or "indemnify" in plain[: plain.find("consequential")]
            and not NEGATION(plain)
        ):
            continue
        for limb in _LIMBS.compiled.split(plain):
            if _INDIRECT(limb) or _SAME_LOSS(limb):
                found += _protected(limb, sentence)
    return _which_sides(contract, found)


_SAME_LOSS = Pattern(r"such (?:loss|damage)|those (?:loss|damage)|the same|likewise")
_LIABLE = Pattern(
    r"\bliable\b|\b(?:have|has|bears?|accepts?) (?:any|no) (?:liability|responsibility)|responsible|\b(?:excludes?|disclaims?)\b|\bowes?\b|\banswer"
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

_CARRIES = Pattern(
    r"\b(?:maintain|carr(?:y|ies)|holds?|keeps?|obtain|procure|purchase|take out|effect|secure|have in (?:place|force)|(?:be|stay|remain) (?:insured|covered)|provide)"
)
_LIABILITY_COVER = Pattern(r"liabilit|indemnity|errors|cyber")
_OTHER_COVER = Pattern(
    any_of("aggregate", "automobile|motor", "employer", "worker", "deductible", "excess of", "retention")
)
_COVER_LIMBS = Pattern(
    r";|\(\w{1,3}\)|,? (?:and|with|plus|subject to) (?=[A-Z]{3}=|an? |not less|at least|worker|employer|auto|motor)"
)


def insurance_usd(contract: Contract) -> Iterator[Statement]:
    for sentence in contract.having("insur", " cover ", "coverage", " policy", " policies"):
        plain = sentence.plain
        if "insur" not in plain + sentence.clause.headings and not (_LIABILITY_COVER(plain) and "=" in plain):
            continue
        verb = _CARRIES(plain)
        if "=" not in plain and "?" not in plain and not _CARRIES_COVER(plain):
            continue
        who = subject(plain, verb.start()) if verb else frozenset()
        if (who and SUPPLIER not in who) or _NOT_COVER(plain):
            continue
        if verb and _DENIED(plain[: verb.start()]) and "=" not in plain:
            yield Statement(0.0, sentence, Force.IMPLIED)
            continue
        for wording, origin in contract.wordings(sentence):
            if amounts := _amounts_of_cover(wording):
                known = [float(value) for currency, value in amounts if value is not None and currency == "USD"]
                sure = who or "SUPPLIER" in plain or not verb
                yield Statement(
                    max(known) if known and sure else UNKNOWN,
                    origin,
                    Force.STATED if who or "SUPPLIER" in plain else Force.IMPLIED,
                )
                break
        else:
            if "SUPPLIER" in plain and "?" in plain and _LIABILITY_COVER(plain):
                yield Statement(UNKNOWN, sentence)
            elif verb and who and "?" not in plain and "=" not in plain and not _AMOUNT_ELSEWHERE(plain):
                yield Statement(0.0, sentence, Force.IMPLIED, leans_on_silence=True)
            elif verb:
                yield mention(sentence)


_CARRIES_COVER = Pattern(rf"(?:shall|will|must|to|maintains|carries)\b{near(160)}(?:insurance|insured\b)")
_NOT_COVER = Pattern(
    r"^(?:the|any|no) deductible|(?:total|aggregate|maximum) liability|liability[^.;]{0,100}(?:shall not exceed|is limited to)|(?:prices?|fees|charges) (?:\w+ ){0,2}include|insurance (?:portability|licen)"
)
_AMOUNT_ELSEWHERE = Pattern(rf"{ELSEWHERE}|following|below|minimums|amount (?:stated|set|specified)|:")


def _amounts_of_cover(plain: str) -> list[tuple[str, Decimal | None]]:
    limbs = [limb for limb in _COVER_LIMBS.compiled.split(plain) if "=" in limb]
    each_claim = [limb for limb in limbs if not _OTHER_COVER(limb)] or [each for each in limbs if "aggregate" in each]
    return [money(AMOUNTS.compiled.findall(limb)[0]) for limb in each_claim if AMOUNTS(limb)]


_BEYOND_CONTROL = any_of(
    "force majeure",
    r"acts? of god",
    r"(?:beyond|outside)(?: of)? (?:\S+ ){0,5}?control",
    r"(?:could|can) ?not (?:reasonably )?(?:have )?(?:control|foresee|prevent)",
    r"(?:flood|earthquake|natural disaster|epidemic|pandemic|\bwar\b|riot)",
)
_EXCUSED = any_of(
    rf"{NOT}{gap(120)}(?:liab|responsib|breach|default|answer)",
    "excus",
    "reliev",
    "relief",
    "suspended",
    "extended",
    "released",
    "abeyance",
    "postponed",
)

force_majeure = table(
    ("majeure", " god", " control", "flood", "earthquake", "disaster", "foresee"),
    when(
        False,
        rf"(?:not (?:be )?(?:excused|relieved)|remains? (?:fully )?liable|(?:no|nothing)\b[^.;]{{0,80}}(?:excuses?|relieves?))(?={gap(160)}{_BEYOND_CONTROL})",
        rf"{_BEYOND_CONTROL}{near(160)}(?:not (?:be )?(?:excuse|relieve|extended|held in abeyance)|(?:nonetheless|still) a breach)(?!{gap(60)}\b(?:pay|unless))",
        force=Force.IMPLIED,
    ),
    when(True, rf"{_EXCUSED}{gap(420)}{_BEYOND_CONTROL}", rf"{_BEYOND_CONTROL}{gap(420)}{_EXCUSED}"),
    unclear("force majeure"),
    unless=(r"uptime|downtime|availability|disaster recovery",),
)
