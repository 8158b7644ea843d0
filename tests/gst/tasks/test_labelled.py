import shutil

import pytest

from auditgym.agents import play, scripted
from auditgym.errors import InputError
from gst_env.plugin import PLUGIN
from tests.gst.samples import INVOICES


def served(tmp_path, table):
    shutil.copy(INVOICES / "books_stacked.txt", tmp_path / "a.txt")
    (tmp_path / "labels.csv").write_text(table)
    return PLUGIN.load(invoices=tmp_path)


def test_a_folder_of_labelled_invoices_is_served():
    domain = PLUGIN.load(invoices=INVOICES)
    assert domain.size("easy", "test") == len(list(INVOICES.glob("*.txt")))
    assert (domain.size("hard", "test"), domain.size("expert", "test")) == (0, 0)
    for key in domain.keys(["easy", "medium"], "test", 2):
        assert play(domain.start(key), domain.reference).score == 1


def test_only_what_is_labelled_is_asked_for(tmp_path):
    domain = served(tmp_path, "File;Invoice No;Total;Split\na;NX/25-26/031;94.400,00;Test\n")
    assert (domain.size("easy", "train"), domain.size("medium", "test")) == (0, 0)
    episode = domain.start(domain.key("easy", "test"))
    assert episode.observe()["required_fields"] == ["invoice_number", "total_invoice_value"]
    assert play(episode, domain.reference).score == 1


@pytest.mark.parametrize(
    "labels", ["none,,,", "total_mismatch,,94000,", "line_arithmetic,1,82600,80000 70000", "wrong_rate,1,84000,18% 5%"]
)
def test_a_labelled_discrepancy_makes_a_hard_task(tmp_path, labels):
    header = "file,taxable_value,igst,total,discrepancy_type,line_item,expected_total,evidence"
    domain = served(tmp_path, f"{header}\na.txt,80000,14400,94400,{labels}\n")
    key = domain.key("hard")
    assert play(domain.start(key), scripted(domain.oracle(domain.case(key)))).score == 1
    assert (play(domain.start(key), domain.reference).score == 1) == labels.startswith("none")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("file,total\nb.txt,5\n", r"labels.csv:2: .*b.txt"),
        ("file,total\na.txt,lots\n", "'lots' is not an amount"),
        ("file,taxable,total,discrepancy\na,1,1,odd\n", "unknown discrepancy_type"),
        ("file,taxable,total,discrepancy\na,1,1,words_mismatch\n", "needs `evidence`"),
        ("file,split\na,\n", "no row labels"),
    ],
)
def test_bad_labels_are_refused(tmp_path, table, message):
    with pytest.raises(InputError, match=message):
        served(tmp_path, table)
