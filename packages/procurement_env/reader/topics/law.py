"""Governing law, as distinct from venue, the seat of an arbitration or the place of incorporation."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from procurement_env.policy.places import Place, places
from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import Sentence
from procurement_env.reader.patterns import Pattern, any_of, gap
from procurement_env.reader.statements import Force, Statement, mention

LONGEST_NAME = 5  # words
NEARLY_THE_SAME = 0.86  # one slip in `Delaware`, and none in `India`

_GOVERNS = Pattern(
    r"\bgovern(?:s|ed|ing)?\b|\bconstru(?:ed|ction)\b|\binterpret",
    r"\b(?:regulated|controlled) by|\bproper law|choice of law",
    r"\b(?:applicable|chosen) laws?(?: \S+){0,5}? ?(?:is|shall be|will be|:|\|)|application of the laws?\b",
    r"\b(?:choose|select|elect)s?\b|\bapplying\b|\b(?:shall|will|must|to) apply\b|sealed instrument",
    r"\b(?:agreement|contract|order|addendum|it|terms) (?:\w+ ){0,4}?(?:subject to|made under|under) (?:the )?"
    r"(?:\w+ ){0,3}?laws?\b",
    rf"\blaws?\b{gap(120)}\b(?:appl(?:y|ies|ied)|(?:be|is|are) applicable|controls?|controlling|prevails?)\b",
    r"\b(?:determined|decided|enforced|resolved|adjudicated|settled|dealt with|handled|read),? (?:\w+ )?"
    r"(?:under|in accordance|according|by|pursuant|in (?:the )?light)",
)
_ABOUT_THE_CONTRACT = Pattern(
    r"agreement|contract|\bhere(?:of|under|to|in)\b|order|addendum|amendment|terms|\bsow\b|\bdpa\b",
    r"statement of work|governing law",
)
_INCORPORATION = Pattern(
    r"(?:organi[sz]ed|incorporated|existing|formed|registered|established|standing|constituted|chartered"
    r"|licensed|created)"
    r"(?: \w+){0,4} (?:under|in accordance with|pursuant to) (?:the )?(?:\w+ ){0,2}$",
    r"(?:compl(?:y|ies|iance) with|violat\w+|permitted by|required by|holiday under|export\w*) (?:\w+ ){0,4}$",
    r"(?:\bnot|rather than|instead of|in place of|to the exclusion of|regardless of) (?:by )?(?:the )?$",
)
_POLITY = any_of(
    "state|commonwealth|province|republic|kingdom|federal republic|people's republic",
    "emirate|territory|grand duchy|union",
)
_LAW_OF = Pattern(
    r"\b(?:laws?|legislation|statutes|code)\b"
    r"(?: ?\([^()]{1,200}\)|,[^,]{1,70},|,? (?:and|&) [a-z]{3,14}(?: [a-z]{3,14})?)?"
    r"(?: (?:as |then |from time to time )?(?:in force|in effect|appl(?:icable|ying|ied)"
    r"|prevailing|adopted|enacted))?"
    r" (?:of|in|for) ",
)
_LAW = Pattern(
    r"(?: (?:state|federal|substantive|internal|domestic|commercial|common|civil|contract"
    r"|material|national|statutes and|case)){0,4} (?:laws?|legislation|code)\b"
)
_LAW_IS = Pattern(
    r"\b(?:(?:governing|applicable|proper|choice of) laws?|law of th(?:is|e) (?:agreement|contract))\b"
    r"(?: [a-z]+){0,5}? ?"
    r"(?:is|shall be|will be|means|:|\||-)(?: that of| those of)? ?"
)
_FILLER = Pattern(rf'^(?:["\s]|the |{_POLITY} of (?!georgia|china)|(?:state|people\'s republic) of |\w+ of (?=\w))*')
_ALSO = Pattern(r"^,? (?:and|or) (?:of )?")
_BACK_REFERENCE = Pattern(
    r"laws? (?:thereof|of (?:such|that|said|the same) (?:state|country|province|jurisdiction))",
    r"(?:such|that|said) (?:state|country)'s laws?",
)
_WORD = Pattern(r"[^\W\d][\w.'&]*|&")
_EXCEPTION = Pattern(r"\b(?:except|provided|save|other than|without (?:regard|reference|giving))\b")
_LEADING_EXCEPTION = Pattern(r"^(?:except|save)\b.{1,600}?, (?=this |the (?:validity|laws?|agreement|rights)|all )")
_SAYS_GOVERNING = Pattern(
    r"governing law|(?:governed by|construed (?:in accordance with|under))[^.;]{0,60}\blaws?\b",
    r"\blaws?\b[^.;]{0,80} govern",
)
_LOOSELY = Pattern(
    r"\b(?:agreement|contract|amendment|addendum|hereof)\b.{0,300}?\b(?:governed|construed|interpreted)\b.{0,120}?"
    r"(?:\blaws?\b|(?:by|with|under) the (?=state|commonwealth))(.{1,140})"
)
_ASIDE = Pattern(
    r"\b(?:court|venue|jurisdiction|arbitra|without|except|convention|located|office|resid|incorporat|act\b"
    r"|where|in which)"
)
_NAMES_NO_PLACE = Pattern(r"\bsurviv|applicable laws?|laws? (?:and regulations )?(?:governing|that govern)")


_HEADING = Pattern(r"(?:governing|applicable|choice of|controlling) laws?")
_PLAINLY_GOVERNS = Pattern(r"\bgovern(?:s|ed|ing)?\b|\bconstru(?:ed|ction)\b|\binterpret|choice of law")
_BESIDE_THE_CONTRACT = Pattern(
    r"(?:bound by|subject to|matter of|by reference to) (?:the )?(?:\w+ ){0,3}?laws?\b",
    r"\blaw of th(?:is|e) (?:agreement|contract)|\blaws?\b.{0,80}\b(?:is|are) (?:agreed|chosen)",
)
_ANOTHER_PURPOSE = Pattern(
    r"\btax|\bobtain|\bpermits\b|\bcompl(?:y|ies|iance)|export|securities|bankrupt|insolven|privacy|data protection",
    r"\b(?:holiday|employees|registration|patent|copyright|trademark)",
)
_BEING_ONE_OF = Pattern(r"\b(?:being|namely|that is|i\.e\.),? (?:either )?([^,;]{1,60})")
_MISSPELT = Pattern(r"laws? of (?:the )?(?:state|commonwealth|province) of ([a-z]{2,15}(?: [a-z]{3,15})?)")


def governing_law(contract: Contract) -> Iterator[Statement]:
    """Within a clause, the law chosen for the contract outranks one named for patents or for an arbitration."""
    settled = set()
    for sentence in contract.having("law", "legislation", "governed by", "interpreted under"):
        text = sentence.text.lower()
        governs, headed = _GOVERNS(text), _HEADING(sentence.clause.headings)
        if not (headed or _may_choose(text, governs=bool(governs))):
            continue
        found, origin = _laws_in(contract, sentence)
        general = governs and _ABOUT_THE_CONTRACT(text) and ("govern" in text or "arbitra" not in text)
        if found:
            plainly = general or (headed and sentence.clause not in settled)
            yield from (Statement(place.name, origin, Force.STATED if plainly else Force.IMPLIED) for place in found)
            settled.add(sentence.clause)
        elif _SAYS_GOVERNING(text):
            redacted = general and "?" in sentence.plain and not _NAMES_NO_PLACE(text)
            yield Statement(UNKNOWN, sentence) if redacted else mention(sentence)


def _may_choose(text: str, *, governs: bool) -> bool:
    """A law that is named beside the contract governs it, whatever the verb, unless it is named for another purpose."""
    if governs and _PLAINLY_GOVERNS(text):
        return True
    return bool((governs or _BESIDE_THE_CONTRACT(text)) and not _ANOTHER_PURPOSE(text))


def _laws_in(contract: Contract, sentence: Sentence) -> tuple[list[Place], Sentence]:
    """The laws that a sentence chooses, by the strictest reading that finds any, and the sentence that names them."""
    text = sentence.text.lower()
    if found := _chosen(_LEADING_EXCEPTION.compiled.sub("", text)) or _chosen(text):
        return found, sentence
    if _SAYS_GOVERNING(text):
        for term, definition, _ in contract.definitions_in(sentence):
            if re.search(r"(?i)law|jurisdiction|state|country", term) and (found := _anywhere(definition.text.lower())):
                return found[:1], definition
    if loose := _LOOSELY(text):
        one_of = _BEING_ONE_OF(text[loose.start(1) :])
        found = _anywhere(_ASIDE.compiled.split(loose[1])[0])[:1] or _anywhere(one_of[1] if one_of else "")
    return found or _misspelt(text), sentence


def _misspelt(text: str) -> list[Place]:
    match = _MISSPELT(text)
    if not match or _INCORPORATION(text[max(match.start() - 70, 0) : match.start()]):
        return []
    names = (match[1], match[1].partition(" ")[0])
    return [_known()[near] for name in names for near in get_close_matches(name, _known(), 1, NEARLY_THE_SAME)][:1]


def _chosen(text: str) -> list[Place]:
    """The laws that a sentence chooses. Those in an exception to the main choice are left out."""
    found = sorted(each for each in _named_laws(text) if not _INCORPORATION(text[max(each[0] - 70, 0) : each[0]]))
    if not found:
        return _anywhere(text[: back.start()])[:1] if (back := _BACK_REFERENCE(text)) else []
    exception = _EXCEPTION.compiled.search(text, found[0][0] + 4)
    main = [place for position, place in found if exception is None or position < exception.start()]
    return list(dict.fromkeys(main))


def _named_laws(text: str) -> Iterator[tuple[int, Place]]:
    for pattern in (_LAW_OF, _LAW_IS):
        for match in pattern.compiled.finditer(text):
            rest = text[match.end() : match.end() + 160]
            for _ in range(2):
                place, rest = _leading(rest)
                if place:
                    yield match.start(), place
                if not (place and (also := _ALSO(rest)) and "court" not in rest[:60] and "venue" not in rest[:60]):
                    break
                rest = rest[also.end() :]
    for match in _LAW.compiled.finditer(text):
        words = _WORD.compiled.findall(text[max(match.start() - 50, 0) : match.start()])[-LONGEST_NAME:]
        names = (" ".join(words[first:]) for first in range(len(words)))
        if name := next((name for name in names if _place(name)), None):
            yield match.start() - len(name), _known()[name.rstrip(".")]


def _leading(text: str) -> tuple[Place | None, str]:
    """The place that the text begins with, after the likes of `the State of`, and the rest of the text."""
    filler = _FILLER(text)
    for start in dict.fromkeys((len(text) - len(text.removeprefix("the ")), filler.end() if filler else 0)):
        words = list(_WORD.compiled.finditer(text, start, start + 60))[:LONGEST_NAME]
        for last in reversed(words):
            if place := _place(text[start : last.end()]):
                return place, text[last.end() :]
    return None, text


def _anywhere(text: str) -> list[Place]:
    starts = (word.start() for word in _WORD.compiled.finditer(text) if word[0] != "us")
    return [place for start in starts if (place := _leading(text[start : start + 80])[0])]


def _place(name: str) -> Place | None:
    return _known().get(name.rstrip("."))


@cache
def _known() -> dict[str, Place]:
    """Text drawn from a PDF may run a name's words together."""
    names = {name.rstrip("."): place for name, place in places().items()}
    return {name.replace(" ", ""): place for name, place in names.items()} | names
