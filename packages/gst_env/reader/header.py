"""What kind of document this is, and its number and date. A value may stand beside its label or under it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from auditgym.values import day
from gst_env.law.gstin import well_formed
from gst_env.reader.rows import COLUMN_GAP, DATE, Row
from gst_env.reader.vocabulary import kinds, pattern, ranks

TITLE_WITHIN = 12  # rows
BELOW_WITHIN = 3
LONGEST_NUMBER = 32

_CODE = r"[A-Za-z0-9](?:[A-Za-z0-9_]|[-/\\.](?=[A-Za-z0-9])|(?: [-/] ?|[-/] )(?=[A-Z]*[0-9]|[A-Z]+ ?[-/]))*"
_BESIDE = re.compile(
    rf"(?i:\W{{0,3}}(?:&|and|/) ?(?:date|dt)\b)?[\s:.#|=-]*(?P<code>(?:[A-Z]{{1,4}} (?=[0-9]))?{_CODE})"
)
_TOKEN = re.compile(_CODE)
_NEXT_LABEL = re.compile(r"(?<=[0-9])(?:Invoice|Dated?|Order|Bill)\w*$")
_UNNAMED_LABEL = re.compile(
    r"(?:^|\s{2})\s*(?:#|(?:no\b\.?|number)(?=\s*:)|no\.(?=\s*\S+(?:$|\s{2}|\s+dat)))", re.IGNORECASE
)
_AMOUNT = re.compile(r"[0-9,]+\.[0-9]{2}")
_EWAY_NUMBER = re.compile(r"[0-9]{12}")
_DOOR, _PIN, _STATE, _ITEM = (
    r"[\w/-]*[0-9],",
    r"[-,] ?[0-9]{6}\b",
    r"[(\[][0-9]{2}[)\]]|\b[0-9]{2}-(?=[A-Z][a-z])",
    r"^[0-9]\. ",
)
_NOT_A_NUMBER = re.compile(f"{_DOOR}|{_PIN}|{_STATE}|{_ITEM}")
_IS_LABEL = re.compile(r"\s*(?:no\b|number|#|date|:|ref)", re.IGNORECASE)


class Number(NamedTuple):
    text: str
    rank: int  # of its label; the lower, the surer
    row: int


def title(rows: Sequence[Row]) -> str | None:
    """The kind of document that a heading names. `Tax Invoice/Bill of Supply` is the first of the two."""
    for at, row in enumerate(rows):
        for match in kinds("titles").finditer(row.text):
            before, after = row.text[: match.start()], row.text[match.end() :]
            if "not a" in before.lower() or (match.lastgroup != "tax_invoice" and at > 2 and _IS_LABEL.match(after)):
                continue
            alone = len((before + after).split()) <= 3
            if match.lastgroup == "not_an_invoice":
                if alone and at < TITLE_WITHIN and not _names_tax_invoice(rows) and not _is_field(match[0], rows):
                    return match.lastgroup
            elif alone or at < TITLE_WITHIN:
                return match.lastgroup
    return None


def _names_tax_invoice(rows: Sequence[Row]) -> bool:
    return any(pattern("titles", "tax_invoice").match(row.text.strip()) for row in rows)


def _is_field(name: str, rows: Sequence[Row]) -> bool:
    """An invoice's form has boxes headed `Delivery Note` and `Purchase Order`."""
    numbered = any(pattern("numbers", 0).search(row.text) for row in rows)
    return numbered and name.lower().startswith(("delivery", "purchase", "sales"))


def numbers(rows: Sequence[Row]) -> Iterator[Number]:
    """Every labelled invoice number, the surest labels first."""
    labels = [*ranks("numbers"), _UNNAMED_LABEL]
    for rank, label in enumerate(labels):
        for at, match in _number_labels(rows, label):
            found = _beside(rows[at].raw, match.end())
            if found is None and rank < len(labels) - 2:
                found = _below(rows[at], match, rows[at + 1 : at + 1 + BELOW_WITHIN])
            if found:
                yield Number(found, rank, at)
    # Under a heading such as `Invoice Details`, a bare `No:` is the invoice's, whatever column runs into it.
    for at, (heading, row) in enumerate(pairwise(rows), 1):
        bare = pattern("details").search(heading.text) and re.search(r"\b(?:No\.?|Number) *:", row.text, re.I)
        if (
            bare
            and not pattern("other_codes").search(row.text[: bare.start()][-12:])
            and (found := _beside(row.raw, bare.end()))
        ):
            yield Number(found, len(labels), at)
        elif at < TITLE_WITHIN and pattern("numbers", -1).search(heading.text) and len(heading.text.split()) <= 3:
            if _TOKEN.fullmatch(row.raw.strip()) and (found := _as_number(row.raw.strip())):
                yield Number(found, len(labels), at)  # alone under the title


def lacks_number(header: Sequence[Row]) -> bool:
    """True only if there is no label for one, and whatever else could be one is named as something else."""
    if any(next(_number_labels(header, label), None) for label in ranks("numbers")[:-1]):
        return False
    for above, row in zip([None, *header], header, strict=False):
        text = _NOT_A_NUMBER.sub(" ", DATE.sub(" ", row.text))
        for code in re.finditer(r"[\w/-]*[0-9][\w/-]*", text):
            lead = re.split("[0-9]", text[: code.start()])[-1]
            label = lead if ":" in lead or above is None else f"{above.text} {lead}"
            if not pattern("other_codes").search(label):
                return False
    return True


def _number_labels(rows: Sequence[Row], label: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
    for at, row in enumerate(rows):
        for match in label.finditer(row.text):
            before = row.text[max(0, match.start() - 16) : match.start()]
            others = pattern("other_numbers", "invoice" if "inv" in match[0].lower() else "any").finditer(before)
            if not any(before[other.end() :] in ("", " ", "-", ". ") for other in others):
                yield at, match


def _beside(raw: str, start: int) -> str | None:
    match = _BESIDE.match(raw, start)
    if match is None or DATE.match(raw, match.start("code")):
        return None
    dated = DATE.search(raw, match.start("code"))
    end = min(match.end(), dated.start()) if dated and raw[dated.start() - 1] == " " else match.end()
    return _as_number(raw[match.start("code") : end].rstrip(" /-"), raw[end : end + 1])


def _as_number(token: str, following: str = "") -> str | None:
    token = _NEXT_LABEL.sub("", token)
    plausible = any(map(str.isdigit, token)) and len(token) <= LONGEST_NUMBER and not _AMOUNT.fullmatch(token)
    if not plausible or DATE.fullmatch(token) or well_formed(token) or (following == "," and len(token) < 4):
        return None
    return re.sub(r" ?([-/]) ?", r"\1", token)


def _below(labels: Row, label: re.Match[str], rows: Sequence[Row]) -> str | None:
    before, after = labels.text[: label.start()], labels.text[label.end() :]
    for depth, row in enumerate(rows):
        undated = list(row.raw)
        dates = list(DATE.finditer(row.text))
        for each in dates:
            undated[each.start() : each.end()] = " " * len(each[0])
        tokens = list(_TOKEN.finditer("".join(undated)))
        if COLUMN_GAP in labels.text and COLUMN_GAP in row.text:
            chosen = [each for each in tokens if each.start() < label.end() and each.end() > label.start()]
        elif dates and pattern("dates", "any").search(after):
            own_date = dates[min(len(_date_labels(before)), len(dates) - 1)]
            chosen = [each for each in tokens if each.end() <= own_date.start()]
            between = re.split(pattern("dates", "any"), after)[0]
            others = len(re.findall(r"\b(?:no|number|id)\b", between, re.IGNORECASE))
            if "way" in between.lower() and not (chosen and _EWAY_NUMBER.fullmatch(chosen[-1][0])):
                others -= 1
            chosen = chosen[: len(chosen) - others][-1:]
        elif depth:
            continue
        elif not before.strip():
            chosen = tokens[:1]
        elif not after.strip(" .:#"):
            chosen = tokens[-1:]
        else:
            chosen = [each for each in tokens if dates and each.start() >= dates[-1].end()][:1]
        if chosen and (number := _as_number(chosen[0][0], row.raw[chosen[0].end() :][:1])):
            return number
    return None


class Dated(NamedTuple):
    day: date | None
    absent: bool  # every date on the page is labelled as some other date


_SURE, _LIKELY, _UNLABELLED, _UNKNOWN, _OTHER = range(5)


def invoice_date(rows: Sequence[Row], header_rows: int) -> Dated:
    found = []
    for at, row in enumerate(rows):
        dates = list(DATE.finditer(row.text))
        for order, match in enumerate(dates):
            before = row.text[dates[order - 1].end() if order else 0 : match.start()]
            rank = _rank_beside(before)
            if rank in (_UNLABELLED, _UNKNOWN):
                under = _rank_under(rows[max(0, at - BELOW_WITHIN) : at], match, order, len(dates))
                rank = rank if under is None else under
            if rank == _UNLABELLED and at >= header_rows:
                rank = _UNKNOWN
            if reading := day(re.sub(r" ?([-/.]) ?", r"\1", match[0]).replace("'", " ")):
                found.append((rank, at, reading))
    best = min(found, default=(_OTHER, 0, None))
    if best[0] < _UNLABELLED or (best[0] == _UNLABELLED and len({e[2] for e in found if e[0] == _UNLABELLED}) == 1):
        return Dated(best[2], False)
    labelled = any(rank <= _LIKELY for row in rows[:header_rows] for rank, _ in _date_labels(row.text))
    return Dated(None, best[0] == _OTHER and not labelled)


def _date_labels(text: str) -> list[tuple[int, re.Match[str]]]:
    """Each date label on a row, ranked by the words around it."""
    labels, done = [], 0
    for match in kinds("dates").finditer(text):
        if match.lastgroup == "other":
            continue
        lead = text[done : match.start()].rstrip().split(COLUMN_GAP)[-1] if match.start() else ""
        qualifiers = list(pattern("dates", "other").finditer(lead))
        invoice = max((each.end() for label in ranks("numbers")[:2] for each in label.finditer(lead)), default=-1)
        # A qualifier reaches over its own number, as in `Order No. 45 dated`, but no further.
        reach = (
            r"[ .-]{0,3}" if match.lastgroup == "invoice" else r"\W*(?:(?:no|number|note|bill|doc)\W*)*(?:\S*\d\S*\W*)?"
        )
        adjoining = not text.endswith(COLUMN_GAP, 0, match.start())
        qualified = adjoining and any(re.fullmatch(reach, lead[each.end() :], re.IGNORECASE) for each in qualifiers)
        trailing = re.match(r"\s*(?:&\s*time\s*)?of\s+", text[match.end() :], re.IGNORECASE)
        if match.lastgroup == "invoice":
            rank = _OTHER if qualified else _SURE
        elif invoice >= 0 and not trailing and (not qualified or "way" in lead.lower()):
            rank = _SURE
        else:
            rank = _OTHER if qualified or trailing else _LIKELY
        labels.append((rank, match))
        done = match.end()
    return labels


def _rank_beside(before: str) -> int:
    labels = _date_labels(before)
    if (
        len(labels) > 1
        and re.fullmatch(r"\W*\S+\W*", before[labels[-2][1].end() : labels[-1][1].start()])
        and labels[-2][0] == _SURE
    ):
        labels[-1] = _SURE, labels[-1][1]  # `Invoice No. & Date: 41 dt. 28.10.2025`
    if labels:
        rank, label = labels[-1]
        rest = before[label.end() :]
        if re.fullmatch(r"(?i)\W*(?:(?:and )?time\W*|of \w+\W*|[a-z]{3,6}day\W*|\S*\d\S*\W+)?", rest):
            return rank
    near = before.rstrip(" :").split(COLUMN_GAP)[-1][-24:]
    if any(label.search(near + ":") for label in ranks("numbers")[:3]):
        return _LIKELY
    if pattern("dates", "other").search(near):
        return _OTHER if before.rstrip().endswith((":", " by", " on")) else _UNKNOWN
    return _UNKNOWN if before.rstrip().endswith(":") and before.strip() != ":" else _UNLABELLED


def _rank_under(above: Sequence[Row], match: re.Match[str], order: int, count: int) -> int | None:
    for row in reversed(above):
        labels = _date_labels(row.text)
        if DATE.search(row.text):
            return None
        if COLUMN_GAP in row.text and COLUMN_GAP in match.string:
            slack = len("Invoice ")
            labels = [
                each for each in labels if each[1].start() - slack < match.end() and each[1].end() > match.start()
            ]
            order, count = 0, 1
        if labels:
            return labels[order][0] if len(labels) == count or order == 0 else _UNKNOWN
    return None
