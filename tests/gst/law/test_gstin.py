import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditgym.dice import Dice
from auditgym.gstin import ALPHABET
from gst_env.law.gstin import gstin_fault, pan_of
from gst_env.law.states import state_code, states
from gst_env.parties import draw_party


@pytest.mark.parametrize(
    "gstin",
    ["27AAPFU0939F1ZV", "38AAPFU0939F1ZS", "97AAPFU0939F1ZO", "27PNEA06819B1DE", "9922JPN29001OSU"],
)
def test_every_kind_of_registration_is_valid(gstin):
    assert gstin_fault(gstin) is None


@pytest.mark.parametrize(
    ("gstin", "reason"),
    [
        ("27AAPFU0939F1ZO", "check character is O, where V"),
        ("25AAPFU0939F1ZZ", "retired"),
        ("96AAPFU0939F1ZQ", "state code 96"),
        ("27AAPFU0939F1Z", "14 characters"),
        ("27aapfu0939f1zv", "form"),
    ],
)
def test_a_bad_number_gets_its_reason(gstin, reason):
    assert reason in gstin_fault(gstin)


@given(st.integers(), st.integers(0, 14), st.sampled_from(ALPHABET))
def test_any_one_changed_character_is_caught(seed, at, character):
    party = draw_party(Dice(seed))
    changed = party.gstin[:at] + character + party.gstin[at + 1 :]
    assert (gstin_fault(changed) is None) == (changed == party.gstin)
    assert pan_of(party.gstin)[4] == party.name[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [("Jammu & Kashmir", "01"), ("7", "07"), ("ANDHRA PRADESH", "37"), ("Daman and Diu", "26"), ("Atlantis", None)],
)
def test_states_by_name_or_code(text, code):
    assert state_code(text) == code


def test_territories_with_a_legislature_levy_sgst():
    assert [states()[code].utgst for code in ("04", "38", "07", "34", "01")] == [True, True, False, False, False]
