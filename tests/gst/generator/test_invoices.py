from collections import Counter
from datetime import date

import pytest

from auditgym.agents import play
from auditgym.dice import Dice
from auditgym.errors import InputError
from gst_env.generator.invoices import draw_invoice
from gst_env.generator.layouts import layouts
from gst_env.law.discrepancies import KINDS, discrepancies
from gst_env.law.rates import rate_table
from gst_env.plugin import PLUGIN


def drawn(task_id, count, *, held_out=False):
    return [draw_invoice(Dice(task_id, index), task_id, held_out=held_out, noise=0) for index in range(count)]


def test_easy_invoices_are_sound_and_varied():
    printed = drawn("easy", 1500)
    invoices = [each.bill.invoice for each in printed]
    assert [found for each in invoices for found in discrepancies(each, rate_table())] == []
    assert max(each.day for each in invoices) <= date(2026, 9, 30)
    assert (min(len(each.lines) for each in invoices), max(len(each.lines) for each in invoices)) == (1, 40)
    for name in ("sez", "under_lut", "reverse_charge", "freight", "cess", "round_off"):
        assert any(getattr(each, name) for each in invoices), name
    assert any("UTGST" in each.text for each in printed)


@pytest.mark.parametrize("held_out", [False, True])
def test_invoices_say_what_the_trade_would(held_out):
    for each in drawn("easy", 500, held_out=held_out):
        sale, invoice, text = each.bill.sale, each.bill.invoice, each.text.lower()
        assert sale.goods or not any(words in text for words in ("way bill", "ship to", "shipped to", "batch"))
        assert not invoice.igst or "place of supply" in text
        assert not invoice.freight or (len({line.rate for line in invoice.lines}) == 1 and not invoice.cess)
        assert " law " not in sale.supplier.name.lower() or sale.supplier.gstin[5] == "F"


def test_the_test_split_has_layouts_of_its_own():
    train, test = ({each.layout for each in drawn("easy", 400, held_out=held)} for held in (False, True))
    assert train.isdisjoint(test)
    assert len(train | test) == len(layouts()) >= 12


def test_a_quarter_of_hard_invoices_are_sound_and_every_type_occurs(gst):
    kinds = Counter(gst.case(key).flag.kind for key in gst.keys(["hard"], "train", 1500))
    assert kinds.pop("none") / 1500 == pytest.approx(0.25, abs=0.03)
    assert set(kinds) == set(KINDS)


def test_printed_heads_do_not_tell_the_tax_type_on_medium():
    wrong = [bool(discrepancies(each.bill.invoice, rate_table())) for each in drawn("medium", 600)]
    assert sum(wrong) / len(wrong) == pytest.approx(0.5, abs=0.06)


def test_noise_changes_the_print_and_not_the_answers():
    clean, noisy = PLUGIN.load(noise=0), PLUGIN.load(noise=1)
    for key in clean.keys(["easy", "medium"], "test", 15):
        assert noisy.case(key).text != clean.case(key).text
        assert noisy.case(key).answers == clean.case(key).answers
        assert play(noisy.start(key), noisy.reference).score == 1


@pytest.mark.parametrize("noise", ["-0.1", "2", "loud", "nan"])
def test_noise_out_of_range_is_refused(noise):
    with pytest.raises(InputError, match="from 0 to 1"):
        PLUGIN.load(noise=noise)
