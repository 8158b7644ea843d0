"""What an environment says about its playground. These are plain values; the library escapes and draws them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

from auditgym.domain import Domain
from auditgym.episode import Action, Observation
from auditgym.errors import InputError
from auditgym.playground.marks import Marked

Entries = Mapping[str, str]
"""What a visitor filled in, by field name. Empty fields are absent."""

Marker = Callable[[str], Marked]
"""Marks the grade's evidence in a text of the observation. Before the end it marks nothing."""

Tone = Literal["good", "bad", "warn", "plain"]


class Field(NamedTuple):
    """A `tick` shows its `more` fields once it is ticked. The `options` of `files` are the endings that it takes."""

    name: str
    label: str
    kind: Literal["line", "lines", "menu", "buttons", "tick", "files", "note"] = "line"
    options: Sequence[str] = ()
    hint: str = ""
    default: str = ""
    more: Sequence["Field"] = ()


class Group(NamedTuple):
    """Fields, and the buttons under them as name and label. The button named `submit` stands out."""

    title: str
    fields: Sequence[Field]
    buttons: Mapping[str, str] = {}


class Badge(NamedTuple):
    text: str
    tone: Tone = "plain"


Cell = Marked | Badge | Field | str | None


class Text(NamedTuple):
    text: Marked | str
    style: Literal["plain", "note", "quoted", "rubric", "prose", "heading", "typed"] = "plain"

    @property
    def columns(self) -> int:
        """Typed text keeps its lines, and shrinks until the longest one fits."""
        text = self.text if isinstance(self.text, str) else self.text.text
        return max(map(len, text.split("\n")))


class Facts(NamedTuple):
    pairs: Sequence[tuple[Cell, Cell]]


class Grid(NamedTuple):
    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]


Block = Text | Facts | Grid


class Sheet(NamedTuple):
    """A piece of paper. `slips` lie side by side; a `ledger` scrolls by itself."""

    title: Marked | str
    blocks: Sequence[Block]
    style: Literal["page", "slip", "ledger"] = "page"
    badge: Badge | None = None


class Upload(NamedTuple):
    name: str
    path: Path


Uploads = Mapping[str, Sequence[Upload]]
"""By field name. Text pasted into `PASTED` arrives as one more of `FILES`."""

PASTED, FILES = "pasted", "files"


class Playground(ABC):
    """A package keeps its own in `server/playground.py`, which worker processes import: keep OpenEnv out of it."""

    title: ClassVar[str]
    document: ClassVar[str]  # what a visitor may bring, such as "invoice"
    example_action: ClassVar[Action]
    audit_form: ClassVar[Sequence[Group]]
    pasted_ending: ClassVar[str] = ".txt"  # of pasted text that is not JSON

    def __init__(self, domain: Domain[Any]) -> None:
        self.domain = domain

    @abstractmethod
    def sheets(self, observation: Observation, marked: Marker) -> list[Sheet]:
        """The task's documents."""

    @abstractmethod
    def form(self, observation: Observation) -> list[Group]: ...

    @abstractmethod
    def actions(self, button: str, entries: Entries, observation: Observation) -> list[Action]:
        """What a press of this button sends."""

    @abstractmethod
    def reply(self, action: Action, observation: Observation, marked: Marker) -> list[Block]:
        """What the environment said to an action, from the observation that followed it."""

    @abstractmethod
    def sample(self) -> str:
        """A document to try the audit on."""

    @abstractmethod
    def audit(self, button: str, entries: Entries, uploads: Uploads) -> list[Sheet]:
        """The findings on a visitor's own documents. This runs in a worker process."""


_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z][a-z])")
_ACRONYMS = re.compile(r"\b(gstin|[cis]?gst|gstr2b|hsn|sez|dpa|usd)\b", re.IGNORECASE)


def label(name: str) -> str:
    """A name from the wire, for people: `supplier_gstin` is "Supplier GSTIN"."""
    words = _ACRONYMS.sub(lambda found: found[0].upper(), _WORD_BREAK.sub(" ", name))
    return words[:1].upper() + words[1:]


def needed(entries: Entries, name: str, what: str) -> str:
    """An entry without which a press would only waste a step."""
    if name not in entries:
        raise InputError(f"give {what} first")
    return entries[name]


def document_fields(hint: str, *endings: str) -> list[Field]:
    return [Field(PASTED, "Paste it", "lines", hint=hint), Field(FILES, "Or choose files", "files", endings)]


def as_named(message: object, uploads: Uploads) -> str:
    """A message about files, with the names that the visitor gave them in place of their paths."""
    text = str(message)
    for files in uploads.values():
        for file in files:
            text = text.replace(str(file.path), file.name)
    return text


def each_file(uploads: Uploads, audit: Callable[[Upload], list[Sheet]]) -> list[Sheet]:
    """The findings on every one of `FILES`, going on past any that cannot be read."""
    sheets = []
    for file in uploads.get(FILES, ()):
        try:
            sheets += audit(file)
        except InputError as error:
            sheets.append(Sheet(file.name, [Text(as_named(error, uploads))], badge=Badge("Not read", "bad")))
    return sheets
