"""What to do with one document's credit, given what each side holds."""

from datetime import date
from typing import Literal, NamedTuple, get_args

from gst_env.reconcile.documents import HEADS, Document, differ
from gst_env.reconcile.periods import out_of_time, return_due

Decision = Literal["claim", "defer", "refuse"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)

REASONS: dict[str, tuple[Decision, str]] = {
    "agreed": ("claim", "both sides hold it"),
    "lower_amount": ("claim", "the tax differs: claim the lower figure until one side is corrected"),
    "partly_blocked": ("claim", "claim all but the lines that the books mark ineligible"),
    "credit_note": ("claim", "a credit note in GSTR-2B reduces the credit, booked or not"),
    "not_reported": ("defer", "it is not in the GSTR-2B given"),
    "not_booked": ("defer", "it is not in the books"),
    "self_invoiced": ("defer", "reverse charge outside GSTR-2B: claim it yourself once the tax is paid"),
    "later_period": ("defer", "it is in a later period's GSTR-2B"),
    "booked_later": ("defer", "it was booked after this period"),
    "wrong_heads": ("defer", "one side has IGST and the other CGST and SGST"),
    "other_buyer": ("defer", "it was reported against another GSTIN of yours"),
    "unreadable": ("defer", "its tax could not be read"),
    "rejected": ("defer", "rejected in the Invoice Management System; the supplier must report it again"),
    "provisional": ("defer", "GSTR-2B marks the credit as temporary"),
    "blocked": ("refuse", "the credit is blocked or ineligible"),
    "time_limit": ("refuse", "past the time limit of section 16(4)"),
    "place_of_supply": ("refuse", "the place of supply is the supplier's state and not yours"),
    "not_available": ("refuse", "GSTR-2B shows the credit as not available"),
    "duplicate": ("refuse", "it repeats another row"),
    "superseded": ("refuse", "an amendment replaces it"),
}


class Return(NamedTuple):
    """The return being prepared. With no period, each document is judged in that of the GSTR-2B which shows it."""

    period: date | None = None
    filed_on: date | None = None


def reason_for(books: Document | None, portal: Document | None, filing: Return, latest: date | None) -> str:
    """A key of `REASONS`. `latest` is the period of the last GSTR-2B at hand."""
    period = filing.period or (portal and portal.period) or latest
    claimed_on = filing.filed_on or (period and return_due(period))
    return (
        _refusal(books, portal, claimed_on)
        or _deferral(books, portal, filing.period or latest)
        or _claim(books, portal)
    )


def claimable(books: Document | None, portal: Document | None) -> int:
    """What claiming takes: the lower tax of the two sides. A credit note gives up what GSTR-2B shows."""
    if portal and portal.reduces and portal.tax is not None:
        tax = portal.tax
    else:
        tax = min((side.tax for side in (books, portal) if side and side.tax is not None), default=0)
    if books and books.blocked_tax:
        return min(tax - books.blocked_tax, 0) if books.reduces else max(tax - books.blocked_tax, 0)
    return tax


def by_head(credit: int, books: Document | None, portal: Document) -> tuple[int, ...]:
    """The credit under each head: as the side that states it has it, or else in GSTR-2B's proportions."""
    for side in (portal, books):
        if side and side.heads and side.tax == credit:
            return side.heads
    heads = portal.heads or (0,) * len(HEADS)
    shares = [credit * head // (portal.tax or 1) for head in heads]
    shares[heads.index(max(heads, key=abs))] += credit - sum(shares)
    return tuple(shares)


def heads_conflict(books: Document, portal: Document) -> bool:
    if not (books.heads and portal.heads and books.tax and portal.tax):
        return False
    return (books.heads[0] == 0) != (portal.heads[0] == 0)


def _refusal(books: Document | None, portal: Document | None, claimed_on: date | None) -> str | None:
    for side in (books, portal):
        if side and side.bar and REASONS[side.bar][0] == "refuse":
            return side.bar
    dated = portal if portal and portal.day else books
    if dated and dated.day and claimed_on and not dated.reduces and out_of_time(dated.day, claimed_on):
        return "time_limit"
    return None


def _deferral(books: Document | None, portal: Document | None, last: date | None) -> str | None:
    if portal is None:
        return "self_invoiced" if books and books.reverse_charge and not books.gstin else "not_reported"
    if portal.bar:
        return portal.bar
    if last and portal.period and portal.period > last:
        return "later_period"
    if portal.tax is None:
        return "unreadable"
    if portal.reduces:
        return None
    if books is None:
        return "not_booked"
    if last and books.booked_on and books.booked_on.replace(day=1) > last:
        return "booked_later"
    if books.tax is None:
        return "unreadable"
    if books.buyer and portal.buyer and books.buyer != portal.buyer:
        return "other_buyer"
    return "wrong_heads" if heads_conflict(books, portal) else None


def _claim(books: Document | None, portal: Document | None) -> str:
    if books is None or portal is None or portal.reduces:
        return "credit_note"
    if books.blocked_tax:
        return "partly_blocked"
    return "lower_amount" if "tax" in amount_differences(books, portal) else "agreed"


def amount_differences(books: Document, portal: Document) -> list[str]:
    """The amounts that differ by more than a rupee, or else `rounding` if any differs at all."""
    if (books.taxable, books.heads) == (portal.taxable, portal.heads) and books.tax == portal.tax:
        return []
    figures = [("taxable_value", books.taxable, portal.taxable)]
    if books.heads and portal.heads:
        figures += zip(HEADS, books.heads, portal.heads, strict=True)
    else:
        figures.append(("tax", books.tax, portal.tax))
    names = [name for name, ours, theirs in figures if differ(ours, theirs)]
    if set(names) & set(HEADS) and differ(books.tax, portal.tax):
        names.append("tax")
    rounded = any(ours != theirs and None not in (ours, theirs) for _, ours, theirs in figures)
    return names or ["rounding"] * rounded
