"""Caps on liability: whose they are, and which govern."""

from collections.abc import Iterator
from typing import NamedTuple

from procurement_env.policy.terms import UNKNOWN, UNLIMITED
from procurement_env.reader.contract import Contract
from procurement_env.reader.layout import Sentence
from procurement_env.reader.parties import BOTH, BUYER, PARTY, SUPPLIER, sides, subject
from procurement_env.reader.patterns import Pattern, any_of, gap, near
from procurement_env.reader.statements import Force, Statement, governing, mention
from procurement_env.reader.topics.cap_size import Size, annual_value, size_of
from procurement_env.reader.topics.phrases import EXCEPT, NEGATION
from procurement_env.reader.topics.risk import exclusion_protects

_CEILING = Pattern(
    r"\bexceeds?\b|(?<!not )(?<!not be )\b(?:limited|capped|restricted|confined) (?:\w+ ){0,3}?(?:to|at)\b",
    r"\b(?:more|greater) than\b|in excess of",
    r"\bup to\b|\b(?:above|beyond) (?=[A-Z]{3}=|\d|the|an amount)|\bstops at|\bceiling of|\bcap of",
    r"subject to (?:a|the) (?:\w+ )?(?:cap|limit|ceiling)",
)
_MAXIMUM = Pattern(rf"\b(?:maximum|most|cap|ceiling|limit)\b{near(200)}(?:\bis\b|shall be|will be|:|\|)")
_LIABILITY = Pattern(
    r"\bliab(?:le|ility|ilities)\b|\brecover|responsible for (?:damages|losses)|\bdamages\b|\bowe more"
)
_OWNER = Pattern(
    rf"(?P<a>{PARTY})(?:'s?| s)?,? (?:and its \w+'? |but not \w+'s, )?(?:[a-z,-]+ ){{0,6}}?(?:liabilit|exposure)",
    rf"(?:liability (?:\w+ ){{0,2}}?of|that of|payable by) (?P<b>{PARTY})",
    rf"(?:recover\w*|claims?) {near(60)}(?:from|against) (?P<c>{PARTY}|OTHER)",
    r"(?P<stranger>\b[a-z]{2,20}'s) (?:[a-z,-]+ ){0,4}?liabilit",
)
_NEXT_OWNER = Pattern(
    r"(?:;|,? (?:and|but|while|whereas|nor))(?: \(\w\))? (?=no (?:limit|cap)|in no event|"
    rf"(?:the (?:\w+ ){{0,3}}?liability of |that of |those payable by |the most that ){PARTY}"
    rf"|{PARTY}(?:'s| shall| will| is| may| has))"
)
_ONE_SIDE_ONLY = Pattern(r"(?:but|though) not [^,]{0,30}?(?:SUPPLIER|BUYER)|(?:SUPPLIER|BUYER) (?:alone|only)\b")
_NO_CEILING = Pattern(
    r"liability[^.;]{0,120}?\b(?:is|be|remains?) (?:unlimited|uncapped|not (?:limited|capped|subject to))",
    r"unlimited liability",
    r"liability[^.;]{0,80}?not be (?:limited|capped)|NEITHER's [^.;]{0,80}is (?:capped|limited)(?! (?:to|at))",
    r"nothing[^.;]{0,60}?(?:limits?|caps?)[^.;]{0,40}liability|no (?:\w+ )?(?:cap|limit|ceiling)\b(?! on the number)",
    r"without (?:any )?(?:\w+ )?(?:limit|cap)\b|no such (?:protection|limit|cap)",
)
_NAMED_CLAIMS = any_of(
    "death|personal injury|bodily|fraud|gross|wil+ful|confiden|indemn|data\\b|security|privacy|infring|intellectual",
    "by law|lawfully|cannot be|property|enhanced|increased|special cap|super",
    "recall|service credit|to pay|payment obligation",
)
_SPECIAL = Pattern(_NAMED_CLAIMS)
_EXCEPTIONS = Pattern(
    rf"\b(?:{EXCEPT}|subject to (?=section|clause|article|the foregoing)|provided|whether"
    rf"|including)\b{gap(500)}(?:, (?=the (?:\w+ ){{0,3}}liability|in no|under no"
    rf"|{PARTY}(?:'s (?:\w+,? ){{0,4}}liability| shall| will))|$)",
    r"\([^()]{4,300}\)",
)
_NO_CAP_HERE = Pattern(
    r"\binsurance\b(?<!and insurance).{0,200}(?:maintain|occurrence|claim)",
    r"(?:maintain|carry|hold|keep).{0,200}\b(?:insurance|cover)|liquidated",
    r"limited liability (?:company|partnership)|\bcredits\b.{0,60}(?:exceed|capped|limited)",
)
_SPEAKS_OF_A_CAP = Pattern(r"liability cap|(?:total|aggregate|maximum|cumulative|entire) liability|cap on liability")


class Cap(NamedTuple):
    size: Size
    statement: Statement
    figure: Sentence  # where the size is given: the same sentence, or a definition


_NO_CAP = Size(UNLIMITED, UNLIMITED, "none")


def cap_multiple(contract: Contract) -> Iterator[Statement]:
    caps, doubts = contract.once(_caps)
    yield from doubts
    for size, statement, figure in caps[SUPPLIER]:
        annual = contract.once(annual_value) if isinstance(size.stated, tuple) and size.stated[0] else None
        support = (annual[2], *statement.support) if annual else statement.support
        bounds = (UNKNOWN,) if (size.least, size.most) == (0, UNLIMITED) else dict.fromkeys((size.least, size.most))
        yield from (statement._replace(value=bound, sentence=figure, support=support) for bound in bounds)
    if caps[BUYER] and not caps[SUPPLIER] and not doubts:
        yield caps[BUYER][0].statement._replace(value=UNLIMITED, leans_on_silence=True)


def liability_limited(contract: Contract) -> Iterator[Statement]:
    caps, doubts = contract.once(_caps)
    found = [*caps[SUPPLIER], *caps[BUYER]]
    yield from doubts
    if not found:
        # Lawyers differ on whether a waiver of indirect loss, with no cap, is a limitation of liability.
        yield from (mention(each.sentence) for each in exclusion_protects(contract))
    yield from [each.statement._replace(value=True) for each in found if each.size != _NO_CAP][:1] or [
        each.statement._replace(value=False, leans_on_silence=not all(caps.values())) for each in found
    ]


def cap_protects(contract: Contract) -> Iterator[Statement]:
    caps, doubts = contract.once(_caps)
    capped = {side: found[0] for side, found in caps.items() if found and found[0].size != _NO_CAP}
    if len(capped) == 2:
        ours, theirs = capped[BUYER], capped[SUPPLIER]
        statement = theirs.statement._replace(support=(*theirs.statement.support, ours.statement.sentence))
        if _is_defined_for_each_party(contract, statement.sentence):
            yield statement._replace(value=UNKNOWN)
        elif ours.size.stated == theirs.size.stated or (
            ours.size[:2] == theirs.size[:2] and ours.size.least == ours.size.most
        ):
            yield statement._replace(value="both")
        else:
            apart = ours.size.most < theirs.size.least or theirs.size.most < ours.size.least
            alike = type(ours.size.stated) is type(theirs.size.stated) is tuple
            yield statement._replace(value="unequal" if apart or alike else UNKNOWN)
    elif capped and not doubts:
        ((side, cap),) = capped.items()
        yield cap.statement._replace(value=side.lower(), leans_on_silence=not all(caps.values()))
    else:
        yield from doubts


_FOR_ONE_PARTY = Pattern(r"(?:respect to|case of|for) (SUPPLIER|BUYER),")


def _is_defined_for_each_party(contract: Contract, cap: Sentence) -> bool:
    """`the Cap` looks mutual, but its definition may give each party a figure of its own."""
    return any(len(set(_FOR_ONE_PARTY.compiled.findall(meaning))) == 2 for *_, meaning in contract.definitions_in(cap))


def _caps(contract: Contract) -> tuple[dict[str, list[Cap]], list[Statement]]:
    """Each side's governing caps, and the sentences that may be caps but cannot be made out."""
    found: dict[str, dict[Sentence, Cap]] = {SUPPLIER: {}, BUYER: {}}
    doubts = []
    for sentence in contract.having("liab", "recover", "damages", "owe more"):
        plain = sentence.plain
        if _NO_CAP_HERE(plain) or sentence.defines:
            continue
        read = list(_read_caps(contract, sentence))
        for owners, cap in read:
            for side in owners:
                found[side].setdefault(sentence, cap)
        if any(not owners for owners, _ in read) or (not read and _SPEAKS_OF_A_CAP(plain) and not _SPECIAL(plain)):
            doubts.append(mention(sentence))
    in_force = {side: governing(contract, (cap.statement for cap in caps.values())) for side, caps in found.items()}
    return {
        side: [found[side][each.sentence]._replace(statement=each) for each in in_force[side]] for side in found
    }, doubts


def _read_caps(contract: Contract, sentence: Sentence) -> Iterator[tuple[frozenset[str], Cap]]:
    """A sentence may cap one party and go on, in shorter words, to the other."""
    has_cap, unlimited = False, Cap(_NO_CAP, Statement(True, sentence), sentence)
    for index, limb in enumerate(_NEXT_OWNER.compiled.split(sentence.plain)):
        if not (has_cap or _LIABILITY(limb)):
            continue
        if _NO_CEILING(_EXCEPTIONS.compiled.sub(" ", limb)) or (has_cap and "unlimited" in limb):
            if not _SPECIAL(limb) and not _FOR_SOME_CLAIMS(limb):
                yield _owners(limb, len(limb)), unlimited
            continue
        ceiling = _CEILING(limb) or _MAXIMUM(limb)
        lead = limb[: ceiling.end()] if ceiling else ""
        if not (ceiling or has_cap) or _SPECIAL(_EXCEPTIONS.compiled.sub(" ", lead)):
            continue
        if ceiling and _COMPARING(ceiling[0]) and not (has_cap or NEGATION(lead)):
            continue
        size, origin = _stated_size(contract, sentence, index, len(lead))
        if size or _SPEAKS_OF_A_CAP(limb) or "cap" in limb[len(lead) :]:
            has_cap, owners = True, _owners(limb, len(lead) or len(limb))
            statement = Statement(True, sentence, Force.STATED if size or _SPEAKS_OF_A_CAP(limb) else Force.IMPLIED)
            yield owners, Cap(size or Size(0, UNLIMITED, limb[len(lead) :]), statement, origin)
            if owners and _ONE_SIDE_ONLY(lead):
                yield BOTH - owners or BOTH, unlimited


def _stated_size(contract: Contract, sentence: Sentence, limb: int, start: int) -> tuple[Size | None, Sentence]:
    """The size in one limb of a sentence or, failing a figure there, in the definition of a term that it uses."""
    vague = None
    for plain, origin in contract.wordings(sentence):
        limbs = _NEXT_OWNER.compiled.split(plain)
        size = size_of(contract, limbs[min(limb, len(limbs) - 1)][start:])
        if size and size.stated != "fees":
            return size, origin
        vague = vague or size
    return vague, sentence


_COMPARING = Pattern(r"^(?:exceed|more|greater|in excess)")
_FOR_SOME_CLAIMS = Pattern(r"\b(?:for|in respect of|arising from) (?!(?:direct|all) )")


def _owners(limb: str, end: int) -> frozenset[str]:
    """Whose liability it is. A cap that names nobody is everybody's."""
    general = _EXCEPTIONS.compiled.sub(" ", limb[:end]) if ", " in limb[:end] else limb[:end]
    if match := _OWNER(general):
        return frozenset() if match["stranger"] else sides(match[str(match.lastgroup)])
    if who := subject(limb, end):
        return BOTH - who or BOTH if "recover" in general and "liab" not in general else who
    if lone := _LEADING_PARTY(limb):
        return sides(lone[1])
    return frozenset() if "liable" in general or "liability of" in general else BOTH


_LEADING_PARTY = Pattern(rf"^(?:that of )?({PARTY})")
