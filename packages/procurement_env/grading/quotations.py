"""The passage of a clause that decides a rule, and whether a quotation shows it."""

import re
from functools import lru_cache
from string import ascii_lowercase, digits

from procurement_env.contract import Clause, Contract
from procurement_env.drafting.templates import FIGURE, MARKS, WORDS, unmarked
from procurement_env.policy.terms import TERMS

FEWEST_WORDS, MOST_WORDS = 4, 80
ENOUGH_LETTERS = 12  # of the deciding words; half of them will do if that is fewer

_NOT_TEXT = bytes(byte for byte in range(256) if chr(byte) not in ascii_lowercase + digits)
_MARKS = "".join(MARKS).encode()
_NOT_TEXT_OR_MARK = _NOT_TEXT.translate(None, _MARKS)
_FOOTER = re.compile(r"(?:confidential \| |execution version - )?page [0-9]+(?: of [0-9]+)?")
_BREAK = re.compile(r"\. ?\. ?\.|[…\"“”|]")
_LABEL = re.compile(rb"(?:and|msa|sow|dpa|sla|amendment|exhibit|section|clause|a|[0-9])*")
_SENTENCE_END = re.compile(r"(?<!U\.S)\.\"?(?=\s|$)")


def passage(clause: Clause) -> str:
    """The sentence around the deciding words, exactly as the page shows it."""
    shown = clause.shown
    first = min([at for at in (shown.find(FIGURE[0]), shown.find(WORDS[0])) if at >= 0])
    start = len(clause.number)
    for end in _SENTENCE_END.finditer(shown, start):
        if end.start() > first:
            return unmarked(shown[start : end.end()]).strip()
        start = end.end()
    return unmarked(shown[start:]).strip()


def shows(quote: str | None, clause: Clause, term: str, contract: Contract) -> bool:
    """Whether the quotation is short, is really in the contract, and takes in the words that decide the term."""
    fragments = _fragments(quote)
    marked = _squeezed(clause.text, _NOT_TEXT_OR_MARK)
    text, spans = marked.translate(None, _MARKS), _deciding_spans(marked, term)
    deciding = False
    for fragment in fragments:
        at = text.find(fragment)
        if at >= 0:
            overlaps = [(min(at + len(fragment), end) - max(at, start), end - start) for start, end in spans]
            deciding |= any(overlap >= min(length / 2, ENOUGH_LETTERS) for overlap, length in overlaps)
        elif (at := _whole_text(contract.text).find(fragment)) >= 0:  # it may run into this clause from another
            offset = _whole_text(contract.text).find(text)
            deciding |= any(at <= offset + start and offset + end <= at + len(fragment) for start, end in spans)
        elif not _LABEL.fullmatch(fragment):
            return False
    return deciding


def is_genuine(quote: str | None, contract: Contract) -> bool:
    """Whether it has a fair length and is in the contract at all. This says nothing about the answer."""
    fragments, text = _fragments(quote), _whole_text(contract.text)
    return bool(fragments) and all(fragment in text or _LABEL.fullmatch(fragment) for fragment in fragments)


def _fragments(quote: str | None) -> list[bytes]:
    text = _without_footers(" ".join((quote or "").lower().split()))
    if not FEWEST_WORDS <= len(text.split()) <= MOST_WORDS:
        return []
    return [fragment for piece in _BREAK.split(text) if (fragment := _squeezed(piece))]


def _deciding_spans(marked: bytes, term: str) -> list[tuple[int, int]]:
    """A figure decides a numeric term, and the words that vary decide any other; failing one, the other does."""
    figures, words = _spans(marked, FIGURE), _spans(marked, WORDS)
    if term in ("uptime_percent", "liability_limited"):  # a mere target may have a good figure
        return figures + words
    return (figures or words) if TERMS[term].unit else (words or figures)


def _spans(marked: bytes, marks: tuple[str, str]) -> list[tuple[int, int]]:
    spans, at = [], 0
    while (start := marked.find(ord(marks[0]), at)) >= 0:
        at = marked.find(ord(marks[1]), start)
        spans.append((len(marked[:start].translate(None, _MARKS)), len(marked[:at].translate(None, _MARKS))))
    return spans


def _squeezed(text: str, dropped: bytes = _NOT_TEXT) -> bytes:
    """Letters and digits only, so that case, spacing and punctuation do not matter."""
    return text.lower().encode("ascii", "ignore").translate(None, dropped)


def _without_footers(text: str) -> str:
    return _FOOTER.sub(" ", text) if "page " in text else text


@lru_cache(maxsize=16)
def _whole_text(text: str) -> bytes:
    return _squeezed(_without_footers(text.lower()))
