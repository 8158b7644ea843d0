"""The patterns of grammar.yaml, compiled on first use."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.files.data import load_data

Pattern = re.Pattern[str]
Rewrite = tuple[Pattern, str]

GAP = r"(?:[^\s.;]+ ){0,8}?"
NOTHING = "(?!)"

_PART = re.compile(r"@(\w+)")


class Common(NamedTuple):
    """Each idiom and escape comes with the words of which it needs one."""

    idioms: list[tuple[Pattern, str, frozenset[str]]]
    escapes: list[tuple[Pattern, frozenset[str]]]
    additions: Pattern
    sweeping: Pattern
    proviso: Pattern
    negative: Pattern
    finite_verb: Pattern
    statement_break: Pattern
    condition: Pattern
    back_reference: Pattern
    not_without: Pattern
    obligor: Pattern
    exemption: Pattern
    sound_conditions: Pattern
    contingent: Pattern
    prohibition: Pattern
    party_acts: Pattern
    undoing: Pattern


class TermGrammar(NamedTuple):
    verb: Pattern
    needs: list[Pattern]
    never: Pattern
    rewrites: list[Rewrite]
    hedged: Pattern
    denied: Pattern
    permission: Pattern
    permits: Pattern
    sound_provisos: Pattern
    asides: Pattern
    decoys: Pattern
    duty: str | None
    conditional: bool


@cache
def common() -> Common:
    source = _source()
    idioms = [(_compile(pattern), new, frozenset(cues.split())) for pattern, new, cues in source["idioms"]]
    escapes = [(_compile(pattern), frozenset(cues.split())) for pattern, cues in source["escapes"]]
    additions, sweeping = _compile("|".join(source["additions"])), _compile("@sweeping")
    return Common(idioms, escapes, additions, sweeping, *(_compile(source[name]) for name in Common._fields[4:]))


@cache
def term_grammar(term: str) -> TermGrammar:
    entry = _source()["terms"][term]
    verb, negative = rf"\b(?:{entry['verb']})", _source()["negative"]
    return TermGrammar(
        verb=_compile(verb),
        needs=[_compile(need) for need in entry["needs"]],
        never=_compile(entry.get("never", NOTHING)),
        rewrites=[(_compile(pattern), new) for pattern, new in entry.get("rewrites", ())],
        hedged=_compile(rf"{_source()['hedges']}\b(?:,? [^\s.;]+){{0,5}}? {verb}|\bas a (?:target|goal)"),
        denied=_compile(
            rf"(?:{negative}),? (?:[^\s.;]+ ){{0,4}}?{verb}|{verb}\w*,? (?:[^\s.;]+ ){{0,3}}?(?:{negative})"
        ),
        permission=_compile(rf"(\w*) (?:may|can)(?:,[^.;,]*,)? (?:[^\s.;]+ ){{0,3}}?{verb}"),
        permits=_compile(entry.get("permits", NOTHING)),
        sound_provisos=_compile(f"{_source()['sound_provisos']}|{entry.get('provisos', NOTHING)}"),
        asides=_compile(f"{_source()['asides']}|{entry.get('asides', NOTHING)}"),
        decoys=_compile(entry.get("decoys", NOTHING)),
        duty=entry.get("duty"),
        conditional=entry.get("conditional", False),
    )


@cache
def _source() -> Any:
    return load_data(Path(__file__).with_suffix(".yaml"))


def _compile(pattern: str) -> Pattern:
    while "@" in pattern:
        pattern = _PART.sub(lambda name: f"(?:{_source()['parts'][name[1]]})", pattern)
    return re.compile(pattern.replace("~", GAP))
