"""A prose policy, cut into the sections that a search returns."""

import re
from collections.abc import Iterator

LONGEST_SECTION = 1_500

_HEADING = re.compile(r"^(?=#{1,6} )", re.MULTILINE)
_ENTRY = re.compile(r"^(?=[-*•] |\| ?\d|\**(?:rule )?\d+[.):])", re.MULTILINE | re.IGNORECASE)
_NUMBER = re.compile(r"[-#*•| ]*(?:rule )?(\d{1,4})\b(?!\.\d|,\d)", re.IGNORECASE)
_ONE_RULE = re.compile(r"[#* ]*rule \d", re.IGNORECASE)


def sections_of(text: str) -> dict[int, str]:
    """By the policy's own numbers if they are unique, or else counted from 1."""
    pieces = list(_pieces(text))
    own = [int(found[1]) if (found := _NUMBER.match(body)) else None for _, body in pieces]
    given = [number for number in own if number is not None]
    if len(set(given)) < len(given):
        own, given = [None] * len(pieces), []
    spare = iter(range(max(given, default=0) + 1, max(given, default=0) + len(pieces) + 1))
    return {
        next(spare) if number is None else number: f"{heading}\n{body}".strip()
        for number, (heading, body) in zip(own, pieces, strict=True)
    }


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each list entry or paragraph with the heading that it stands under; a short section stays whole."""
    for block in _HEADING.split(text):
        heading, _, body = block.partition("\n") if block.startswith("#") else ("", "", block)
        entries = _ENTRY.split(body)
        if not body.strip():
            continue
        if len(entries) > 2 and not _ONE_RULE.match(heading):
            parts = entries
        elif heading and len(body) <= LONGEST_SECTION:
            yield "", block.strip()
            continue
        else:
            parts = body.split("\n\n")
        yield from ((heading, part.strip()) for part in parts if part.strip())
