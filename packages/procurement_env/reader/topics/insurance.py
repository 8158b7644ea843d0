"""The insurance that the supplier must carry."""

from collections.abc import Iterator
from decimal import Decimal

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import AMOUNTS, money
from procurement_env.reader.parties import SUPPLIER, subject
from procurement_env.reader.patterns import Pattern, any_of, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import DENIED, ELSEWHERE

_CARRIES = Pattern(
    r"\b(?:maintain|carr(?:y|ies)|holds?|keeps?|obtain|procure|purchase|take out|effect|secure"
    r"|have in (?:place|force)|(?:be|stay|remain) (?:insured|covered)|provide)"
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
        if verb and DENIED(plain[: verb.start()]) and "=" not in plain:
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


_CARRIES_COVER = Pattern(
    rf"(?:{_CARRIES.source}){near(120)}insurance|insurance{near(120)}(?:maintained|carried)|\binsured\b"
)
_NOT_COVER = Pattern(
    r"^(?:the|any|no) deductible|(?:total|aggregate|maximum) liability",
    r"liability[^.;]{0,100}(?:shall not exceed|is limited to)|(?:prices?|fees|charges) (?:\w+ ){0,2}include",
    r"insurance (?:portability|licen)",
)
_AMOUNT_ELSEWHERE = Pattern(
    rf"{ELSEWHERE}|following|below|minimums|amount (?:stated|set|specified)|requirements (?:set|in|of)|:"
)


def _amounts_of_cover(plain: str) -> list[tuple[str, Decimal | None]]:
    limbs = [limb for limb in _COVER_LIMBS.compiled.split(plain) if "=" in limb]
    each_claim = [limb for limb in limbs if not _OTHER_COVER(limb)] or [each for each in limbs if "aggregate" in each]
    return [money(AMOUNTS.compiled.findall(limb)[0]) for limb in each_claim if AMOUNTS(limb)]
