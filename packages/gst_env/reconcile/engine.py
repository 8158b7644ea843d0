"""Reconciliation: every row of both sides ends in exactly one outcome."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from gst_env.reconcile.amendments import settle
from gst_env.reconcile.bookings import gather, rebooked, reconsider, vouchers
from gst_env.reconcile.credit import REASONS, Decision, Return, amount_differences, claimable, reason_for
from gst_env.reconcile.documents import Document, added_up
from gst_env.reconcile.identity import Entry, name_key
from gst_env.reconcile.pairing import pair, suggest

Status = Literal["matched", "mismatch", "only_in_books", "only_in_gstr2b", "duplicate", "superseded"]

HARMLESS = frozenset(("number", "date", "rounding", "supplier", "sign", "booked_later"))
"""Differences that leave a pair matched."""

_STATUSES: dict[str, Status] = {"superseded": "superseded", "duplicate": "duplicate"}


class Outcome(NamedTuple):
    books: Document | None
    portal: Document | None
    status: Status
    reason: str  # a key of REASONS
    credit: int = 0  # to take now; negative for a credit note
    differences: tuple[str, ...] = ()
    instead: Document | None = None  # for a duplicate or another version of a document, the one that counts
    possibly: Document | None = None  # for an unpaired document, one on the other side that looks like it
    original_missing: bool = False  # of an amendment; credit may have been taken on it before

    @property
    def decision(self) -> Decision:
        return REASONS[self.reason][0]

    @property
    def sides(self) -> list[Document]:
        return [side for side in (self.books, self.portal) if side]


def reconcile(register: Iterable[Document], reported: Sequence[Document], filing: Return) -> list[Outcome]:
    """The register's documents in their order, then what is left of GSTR-2B."""
    statement = settle(reported, filing.period)
    books, portal = gather(register), list(map(Entry, statement.standing))
    pair(books, portal)
    for entry in books:
        if entry.partner:
            reconsider(entry, entry.partner.document)
    repeats = rebooked(books)
    hints = suggest([entry for entry in books if entry not in repeats], portal)
    latest = max((document.period for document in reported if document.period), default=None)

    def judged(booked: Entry | None, listed: Entry | None) -> Outcome:
        outcome = _judge(booked.document if booked else None, listed.document if listed else None, filing, latest)
        if listed and listed.document.amends and listed.document in statement.orphans:
            outcome = outcome._replace(original_missing=True)
        hint = hints.get(entry) if (entry := booked or listed) else None
        return outcome._replace(possibly=hint.document) if hint else outcome

    outcomes = []
    for entry in books:
        if entry in repeats:
            outcomes.append(_duplicate(entry.document, repeats[entry].document))
        else:
            outcomes.append(judged(entry, entry.partner))
        if entry.repeats:
            outcomes += [_duplicate(added_up(lines), entry.document) for lines in vouchers(entry.repeats)]
    outcomes += [judged(None, entry) for entry in portal if not entry.partner]
    for document, why, standing in statement.set_aside:
        status = _STATUSES.get(why, "only_in_gstr2b")
        outcomes.append(Outcome(None, document, status, why, instead=standing))
    for entry in portal:
        entry.partner = None  # a pair is a reference cycle, which would hold both entries until the next collection
    return outcomes


def _duplicate(booking: Document, first: Document) -> Outcome:
    return Outcome(booking, None, "duplicate", "duplicate", instead=first)


def _judge(books: Document | None, portal: Document | None, filing: Return, latest: date | None) -> Outcome:
    differences: list[str] = []
    status: Status = "only_in_books" if books else "only_in_gstr2b"
    if books and portal:
        if books.reduces != portal.reduces:
            books = books.negated()._replace(kind=portal.kind)
            differences.append("sign")
        differences += _differences(books, portal)
        status = "matched" if HARMLESS.issuperset(differences) and None not in (books.tax, portal.tax) else "mismatch"
    reason = reason_for(books, portal, filing, latest)
    credit = claimable(books, portal) if REASONS[reason][0] == "claim" else 0
    return Outcome(books, portal, status, reason, credit, tuple(differences))


def _differences(books: Document, portal: Document) -> Iterator[str]:
    if books.gstin and portal.gstin and books.gstin != portal.gstin:
        yield "gstin"
    if not books.gstin and portal.supplier and name_key(books.supplier) != name_key(portal.supplier):
        yield "supplier"
    if books.number != portal.number:
        yield "number"
    if books.day and portal.day and books.day != portal.day:
        yield "date"
    if books.booked_on and portal.period and books.booked_on.replace(day=1) > portal.period:
        yield "booked_later"
    if books.buyer and portal.buyer and books.buyer != portal.buyer:
        yield "buyer_gstin"
    if {books.reverse_charge, portal.reverse_charge} == {True, False}:
        yield "reverse_charge"
    yield from amount_differences(books, portal)
