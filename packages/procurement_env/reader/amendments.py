"""Amendments that work on the text: striking out a clause, or changing some words in it."""

from collections.abc import Sequence
from dataclasses import replace

from procurement_env.reader.layout import Clause, Sentence, kind_of
from procurement_env.reader.patterns import Pattern, gap

MOST_EDITS = 500

_SECTION = r"(?:section|clause|article|paragraph) (?P<number>(?:[A-Z]\.)?\d{1,3}(?:\.\d{1,3}){0,3})"
_TARGET = Pattern(
    rf"(?i){_SECTION}(?: \([^()]{{1,60}}\))?"
    r"(?: of (?:the |this )?(?P<document>[\w ]{3,40}?)(?=,| is| shall| are|\.))?"
)
_ASIDE = r"(?: \([^()]{2,60}\))?"
_STRUCK = Pattern(
    rf"(?i)^(?:[^,]{{0,80}}, )?(?:(?:section|clause|article|paragraph) [A-Z\d.]{{1,12}}{_ASIDE}"
    rf"(?: of [\w ]{{3,50}}?)?{_ASIDE} "
    r"(?:is|shall be) (?:hereby )?(?:deleted|replaced|removed|struck|restated"
    r"|amended (?:and restated|in its entirety|to read))"
    r"|the following (?:replaces|shall replace))"
)
_OLD, _NEW = r'"(?P<old>[^"]{1,200})"', r'"(?P<new>[^"]{1,200})"'
_SWAPS = (
    Pattern(
        rf"(?i)(?:replac|chang|delet|strik)\w+ {gap(40)}{_OLD}{gap(60)}"
        rf"(?:with|by|to|insert\w*|substitut\w+) {gap(30)}{_NEW}"
    ),
    Pattern(rf"(?i){_OLD}{gap(80)}(?:replaced (?:with|by)|changed to|amended to(?: read)?|shall read) {gap(20)}{_NEW}"),
    Pattern(rf"(?i)substitut\w+ {gap(20)}{_NEW} for {gap(20)}{_OLD}"),
)


def amended(clauses: Sequence[Clause]) -> list[Sentence]:
    """The sentences in force. One that changes words reads as the changed sentence, at the amendment's own place."""
    sentences = [sentence for clause in clauses for sentence in clause.sentences]
    edits = [each for each in sentences if each.clause.document.kind == "Amendment" and _TARGET(each.text)]
    edits.sort(key=lambda edit: edit.clause.document.serial)
    changes: dict[Sentence, Sentence | None] = {}
    replacements: dict[Sentence, list[Sentence]] = {}
    for edit in edits[:MOST_EDITS]:
        targets = _targets(edit, clauses)
        if not targets:
            continue
        if swap := next(filter(None, (pattern(edit.text) for pattern in _SWAPS)), None):
            old, new = swap["old"].rstrip(".,"), swap["new"].rstrip(".,")
            for target in [each for each in targets if old.lower() in each.text.lower()][:1]:
                start = target.text.lower().find(old.lower())
                changes[edit] = replace(edit, text=target.text[:start] + new + target.text[start + len(old) :])
                changes[target] = None
                edit.clause.amends = target
        elif _STRUCK(edit.text):
            changes |= dict.fromkeys((*targets, *replacements.get(targets[0], ())))
            replacements[targets[0]] = edit.clause.sentences
            edit.clause.amends = targets[0]
    return [kept for sentence in sentences if (kept := changes.get(sentence, sentence))]


def _targets(edit: Sentence, clauses: Sequence[Clause]) -> list[Sentence]:
    match = _TARGET(edit.text)
    if match is None:
        return []
    named = kind_of(match["document"] or "")
    lead = next(
        (clause.document.kind for clause in clauses if clause.sentences and clause.document.kind != "Amendment"), None
    )
    kind = lead if named in (None, "MSA") else named
    found = (each for each in clauses if match["number"] in each.lineage and each.document.kind == kind)
    return [sentence for clause in found for sentence in clause.sentences]
