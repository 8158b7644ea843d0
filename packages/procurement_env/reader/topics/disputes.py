"""Where a dispute is decided, and who must talk first."""

from procurement_env.reader.patterns import any_of, gap, near
from procurement_env.reader.statements import Force
from procurement_env.reader.topics.phrases import MAY, NOT, passed_over, table, unclear, when

_ARBITRATION = r"arbitra(?:tion|tors?|l|te)\b"
_DECIDED = any_of(
    "resolved",
    "settled",
    "decided",
    "determined",
    "referred",
    "submit(?:ted)?",
    "refer",
    "heard",
    "go(?:es)?",
    "subject",
    "resolve",
    "settle",
)
_DISPUTE = r"^(?=.*(?:dispute|disagree|controvers|proceedings|arbitrat|litigat|\bsu(?:e|ing)\b|claim))"
_COURTS = r"(?:courts?|litigat\w+)\b"

dispute_forum = table(
    ("arbitra", "court", "litigat", "lawsuit"),
    when(
        "courts",
        rf"(?:not|never) (?:be )?(?:\w+ ){{0,3}}?(?:to|by|in|through) (?:any (?:form of )?)?{_ARBITRATION}"
        r"(?<!not subject to arbitration)(?=\.|,|;| and)",
        rf"(?:nothing|NEITHER|no dispute){near(70)}"
        rf"(?:requir|oblig|bound|referred|submitted){near(40)}{_ARBITRATION}",
        rf"(?:rather than|instead of) {_ARBITRATION}",
    ),
    when(
        "courts",
        rf"non-?binding {_ARBITRATION}",
        rf"{_ARBITRATION}{near(80)}(?:not (?:be )?binding|non-?binding|advisory|only if (?:both|EITHER))",
        rf"EITHER may{near(30)}\bagree{near(60)}{_ARBITRATION}",
        rf"may,? (?:by|if)[^.;]{{0,20}}agree{near(80)}{_ARBITRATION}",
        force=Force.IMPLIED,
    ),
    when(
        "arbitration",
        rf"\b{_DECIDED}\b{gap(160)}\b(?:by|to|through|in|via|before|under) (?:\S+ ){{0,6}}?{_ARBITRATION}",
        rf"(?:binding|final|mandatory) {_ARBITRATION}|(?:shall|will|must|agree to) (?:be )?arbitrate",
        rf"{_ARBITRATION}{gap(160)}(?:final and binding"
        r"|(?:shall|will) (?:finally )?(?:decide|resolve|settle|determine))",
        r"^\W{0,4}(?:disputes?|dispute resolution|forum) ?[:|][^.]{0,40}arbitration",
    ),
    unclear(_ARBITRATION),
    passed_over(r"injunct|equitable|interim|urgent|provisional"),
    when(
        "courts",
        rf"{_DISPUTE}(?=.*\b(?:exclusive(?:ly)?|sole|any|all|every|shall be decided|finally)\b).*?"
        rf"(?:\b(?:{_DECIDED}|forum)\b{near(100)}{_COURTS}|{_COURTS}{near(80)}(?:shall|will) (?:\w+ )?determine)",
    ),
    when(
        "courts",
        rf"jurisdiction (?:and venue )?(?:of|in){near(80)}{_COURTS}",
        r"(?:shall|will|must) litigate|lawsuits? (?:shall|will|must) be (?:filed|brought)",
        rf"{_COURTS}{gap(160)}(?:(?:exclusive|sole) (?:jurisdiction|venue|forum)|(?:have|has) jurisdiction"
        r"|(?:shall|will) (?:\w+ )?(?:decide|hear|resolve|determine|settle))",
        rf"\b(?:{_DECIDED}|brought|litigated|tried|filed|commenced|bring|venue|lie|sue)\b{near(100)}\b"
        rf"(?:in|by|before|to) (?:\S+ ){{0,6}}?{_COURTS}(?! order)",
        force=Force.IMPLIED,
    ),
    unless=(r"(?:invalid|unenforceable|illegal)\b|required (?:by|to)[^.;]{0,40}(?:law|disclose)|subpoena|indemni",),
)

_SENIORS = any_of(
    r"senior (?:\w+ )?(?:manage|executive|officer|representative|leader|official|personnel|member)\w*",
    r"executives?\b|vice[- ]presidents?|\bpresidents?\b|chief \w+ officers?|\bc[efo]os?\b|managing directors?",
    r"general managers?|(?:higher|upper|top) (?:levels? of )?management|director[- ]level|a director of",
    r"heads? of",
)
_TALKS = any_of(
    "meet",
    "negotiat",
    "confer",
    "discuss",
    "escalat",
    "refer",
    "resolv",
    "settle",
    "talk",
    "go(?:es)? first",
    "\\bmet\\b",
)

executive_escalation = table(
    ("senior", "executive", "president", "officer", "escalat", "director", "management", "ceo", "head of", "heads of"),
    when(
        False,
        rf"{_DISPUTE}(?=.*(?:{_SENIORS}|escalat)).*?"
        r"(?:not (?:a )?(?:pre-?)?condition|need not"
        r"|(?:not|NEITHER (?:is|shall be)) (?:obliged|required|mandatory)|optional|voluntary"
        r"|without (?:first|any prior)|whether or not|no (?:obligation|requirement)|at any time without)",
        rf"{_DISPUTE}(?!.*(?:\b(?:shall|must|will|before|until|unless|only after)\b)).*?{MAY}{gap(80)}{_SENIORS}",
    ),
    when(True, rf"{_DISPUTE}(?=.*{_SENIORS}).*?{_TALKS}"),
    unclear(
        rf"{_DISPUTE}.*?escalat",
        rf"{_SENIORS}{near(80)}(?:shall|will|must) (?:meet|negotiate|confer)\b.*(?:resol|good faith)",
    ),
    unless=(rf"indemni|harmless|executive order|{NOT}.{{0,60}}liable",),
)
