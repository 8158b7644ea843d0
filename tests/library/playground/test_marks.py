import pytest
from hypothesis import given
from hypothesis import strategies as st

from auditgym.playground.marks import mark


@pytest.mark.parametrize(
    ("text", "passages", "html"),
    [
        ("a <b> & c", ["<b>"], "a <mark>&lt;b&gt;</mark> &amp; c"),
        ("300.00 of 1,300.00 or 300.005", ["300.00"], "<mark>300.00</mark> of 1,300.00 or 300.005"),
        ("Rs.300, twice 300", ["300"], "Rs.<mark>300</mark>, twice <mark>300</mark>"),
        ("12.00300.00", ["300.00"], "12.00<mark>300.00</mark>"),
        ("one two three", ["one two", "two three", ""], "<mark>one two three</mark>"),
    ],
)
def test_passages_are_marked_and_the_rest_escaped(text, passages, html):
    assert mark(text, passages).__html__() == html


@given(st.text("ab |"), st.lists(st.text("ab |", max_size=4), max_size=3))
def test_splitting_keeps_every_marked_character(text, passages):
    def marked_letters(each):
        return "".join(each.text[start:end] for start, end in each.spans).replace("|", "")

    whole = mark(text, passages)
    pieces = whole.split(r"\|")
    assert [piece.text for piece in pieces] == text.split("|")
    assert "".join(map(marked_letters, pieces)) == marked_letters(whole)
