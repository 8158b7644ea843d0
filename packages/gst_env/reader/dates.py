"""The invoice's date, among the dates of orders, deliveries and payments."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from auditgym.values import day
from gst_env.reader.rows import COLUMN_GAP, DATE, Row
from gst_env.reader.vocabulary import kinds, pattern, ranks

BELOW_WITHIN = 3  # rows under its label in which a value may stand

# A qualifier reaches over its own number, as in `Order No. 45 dated`, but no further.
_OWN_NUMBER = re.compile(r"\W*(?:(?:no|number|note|bill|doc)\W*)*(?:\S*\d\S*\W*)?", re.IGNORECASE)
_NOTHING = re.compile(r"[ .-]{0,3}")
_OF_SOMETHING = re.compile(r"\s*(?:&\s*time\s*)?of\s+", re.IGNORECASE)
_UNTIL = re.compile(rf" ?(?:-|to) ?{DATE.pattern}", re.IGNORECASE)
_ONE_WORD = re.compile(r"\W*\S+\W*")
_BEFORE_DATE = re.compile(r"\W*(?:(?:and )?time\W*|of \w+\W*|[a-z]{3,6}day\W*|\S*\d\S*\W+)?", re.IGNORECASE)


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
            if rank in (_SURE, _LIKELY) and not date_labels(before) and _UNTIL.match(row.text, match.end()):
                rank = _OTHER  # a period starts on it
            if rank == _UNLABELLED and at >= header_rows:
                rank = _UNKNOWN
            if reading := day(re.sub(r" ?([-/.]) ?", r"\1", match[0]).replace("'", " ")):
                found.append((rank, at, reading))
    best = min(found, default=(_OTHER, 0, None))
    if best[0] < _UNLABELLED or (best[0] == _UNLABELLED and len({e[2] for e in found if e[0] == _UNLABELLED}) == 1):
        return Dated(best[2], False)
    labelled = any(rank <= _LIKELY for row in rows[:header_rows] for rank, _ in date_labels(row.text))
    return Dated(None, best[0] == _OTHER and not labelled)


def date_labels(text: str) -> list[tuple[int, re.Match[str]]]:
    """Each date label on a row, ranked by the words around it."""
    labels, done = [], 0
    for match in kinds("dates").finditer(text):
        if match.lastgroup == "other":
            continue
        lead = text[done : match.start()].rstrip().split(COLUMN_GAP)[-1] if match.start() else ""
        qualifiers = list(pattern("dates", "other").finditer(lead))
        invoice = max((each.end() for label in ranks("numbers")[:2] for each in label.finditer(lead)), default=-1)
        reach = _NOTHING if match.lastgroup == "invoice" else _OWN_NUMBER
        adjoining = not text.endswith(COLUMN_GAP, 0, match.start())
        qualified = adjoining and any(reach.fullmatch(lead[each.end() :][:60]) for each in qualifiers)
        trailing = _OF_SOMETHING.match(text, match.end())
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
    labels = date_labels(before)
    if (
        len(labels) > 1
        and _ONE_WORD.fullmatch(before[labels[-2][1].end() : labels[-1][1].start()])
        and labels[-2][0] == _SURE
    ):
        labels[-1] = _SURE, labels[-1][1]  # `Invoice No. & Date: 41 dt. 28.10.2025`
    if labels:
        rank, label = labels[-1]
        rest = before[label.end() :]
        if _BEFORE_DATE.fullmatch(" ".join(rest.split())[:60]):
            return rank
    near = before.rstrip(" :").split(COLUMN_GAP)[-1][-24:]
    if any(label.search(near + ":") for label in ranks("numbers")[:3]):
        return _LIKELY
    if pattern("dates", "other").search(near):
        return _OTHER if before.rstrip().endswith((":", " by", " on")) else _UNKNOWN
    return _UNKNOWN if before.rstrip().endswith(":") and before.strip() != ":" else _UNLABELLED


def _rank_under(above: Sequence[Row], match: re.Match[str], order: int, count: int) -> int | None:
    for row in reversed(above):
        labels = date_labels(row.text)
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
