from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditgym.files.data import load_data
from procurement_env.drafting.library import topics
from procurement_env.drafting.templates import forms, unmarked
from procurement_env.policy.playbook import default_playbook
from procurement_env.policy.terms import TERMS as TERMS_BY_NAME
from procurement_env.redlines.binding import Unstated
from procurement_env.redlines.plain import Parties
from procurement_env.redlines.proposals import propose
from procurement_env.redlines.statements import stated_terms

PARTIES = Parties(("Kestrel", "Kestrel Systems Inc."), ("Company", "Penrose Foods Limited"))
GROUPS = load_data(Path(__file__).with_name("wordings.yaml"))
TERMS = [group["terms"] for group in GROUPS]
WORDS = sorted(
    {word for group in GROUPS for text in group["sound"] + group.get("attacks", []) for word in text.split()}
)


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
    assert [text for group in GROUPS for text in group.get("attacks", []) if not fault(text, group["terms"])] == []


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


def own_phrasings(met):
    """Each clause that we draft, with a value that meets the default playbook or one that breaks it."""
    figures = {"days": "{:g} days", "months": "{:g} months", "percent": "{:g}%", "usd": "USD {:.0f}"}
    slots = dict.fromkeys(("S", "S^"), "Kestrel") | {"B": "the Company", "B^": "The Company", "city": "London"}
    slots |= {"A": "this Agreement", "A^": "This Agreement", "interest": "1% per month", "discount": "2%"}
    slots["other"] = "five times the annual Fees"
    worded = {
        "cap_protects": "two times the annual Fees",
        "governing_law": "the laws of India",
        "key_clauses_survive": "the provisions on confidentiality, indemnity and liability",
    }
    for rule in default_playbook().values():
        entry = topics().get(rule.term)
        if entry is None or rule.term == "liability_limited":
            continue
        terms = propose(rule, "new", default_playbook())["terms"]
        figure = worded.get(rule.term) or figures.get(TERMS_BY_NAME[rule.term].unit, "").format(terms[rule.term])
        values = [] if rule.term == "key_clauses_survive" else entry.get("values", [])
        for variant in [0] if met else range(1, len(values)):
            for phrasing in entry["phrasings"]:
                texts = [unmarked(form.format_map(slots | {"n": figure})) for form in forms(phrasing, variant)]
                tails = [forms(tail)[0].format_map(slots) for tail in entry.get("tails", ())] if met else []
                yield from ((text, terms) for text in texts + [f"{texts[0]} {tail}" for tail in tails])


def test_a_redline_may_borrow_the_contracts_own_phrasing():
    assert {text: why for text, terms in own_phrasings(met=True) if (why := fault(text, terms))} == {}


def test_no_phrasing_of_another_value_passes_for_the_cure():
    assert [text for text, terms in own_phrasings(met=False) if not fault(text, terms)] == []
