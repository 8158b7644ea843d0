"""GSTR-2B as the portal's JSON: the older shape with `items` by rate, and the newer with amounts on the document."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from auditgym.errors import InputError, brief
from auditgym.files.raw import read_json
from auditgym.values import day, minor_units
from gst_env.reconcile.documents import HEADS, Bar, Document, Kind
from gst_env.reconcile.files.source import Skipped, Source, gstin_problem
from gst_env.reconcile.periods import period_of

Record = dict[str, Any]


class _Section(NamedTuple):
    """The keys under which a section keeps a supplier's documents, and each one's number, date and kind."""

    documents: str
    number: str
    day: str
    former_number: str | None
    former_day: str | None
    kind: Kind
    kind_key: str | None = None


_INVOICES = _Section("inv", "inum", "dt", "oinum", "oidt", "invoice")
_NOTES = _Section("nt", "ntnum", "dt", "ontnum", "ontdt", "credit_note", "typ")
_DISTRIBUTED = _Section("doclist", "docnum", "docdt", "odocnum", "odocdt", "invoice", "doctyp")
_IMPORTS = _Section("boe", "boenum", "boedt", None, None, "bill_of_entry")
_SECTIONS = {
    **dict.fromkeys(("b2b", "b2ba", "ecom", "ecoma"), _INVOICES),
    **dict.fromkeys(("cdnr", "cdnra"), _NOTES),
    **dict.fromkeys(("isd", "isda"), _DISTRIBUTED),
    **dict.fromkeys(("impg", "impga", "impgsez", "impgasez"), _IMPORTS),
}
_KINDS: dict[str, Kind] = {"C": "credit_note", "D": "debit_note", "ISDI": "invoice", "ISDC": "credit_note"}
_UNAVAILABLE: dict[str, Bar] = {"P": "place_of_supply", "C": "time_limit"}
_REVERSALS = "itcrev"
_WRAPPINGS = 3


class _Origin(NamedTuple):
    """What a statement says once for all of its documents."""

    name: str
    buyer: str | None
    period: date | None
    rejected: bool = False


def read_gstr2b(path: str | Path) -> Source:
    """One statement, or a list of them."""
    source = Source([], [], [])
    content = read_json(path)
    for item in content if isinstance(content, list) and content else [content]:
        statement = _unwrapped(item, path)
        origin = _Origin(Path(path).name, _upper(statement.get("gstin")), _period(statement.get("rtnprd")))
        if origin.period is None:
            source.warnings.append(f"{path}: no return period can be read from rtnprd; name one with --period")
        if problem := gstin_problem(origin.buyer):
            source.warnings.append(f"{path}: the recipient's {problem}")
        _read_sections(statement.get("docdata"), origin, source)
        _read_sections(statement.get("docRejdata"), origin._replace(rejected=True), source)
    return source


def _unwrapped(content: object, path: str | Path) -> Record:
    for _ in range(_WRAPPINGS):
        if not isinstance(content, dict):
            break
        if "docdata" in content or ("rtnprd" in content and not content.keys() & {"fc", *_SECTIONS}):
            return content
        if "fp" in content:
            raise InputError(f"{path}: this is GSTR-2A or GSTR-1; credit is decided by GSTR-2B, so download that")
        content = content.get("data")
    raise InputError(f"{path}: not the portal's GSTR-2B JSON: it has no docdata")


def _read_sections(sections: object, origin: _Origin, source: Source) -> None:
    if not isinstance(sections, dict | None):
        raise InputError(f"{origin.name}: not the portal's GSTR-2B JSON: its documents are not in named sections")
    for name, suppliers in (sections or {}).items():
        place = f"{origin.name}:{'rejected ' * origin.rejected}{name}"
        if name == _REVERSALS:
            inner = origin._replace(name=place, rejected=False)
            if reversals := [row for group in _listed(suppliers) for row in _reversals(group, inner)]:
                source.skipped.extend(reversals)
                source.warnings.append(f"{place}: credit to reverse under Rule 37A is listed as skipped, not totalled")
        elif name not in _SECTIONS:
            if suppliers:
                source.skipped.append(Skipped(place, "this section of GSTR-2B is not known"))
        else:
            for count, (supplier, record) in enumerate(_records(suppliers, _SECTIONS[name]), 1):
                if isinstance(record, dict):
                    source.documents.append(_document(f"{place}:{count}", name, supplier, record, origin))
                else:
                    source.skipped.append(Skipped(f"{place}:{count}", f"{brief(record)} is not a document"))


def _reversals(group: object, origin: _Origin) -> Iterator[Skipped]:
    found = Source([], [], [])
    if isinstance(group, dict):
        _read_sections({name: each for name, each in group.items() if name != _REVERSALS}, origin, found)
    yield from found.skipped
    for document in found.documents:
        reason = f"credit taken earlier on {brief(document.number)} from {document.gstin} is to be reversed (Rule 37A)"
        yield Skipped(document.rows[0], reason, document.taxable, document.tax)


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _records(suppliers: object, section: _Section) -> Iterator[tuple[Record, object]]:
    for supplier in _listed(suppliers):
        if not isinstance(supplier, dict):
            yield {}, supplier
        else:  # an import from abroad has no supplier, and stands in a supplier's place
            for record in _listed(supplier.get(section.documents, supplier)):
                yield supplier, record


def _document(row: str, name: str, supplier: Record, record: Record, origin: _Origin) -> Document:
    section, problems = _SECTIONS[name], list[tuple[str, str]]()
    gstin, number, dated = _upper(supplier.get("ctin")), _text(record.get(section.number)), day(record.get(section.day))
    if problem := gstin_problem(gstin):
        problems.append(("ctin", problem))
    if number is None:
        problems.append((section.number, "the number is missing"))
    if dated is None:
        problems.append((section.day, f"{brief(record.get(section.day))} is not a date"))
    taxable, heads = _amounts(record, problems)
    kind = _KINDS.get(_upper(record.get(section.kind_key)) or "") if section.kind_key else section.kind
    if kind is None:
        problems.append((str(section.kind_key), "it does not say whether it adds to the credit or reduces it"))
        kind, heads = section.kind, None
    amends = None
    if section.former_number and section.former_day and (former := _text(record.get(section.former_number))):
        amends = former, day(record.get(section.former_day)) or dated
    elif number and (record.get("isamd") == "Y" or name.removesuffix("sez").endswith("a")):
        amends = number, dated
    document = Document(
        (row,),
        gstin,
        _text(supplier.get("trdnm")),
        kind,
        number,
        dated,
        taxable,
        sum(heads) if heads else None,
        heads,
        "rejected" if origin.rejected else _bar(record),
        origin.buyer,
        record["rev"] == "Y" if "rev" in record else None,
        tuple(problems),
        period=origin.period,
        section=name,
        amends=amends,
    )
    return document.negated() if document.reduces and (document.tax or taxable or 0) > 0 else document


def _amounts(record: Record, problems: list[tuple[str, str]]) -> tuple[int | None, tuple[int, ...] | None]:
    items = _listed(record.get("items")) or [record]
    if not all(isinstance(item, dict) and not item.keys().isdisjoint(("txval", *HEADS)) for item in items):
        problems.append(("items", "the amounts are missing"))
        return None, None
    taxable = None
    if all(item.get("txval") is not None for item in items):
        taxable = _sum(items, "txval", problems)
    elif "doctyp" not in record:  # distributed credit has no taxable value
        problems.append(("txval", "the taxable value is missing"))
    heads = [total for head in HEADS if (total := _sum(items, head, problems)) is not None]
    return taxable, tuple(heads) if len(heads) == len(HEADS) else None


def _sum(items: list[Record], key: str, problems: list[tuple[str, str]]) -> int | None:
    total = 0
    for item in items:
        if value := item.get(key):
            if (paise := minor_units(value)) is None:
                problems.append((key, f"{brief(value)} is not an amount"))
                return None
            total += paise
    return total


def _bar(record: Record) -> Bar | None:
    available = record.get("itcavl") or record.get("itcelg")
    if available == "N":
        return _UNAVAILABLE.get(str(record.get("rsn")), "not_available")
    return "provisional" if available == "T" else None


def _period(value: object) -> date | None:
    return period_of(_text(value) or "")


def _text(value: object) -> str | None:
    return str(value).strip() or None if isinstance(value, str | int) else None


def _upper(value: object) -> str | None:
    text = _text(value)
    return text and text.upper()
