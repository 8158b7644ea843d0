"""Relief for events beyond a party's control, under whatever heading."""

from procurement_env.reader.patterns import any_of, gap, near
from procurement_env.reader.statements import Force
from procurement_env.reader.topics.phrases import NOT, table, unclear, when

_BEYOND_CONTROL = any_of(
    "force ?majeure",
    r"acts? of god",
    r"(?:beyond|outside|out of)(?: of)? (?:\S+ ){0,5}?control",
    r"(?:could|can) ?not (?:reasonably )?(?:have )?(?:control|foresee|prevent)",
    r"(?:flood|earthquake|natural disaster|epidemic|pandemic|\bwar\b|riot)",
)
_EXCUSED = any_of(
    rf"{NOT}{gap(120)}(?:liab|responsib|breach|default|answer|at fault)",
    "excus",
    "reliev",
    "relief",
    "suspended",
    "extended",
    "released",
    "free (?:of|from) (?:responsib|liab)",
    "abeyance",
    "postponed",
)

force_majeure = table(
    ("majeure", " god", " control", "flood", "earthquake", "disaster", "foresee"),
    when(
        False,
        r"(?:not (?:be )?(?:excused|relieved)|remains? (?:fully )?liable"
        rf"|(?:no|nothing)\b[^.;]{{0,80}}(?:excuses?|relieves?))(?={gap(160)}{_BEYOND_CONTROL})",
        rf"{_BEYOND_CONTROL}{near(160)}(?:not (?:be )?(?:excuse|relieve|extended|held in abeyance)"
        rf"|(?:nonetheless|still) a breach)(?!{gap(60)}\b(?:pay|unless))",
        rf"^no (?:\w+ ){{0,3}}?{_BEYOND_CONTROL}{near(60)}(?:excuse|relieve)(?!{gap(90)}\b(?:pay|unless))",
        force=Force.IMPLIED,
    ),
    when(True, rf"{_EXCUSED}{gap(420)}{_BEYOND_CONTROL}", rf"{_BEYOND_CONTROL}{gap(420)}{_EXCUSED}"),
    unclear("force ?majeure"),
    unless=(r"^(?!.*(?:NEITHER|EITHER)).*\b(?:uptime|downtime|availability|disaster recovery)",),
)
