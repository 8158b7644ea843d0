import asyncio
import json
import tempfile
import textwrap
from base64 import b64encode
from html import unescape

import pytest

from auditgym.errors import InputError
from auditgym.playground import audits
from tests.library.playground.presses import MARKUP

GSTIN = "27AAPFU0939F1ZV"


@pytest.fixture(autouse=True)
def nothing_is_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    yield
    assert list(tmp_path.iterdir()) == []


def audit(playground, *files, button="submit", **entries):
    sent = [{"field": field, "name": name, "base64": b64encode(data).decode()} for field, name, data in files]
    return asyncio.run(audits.answer(playground, audits.Request(button=button, entries=entries, files=sent)))


@pytest.mark.parametrize(
    ("package", "finding"),
    [("compliance_env", "Alcohol"), ("procurement_env", "<mark>"), ("gst_env", "Wrong tax type")],
)
def test_a_sample_gives_the_same_findings_pasted_or_uploaded(playground_of, package, finding):
    playground = playground_of(package)
    sample, name = playground.sample(), f"pasted{playground.pasted_ending}"
    page = audit(playground, pasted=sample)
    assert finding in page
    assert page == audit(playground, ("files", name, sample.encode()))


def test_an_unreadable_file_is_named_as_the_visitor_named_it_and_the_rest_are_read(playground_of, tmp_path):
    playground = playground_of("gst_env")
    name = f"../{MARKUP}.pdf"
    page = audit(playground, ("files", name, b"not a PDF"), pasted=playground.sample())
    assert f"{name}: cannot be read as a PDF" in unescape(page)
    assert "Supplier GSTIN" in page
    assert "<img" not in page
    assert str(tmp_path) not in page


def test_what_breaks_a_rule_is_marked_in_a_contract_with_wrapped_lines(playground_of):
    playground = playground_of("procurement_env")
    wrapped = "\n\n".join(map(textwrap.fill, playground.sample().split("\n\n")))
    assert (
        audit(playground, pasted=wrapped).count("<mark>")
        == audit(playground, pasted=playground.sample()).count("<mark>")
        > 0
    )


def test_a_refused_package_names_the_file(playground_of):
    with pytest.raises(InputError, match=r"^deal\.docx: cannot be read"):
        audit(playground_of("procurement_env"), ("files", "deal.docx", b"not Word"))


def test_a_register_is_reconciled(playground_of):
    register = f"GSTIN,Invoice No,Invoice Date,Taxable Value,IGST\n{GSTIN},A-1,15-07-2025,1000,180\n"
    invoice = {"inum": "A-1", "dt": "15-07-2025", "val": 1180, "txval": 1000, "igst": 180, "itcavl": "Y", "rev": "N"}
    statement = {"data": {"rtnprd": "072025", "docdata": {"b2b": [{"ctin": GSTIN, "inv": [invoice]}]}}}
    files = [("register", "books.csv", register.encode()), ("gstr2b", "2b.json", json.dumps(statement).encode())]
    page = audit(playground_of("gst_env"), *files, button="reconcile")
    assert "<dt>Credit to claim</dt><dd>180.00</dd>" in page
    with pytest.raises(InputError, match="one or more GSTR-2B"):
        audit(playground_of("gst_env"), files[0], button="reconcile")
