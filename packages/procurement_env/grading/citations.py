"""Whether a clause reference, in any ordinary form, names a clause."""

import re
from functools import lru_cache
from typing import NamedTuple

from auditgym.values import code
from procurement_env.contract import Clause

MOST_NUMBERS = 6
LONGEST = 300

_DOCUMENTS = {
    "MSA": r"msa|master (?:services? )?agreement",
    "SOW": r"sow|statement of work",
    "DPA": r"dpa|data processing (?:agreement|addendum)",
    "SLA": r"sla|service level agreement",
    "Amendment 1": r"(?:first|1st) amendment|amendment\W{0,3}(?:no\W{0,2}|number )?(?:1|one)(?!\.?[0-9])",
    "Amendment 2": r"(?:second|2nd) amendment|amendment\W{0,3}(?:no\W{0,2}|number )?(?:2|two)(?!\.?[0-9])",
    "Amendment": r"amendment",
}
_NAMES = tuple(_DOCUMENTS)
_DOCUMENT = re.compile(rf"\b(?:{'|'.join(f'({pattern})' for pattern in _DOCUMENTS.values())})(?![a-z])")
_NUMBER = re.compile(r"(?<=exhibit )a\b(?!\.[0-9])|\ba\.[0-9]+|(?<![0-9(])[0-9]+(?:\.[0-9]+)?|(?<=\()[0-9]+\.[0-9]+")
_ABSENT = re.compile(
    r"\b(?:missing|omitted|omission|absent|silent|none|n/a|new|no (?:such )?(?:clause|provision|section)"
    r"|not (?:present|found|stated|included|addressed))\b"
)


class Citation(NamedTuple):
    """A reference, parsed. `parts` are its pieces between semicolons: the documents and the numbers in each."""

    text: str
    parts: list[tuple[list[str], list[str]]]

    def names(self, clause: Clause, *, package: bool) -> bool:
        """By the clause's number or its article's, or, where a piece has no number, by either's heading."""
        number = clause.number.lower()
        article = number.partition(".")[0]
        for piece, (documents, numbers) in zip(self.text.split(";"), self.parts, strict=False):
            if documents and not numbers and code(piece) == code(clause.heading):  # a heading may name a document
                return True
            if (package or not clause.article) and documents and not _is_among(clause, documents):
                continue
            if number in numbers or article in numbers:
                return True
            # An amendment has no articles, and is short enough to be cited whole.
            if not numbers and (_has_heading(piece, clause) or (documents and not clause.article)):
                return True
        return False

    def names_document_of(self, clause: Clause) -> bool:
        return any(_is_among(clause, documents) for documents, _ in self.parts) or self.names(clause, package=True)

    @property
    def numbers(self) -> list[str]:
        return [number for _, numbers in self.parts for number in numbers]

    @property
    def says_absent(self) -> bool:
        return _ABSENT.search(self.text) is not None


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Citation:
    parts = []
    for piece in text.split(";"):
        documents = [_NAMES[(match.lastindex or 1) - 1] for match in _DOCUMENT.finditer(piece)]
        parts.append((documents, _NUMBER.findall(_DOCUMENT.sub(" ", piece) if documents else piece)))
    citation = Citation(text, parts)
    return citation if max(len(citation.numbers), len(parts)) <= MOST_NUMBERS else Citation("", [])


def parse_citation(reference: str) -> Citation:
    """A reference that lists clause after clause names none."""
    return _parsed(reference.lower() if len(reference) <= LONGEST else "")


def _is_among(clause: Clause, documents: list[str]) -> bool:
    return any(clause.document.startswith(name) for name in documents)


def _has_heading(piece: str, clause: Clause) -> bool:
    """The heading, with room for a document's name and a word such as "clause", but not for a list of headings."""
    said = code(_DOCUMENT.sub("", piece)) or code(piece)
    headings = [code(heading) for heading in (clause.heading, clause.article) if heading]
    room = sum(map(len, headings)) + len("thesectionof")
    return len(said) <= room and any(heading in said for heading in headings)
