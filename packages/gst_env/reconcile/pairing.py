"""Pairing the register's documents with GSTR-2B's, in passes from the surest evidence to the least.

Every pass looks documents up by a key, so the work grows with their number and not with its square. No pass pairs
on numbers that are merely alike: consecutive numbers are different invoices.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from operator import attrgetter, ne
from typing import NamedTuple

from gst_env.law.gstin import gstin_fault
from gst_env.reconcile.documents import Document, amounts_agree
from gst_env.reconcile.identity import Entry

NEIGHBOURS = 6  # how many documents under one key are weighed for each, either side of its amount and date
BOOKING_DAYS = 60  # how far a booking date can be from the document's own, across a year end
SUGGESTION_DAYS = 10
TYPOS = 2

Key = Callable[[Entry], Hashable]
Test = Callable[[Entry, Entry], bool]


class Pass(NamedTuple):
    supplier: Key
    number: Key
    accepts: Test
    any_sign: bool = False


def pair(books: list[Entry], portal: list[Entry]) -> None:
    """Set `partner` on both sides of each pair."""
    _run(_BY_GSTIN, books, portal)
    branches = Counter(pan for pan, _ in {(entry.pan, entry.party) for entry in _unpaired(books + portal)})
    _run(_BY_PAN, [entry for entry in _unpaired(books) if branches[entry.pan] > 1], portal)
    _run(_WITHOUT_GSTIN, [entry for entry in _unpaired(books) if _lacks_gstin(entry)], portal)


def suggest(books: list[Entry], portal: list[Entry]) -> dict[Entry, Entry]:
    """For unpaired documents, one on the other side that a person should look at. Both stay unpaired."""
    found: dict[Entry, Entry] = {}
    for rule in _SUGGESTIONS:
        left = ([entry for entry in _unpaired(side) if entry not in found] for side in (books, portal))
        for booked, reported in _best_pairs(next(left), next(left), rule):
            found[booked], found[reported] = reported, booked
    return found


def _run(passes: tuple[Pass, ...], books: list[Entry], portal: list[Entry]) -> None:
    for rule in passes:
        books, portal = _unpaired(books), _unpaired(portal)
        for booked, reported in _best_pairs(books, portal, rule):
            booked.partner, reported.partner = reported, booked


def _unpaired(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.partner is None]


def _best_pairs(books: list[Entry], portal: list[Entry], rule: Pass) -> Iterator[tuple[Entry, Entry]]:
    shelves = _shelved(portal, rule) if books else {}
    for key, booked in _shelved(books, rule).items() if shelves else ():
        reported = shelves.get(key)
        if reported is None:
            continue
        if len(booked) == len(reported) == 1:
            if rule.accepts(booked[0], reported[0]):
                yield booked[0], reported[0]
        else:
            yield from _closest(booked, reported, rule.accepts)


def _shelved(entries: list[Entry], rule: Pass) -> dict[Hashable, list[Entry]]:
    shelves: dict[Hashable, list[Entry]] = {}
    supplier_of, number_of, _, any_sign = rule
    for entry in entries:
        if (supplier := supplier_of(entry)) and (number := number_of(entry)):
            shelves.setdefault((supplier, number, any_sign or entry.document.reduces), []).append(entry)
    return shelves


def _closest(books: list[Entry], portal: list[Entry], accepts: Test) -> Iterator[tuple[Entry, Entry]]:
    """The closest pairs first. A booking that fits two reported documents equally well is left unpaired."""
    portal = sorted(portal, key=_position)
    positions = list(map(_position, portal))
    candidates = []
    for row, booked in enumerate(books):
        position = _position(booked)
        middle = bisect_left(positions, position)
        if positions[middle : middle + NEIGHBOURS].count(position) == NEIGHBOURS:
            continue  # too many alike to have weighed them all
        for place in range(max(0, middle - NEIGHBOURS), min(len(portal), middle + NEIGHBOURS)):
            if accepts(booked, portal[place]):
                candidates.append((_distance(booked.document, portal[place].document), row, place))
    ties = Counter((distance, row) for distance, row, _ in candidates)
    done_rows, done_places = set(), set()
    for distance, row, place in sorted(candidates):
        if row not in done_rows and place not in done_places:
            done_rows.add(row)
            if ties[distance, row] == 1:
                done_places.add(place)
                yield books[row], portal[place]


def _position(entry: Entry) -> tuple[int, int]:
    document = entry.document
    return abs(document.tax or 0), document.day.toordinal() if document.day else 0


def _distance(booked: Document, reported: Document) -> tuple[int, ...]:
    gap = abs((booked.tax or 0) - (reported.tax or 0))
    other_buyer = booked.buyer not in (None, reported.buyer)
    return (
        not amounts_agree(booked, reported),
        _days(booked, reported),
        other_buyer,
        booked.number != reported.number,
        gap,
    )


def _days(booked: Document, reported: Document) -> int:
    return abs((booked.day - reported.day).days) if booked.day and reported.day else 0


def _same_day(booked: Entry, reported: Entry) -> bool:
    return booked.document.day is not None and booked.document.day == reported.document.day


def _same_year(booked: Entry, reported: Entry) -> bool:
    """Numbers start again each financial year."""
    return booked.year == reported.year or not booked.year or not reported.year


def _same_amounts(booked: Entry, reported: Entry, within: int = BOOKING_DAYS) -> bool:
    return amounts_agree(booked.document, reported.document) and _days(booked.document, reported.document) <= within


def _borne_out(booked: Entry, reported: Entry) -> bool:
    """For a number that is equal only in a loose form: two of the same letters, amounts and date."""
    letters = booked.squeezed == reported.squeezed or booked.same_series(reported)
    amounts = amounts_agree(booked.document, reported.document)
    return _same_year(booked, reported) and letters + amounts + _same_day(booked, reported) >= 2


def _opposite_signs(booked: Entry, reported: Entry) -> bool:
    """What the supplier calls a credit note is a debit note in the buyer's books, and registers use either name."""
    return _same_year(booked, reported) and amounts_agree(booked.document.negated(), reported.document)


@lru_cache(maxsize=2**15)
def _sound(gstin: str) -> bool:
    return gstin_fault(gstin) is None


def _lacks_gstin(entry: Entry) -> bool:
    return entry.document.gstin is None or not _sound(entry.document.gstin)


def _supplier_unknown(booked: Entry, reported: Entry) -> bool:
    """With no GSTIN or a mistyped one and no name in common, the number and the amounts must identify the document."""
    ours, theirs = booked.document.gstin, reported.document.gstin
    if ours and theirs and len(ours) == len(theirs) and sum(map(ne, ours, theirs)) > TYPOS:
        return False
    both_imports = ours is None and theirs is None
    return _same_amounts(booked, reported) or (both_imports and _same_day(booked, reported))


def _same_day_and_amounts(booked: Entry, reported: Entry) -> bool:
    return _supplier_unknown(booked, reported) and _same_day(booked, reported) and booked.same_series(reported)


def _look_alike(booked: Entry, reported: Entry) -> bool:
    return _same_amounts(booked, reported, SUGGESTION_DAYS)


def _any(_: Entry) -> bool:
    return True


_GSTIN, _PAN, _NAME = map(attrgetter, ("document.gstin", "pan", "name"))
_NUMBER, _FORMER, _SQUEEZED, _SERIAL = map(attrgetter, ("number", "former_number", "squeezed", "serial"))
_LOOSE = (_SQUEEZED, _SERIAL)

_BY_GSTIN = (
    Pass(_GSTIN, _NUMBER, _same_year),
    Pass(_GSTIN, _FORMER, _same_year),
    Pass(_GSTIN, _NUMBER, _same_amounts),
    Pass(_GSTIN, _NUMBER, _opposite_signs, any_sign=True),
    *(Pass(_GSTIN, number, _borne_out) for number in _LOOSE),
)
_BY_PAN = tuple(Pass(_PAN, number, _borne_out) for number in (_NUMBER, *_LOOSE))
_WITHOUT_GSTIN = (
    Pass(_NAME, _NUMBER, _same_year),
    Pass(_NAME, _NUMBER, _opposite_signs, any_sign=True),
    *(Pass(_NAME, number, _borne_out) for number in _LOOSE),
    Pass(_any, _NUMBER, _supplier_unknown),
    Pass(_any, _SERIAL, _same_day_and_amounts),
)
_SUGGESTIONS = (Pass(_any, _NUMBER, _look_alike), Pass(_PAN, _any, _look_alike), Pass(_NAME, _any, _look_alike))
