"""What the supplier promises of its work: uptime, credits for missing it, and a warranty."""

from collections.abc import Iterator

from procurement_env.policy.terms import UNKNOWN
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import PERCENTAGES, PERIOD, number
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import ELSEWHERE, NOT, months, table, when

LEAST_PLAUSIBLE_UPTIME = 80

_UPTIME = Pattern(
    r"\bup-? ?time\b|availability|\b(?:available|operational|accessible|up and running|online|reachable|be up(?= \d))\b"
)
_OF_A_SYSTEM = Pattern(
    r"up-? ?time|of the (?:time|minutes|hours)",
    r"\b(?:service|system|platform|software|\w*site|portal|environment|network|production|application|server)",
)
_A_MERE_AIM = Pattern(
    r"\b(?:aims?|targets?|goal|objective|aspir\w+|endeavou?r|strives?|tr(?:y|ies)|hopes?|intends?|expects?"
    r"|seeks?|efforts|indicative|non-binding|designed|expected|intended)\b",
    r"not (?:a |an )?(?:binding|commitment|guarantee|warranty|promise|obligation)",
    r"(?:does not|no) (?:guarantee|commit|promise|warrant)",
)
_BINDING_AFTER_ALL = Pattern(
    r"(?:not|rather than) (?:merely |just |only )?(?:an? )?(?:mere )?(?:target|goal|aim)",
    r"(?<!not )(?<!not a )\bbinding commitment",
)
_DISOWNED = Pattern(
    r"^(?:this|that|the|such|it)\b[^.]{0,80}(?:target|goal|aim|objective)(?: only| and not|, not)",
    r"not a (?:binding )?(?:commitment|guarantee)",
)
_A_CREDIT_STEP = Pattern(r"\bcredits?\b|\bbelow\b|(?<!not )(?<!no )less than|terminate")
_NOT_PRODUCTION = Pattern(
    r"non-production|\b(?:test|staging|sandbox|development) (?:and \w+ )?(?:environment|system|instance)"
)
_LIMBS = Pattern(r";|, (?:and|but|while)\b")


def uptime_percent(contract: Contract) -> Iterator[Statement]:
    yield from _from_downtime(contract)
    for sentence in contract.having(
        "uptime",
        "up-time",
        "up time",
        "availab",
        "operational",
        "accessible",
        "running",
        "online",
        "reachable",
        "be up ",
    ):
        if not (_UPTIME(sentence.plain) and _OF_A_SYSTEM(sentence.plain)) or "capacity" in sentence.plain:
            continue
        for plain, origin in contract.wordings(sentence):
            limbs = [limb for limb in _LIMBS.compiled.split(plain) if "%" in limb and not _NOT_PRODUCTION(limb)]
            figures = [number(each) for limb in limbs for each in PERCENTAGES.compiled.findall(limb)]
            if levels := [each for each in figures if each is None or LEAST_PLAUSIBLE_UPTIME <= each <= 100]:
                if _A_CREDIT_STEP(plain[: plain.find("%")]) or plain.startswith("if "):
                    yield mention(origin)
                    break
                aim = (_A_MERE_AIM(plain) and not _BINDING_AFTER_ALL(plain)) or any(
                    _DISOWNED(each.plain) for each in contract.beside(sentence, 1)
                )
                yield (
                    Statement(0.0, sentence)
                    if aim
                    else Statement(UNKNOWN if levels[0] is None else float(levels[0]), origin)
                )
                break
        else:
            if _SPEAKS_OF_UPTIME(sentence.plain):
                yield mention(sentence)


def _from_downtime(contract: Contract) -> Iterator[Statement]:
    for sentence in contract.having("downtime"):
        if most := _MOST_DOWNTIME(sentence.plain):
            yield Statement(100 - float(most[1]), sentence)


_MOST_DOWNTIME = Pattern(rf"(?<!scheduled )(?<!planned )downtime{near(60)} not exceed (\d(?:\.\d{{1,3}})?)%")
_SPEAKS_OF_UPTIME = Pattern(
    rf"(?:uptime|availability){near(100)}(?:{ELSEWHERE}|\?|percentage|target)|target uptime",
    rf"service levels{near(60)}(?:uptime|availability)",
)

_LEVEL = any_of(
    r"service[- ]levels?|\bslas?\b|uptime|availability|(?:response|resolution) (?:times?|targets?)|downtime",
    r"performance (?:standard|target|level)|\bkpis?\b",
)
_MONEY_BACK = any_of(
    r"\bcredit(?:s|ed)?\b",
    "rebate",
    "refund",
    "penalt",
    "liquidated damages",
    r"(?:fees?|charges?) (?:\w+ ){0,5}?(?:reduc|abate)",
    r"reduc\w+ (?:\w+ ){0,3}(?:fee|charge|invoice)",
    "deduct",
    r"(?:money|monetary|financial) remedy",
)

service_credits = table(
    ("credit", "rebate", "refund", "penalt", "liquidated", "reduc", "deduct", "remedy", "abate"),
    when(
        False,
        rf"^(?=.*(?:{_LEVEL}|service credit)).*?"
        r"(?:\bno (?:\w+,? ){0,3}?|(?:not|never) (?:be )?"
        r"(?:entitled? (?:\w+ )?to|earn|give rise to|owe|result in|attract|carry|receive|pay|issue|liable for"
        r"|offer) (?:\w+,? ){0,3}?|without (?:any )?|no obligation to pay (?:any )?"
        rf"|not entitle \w+ to (?:any )?){_MONEY_BACK}(?!.{{0,80}}(?:unless|exceed|\bif\b|caused|until|more than))",
        r"service credits (?:are|do|shall|will) not (?:be )?(?:payable|apply|available|offered)"
        r"(?!.{0,80}(?:unless|\bif\b|caused))",
    ),
    when(
        True,
        rf"{_LEVEL}{gap(300)}{_MONEY_BACK}",
        rf"{_MONEY_BACK}{gap(300)}{_LEVEL}",
        r"(?:service|sla|availability) credits?",
    ),
    when(
        False,
        rf"^(?=.*{_LEVEL}).*?(?:plan|re-?perform|explanation|report|correct){near(80)}(?:sole|only|exclusive) remedy",
        rf"(?:sole|only|exclusive) remedy{near(60)}{_LEVEL}{near(30)} (?:is|shall be) {near(30)}re-?perform",
    ),
    unless=(r"liability|surviv|\" means|precedence",),
)

_WARRANTS = Pattern(r"\bwarrant(?:s|y|ies|ed)\b|\bguarantee[sd]?\b")
_OF_QUALITY = Pattern(
    r"defect|conform|specification|workman|\bfree (?:from|of)|perform|operate|function|faults?\b",
    r"documentation|warranty (?:period|term)|(?:this|the|that) warranty|errors?\b|acceptance criteria",
)
_RUNS_FOR = Pattern(
    r"(?:\bfor|during|throughout|until|lasts?|runs?|expir(?:es?|ing)|ends?"
    r"|period(?: of| is| shall be| will be|:| \|)?|term(?: of| is|:)|warranty(?::| \|| of| is)|means?|first)"
    rf" (?:an? |the )?(?:period |term )?(?:of )?(?:at least |not less than |first )?(?P<a>{PERIOD})"
    r"(?!'?s? (?:prior|written|notice))",
    rf"(?P<b>{PERIOD})'?s? (?:limited |product )?(?:warranty|guarantee)",
    rf"(?:appear|aris|occur|found|discovered|defective)\w* within (?P<c>{PERIOD}) (?:of|after|from) (?:\w+ )?"
    r"(?:deliver|accept)",
    r"(?:\bfor|period of) (?P<d>\?)",
)
_AS_IS = Pattern(
    r'"as[- ]is|\bas-is',
    r"(?:provided|supplied|delivered|sold|licensed|accept\w*|takes?|comes?) (?:\w+ ){0,4}?as is\b|as is basis",
    r"with all faults",
    r"(?:gives|makes|offers|provides) no warrant|without (?:any )?warrant",
)
_SAVING = Pattern(
    r"except|other than|save|other warrant|beta|trial|third[- ]party|confidential information|open[- ]source",
    r"feedback|non-SUPPLIER|evaluation",
)


def warranty_months(contract: Contract) -> Iterator[Statement]:
    for sentence in contract.having("warrant", "guarantee", "as is", "as-is", "defect"):
        plain = sentence.plain
        if _NO_WARRANTY_OF_WORK(plain):
            continue
        warrants = _WARRANTS(plain)
        if _AS_IS(plain) and not _SAVING(plain) and not _RUNS_FOR(plain):
            yield Statement(0.0, sentence, Force.STATED if _OF_GOODS(plain) else Force.IMPLIED)
        elif (warrants or "defect" in plain) and (_OF_QUALITY(plain) or _OF_GOODS(plain)):
            for wording, origin in contract.wordings(sentence):
                if (origin is sentence or "period" in plain) and (runs := _RUNS_FOR(wording)):
                    yield Statement(
                        months(runs[str(runs.lastgroup)]), origin, Force.STATED if warrants else Force.IMPLIED
                    )
                    break
            else:
                if warrants and _OF_QUALITY(plain) and not _DISCLAIMS(plain):
                    yield mention(sentence)


_NO_WARRANTY_OF_WORK = Pattern(
    r"indemnify|(?:maximum|total|aggregate) liability|authority to (?:enter|execute)|\bexport|bribery",
    r"^BUYER warrants|\"loss",
)
_DISCLAIMS = Pattern(rf"disclaim|{NOT} (?:\w+ )?warrant|implied")
_OF_GOODS = Pattern(r"deliver|goods|products?|equipment|accept|^warranty|^the software|warranty period")
