"""No text makes a pattern backtrack without bound. One that did would run into the suite's timeout."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from procurement_env.audit.review import audit_texts
from procurement_env.reader.layout import Source

LEAD = "Supplier shall not be liable to pay, renew, terminate, assign or indemnify under the laws of "
RUNS = ["1", " ", "A", "(", "[", '"', "1.", "1,", "a ", "A ", "Aa ", "\n", "*", "_", "-", "$", "one ", "<b", "1) "]
VOCABULARY = """
Supplier Customer shall not may pay invoice within 30 days 0 months $ 0.000 % times liability exceed annual
fees Section 4.1 is deleted . , ; : ( ) " [***] one point and half of laws governed by İ ß ½ ² ٣ means renew
notice unless
"""
WORDS = [*VOCABULARY.split(), "\n\n"]


@pytest.mark.parametrize("run", RUNS)
def test_long_runs(run):
    assert len(audit_texts([Source("run", LEAD + run * (30_000 // len(run)))])["rules"]) == 30


def test_text_with_no_full_stop():
    assert audit_texts([Source("run", LEAD * 300)])["kind"] == "excerpt"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join))
def test_any_jumble_is_read_and_quoted_exactly(text):
    for rule in audit_texts([Source("jumble", text)])["rules"]:
        assert rule["quote"] is None or text[rule["start"] :].startswith(rule["quote"])
