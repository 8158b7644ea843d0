"""What kind of document a heading says this is."""

import re
from collections.abc import Sequence

from gst_env.reader.rows import Row
from gst_env.reader.vocabulary import kinds, pattern

TITLE_WITHIN = 12  # rows

_IS_LABEL = re.compile(r"\s*(?:no\b|number|#|date|:|ref)", re.IGNORECASE)


def document_title(rows: Sequence[Row]) -> str | None:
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
