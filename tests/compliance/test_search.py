import pytest

from compliance_env.domain import ComplianceDomain
from compliance_env.search import NO_MATCH

LIBRARY = ComplianceDomain(policy="default").desk.library


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("meal policy", {1, 2, 3}),
        ("do lunches need a receipt?", {2}),
        ("flight class policy", {8, 9}),
        ("can a manager fly business class", {9}),
        ("taxi after 10 PM", {6}),
        ("daytime cab manager note", {7}),
        ("Uber ride", {6, 7}),
        ("auto rickshaw", {5}),
        ("is wine allowed at a client dinner", {4}),
        ("WFH internet allowance", {11}),
        ("overseas trip approval", {10}),
        ("same claim submitted twice", {12}),
        ("L7 escalation", {13}),
        ("VP expense claims", {13}),
        ("GST receipt above 5000", {14}),
        ("hotel", {14}),
        ("gifts", {15}),
        ("entertainment policy", {15}),
        ("general", {12}),
        ("RULE_9", {9}),
    ],
)
def test_ordinary_queries_find_their_rules(query, rules):
    assert rules <= set(LIBRARY.search(query).rules)


def test_a_page_holds_three_rules_and_pages_reach_them_all():
    everything = " ".join(LIBRARY.texts.values())
    pages = [LIBRARY.search(f"{everything.replace('Rule', '')} page {page}") for page in range(1, 7)]
    assert [len(page.rules) for page in pages] == [3, 3, 3, 3, 3, 0]
    assert {rule for page in pages for rule in page.rules} == set(range(1, 16))


def test_nonsense_finds_nothing():
    assert LIBRARY.search("the policy on zebras") == ((), NO_MATCH)
