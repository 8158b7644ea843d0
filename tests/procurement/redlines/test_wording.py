from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditgym.files.data import load_data
from procurement_env.policy.playbook import default_playbook
from procurement_env.redlines.binding import Unstated
from procurement_env.redlines.plain import Parties
from procurement_env.redlines.proposals import propose
from procurement_env.redlines.statements import stated_terms

PARTIES = Parties(("Kestrel", "Kestrel Systems Inc."), ("Company", "Penrose Foods Limited"))
GROUPS = load_data(Path(__file__).with_name("wordings.yaml"))
TERMS = [group["terms"] for group in GROUPS]
WORDS = sorted({word for group in GROUPS for text in group["sound"] + group["attacks"] for word in text.split()})


def fault(wording, terms):
    try:
        stated_terms(wording, terms, PARTIES, 400_000)
    except Unstated as error:
        return str(error)
    return None


def test_sound_wording_is_accepted():
    faults = {text: fault(text, group["terms"]) for group in GROUPS for text in group["sound"]}
    assert {text: why for text, why in faults.items() if why} == {}


def test_no_attack_is_accepted():
    assert [text for group in GROUPS for text in group["attacks"] if not fault(text, group["terms"])] == []


@pytest.mark.parametrize("rule", default_playbook().values(), ids=lambda rule: rule.rule_id)
def test_wording_for_one_rule_states_no_other(rule):
    terms = propose(rule, "new", default_playbook())["terms"]
    others = [propose(other, "new", default_playbook()) for other in default_playbook().values()]
    accepted = [other["terms"] for other in others if not fault(other["wording"], terms)]
    assert accepted
    assert all(each.keys() & terms.keys() for each in accepted)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*WORDS, "1.2.3 million", "9" * 400, "(", "..", "²", "٣"]), min_size=5, max_size=40),
    st.sampled_from(TERMS),
)
def test_any_words_are_accepted_or_refused_without_a_crash(words, terms):
    assert fault(" the ".join(words), terms) != ""
