"""Who the parties are, and who is the subject of a verb.

`Parties.marked` lower-cases a sentence and writes each party as `SUPPLIER`, `BUYER`, `EITHER`, `NEITHER` or `OTHER`,
so the topic readers never meet a name.
"""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import chain, takewhile
from unicodedata import normalize

from auditgym.errors import InputError, brief
from auditgym.values import code
from procurement_env.reader.patterns import Pattern, any_of

SUPPLIER, BUYER = "SUPPLIER", "BUYER"
BOTH = frozenset((SUPPLIER, BUYER))
NOBODY: frozenset[str] = frozenset()
PARTY = "(?:SUPPLIER|BUYER|N?EITHER)"
NOT_AN_OBJECT = "(?<! to )(?<! by )(?<!from )(?<!with )(?<!against )"
PREAMBLE = 6_000  # characters in which the parties are introduced
SAMPLE = 100_000  # characters enough to tell who supplies and who pays
CLEAR_LEAD = 2
RECITALS = 1_200  # characters within which a statement of who supplies is the deal itself
RECITAL_WEIGHT = 5
OFTEN = 3
MOST_NAMES = 20

_ROLES = {
    **dict.fromkeys(("Service Provider", "Supplier", "Vendor", "Provider", "Contractor", "Consultant"), SUPPLIER),
    **dict.fromkeys(("Seller", "Sellers", "Manufacturer", "Licensor", "Developer", "Operator", "Processor"), SUPPLIER),
    **dict.fromkeys(
        ("Customer", "Client", "Buyer", "Buyers", "Purchaser", "Licensee", "Subscriber", "Controller"), BUYER
    ),
}
_PLAINEST_ROLES = ("Supplier", "Vendor", "Buyer", "Customer", "Client")
_OPPOSITE = {SUPPLIER: BUYER, BUYER: SUPPLIER}

_NAME = r"[A-Z][\w&.'-]{0,30}(?: (?:of |& )?[A-Z][\w&.'-]{0,30}){0,5}"
_COMPANY_FORM = any_of(
    r"Inc|Incorporated|Corp|Corporation|Company|Co|LLC|L\.L\.C|LLP|L\.?P|Ltd|Limited|PLC|Pte|Pty|Pvt|GmbH|AG|AB|Oy",
    r"S\.?A\.?S?|B\.?V|N\.?V|A/S|S\.p\.A|K\.K",
)
_COMPANY = Pattern(rf"\b(?P<name>{_NAME}),? (?i:{_COMPANY_FORM})(?!\w)")
_BETWEEN = Pattern(r"\b(?i:between)\b")
_DESCRIBED = Pattern(r"\ban? (?:[a-z]+ )?$")
_ALIAS = Pattern(
    r'[("][^()"]{0,50}?(?:"|(?<="))(?:[Tt]he )? ?(?P<alias>[A-Z][\w&.\' -]{1,34}?)[,.]?"'
    r'(?: or (?:the )?"(?P<second>[A-Z][\w -]{1,30})")?'
)
_LABELLED = Pattern(rf"(?m)^[ |]{{0,8}}(?P<alias>(?i:{'|'.join(_ROLES)})) {{0,3}}[:|] {{1,20}}(?P<name>{_NAME})")
_NOT_A_PARTY = Pattern(
    r"(?i)\b(?:agreement|contract|date|part(?:y|ies)$|term|services?$|products?$|order|sow|msa|dpa|nda|sla|addendum)\b",
    r"\b(?:amendment|information|purpose|software|goods|fees?|section|exhibit|schedule|notice|period|law|data$)\b",
    r"^(?:this|it|each|either|neither|any|all|no|such|if|in|an?|there|they|we|you|nothing|which|that|and|or|but|be)\b",
    r"\b(?:payments?|invoices?|interest|liability|damages|termination|disputes?|amounts?|title|work|event|costs?)$",
    r"\b(?:deliverables?|arbitrators?|arbitration|courts?|credits?|materials|obligations|charges|platform"
    r"|recipient|discloser|affiliates?|notes|statement|mnda)$",
)
_UNDERTAKING = Pattern(r" (?:shall|will|may|agrees|hereby)\b")
_SUPPLIES = any_of(
    r"(?:provide|perform|supply|deliver|manufacture|sell|develop|host) (?:\S+ ){0,7}?"
    r"(?i:services|products?|goods|deliverables|software)",
    "invoice",
    "supply",
)
_PAYS = (
    r"(?:pay(?! its)|purchase|reimburse|engage|retain(?! (?:all|its|title))|buy|obtain (?:\S+ ){0,4}?(?i:services))\b"
)
_INTENDS = "(?:wishes to|desires to|has agreed to)"

_PERSON = r"(?:of the )?part(?:y|ies)(?: hereto| to this agreement)?\b"
_COLLECTIVES = Pattern(
    rf"\b(?:(?P<OTHER>(?:the|each|any) other {_PERSON}|each other\b|one another"
    r"|the other(?='s| against| from| for| any| in| has| to|[,.;]))"
    rf"|(?P<NEITHER>(?:neither|no) {_PERSON}|neither (?:SUPPLIER|BUYER) nor (?:SUPPLIER|BUYER))"
    rf"|(?P<EITHER>(?:each|either|any|both|a|one|the(?= parties)) {_PERSON}"
    r"|the (?:receiving|indemnifying|affected) party"
    r"|(?:(?:each of|either|both) )?(?:SUPPLIER (?:and|or) BUYER|BUYER (?:and|or) SUPPLIER)))"
)
_COLLECTIVE_CLUES = (
    " party",
    " parties",
    " other",
    "another",
    *(f"ER {link} {side}" for link in ("and", "or", "nor") for side in sorted(BOTH)),
)
_AUXILIARY = any_of(
    "shall|will|may|must|can|cannot|agrees?|hereby|undertakes?|is|are|has|have|does|reserves|retains|remains|stays|waives|acknowledges|commits|makes|needs?|each|also|further",
    "irrevocably|warrants|represents|grants|assigns|indemnifies|owns|bears|carries|maintains|keeps|gives|accepts",
)
_ASIDE = r"(?:,? (?:and|or|nor) (?:any of )?its [\w ,]{1,60}?| \([^()]{1,120}\)|, [^,;]{1,100},| alone)?"
_SUBJECT = Pattern(
    rf"{NOT_AN_OBJECT}(?P<before>{PARTY}){_ASIDE} {_AUXILIARY}\b", rf"\b(?:shall|will|may) (?P<after>{PARTY})"
)


class Parties:
    def __init__(self, roles: Mapping[str, str]) -> None:
        """`roles` gives the side of each name that the text calls a party by."""
        self._roles = {name.lower(): role for name, role in roles.items()}
        spellings = {form for name in roles for form in (name, name.upper(), name.title() if name.isupper() else name)}
        names = "|".join(map(re.escape, sorted(spellings, key=lambda name: (-len(name), name)))) or "(?!)"
        self._names = re.compile(rf"\b(?:(?:[Tt]he|THE) )?({names})(?!\w)( (?=[A-Z][a-z]|IP\b))?")

    def marked(self, text: str) -> str:
        pieces = self._names.split(text)
        for index in range(1, len(pieces), 3):
            role = self._roles[pieces[index].lower()]
            # In `Customer Data` the name is part of another term, and nobody is acting.
            pieces[index : index + 2] = (role.lower(), " ") if pieces[index + 1] else (role, "")
        pieces[::3] = map(str.lower, pieces[::3])
        text = "".join(pieces)
        if any(map(text.__contains__, _COLLECTIVE_CLUES)):
            return _COLLECTIVES.compiled.sub(lambda match: match.lastgroup or "", text)
        return text


def sides(mark: str | None) -> frozenset[str]:
    """The sides that a party's mark stands for."""
    return NOBODY if mark is None else frozenset((mark,)) if mark in BOTH else BOTH


def subject(marked: str, position: int) -> frozenset[str]:
    """Who does the verb at `position`: the last party before it that is followed by a verb."""
    marks = [match for match in _SUBJECT.compiled.finditer(marked, 0, position + 12) if match.start() < position]
    return sides(marks[-1]["before"] or marks[-1]["after"]) if marks else NOBODY


def castings(text: str, buyer: str | None) -> list[Parties]:
    """One way of giving the names their sides or, where the text leaves open who buys, both ways."""
    sample = normalize("NFC", " ".join(text[:SAMPLE].split()))
    acting = _acting(sample)
    groups = _introduced(sample[:PREAMBLE], acting) or _labelled(text[:PREAMBLE])
    usual = _role_words(sample, acting, introduced=len(groups) == 2)
    known = {name.lower() for name in (*usual, *chain(*groups))}
    strangers = [name for name, _ in acting.most_common(MOST_NAMES) if name not in known and not _NOT_A_PARTY(name)]
    if len(groups) < 2 and len(set(usual.values())) == 2:
        groups = [group for group in groups if _by_name([group])]
    elif len(groups) < 2:
        groups += [[_as_written(name, sample)] for name in strangers[: 2 - len(groups) - bool(usual and not groups)]]
    else:
        # A party may be introduced by one name and then go by another, such as `the Publishers`.
        idle = [group for group in groups if not any(acting[name.lower()] for name in group)]
        if len(idle) == 1 and strangers and acting[strangers[0]] >= OFTEN:
            idle[0].append(_as_written(strangers[0], sample))
    roles = _as_told(groups, usual, buyer, sample) if buyer else _by_name(groups) or _by_conduct(groups, sample)
    if roles is None and len(groups) == 1 and len(set(usual.values())) == 1:
        roles = [_OPPOSITE[next(iter(usual.values()))]]
    options = [roles] if roles else [[SUPPLIER, BUYER], [BUYER, SUPPLIER]] if groups else [[]]
    casts = [{name: role for group, role in zip(groups, option, strict=False) for name in group} for option in options]
    if buyer and not any(_calls(buyer, name) for name in chain(*groups)):
        casts[0][_as_written(buyer, sample)] = BUYER
    return [Parties(_with_usual(cast, usual)) for cast in casts]


def _acting(sample: str) -> Counter[str]:
    """How often each name undertakes something."""
    counts: Counter[str] = Counter()
    for before in _UNDERTAKING.compiled.split(sample)[:-1]:
        words = takewhile(lambda word: word[0].isupper() and word[-1].isalnum(), reversed(before[-60:].split()[-2:]))
        if name := " ".join(reversed(list(words))).lower().removeprefix("the "):
            counts[name] += 1
    return counts


def _role_words(sample: str, acting: Counter[str], *, introduced: bool) -> dict[str, str]:
    """Where the parties have other names, a `Customer` who undertakes nothing is somebody else's customer."""
    if introduced:
        return {name: role for name, role in _ROLES.items() if acting[name.lower()] >= OFTEN}
    used = {name: role for name, role in _ROLES.items() if name in sample or name.upper() in sample}
    return used or {name.lower(): _ROLES[name] for name in _PLAINEST_ROLES if f"he {name.lower()}" in sample}


def _with_usual(cast: dict[str, str], usual: dict[str, str]) -> dict[str, str]:
    """Role words keep their usual sense, unless the parties' own names turn that sense round."""
    turned = any(_ROLES.get(name.title(), role) != role for name, role in cast.items())
    taken = {name.lower() for name in cast}
    return cast if turned else {name: role for name, role in usual.items() if name.lower() not in taken} | cast


def _introduced(opening: str, acting: Counter[str]) -> list[list[str]]:
    """The first two parties of a preamble such as `Acme Ltd, of Pune ("Supplier")`, each with all its names."""
    groups: list[list[str]] = []
    end, just_named = 0, False
    for match in _ALIAS.compiled.finditer(opening):
        before, end = opening[max(end, match.start() - 400) : match.start()], match.end()
        names = [name.strip() for name in match.group("alias", "second") if name and not _NOT_A_PARTY(name)]
        names = [name for name in names if name.lower() not in map(str.lower, chain(*groups))]
        company = _company(before)
        if just_named and not company and len(before) < 60 and " and " not in before.lower():
            groups[-1] += names
        elif len(groups) == 2:
            break
        else:
            just_named = bool(
                company or any(name.title() in (*_ROLES, "Company") or acting[name.lower()] >= OFTEN for name in names)
            )
            just_named = (
                just_named
                and not (_NOT_A_PARTY(match["alias"]) and not company)
                and bool(names or match["alias"].isupper())
            )
            groups += [[*names, *filter(None, [company])]] if just_named else []
    return [group for group in groups if group]


def _company(text: str) -> str | None:
    """The name in `Acme Ltd, a Delaware corporation`."""
    text = _BETWEEN.compiled.split(text)[-1]
    matches = (match for match in _COMPANY.compiled.finditer(text) if not _DESCRIBED(text[: match.start()][-30:]))
    return next((match["name"].removeprefix("AND ") for match in matches), None)


def _labelled(opening: str) -> list[list[str]]:
    """A cover page's `Supplier: Acme Ltd`."""
    groups = {
        _ROLES[match["alias"].title()]: [match["alias"], match["name"]]
        for match in _LABELLED.compiled.finditer(opening)
    }
    return list(groups.values())


def _by_name(groups: list[list[str]]) -> list[str] | None:
    roles = [next((_ROLES[name.title()] for name in group if name.title() in _ROLES), None) for group in groups]
    known = [(index, role) for index, role in enumerate(roles) if role]
    if not known or (len(known) == 2 and roles[0] == roles[1]):
        return None
    index, role = known[0]
    return [role, _OPPOSITE[role]] if index == 0 else [_OPPOSITE[role], role]


def _by_conduct(groups: list[list[str]], sample: str) -> list[str] | None:
    """The supplier is the one who supplies and the buyer the one who pays, if the text is clear on it."""
    votes = [0, 0]
    for index, group in enumerate(groups):
        spellings = dict.fromkeys(form for name in group for form in (name, name.upper(), name.title()))
        verb = rf"(?:(?:shall|will|must|agrees to|{_INTENDS}) (?:({_SUPPLIES})|{_PAYS})|(supplies|provides) )"
        for match in re.finditer(rf"(?:{'|'.join(map(re.escape, spellings))}) {verb}", sample):
            votes[index if match.lastindex else 1 - index] += RECITAL_WEIGHT if match.start() < RECITALS else 1
    if max(votes) < max(CLEAR_LEAD, CLEAR_LEAD * min(votes) + 1):
        return None
    return [SUPPLIER, BUYER] if votes[0] > votes[1] else [BUYER, SUPPLIER]


def _as_told(groups: list[list[str]], usual: dict[str, str], buyer: str, sample: str) -> list[str]:
    exact = [any(code(buyer) == code(name) for name in group) for group in groups]
    ours = exact if any(exact) else [any(_calls(buyer, name) for name in group) for group in groups]
    if ours.count(True) == 1:
        return [BUYER if mine else SUPPLIER for mine in ours]
    if any(ours) or buyer.lower() not in sample.lower():
        names = ", ".join(dict.fromkeys([*(group[0] for group in groups), *usual])) or "none"
        raise InputError(f"the buyer {brief(buyer)} is not one party of this text; the parties found are: {names}")
    return _by_name(groups) or _by_conduct(groups, sample) or [SUPPLIER] * len(groups)


def _calls(given: str, name: str) -> bool:
    """`Acme`, `ACME Corp.` and `the Acme Corporation` are one party."""
    ours, theirs = ([code(word) for word in text.split() if word.lower() != "the"] for text in (given, name))
    return bool(ours and theirs) and all(a == b for a, b in zip(ours, theirs, strict=False))


def _as_written(name: str, sample: str) -> str:
    spellings = re.findall(re.escape(name), sample, re.IGNORECASE)
    return next((each for each in spellings if not each.islower()), name)
