"""Whether a text is a whole contract, a part of one, or none. Only in a whole one does silence mean anything."""

from typing import Literal

from auditgym.values import fold
from procurement_env.reader.contract import Contract
from procurement_env.reader.patterns import Pattern

Extent = Literal["contract", "excerpt", "not_a_contract"]

OPENING = 4_000  # characters
LONG = 6_000
SAMPLE = 20_000
LONGEST_LONE_CLAUSE = 1_500
CHARACTERS_PER_CUE = 700
FEWEST_SENTENCES = 6

_CUES = Pattern(
    r"\b(?:shall|here(?:by|in|of|to|under)|th(?:is|e) (?:agreement|contract|addendum)"
    r"|(?:n?either|each|other|both|the) part(?:y|ies)"
    r"|(?:supplier|vendor|provider|buyer|customer|client|contractor|company|consultant|reseller|distributor"
    r"|licens(?:ee|or)) (?:will|must|may|agrees)|written notice)\b"
)
_BEGINS = Pattern(
    r"\b(?:between|among)\b|enter(?:ed)? into|\bis made\b|\bparties ?:",
    r"\b(?:buyer|supplier|vendor|customer) ?[:|]|\bissue[sd]\b",
)
_SIGNED = Pattern(
    r"in witness|\bsigned (?:by|for|on behalf)|\bsignatures?\b|\bby ?: |/s/",
    r"(?:have|has) (?:\w+ )?(?:executed|signed) this|authori[sz]ed signator|for and on behalf",
    r"(?:agreed|accepted) (?:by|and|for)",
)
_CLOSING = ("entire agreement", "whole agreement", "complete agreement", "entire understanding", "counterparts")
_ELISIONS = ("[…]", "[...]")
_CUT = Pattern(r"^\W{0,5}(?:excerpt|extract)s?\b")
_RESTS_ON_ANOTHER = Pattern(
    r"(?:under|pursuant to|subject to|governed by|part of|supplements) (?:the terms of )?(?:the|that certain) "
    r"(?:master|framework|main|principal|agreement\b|msa\b)"
)
_AMENDS = Pattern(r"\bthis (?:\w+ )?amendment\b|^.{0,600}\bamendment (?:no\b|#|number|to\b)")
_BORROWS_ITS_TERMS = Pattern(
    r"(?:miscellaneous|general (?:terms|provisions))\)? of the [\w ]{1,50} agreement (?:\w+ ){1,3}incorporated"
)
_COVER_PAGE = Pattern(r"\b(?:on|in|execute) (?:the|a) cover page")


def extent(contract: Contract, *, states_terms: bool) -> Extent:
    """`states_terms` is whether any topic reader made something of the text."""
    lower = contract.lower
    sample = lower[:SAMPLE]
    cues = len(_CUES.compiled.findall(sample))
    if cues * CHARACTERS_PER_CUE < len(sample) or not cues:
        brief = len(lower) <= LONGEST_LONE_CLAUSE
        if not (states_terms and (brief or cues * CHARACTERS_PER_CUE * 4 >= len(sample))):
            return "not_a_contract"
    main = [document for document in contract.documents if document.kind != "Amendment"]
    if (
        not main
        or len(contract.sentences) < FEWEST_SENTENCES
        or _CUT(lower[:OPENING])
        or any(mark in lower for mark in _ELISIONS)
    ):
        return "excerpt"
    source = main[0].source.text
    if len(contract.documents) == 1 and (_AMENDS(fold(source[:OPENING])) or _BORROWS_ITS_TERMS(sample)):
        return "excerpt"
    if all(each.kind != "MSA" for each in main) and _RESTS_ON_ANOTHER(lower[:OPENING]):
        return "excerpt"
    if (
        "cover page" in lower
        and _COVER_PAGE(lower)
        and not any("cover page" in clause.heading.lower() for clause in contract.clauses)
    ):
        return "excerpt"
    begins = any(_BEGINS(fold(each.source.text[:OPENING])) for each in main)
    ends = (len(lower) > LONG and any(lower.find(words, len(lower) // 3) > 0 for words in _CLOSING)) or _SIGNED(
        fold(source[len(source) // 4 :])
    )
    return "contract" if begins and ends else "excerpt"
