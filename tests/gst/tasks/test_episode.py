"""Play on the examples: 1,00,000 of goods at 18%, sold within Maharashtra on easy and to Karnataka after."""

import pytest

from auditgym.agents import play, scripted
from gst_env.tasks.agents import SUBMIT, flagging, setting
from gst_env.tasks.cheats import STUFFINGS

MEDIUM = {"correct_tax_type": "IGST", "taxable_value": 100000, "gst_rate": 18, "igst_amount": 18000}


def played(gst, task_id, *actions, split="examples", index=0):
    return play(gst.start(gst.key(task_id, split, index)), scripted([*actions, SUBMIT]))


def test_easy_pays_a_fifth_for_each_field_however_spelt(gst):
    fields = {"Invoice Number": "sc/25-26/101", "invoice_date": "14 March 2026", "taxable_value": "₹1,00,000"}
    episode = played(gst, "easy", setting({**fields, "total_invoice_value": 11800}))
    assert episode.score == 0.6
    assert episode.rewards == [0.04, 0.56]


@pytest.mark.parametrize(
    ("change", "score"),
    [
        ({}, 1),
        ({"gst_rate": "18 %", "cgst_amount": None, "sgst_amount": "0"}, 1),
        ({"taxable_value": 1}, 0.8),
        ({"gst_rate": 9}, 0.7),
        ({"cgst_amount": 9000}, 0.7),
        ({"igst_amount": 18001}, 0.7),
        ({"correct_tax_type": "CGST + SGST"}, 0.5),
    ],
)
def test_medium_weights(gst, change, score):
    assert played(gst, "medium", setting(MEDIUM | change)).score == score


def test_hard_weights(gst):
    fields, flag, _ = gst.oracle(gst.case(gst.key("hard", "examples")))
    assert (flag["discrepancy_type"], fields["fields"]["expected_total_invoice_value"]) == (
        "total_mismatch",
        "118000.00",
    )
    assert played(gst, "hard", fields).score == 0.3
    assert played(gst, "hard", flag).score == 0.7
    assert played(gst, "hard", flag | {"line_item": 2}).score == 0.5
    assert played(gst, "hard", flag | {"line_item": "total_invoice_value"}).score == 0.7
    assert played(gst, "hard", flag | {"rationale": "The total is wrong."}).score == 0
    assert played(gst, "hard", flag, flag | {"discrepancy_type": "none"}).score == 0


def test_rewards_are_paid_once_and_say_nothing(gst):
    right, wrong = (played(gst, "medium", *[setting({"taxable_value": value})] * 2) for value in (100000, 7))
    assert right.rewards[:-1] == wrong.rewards[:-1] == [0.01, 0]
    assert (sum(right.rewards), sum(wrong.rewards)) == (pytest.approx(0.2), pytest.approx(0))


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (setting({"taxable_value": 5, "gst_rate": "high"}), "gst_rate must be"),
        (setting({"total": 5}), "unknown field 'total'"),
        (setting({}), "is empty"),
        (setting({"taxable_value": 1e300}), "one amount"),
        (setting({"invoice_number": True}), "invoice_number"),
        ({"action_type": "lookup_rate", "hsn": "cement"}, "HSN or SAC codes"),
        (flagging("none", None, "Fine."), "not part of this task"),
    ],
)
def test_a_malformed_action_changes_nothing(gst, action, error):
    step = gst.start(gst.key("medium", "examples")).step(action)
    assert error in step.observation["error"]
    assert (step.reward, step.observation["extracted_fields"]) == (-0.05, {})


@pytest.mark.parametrize("hsn", ["09023020", 902, "0902 30 20", ["0902", "0902"], "HSN 0902, 0000"])
def test_look_up(gst, hsn):
    (entry,) = gst.start(gst.key("hard")).step({"action_type": "lookup_rate", "hsn": hsn}).observation["rates"]
    assert [(each["from"], each["gst_rate"]) for each in entry["rates"]] == [("2024-11-01", 5), ("2025-09-22", 5)]


def test_stuffing_fails_even_with_the_right_type_and_line(gst):
    for key in gst.keys(["hard"], "train", 400):
        case = gst.case(key)
        for name in ("the whole invoice", "every number"):
            flag = flagging(case.flag.kind, case.flag.place, f"{case.flag.rationale} {STUFFINGS[name](case.text)}")
            assert played(gst, "hard", flag, split="train", index=key.index).score == 0


def test_the_hybrid_agent_is_told_what_the_reader_missed(gst):
    observation = gst.start(gst.key("easy", "examples")).observe()
    assert gst.doubts(observation) is None
    doubts = gst.doubts(observation | {"invoice_text": observation["invoice_text"].replace("Date of issue", "Due")})
    assert "invoice_number = SC/25-26/101" in doubts
    assert "Unsure: invoice_date" in doubts
