"""Who owns what the supplier makes, and what licence the buyer has to what the supplier had already."""

from collections.abc import Iterator

from procurement_env.reader.contract import Contract
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import ELSEWHERE, EXCEPT, NOT, table, unclear, when

WORK = any_of(
    r"deliverables?|work[- ]product|foreground|\bdevelopments\b|developed (?:ip|intellectual|materials|works|software)",
    r"custom (?:work|software|code|developments?)|customi[sz]ations",
    r"\b(?:inventions?|works?|materials|software|intellectual property|ip|results|everything|anything|all"
    r"|whatever|items?)\b[^.;]{0,90}?"
    r"\b(?:create[sd]|develop(?:s|ed)|conceive[sd]|prepare[sd]|produce[sd]|authored|made by|makes)\b",
    r"(?:what|whatever) SUPPLIER (?:creates|develops|makes|produces)|works? (?:made )?for hire",
)
BACKGROUND = any_of(
    r"background (?:ip|intellectual|technology|materials|rights)|pre-? ?existing",
    r"supplier (?:ip|materials|tools|technology|property|intellectual)",
    r"SUPPLIER's (?:(?:pre-?)?existing|prior|proprietary|background"
    r"|own (?:ip|intellectual|tools|software|materials|technology))",
    r"(?:owned|developed|held) (?:by SUPPLIER )?(?:before|prior to|independently)",
)
_WORK, _BACKGROUND = Pattern(WORK), Pattern(BACKGROUND)
_JOINT = Pattern(
    r"\bjointly\b(?! and sev)|joint (?:owner|title|property)|co-own|equal (?:undivided )?shares|undivided|in common"
)


def _held_by(side: str) -> Pattern:
    return Pattern(
        rf"{side} (?:(?:shall|will|alone|solely|exclusively|hereby|is to) ){{0,3}}"
        r"(?:owns?|retains?|keeps?|holds?|acquires?|takes? title|reserves"
        r"|(?:be|is|becomes?|remains?) the (?:\w+ ){0,3}?owner)\b(?! no\b| a\b| only)",
        r"(?<!not )(?<!not be )(?:\bvests?|vested|belongs?|pass(?:es)?|remains?|stays?|rests?|transfers?|owned"
        rf"|retained|resides?) (?:\w+ ){{0,3}}?(?:in|to|with|by) {side}(?!')",
        rf"(?:property|works? (?:made )?for hire) (?:of|for) {side}",
        rf"(?:is|are|be|becomes?|remains?) {side}'s (?:\w+ ){{0,3}}?property",
        rf"(?<!not )\b(?:assigns?|assigned|conveys?|transfers?)\b(?:(?!licen)[^;]){{0,160}}?\bto {side}(?!')",
    )


_HOLDERS = {"buyer": _held_by("BUYER"), "supplier": _held_by("SUPPLIER")}
_NOT_THE_WORK = Pattern(
    r"whether developed|feedback|suggestions|risk of loss|buyer (?:data|materials)|confidential information",
    r"may (?:not )?assign|indemni|\brisk\b",
)
_ASIDES = Pattern(rf"(?:\b{EXCEPT}|subject to)\b[^,;]{{0,160}}[,;]?")
_ONLY_LICENSED = Pattern(rf"{NOT}{gap(50)}(?:title|ownership)|licensed,? (?:and )?not (?:sold|assigned)|only a licen")


def deliverables_owner(contract: Contract) -> Iterator[Statement]:
    stems = (" own", "title", "vest", "belong", "for hire", "assign", "property", "retain", "licensed")
    for sentence in contract.having(*stems):
        plain = _ASIDES.compiled.sub("", sentence.plain)
        work, background = _WORK(plain), _BACKGROUND(plain)
        if not work or (background and background.start() < work.start()) or _NOT_THE_WORK(plain[: work.end()]):
            continue
        main = plain[: background.start()] if background else plain
        holders = sorted((match.start(), side) for side, held in _HOLDERS.items() if (match := held(main)))
        force = Force.STATED if _PLAINLY_WORK(work[0]) or _MADE_UNDER_IT(plain[work.end() :]) else Force.IMPLIED
        if _JOINT(main):
            yield Statement("joint", sentence, force)
        elif holders:
            yield Statement(holders[0][1], sentence, force)
        elif "for hire" in main and " not " not in main:
            yield Statement("buyer", sentence, Force.IMPLIED)
        elif _ONLY_LICENSED(main) and force is Force.STATED:
            yield Statement("supplier", sentence, Force.IMPLIED)
        elif _SPEAKS_OF_TITLE(main):
            yield mention(sentence)


_PLAINLY_WORK = Pattern(r"deliverable|work[- ]product|for hire|foreground|SUPPLIER")
_MADE_UNDER_IT = Pattern(r"^ (?:by SUPPLIER (?!prior|before|independ|outside)|under this|hereunder)")
_SPEAKS_OF_TITLE = Pattern(rf"\bown(?:s|ed|ership)\b|\btitle\b|\bvest|property of|assigns|{ELSEWHERE}")

_LICENCE = r"(?:licen[cs]|right to use|may (?:\w+ ){0,3}?use)"
_FOR_EVER = any_of(
    r"perpetu|in perpetuity|\bfor ?ever\b|indefinite|permanent|without (?:limit (?:of|in) time|time limit)",
    r"never (?:ends|expires)",
    r"(?<!not )(?:surviv|outlast)|(?:continu|during and|both during|remain)\w* [^.;]{0,40}after",
    r"as long as BUYER|(?:does|shall|will) not (?:end|expire|terminate)",
)
_FOR_THE_TERM = any_of(
    r"(?:during|for|throughout|limited to) the (?:\w+ )?(?:term|duration|life|period)|\bwhile\b",
    r"(?:so|as) long as this|until [^.;]{0,40}(?:ends|expir|terminat)",
    r"(?:ends?|expires?|terminates?|lapses?|ceases?) (?:\w+ )?(?:when|on|upon|with|at)\b|not survive|term-limited",
)
_licence_cases = table(
    ("licen", "right to use", "may use", "no right", "may continue"),
    unclear(rf"^(?:{EXCEPT})\b.*\bno (?:\w+ )?(?:licen|right)|\bno (?:other|implied|further) (?:licen|right)"),
    when(
        "none",
        r"\bno (?:\w+ ){0,3}?(?:licen[cs]e|rights?)\b",
        rf"(?:not|nothing){near(50)}(?:grants?|licensed?|gives|confers)|separate(?:ly)? (?:\w+ )?licen",
    ),
    when("perpetual", _FOR_EVER),
    when("term_only", _FOR_THE_TERM),
    unclear(_LICENCE),
    unless=(r"BUYER (?:hereby )?grants|grants (?:to )?SUPPLIER|indemni|infring",),
)


def background_licence(contract: Contract) -> Iterator[Statement]:
    for statement in _licence_cases(contract):
        sentence = statement.sentence
        if _BACKGROUND(sentence.plain) or (
            _THAT_LICENCE(sentence.plain) and any(_BACKGROUND(each.plain) for each in contract.beside(sentence))
        ):
            yield statement


_THAT_LICENCE = Pattern(r"(?:th(?:at|is|e)|such) licen|\b(?:it|them|those|such \w+)\b")
