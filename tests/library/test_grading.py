import pytest

from auditgym.grading import charge, grade, part


def test_parts_that_all_hold_give_exactly_one():
    assert grade({str(n): part(0.1, True, "") for n in range(7)}, {})["score"] == 1.0


def test_a_part_left_out_gives_no_free_credit():
    assert grade({"found": part(0.35, 0, "")}, {})["score"] == 0
    assert grade({"found": part(0.3, 1, ""), "cited": part(0.1, 0, "")}, {})["score"] == 0.75


def test_a_grade_with_nothing_to_check_is_our_fault():
    with pytest.raises(ZeroDivisionError):
        grade({}, {})


def test_charges_subtract_down_to_zero():
    assert grade({"found": part(1, 1, ""), "false": charge(0.25, "")}, {})["score"] == 0.75
    assert grade({"found": part(1, 1, ""), "false": charge(9, "")}, {})["score"] == 0


def test_a_cap_holds_the_score_down_and_says_why():
    result = grade({"all": part(1, 0.8, "")}, {}, cap=(0.5, "wrong regime"))
    assert (result["score"], result["cap"]) == (0.5, "wrong regime")
