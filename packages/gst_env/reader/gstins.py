"""The GSTINs on an invoice, and whose each is."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gst_env.law.gstin import LENGTH, gstin_fault, pan_of, well_formed
from gst_env.reader.rows import AS_DIGITS, AS_LETTERS, COLUMN_GAP, Row
from gst_env.reader.vocabulary import kinds, pattern

LETTERHEAD_ROWS = 3
SECTION_WITHIN = 12  # rows under a heading such as `Bill To`
COLUMNS_WITHIN = 25  # rows under two such headings side by side

# Points for being the supplier's.
_OWN_LABEL, _SECTION, _LETTERHEAD, _FOOTER, _SIDE, _PAN, _INITIAL, _REPEAT = 8, 4, 4, 3, 1, 2, 2, -1
_SURE_MARGIN = 2

_DIGIT, _LETTER = "[0-9OlISB]", "[A-Z0158]"
_SMUDGED = re.compile(rf"(?=({_DIGIT}{{2}}{_LETTER}{{5}}{_DIGIT}{{4}}{_LETTER}[0-9A-Zl][A-Z2][0-9A-Z]))")
_AFTER_LABEL = re.compile(r"(?i:[\s:.#/|-]|uin|no\b|number)*(?P<value>[0-9]{2}[0-9A-Za-z -]{12,22})")
_MISSHAPEN = re.compile(r"[0-9]{2}[A-Z]{4}[0-9A-Z]{7,10}(?![0-9A-Za-z])")
_PAN_ALONE = re.compile(r"(?<![0-9A-Z])[A-Z]{5}[0-9]{4}[A-Z](?![0-9A-Z])")
_SIGNED = re.compile(r"\b(?:[Ff]or|FOR)[ :,]+(?:M/[Ss]\.? ?)?(?!(?i:recipient|transporter|supplier|buyer))([A-Z])")
_SIGNS = {"supplier": 1, "own": 1, "buyer": -1, "yours": -1, "consignee": -1, "salutation": -1, "stranger": -1}
_HEADINGS = ("supplier", "buyer", "consignee", "salutation")


class Parties(NamedTuple):
    supplier: str | None
    buyer: str | None
    sure: bool  # of which is which
    why_not: str  # if the supplier's is None


class _Mention(NamedTuple):
    gstin: str
    row: int
    start: int


def parties(rows: Sequence[Row], table_end: int) -> Parties:
    mentions = [_Mention(gstin, at, start) for at, row in enumerate(rows) for start, gstin in gstins_in(row)]
    points: dict[str, int] = {}
    roles: dict[str, set[str]] = defaultdict(set)
    for index, mention in enumerate(mentions):
        beside = [each for each in mentions[max(0, index - 3) : index + 4] if each.row == mention.row]
        score, role = _by_context(rows, mention, beside, table_end)
        roles[mention.gstin].add(role)
        if mention.gstin not in points:
            points[mention.gstin] = score
        else:
            points[mention.gstin] += score if abs(score) == _OWN_LABEL else _REPEAT
    if not points:
        return Parties(None, None, False, "no GSTIN is printed")
    pan = next((match[0] for row in rows if (match := _PAN_ALONE.search(row.text))), None)
    signed = {match[1] for row in rows[table_end:] for match in _SIGNED.finditer(row.text)}
    for gstin in points:
        points[gstin] += _PAN * (pan is not None and pan_of(gstin) == pan) + _INITIAL * (gstin[6] in signed)
    first, *others = sorted(points, key=lambda gstin: -points[gstin])
    margin = points[first] - points[others[0]] if others else points[first] + _SECTION - 1
    if points[first] <= -_SECTION + (not others) and not (others and margin >= _SECTION):
        return Parties(None, _buyer([first, *others], roles), False, "only the buyer's GSTIN is printed")
    if margin < 1:
        return Parties(None, None, False, f"nothing shows which of {', '.join([first, *others][:4])} is the supplier's")
    return Parties(first, _buyer(others, roles), margin >= _SURE_MARGIN, "")


def gstins_in(row: Row) -> list[tuple[int, str]]:
    """With where each starts. One that fails its check counts only if it stands alone or follows a label."""
    found = dict(_by_form(row.raw))
    for label in pattern("gstin").finditer(row.text):
        match = _AFTER_LABEL.match(row.raw, label.end())
        if match and match.start("value") not in found:
            packed = re.sub("[ -]", "", match["value"]).upper()[:LENGTH]
            if gstin_fault(packed) is None:
                found[match.start("value")] = packed
            elif misshapen := _MISSHAPEN.match(match["value"]):
                found[match.start("value")] = misshapen[0]
    return sorted(found.items())


def _by_form(raw: str) -> Iterator[tuple[int, str]]:
    for match in _SMUDGED.finditer(raw):
        text, start = match[1], match.start()
        if sum(map(str.isalpha, text[2:7])) < 3:
            continue
        stem = "".join(
            piece.translate(AS_LETTERS if letters else AS_DIGITS)
            for piece, letters in ((text[:2], False), (text[2:7], True), (text[7:11], False), (text[11], True))
        )
        as_printed = stem + text[12:]
        mended = stem + text[12].translate(AS_DIGITS) + text[13].replace("2", "Z") + text[14]
        alone = not (raw[start - 1 : start].isalnum() or raw[start + LENGTH : start + LENGTH + 1].isalnum())
        if sound := next((each for each in (as_printed, mended) if gstin_fault(each) is None), None):
            yield start, sound
        elif alone and well_formed(as_printed):
            yield start, as_printed


def _by_context(rows: Sequence[Row], mention: _Mention, beside: list[_Mention], table_end: int) -> tuple[int, str]:
    """Points for being the supplier's, and the role that the nearest label or heading gives."""
    text, order = rows[mention.row].text, beside.index(mention)
    lead = text[beside[order - 1].start + LENGTH if order else 0 : mention.start]
    label = next(iter(reversed(list(pattern("gstin").finditer(lead)))), None)
    owners = kinds("parties").finditer(lead[: label.start()] if label else lead)
    for owner in owners:
        if re.fullmatch(r"[ :.-]{0,3}", owner.string[owner.end() :]) and owner.lastgroup:
            return _OWN_LABEL * _SIGNS[owner.lastgroup], owner.lastgroup
    if mention.row >= table_end:
        return _FOOTER, "supplier"
    headed = [
        (distance, headings)
        for distance in range(min(mention.row, COLUMNS_WITHIN) + 1)
        if (headings := _headings(rows, mention.row - distance, None if distance else mention.start))
    ]
    for _, headings in headed:
        if len({_SIGNS[role] for role, _ in headings}) > 1:
            return _by_column(headings, text, label.start() + mention.start - len(lead) if label else 0, order, beside)
    if not headed:
        return (-_SIDE if _labels_since(rows, 0, mention) > 1 else _LETTERHEAD), ""
    distance, headings = headed[0]
    if any(figure.has_paise for row in rows[mention.row - distance + 1 : mention.row] for figure in row.figures):
        return _SIDE, ""  # amounts have come between
    if len(headings) == 1 and _labels_since(rows, mention.row - distance, mention) > 1:
        return -_SIGNS[headings[0][0]] * _SIDE, ""  # the heading's own number has been given already
    role = headings[min(order, len(headings) - 1)][0]
    return _SIGNS[role] * (_SECTION if distance <= SECTION_WITHIN else _SIDE), role


def _labels_since(rows: Sequence[Row], first: int, mention: _Mention) -> int:
    texts = [row.text for row in rows[max(first, mention.row - COLUMNS_WITHIN) : mention.row]]
    texts.append(rows[mention.row].text[: mention.start])
    return len(pattern("gstin").findall("\n".join(texts)))


def _headings(rows: Sequence[Row], at: int, end: int | None) -> list[tuple[str, int]]:
    """The roles that a row heads, with their columns. `M/s` heads the buyer unless it begins the supplier's name."""
    text = rows[at].text[:end]
    if re.search(r"(?i)\b(?:original|duplicate|triplicate)\b", text) and not re.search(r"(?i)\b(?:to|by)\b", text):
        return []
    headings = []
    for match in kinds("parties").finditer(text):
        if match.lastgroup == "salutation" and (
            re.search(r"(?i)(?:[:,]|\bfor|\bby)\s*$", text[: match.start()])
            or (at < LETTERHEAD_ROWS and not match.start())
        ):
            continue
        if match.lastgroup in _HEADINGS:
            headings.append((match.lastgroup, match.start()))
    if at == 0 and headings and headings[0][0] != "supplier" and len(text[: headings[0][1]].split()) > 2:
        headings.insert(0, ("supplier", 0))  # the letterhead shares its rows with the buyer
    return headings


def _by_column(
    headings: list[tuple[str, int]], text: str, start: int, order: int, beside: list[_Mention]
) -> tuple[int, str]:
    if len(beside) > 1:
        role, weight = headings[min(order, len(headings) - 1)][0], _SECTION
    elif COLUMN_GAP in text[:start]:
        role, weight = min(headings, key=lambda heading: abs(heading[1] - start))[0], _SECTION
    else:
        # With the columns run together, a row's first words may be either column's.
        role, weight = (headings[1][0], 2 * _SIDE) if text[:start].strip() else (headings[0][0], _SIDE)
    return _SIGNS[role] * weight, role


def _buyer(others: list[str], roles: dict[str, set[str]]) -> str | None:
    """The party billed, before one that only takes delivery; never a carrier, or the supplier's other office."""
    candidates = [gstin for gstin in others if roles[gstin] != {"stranger"} and roles[gstin] != {"own"}]
    return min(candidates, key=lambda gstin: (roles[gstin] == {"consignee"}, "buyer" not in roles[gstin]), default=None)
