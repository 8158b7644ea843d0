"""Personal data, confidentiality and the buyer's right to audit."""

from collections.abc import Iterator

from procurement_env.policy.terms import UNLIMITED
from procurement_env.reader.contract import Contract
from procurement_env.reader.figures import ORDINALS, PERIOD
from procurement_env.reader.parties import NOT_AN_OBJECT
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, mention
from procurement_env.reader.topics.phrases import (
    BUYER_TOO,
    MAY,
    MUST,
    NOT,
    SUPPLIER_TOO,
    falls_short,
    months,
    table,
    unclear,
    when,
)

_DPA = (
    r"(?:data[- ](?:processing|protection|processor|transfer) "
    r"(?:agreement|addendum|terms|schedule|annex|exhibit)|\bdpa\b|business associate agreement)"
)
_dpa_cases = table(
    ("data processing", "data-processing", "data protection", "dpa", "data transfer", "business associate"),
    unclear(rf"{_DPA}{near(20)}if any"),
    when(
        False,
        r"(?:negotiat|discuss|consider|(?:shall|will|may|must|to) (?:\w+ ){0,3}?"
        rf"(?:agree|enter into|sign|execute|conclude|put in place)){gap(90)}{_DPA}",
        rf"(?:\bno (?:separate )?|(?:in place|instead|subject) of any ){_DPA}",
        rf"{NOT}{near(50)}(?:sign|enter|need|require){near(40)}{_DPA}",
        rf"{_DPA}{near(70)}(?:(?:to|will|shall|may) be (?:agreed|negotiated|signed|entered|concluded)"
        r"|(?:is|does|has) not|later date|in due course)",
        force=Force.IMPLIED,
    ),
    when(
        True,
        rf"{_DPA}{gap(140)}(?:attached|incorporated|annexed|appended|forms? (?:\w+ ){{0,2}}?part|is part"
        r"|set (?:out|forth)|signed|executed|applies|governs|exhibit|schedule)",
        r"(?:attached|incorporat|annexed|signed|executed|entered into|comply with|adhere to|accordance with"
        rf"|subject to|governed by|under){gap(60)}{_DPA}",
    ),
    unclear(_DPA),
    unless=(r"prevail|precedence|conflict",),
)


def dpa_incorporated(contract: Contract) -> Iterator[Statement]:
    found = [each for each in _dpa_cases(contract) if each.sentence.clause.document.kind != "DPA"]
    attached = next((each for each in contract.sentences if each.clause.document.kind == "DPA"), None)
    yield from found
    if attached and not any(each.value is True for each in found):
        yield Statement(True, attached)


_CONFIDENTIAL = Pattern(r"confiden|non-?disclosure|secre(?:t|cy)")
_LASTS = Pattern(
    r"(?:\bfor|until|surviv\w+[^.;]{0,80}?|continu\w+|lasts?|expires?|ends?|ceases?|lapses?|terminates?"
    r"|period(?: of| is|:)?|further|plus|and|released from [\w ]{1,40}?|\bis|once|throughout)"
    r" (?:an? |the )?(?:further |additional )?(?:period |term )?(?:of )?(?:at least |not less than )?"
    rf"(?P<period>{PERIOD}|\?)(?!'?s? (?:prior|written|notice))",
    rf"(?P<ordinal>{'|'.join(ORDINALS)}) anniversary",
)
_FOR_EVER = Pattern(
    r"perpetu|indefinite|\bfor ?ever\b|without (?:any )?(?:limit (?:of|in) time|time limit)",
    r"no (?:time limit|end date|expiry)|never (?:expire|end|lapse|released)",
    r"at (?:all|any) times? (?:there)?after|(?:do|does|shall|will) not (?:expire|lapse)|permanent",
)
_WITH_THE_CONTRACT = Pattern(
    r"(?:ends?|ceases?|expires?|terminates?|lapses?) (?:when|with|on|upon) [^.;]{0,40}(?:agreement|term|expir)",
    r"only (?:during|while|for) (?:the term|this)|(?:do|does|shall|will) not survive",
)
_SPEAKS_OF_TIME = Pattern(r"year|month|days|perpetu|indefinite|time|ever|period|term|annivers|expir|end")
_TRADE_SECRETS = Pattern(r"(?:[,;(] ?|^)(?:[^,;(]{0,60})trade secret.*")
_OTHER_DUTY = Pattern(r"solicit|compet|insur|audit|records|\breturn\b|destroy|licen[cs]e|liab|arbitrat|warrant")
_A_DUTY = Pattern(
    r"obligations?|duties|duty|undertakings?|restrictions?|section|clause|article|keep|hold|protect|disclos",
    r"maintain|confidentiality",
)


def confidentiality_months(contract: Contract) -> Iterator[Statement]:
    named = contract.having("confiden", "disclos", "secre")
    clauses = dict.fromkeys(each.clause for each in named if _CONFIDENTIAL(each.text.lower()))
    clauses |= dict.fromkeys(
        each for each in contract.clauses if _CONFIDENTIAL(each.headings) or each.document.kind == "NDA"
    )
    for sentence in contract.sentences:
        if sentence.clause not in clauses or not _SPEAKS_OF_TIME(sentence.text.lower()):
            continue
        general = _TRADE_SECRETS.compiled.sub("", sentence.plain)
        on_topic = _CONFIDENTIAL(general)
        if not (on_topic or _REFERS_BACK(general) or _CONFIDENTIAL(sentence.clause.headings)):
            continue
        if (
            not _A_DUTY(general)
            or (_OTHER_DUTY(general) and not _DUTY_OF_CONFIDENCE(general))
            or ("renew" in general and not on_topic)
        ):
            continue
        for plain, origin in contract.wordings(sentence):
            if lasts := _LASTS(_TRADE_SECRETS.compiled.sub("", plain) if origin is sentence else plain):
                length = months(lasts["period"]) if lasts["period"] else (ORDINALS.index(lasts["ordinal"]) + 1) * 12.0
                if origin is sentence or "period" in general:
                    yield Statement(length, origin, Force.STATED if on_topic or _AFTERWARDS(plain) else Force.IMPLIED)
                    break
        else:
            if _FOR_EVER(general):
                yield Statement(UNLIMITED, sentence)
            elif _WITH_THE_CONTRACT(general):
                yield Statement(0.0, sentence, Force.IMPLIED)
    duty = next((each for each in named if _KEEPS_SECRET(each.text.lower())), None)
    if duty:
        yield mention(duty)


_DUTY_OF_CONFIDENCE = Pattern(
    r"confidentiality (?:obligations|duties|undertakings)|(?:obligations?|dut(?:y|ies)) of confiden",
    r"in (?:strict )?confidence|keep [^.;]{0,60}confidential",
)
_REFERS_BACK = Pattern(
    r"(?:such|these|those|this|that|the foregoing) (?:obligations?|dut(?:y|ies)|undertakings?|restrictions?)",
    r"(?:obligations|duties) (?:in|under) this",
)
_AFTERWARDS = Pattern(r"after|following|beyond|from|surviv")
_KEEPS_SECRET = Pattern(
    r"(?:shall|will|must|agrees)[^.;]{0,200}(?:confiden|not disclose)|confiden[^.;]{0,200}(?:shall|will|must) not"
)

_AUDITS = any_of(
    r"audit(?:s|ed)?\b",
    r"(?:inspect|examine|review|verify)\b[^.;]{0,90}?"
    r"(?:books|records|premises|facilit|controls|systems|compliance|sites?)",
)
_ITS_AGENTS = r"(?:'s \w+|,? (?:and|or) [^.;]{1,70}?| \([^()]{1,90}\)|, [^.;]{1,90}?,)?"

buyer_may_audit = table(
    ("audit", "inspect", "examin", "books", "records"),
    when(
        False,
        r"(?:BUYER (?:(?:shall|will|may) not|has no|shall have no|waives|is not entitled)"
        rf"|NEITHER (?:may|shall|has)|no right (?:to|of)|nothing){near(70)}{_AUDITS}"
        r"(?!.{0,80}(?:more than|unless|except|without))",
        rf"SUPPLIER (?:is not|shall not be) (?:\w+ ){{0,4}}?(?:to|for) {near(50)}{_AUDITS}",
        r"(?:in place|instead|in lieu) of (?:\w+ ){0,6}?audit",
        r"not open to (?:audit|inspection)",
        r"(?:audit|examination|inspection)[^.;]{0,100}not (?:be )?(?:permitted|allowed)",
    ),
    when(
        True,
        rf"{BUYER_TOO}{_ITS_AGENTS},? (?:(?:shall|will)(?:,[^,]{{1,80}},)? )?{MAY}"
        rf"(?:(?!SUPPLIER (?:may|shall))[^;]){{0,200}}?{_AUDITS}",
        rf"{SUPPLIER_TOO} (?:{MUST} |hereby )?(?:\w+ ){{0,12}}?"
        rf"(?:permit|allow|let|give|grant|afford|open|submit)s?\b{near(200)}"
        rf"(?:{_AUDITS}|access to{near(60)}(?:books|records))",
        rf"(?:available|open|subject to){near(60)}"
        rf"(?:(?:audit|inspection|examination){near(50)}by {BUYER_TOO}"
        rf"|BUYER(?:'s)?{near(60)}(?:audit|inspect|examin))",
        rf"BUYER's right to audit|(?:audit|examination|inspection){near(80)}by BUYER{near(40)}be (?:permitted|allowed)",
        rf"(?:may be|to be) (?:audited|inspected|examined){near(40)}by {BUYER_TOO}",
    ),
    falls_short(
        rf"{NOT_AN_OBJECT}SUPPLIER{_ITS_AGENTS},? (?:shall )?{MAY}{near(160)}{_AUDITS}",
        rf"BUYER {MUST} (?:permit|allow|let|give){near(120)}{_AUDITS}",
    ),
    unclear(
        r"(?:right to|may|permit|allow)[^.;]{0,120}\baudit\b|audit rights?",
        r"(?:inspect|examin|access)[^.;]{0,80}(?:books|records)",
    ),
)
