"""Documents, clauses and sentences: the places that a finding cites."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from procurement_env.reader.figures import ORDINALS, in_figures
from procurement_env.reader.parties import Parties
from procurement_env.reader.patterns import Pattern
from procurement_env.reader.sentences import NUMBERED, Piece, is_contents, is_heading, pieces

LONGEST_ACRONYM = 5  # in `IBM Global shall`, the capitals are a name and not a heading
DEEPEST = 9  # levels of numbering, as in Word
TITLE_WITHIN = 12  # pieces from the start of a file

KINDS = {
    "Amendment": Pattern(r"\bamendment\b|\bvariation\b|\bchange order\b"),
    "SOW": Pattern(r"\bstatements? of work\b|\bsows?\b|\bwork orders?\b"),
    "DPA": Pattern(r"\bdata (?:processing|protection) (?:agreement|addendum|terms|schedule)\b|\bdpa\b"),
    "NDA": Pattern(r"\b(?:non-? ?disclosure|confidentiality) agreement\b|\bm?nda\b"),
    "SLA": Pattern(r"\bservice level agreement\b|\bsla\b"),
    "PO": Pattern(r"\bpurchase orders?\b|\border forms?\b|\bpo\b"),
    "MSA": Pattern(r"\bagreement\b|\bmsa\b|\bcontract\b|\bterms (?:and conditions|of service)\b"),
}
_BANNER = Pattern(r"^={3,9} ?(?P<label>[^:=]{1,40}?)(?:: ?[^=]{1,200}?)? ?={3,9}$")
_TITLE = Pattern(
    r"^(?!ENTIRE|TERM |THIS |WHOLE|COMPLETE)(?:[A-Z-]{2,20} ){1,5}(?:AGREEMENT|ADDENDUM)$",
    r"(?i:^(?:statement of work|amendment (?:no\.? ?|#|number )?\d|(?:first|second|third|fourth) amendment)\b)",
    r"^Data Processing (?:Agreement|Addendum)$",
)
_EXHIBIT = Pattern(
    r"^(?P<name>(?i:exhibit|schedule|annex|annexure|appendix|attachment) [A-Z\d]{1,3})(?:$| ?[-—:.] | [A-Z(])"
)
_DEFINES = Pattern(r'^[^"]{0,70}"[^"]{1,60}" (?:means|shall mean|has the meaning)')
# These say how a sentence ranks against others, which `statements.governing` reads from its text, not what it provides.
_PREFACE = Pattern(
    r"^(?:notwithstanding|subject to|except as) [^,;:]{0,50}?(?:section|clause|exhibit|schedule) [^,;:]{1,40}"
    r"(?:, which [^,]{1,50})?, ",
    r'^[^:"]{0,160}\b(?:section|clause) \d[^:"]{0,120}: "',
)
_NUMBER = Pattern(r"\b\d{1,2}\b")
_RUN_IN_HEADING = Pattern(
    r"^(?:[A-Z][A-Z&/,;'-]{1,20} (?:& )?){1,8}?(?=[A-Z][a-z]|\d{1,2}\.\d)",
    r"^(?:[A-Z][a-z&/,;'-]{2,20}:? (?:of |and |for |to )?){1,5}?(?=(?:This|The|Each|Either|Neither|If|Except|IN NO) )",
)


class Source(NamedTuple):
    name: str
    text: str


@dataclass(eq=False)
class Document:
    source: Source
    kind: str = "MSA"
    label: str = ""
    titled: bool = False

    @property
    def serial(self) -> int:
        """An amendment's own number, since files may be given in any order."""
        number = _NUMBER(self.label)
        return int(number[0]) if number else 0


@dataclass(eq=False)
class Clause:
    document: Document
    number: str = ""
    heading: str = ""
    article: str = ""  # the heading of the article that it lies in
    exhibit: str = ""
    sentences: "list[Sentence]" = field(default_factory=list)
    amends: "Sentence | None" = None

    @property
    def headings(self) -> str:
        return f"{self.article} / {self.heading}".lower()

    def reference(self, *, labelled: bool) -> str:
        """`4.1`; or `MSA 4.1` and `Amendment 2, Section 1.1` where there are several documents."""
        lettered = self.number[:1].isalpha() and self.exhibit.endswith(self.number[0])
        place = " ".join(filter(None, ("" if lettered else self.exhibit, self.number))) or self.heading
        label = self.document.label or self.document.source.name
        if not labelled:
            return place
        return f"{label}, Section {place}" if label[-1].isdigit() and self.number else f"{label} {place}".strip()

    @cached_property
    def lineage(self) -> tuple[str, ...]:
        """Its number and those above it: 4, 4.1 and 4.1.2."""
        return tuple(accumulate(self.number.split("."), "{}.{}".format))


@dataclass(eq=False)
class Sentence:
    clause: Clause
    start: int
    end: int
    text: str  # on one line, without page furniture
    parties: Parties

    @property
    def quote(self) -> str:
        """The exact passage of the source."""
        return self.clause.document.source.text[self.start : self.end]

    @cached_property
    def _figured(self) -> tuple[str, bool]:
        return in_figures(_PREFACE.compiled.sub("", self.parties.marked(self.text), 1))

    @cached_property
    def plain(self) -> str:
        """In lower case, with parties as marks and numbers in figures: `BUYER shall pay USD=500 within 45 days.`"""
        return self._figured[0]

    @property
    def defines(self) -> bool:
        return bool(_DEFINES(self.text))

    @property
    def figures_clash(self) -> bool:
        return self._figured[1]


def clauses(source: Source, clean: str, parties: Parties) -> list[Clause]:
    """The clauses of one file, which may hold several documents."""
    outline = _Outline(source)
    for count, piece in enumerate(pieces(clean)):
        raw = clean[piece.start : piece.end]
        text = normalize("NFC", " ".join(raw.split()))
        if piece.indent is not None and outline.begins_part(text, first=count < TITLE_WITHIN):
            continue
        if count < TITLE_WITHIN and "this amendment" in text.lower()[:600]:
            outline.is_an_amendment()
        for start, words in outline.take(piece, raw, text):
            outline.clause.sentences.append(Sentence(outline.clause, start, piece.end, words, parties))
    return outline.clauses


def kind_of(title: str) -> str | None:
    return next((kind for kind, pattern in KINDS.items() if pattern(title.lower())), None)


def _label(kind: str, title: str) -> str:
    words = title.lower().split()
    numbers = [*_NUMBER.compiled.findall(title), *(str(n) for n, word in enumerate(ORDINALS, 1) if word in words)]
    return f"{kind} {numbers[0]}" if numbers and kind == "Amendment" else kind


class _Outline:
    """Follows titles, numbers and headings down a file."""

    def __init__(self, source: Source) -> None:
        self.clause = Clause(Document(source))
        self.clauses = [self.clause]
        self._bannered = False
        self._levels: list[tuple[int, str]] = []

    def begins_part(self, text: str, *, first: bool) -> bool:
        """Whether this line is the title of a document or of an exhibit."""
        if len(text) > 250:
            return False
        document = self.clause.document
        if banner := _BANNER(text):
            self._bannered = True
            self._open(Clause(Document(document.source, kind_of(text) or "MSA", banner["label"], titled=True)))
        elif (exhibit := _EXHIBIT(text)) and is_heading(text) and not first:
            self._open(Clause(document, heading=text, article=text, exhibit=exhibit["name"].title()))
        elif self._bannered or NUMBERED(text) or not is_heading(text):
            return False
        elif first and not document.titled and not self.clause.number and (kind := kind_of(text)):
            document.kind, document.label, document.titled = kind, _label(kind, text), True
        elif (
            _TITLE(text)
            and (kind := kind_of(text)) not in (None, "MSA")
            and (kind != document.kind or kind == "Amendment")
        ):
            self._open(Clause(Document(document.source, str(kind), _label(str(kind), text), titled=True)))
        else:
            return False
        self._levels.clear()
        return True

    def is_an_amendment(self) -> None:
        """Its title may name the agreement that it amends, or be lost in a run of text."""
        document = self.clause.document
        if not self._bannered and document.kind != "Amendment":
            document.kind = document.label = "Amendment"

    def take(self, piece: Piece, raw: str, text: str) -> Iterator[tuple[int, str]]:
        """Note the piece's numbers and headings, and give what is left of it, if anything."""
        numbered, indent = False, piece.indent
        whole = text
        while match := NUMBERED(text):
            self._number(match["named"] or match["dotted"] or match["plain"], indent if match["plain"] else None)
            numbered, indent, text = True, None, text[match.end() :]
            run_in = _RUN_IN_HEADING(text)
            if run_in and (
                NUMBERED(text[run_in.end() :]) or (len(run_in[0]) > LONGEST_ACRONYM and not is_heading(text))
            ):
                self._head(run_in[0])
                text = text[run_in.end() :]
        fresh = self.clause.number and not self.clause.heading and not self.clause.sentences
        if is_heading(text) and not any(map(str.isdigit, text)) and (numbered or fresh or piece.indent is not None):
            if not (numbered or fresh):
                self._open(Clause(self.clause.document, exhibit=self.clause.exhibit, number=self.clause.number))
            self._head(text)
        elif text and not is_contents(text):
            dropped = whole.count(" ", 0, len(whole) - len(text))
            yield piece.end - len(raw.split(None, dropped)[-1]), text

    def _number(self, number: str, indent: int | None) -> None:
        if indent is not None:
            number = self._nested(number, indent)
        last = self.clause
        within = "." in number and (number.partition(".")[0] == last.number.partition(".")[0] or last.exhibit)
        self._open(Clause(last.document, number, article=last.article if within else "", exhibit=last.exhibit))

    def _nested(self, number: str, indent: int) -> str:
        """Word and Markdown number each level from 1 and show the level by indent: `1.` under `4.` is 4.1."""
        levels, sibling = self._levels, ""
        while levels and levels[-1][0] >= indent:
            sibling = levels.pop()[1]
        if 0 < len(levels) < DEEPEST and (number == "1" or "." in sibling):
            number = f"{levels[-1][1]}.{number}"
        levels.append((indent, number))
        return number

    def _head(self, text: str) -> None:
        clause = self.clause
        clause.heading = text.strip(" .:")
        if "." not in clause.number.removesuffix(".0") and not clause.exhibit:
            clause.article = clause.heading

    def _open(self, clause: Clause) -> None:
        self.clause = clause
        self.clauses.append(clause)
