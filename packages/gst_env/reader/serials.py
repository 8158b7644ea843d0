"""The invoice's number, which may stand beside its label or under it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from gst_env.law.gstin import well_formed
from gst_env.reader.dates import BELOW_WITHIN, date_labels
from gst_env.reader.rows import COLUMN_GAP, DATE, Row
from gst_env.reader.titles import TITLE_WITHIN
from gst_env.reader.vocabulary import pattern, ranks

LABELS_A_ROW = 3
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
_EWAY_IN_FOURS = re.compile(r"(?<= )[0-9]{4} [0-9]{4} [0-9]{4}(?= +[0-9]{1,2}[-/.])")
_BARE_LABEL = re.compile(r"\b(?:no\.?|number) *:", re.IGNORECASE)
_DOOR = r"[\w/-]*[0-9],"
_PIN = r"[-,] ?[0-9]{6}\b"
_STATE = r"[(\[][0-9]{2}[)\]]|\b[0-9]{2}-(?=[A-Z][a-z])"
_ITEM = r"^[0-9]\. "
_NOT_A_NUMBER = re.compile(f"{_DOOR}|{_PIN}|{_STATE}|{_ITEM}|{_AMOUNT.pattern}")


class Number(NamedTuple):
    text: str
    rank: int  # of its label; the lower, the surer
    row: int


def numbers(rows: Sequence[Row]) -> Iterator[Number]:
    """Every invoice number, those with the surest labels first."""
    labels = [*ranks("numbers"), _UNNAMED_LABEL]
    for rank, label in enumerate(labels):
        for at, match in _number_labels(rows, label):
            found = _beside(rows[at].raw, match.end())
            if found is None and rank < len(labels) - 2:  # a title or a bare `No.` has anything under it
                found = _below(rows[at], match, rows[at + 1 : at + 1 + BELOW_WITHIN])
            if found:
                yield Number(found, rank, at)
    for at, (heading, row) in enumerate(pairwise(rows), 1):
        if found := _under_details(heading, row) or _under_title(heading, row, at):
            yield Number(found, len(labels), at)


def _under_details(heading: Row, row: Row) -> str | None:
    """Under `Invoice Details`, a bare `No:` is the invoice's, whatever column runs into it."""
    bare = _BARE_LABEL.search(row.text) if pattern("details").search(heading.text) else None
    if bare is None or pattern("other_codes").search(row.text[: bare.start()][-12:]):
        return None
    return _beside(row.raw, bare.end())


def _under_title(heading: Row, row: Row, at: int) -> str | None:
    title = pattern("numbers", -1) if at < TITLE_WITHIN else pattern("titles", "tax_invoice")
    titled = len(heading.text.split()) <= 3 and title.search(heading.text)
    return _as_number(row.raw.strip()) if titled and _TOKEN.fullmatch(row.raw.strip()) else None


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
        for match in islice(label.finditer(row.text), LABELS_A_ROW):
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


def _closed_up(match: re.Match[str]) -> str:
    return match[0].replace(" ", "").ljust(len(match[0]))


def _below(labels: Row, label: re.Match[str], rows: Sequence[Row]) -> str | None:
    before, after = labels.text[: label.start()], labels.text[label.end() :]
    for depth, row in enumerate(rows):
        undated = list(_EWAY_IN_FOURS.sub(_closed_up, row.raw) if "way" in after.lower() else row.raw)
        dates = list(DATE.finditer(row.text))
        for each in dates:
            undated[each.start() : each.end()] = " " * len(each[0])
        tokens = list(_TOKEN.finditer("".join(undated)))
        if COLUMN_GAP in labels.text and COLUMN_GAP in row.text:
            chosen = [each for each in tokens if each.start() < label.end() and each.end() > label.start()]
        elif dates and pattern("dates", "any").search(after):
            own_date = dates[min(len(date_labels(before)), len(dates) - 1)]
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
