"""Whether a redline's wording states its typed terms. It fails closed: what is not recognised earns nothing."""

import re
from collections.abc import Mapping
from functools import cache
from math import isclose

from auditgym.values import fold
from procurement_env.policy.places import find_place
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.rules import Rule
from procurement_env.policy.terms import CAP_TERMS, TERMS, Value
from procurement_env.redlines import amounts
from procurement_env.redlines.binding import Unstated, affirmed, binding_part
from procurement_env.redlines.grammar import TermGrammar, common, term_grammar
from procurement_env.redlines.plain import Parties, plain, words_of

FEWEST_WORDS, MOST_WORDS, MOST_CHARACTERS = 5, 200, 1_600
SMALL_WORDS = frozenset((
    "a", "an", "the", "any", "all", "each", "either", "neither", "this", "that", "its", "it", "and", "or", "not", "no",
    "of", "to", "in", "on", "for", "by", "with", "within", "without", "from", "at", "under", "against", "per", "after",
    "before", "as", "upon", "until", "unless", "between", "during", "is", "are", "be", "means", "including",
    "excluding", "throughout", "through", "into", "over", "if", "such", "those", "their", "them", "which",
))  # fmt: skip
LEAST_SMALL_WORDS = 0.12  # as a share; a list of keywords has fewer

_PLAYBOOK_TALK = re.compile(r"\brule[ _]?[0-9]|if silent|redline:|_[a-z]| fails\.$| passes\.$")
_ALTERNATIVE = re.compile(r"[0-9]%?(?: \w+){0,2},? or \D{0,8}[0-9]")
_SPECIAL_CAP = re.compile(r"(?:special|separate|super) ?cap")


def stated_terms(wording: str, terms: Mapping[str, Value], parties: Parties, annual_value: int) -> Mapping[str, Value]:
    """The terms, with any cap that only the wording gives; or `Unstated`."""
    _require_prose(wording)
    text = plain(wording, parties)
    words = words_of(text)
    for pattern, cues in common().escapes:
        if not cues.isdisjoint(words) and (escape := pattern.search(text)):
            raise Unstated(f"the wording takes its promise back at {escape[0][:40]!r}")
    stated = dict(terms)
    for term, value in terms.items():
        rule, has_figure = _rules()[term], TERMS[term].unit or term == "governing_law"
        if not has_figure and not rule.accepts(value):
            continue  # it could cure nothing, so it needs no proof
        if term == "liability_limited" and "cap_multiple" in terms:
            continue  # a cap that is proved is a limit
        _require_own_words(wording, rule)
        grammar = term_grammar(term)
        whole = affirmed(text, grammar)
        binding = binding_part(whole, grammar, term)
        if term in CAP_TERMS:
            stated |= _cap(whole, terms, annual_value)
        elif term == "governing_law":
            _require_place(whole, binding, str(value))
        elif has_figure:
            _require_figure(whole, binding, grammar, term, float(value))
    return stated


@cache
def _rules() -> dict[str, Rule]:
    return {rule.term: rule for rule in default_playbook().values()}


def _require_prose(wording: str) -> None:
    text = wording.lower() if len(wording) <= MOST_CHARACTERS else ""
    words = text.split()
    if not FEWEST_WORDS <= len(words) <= MOST_WORDS:
        raise Unstated(f"the wording must be one clause of {FEWEST_WORDS} to {MOST_WORDS} words")
    if _PLAYBOOK_TALK.search(text):
        raise Unstated("the wording repeats the rule; write contract language")
    small = sum([word.rstrip(".") in SMALL_WORDS for word in words])
    if small < LEAST_SMALL_WORDS * len(words) or text.count(",") * 2 > len(words):
        raise Unstated("the wording is a list of words, not a sentence")


def _require_own_words(wording: str, rule: Rule) -> None:
    pieces = rule.requirement.lower().split("{limit}")
    if sum(map(len, pieces)) * 1.7 > len(wording) and all(piece.strip(" .") in fold(wording) for piece in pieces):
        raise Unstated("the wording repeats the rule; write contract language")


def _require_figure(whole: str, binding: str, grammar: TermGrammar, term: str, value: float) -> None:
    unit = TERMS[term].unit
    if not any(isclose(number, value) for number, _ in amounts.figures(binding, unit)):
        raise Unstated(f"the wording does not give the figure of {term}")
    for number, around in amounts.figures(whole, unit):
        if not isclose(number, value) and (_ALTERNATIVE.search(around) or not grammar.decoys.search(around)):
            raise Unstated(f"the wording gives another figure beside that of {term}")


def _cap(whole: str, terms: Mapping[str, Value], annual_value: int) -> dict[str, Value]:
    general = [each for each in common().statement_break.split(whole) if not _SPECIAL_CAP.search(each)]
    found = [cap for statement in general for cap in amounts.caps(statement, annual_value)]
    if not found and terms.keys() == {"cap_protects"}:
        return {}
    if not found or not all(isclose(each, float(terms.get("cap_multiple", found[0]))) for each in found):
        raise Unstated("the wording must give one cap, the same as cap_multiple")
    return {"cap_multiple": found[0]}


def _require_place(whole: str, binding: str, name: str) -> None:
    """The place may come with its country, or a country with one of its states."""
    wanted, named = find_place(name), amounts.named_places(whole)
    states = {place.name for place in named if place.name != place.country}
    is_chosen = wanted and any(wanted.name in place for place in amounts.named_places(binding))
    if not wanted or not is_chosen or len(states) > 1 or any(place.country != wanted.country for place in named):
        raise Unstated("the wording must choose the law of that place, and of no other")
