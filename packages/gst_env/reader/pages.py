"""Several invoices in one document."""

import re
from collections.abc import Iterator
from itertools import pairwise

from auditgym.files.documents import PAGE_BREAK
from gst_env.reader import header
from gst_env.reader.gstins import gstins_in
from gst_env.reader.rows import Row, rows_of
from gst_env.reader.vocabulary import kinds, pattern

_LATER_PAGE = re.compile(r"page\W*(?:no\W*)?(?:[2-9]|[1-9][0-9])", re.IGNORECASE)


def invoices_in(text: str) -> Iterator[tuple[int, list[Row]]]:
    """Each invoice's first page and its rows. A page goes with the one before unless it shows another number."""
    first_page, rows = 1, list[Row]()
    number: header.Number | None = None
    gstins, seen = set[str](), set[tuple[str, ...]]()
    for page, page_text in enumerate(text.split(PAGE_BREAK), 1):
        for part in _parts(rows_of(page_text)):
            own = next(header.numbers(part), None)
            supplier = next((gstin for row in part for _, gstin in gstins_in(row)), None)
            if own and number:
                other_supplier = supplier is not None and bool(gstins) and supplier not in gstins
                fresh = own.rank <= max(number.rank, 1) and own.text != number.text
                fresh = fresh or (other_supplier and _opens(part)) or (own.text != number.text and _opens(part))
            else:
                fresh = _opens(part) and _has_total(rows)
            if fresh:
                yield first_page, rows
                rows, number, gstins, seen = [], None, set(), set()
            # The copies for the transporter and the supplier repeat the original's figures.
            figures = tuple(figure.text for row in part for figure in row.figures if not figure.bare)
            if not figures or figures not in seen:
                first_page = first_page if rows else page
                rows += part
            seen.add(figures)
            number = number or own
            gstins |= {gstin for row in part for _, gstin in gstins_in(row)}
    if rows:
        yield first_page, rows


def _opens(rows: list[Row]) -> bool:
    titled = header.title(rows[: header.TITLE_WITHIN]) is not None
    return titled and _has_total(rows) and not any(_LATER_PAGE.search(row.text) for row in rows)


def _has_total(rows: list[Row]) -> bool:
    return any(pattern("amounts", kind).search(row.money) for row in rows for kind in ("grand", "total"))


def _parts(rows: list[Row]) -> Iterator[list[Row]]:
    """One page, or a text without page breaks, cut between invoices of different numbers."""
    numbers = sorted((each for each in header.numbers(rows) if each.rank <= 2), key=lambda each: each.row)
    start = 0
    for before, after in pairwise(numbers):
        between = range(before.row + 1, after.row + 1)
        sums = [at for at in between if rows[at].figures and _has_total(rows[at : at + 1])]
        titles = [at for at in between if sums and at > sums[0] and kinds("titles").match(rows[at].text.strip(" *=-"))]
        titles = [at for at in titles if not pattern("titles", "not_an_invoice").search(rows[at].text)]
        if before.text == after.text or not sums or not (titles or before.rank == after.rank):
            continue
        limit = titles[-1] if titles else after.row
        endings = [at + 1 for at in range(sums[0], limit) if pattern("endings").search(rows[at].text)]
        if endings or titles:
            cut = endings[-1] if endings and limit - endings[-1] < header.TITLE_WITHIN else limit
            yield rows[start:cut]
            start = cut
    if rows[start:]:
        yield rows[start:]
