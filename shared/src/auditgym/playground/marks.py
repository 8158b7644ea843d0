"""Text with its evidence marked, which can be cut into paragraphs and cells without losing the marks."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from markupsafe import escape

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Marked:
    text: str
    spans: tuple[Span, ...] = ()  # in order, and apart

    def cut(self, start: int, end: int) -> "Marked":
        first = bisect_left(self.spans, start + 1, key=lambda span: span[1])
        last = bisect_left(self.spans, end, key=lambda span: span[0])
        spans = [(max(left, start) - start, min(right, end) - start) for left, right in self.spans[first:last]]
        return Marked(self.text[start:end], tuple(spans))

    def split(self, pattern: str, most: int = 0) -> list["Marked"]:
        """As `re.split`, at no more than `most` places if that is given."""
        pieces, start = [], 0
        for found in re.finditer(pattern, self.text):
            pieces.append(self.cut(start, found.start()))
            start = found.end()
            if len(pieces) == most:
                break
        return [*pieces, self.cut(start, len(self.text))]

    def strip(self, characters: str | None = None) -> "Marked":
        start = len(self.text) - len(self.text.lstrip(characters))
        return self.cut(start, start + len(self.text.strip(characters)))

    def __html__(self) -> str:
        pieces, done = [], 0
        for start, end in self.spans:
            if start < end:
                pieces.append(f"{escape(self.text[done:start])}<mark>{escape(self.text[start:end])}</mark>")
                done = end
        return "".join([*pieces, escape(self.text[done:])])


def mark(text: str, passages: Iterable[str] = ()) -> Marked:
    """Mark each passage wherever it stands, except as part of a longer word or figure."""
    spans: list[Span] = []
    for start, end in sorted(span for passage in set(passages) if passage for span in _places(text, passage)):
        if spans and start <= spans[-1][1]:
            spans[-1] = spans[-1][0], max(spans[-1][1], end)
        else:
            spans.append((start, end))
    return Marked(text, tuple(spans))


_JOINED = re.compile(r"(?<=\d)[,.]?\d|(?<=\d[,.])\d|(?<=[^\W\d])[^\W\d]")


def _places(text: str, passage: str) -> Iterator[Span]:
    places = [found.span() for found in re.finditer(re.escape(passage), text)]
    apart = [span for span in places if not any(_JOINED.match(text, edge) for edge in span)]
    yield from apart or places  # a scan can run the only one into its neighbour
