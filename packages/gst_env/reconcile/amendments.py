"""Which of the documents in one or more GSTR-2B statements stand, and which have been replaced."""

from collections.abc import Hashable, Iterable
from datetime import date
from typing import Literal, NamedTuple

from gst_env.reconcile.documents import Document
from gst_env.reconcile.periods import financial_year


class SetAside(NamedTuple):
    document: Document
    why: Literal["superseded", "duplicate", "later_period", "rejected"]
    standing: Document


class Statement(NamedTuple):
    standing: list[Document]
    set_aside: list[SetAside]
    orphans: set[Document]  # amendments whose original is in none of the files


def settle(documents: Iterable[Document], period: date | None) -> Statement:
    """An amendment replaces its original, unless it comes after `period`. A document given twice counts once."""
    places: dict[Hashable, int] = {}
    statement = Statement([], [], set())
    standing, set_aside, orphans = statement
    for document in sorted(documents, key=_filing_order):
        own = _identity(document, document.number, document.day)
        former = _identity(document, *document.amends) if document.amends else own
        place = places.get(former) if former else None
        if place is None:
            place = len(standing)
            standing.append(document)
            if document.amends:
                orphans.add(document)
        else:
            earlier = standing[place]
            if document.bar == "rejected" != earlier.bar:
                set_aside.append(SetAside(document, "rejected", earlier))
            elif period and document.period and earlier.period and earlier.period <= period < document.period:
                set_aside.append(SetAside(document, "later_period", earlier))
            elif _replaces(document, earlier):
                standing[place] = document
                set_aside.append(SetAside(earlier, "superseded", document))
            else:
                set_aside.append(SetAside(document, "duplicate", earlier))
        places[former] = places[own] = place
    return statement


def _filing_order(document: Document) -> tuple[date, bool]:
    return document.period or date.min, document.amends is not None


def _replaces(document: Document, earlier: Document) -> bool:
    same_filing = (document.period, document.amends) == (earlier.period, earlier.amends)
    reported_again = earlier.bar == "rejected" != document.bar
    return reported_again or (document.amends is not None and not same_filing)


def _identity(document: Document, number: str | None, day: date | None) -> Hashable:
    """The portal holds a number once for a supplier, kind of document and year, whatever its letter case."""
    return number and (document.buyer, document.gstin, document.kind, number.upper(), day and financial_year(day))
