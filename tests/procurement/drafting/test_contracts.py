import re
from collections import Counter

import pytest

from procurement_env.drafting.figures import in_words
from procurement_env.drafting.library import topics, wording

LIMITS = {
    "easy": (range(1, 4), 1_250, 1_800),
    "medium": (range(3, 8), 2_500, 3_500),
    "hard": (range(5, 10), 4_300, 5_800),
    "expert": (range(11), 8_000, 15_000),
}
RULE_WORDS = re.compile(
    r"\baudit|indemni|insur(?:ance|ed)|subcontract|surviv|suspen|export|brib|corrupt|arbitra|escalat|\binterest\b"
    r"|renew|\bassign|service credit|uptime|consequential|exchange rate|force majeure|governed by",
    re.IGNORECASE,
)


@pytest.mark.parametrize("task_id", LIMITS)
def test_lengths_and_numbers_of_violations(cases, task_id):
    counts, fewest, most = LIMITS[task_id]
    assert {len(case.violations) for _, case in cases(task_id)} == set(counts)
    assert all(fewest <= len(case.contract.text.split()) <= most for _, case in cases(task_id))


@pytest.mark.parametrize("task_id", LIMITS)
def test_no_mark_slot_or_clause_is_left_over_or_repeated(cases, task_id):
    for _, case in cases(task_id, 30, "test"):
        text = case.contract.text
        assert not re.search(r"[\x01-\x04{}<>~]|\$[a-zA-Z]|\[(?!\*)|the the ", text)
        clauses = Counter(block.partition(" ")[2] for block in text.split("\n\n") if re.match(r"[0-9]+\.[0-9]", block))
        assert [clause for clause, count in clauses.items() if count > 1 and "Exhibit A" not in clause] == []


@pytest.mark.parametrize("task_id", LIMITS)
def test_a_duty_that_nobody_would_disclaim_is_broken_only_by_omission(cases, task_id):
    broken = [case.violations.get(name) for _, case in cases(task_id, 70, "test") for name in ("RULE_29", "RULE_30")]
    assert {violation.clause for violation in broken if violation} == {None}


def test_a_price_is_in_a_currency_that_one_of_the_parties_uses(cases):
    texts = [" ".join(case.contract.text.split()) for _, case in cases("medium", 200)]
    assert {"incorporated in India" in text for text in texts if "INR " in text} == {True}
    assert {"organised in Germany" in text for text in texts if " EUR" in text} == {True}


def test_every_type_of_document_occurs(cases):
    assert {case.contract.document_type for _, case in cases("easy", 120)} == {"MSA", "NDA", "SLA", "SOW", "DPA", "PO"}


def test_a_hard_package_has_three_documents_and_a_violation_across_two(cases):
    for _, case in cases("hard"):
        assert list(case.contract.titles) == ["MSA", "SOW", "DPA"]
        assert any(violation.second for violation in case.violations.values())
        assert "RULE_08" not in case.violations
        assert not {"RULE_01", "RULE_09"} <= case.violations.keys()


def test_expert_has_amendments_precedence_and_its_own_playbook(cases):
    experts = [case for _, case in cases("expert")]
    assert all("===== Amendment 1" in case.contract.text for case in experts)
    assert len({tuple(case.lines) for case in experts}) == len(experts)
    assert any(
        case.terms.get(rule.term) == rule.threshold
        for case in experts
        for rule in case.playbook.values()
        if rule.threshold
    )


@pytest.mark.parametrize(
    ("pattern", "least", "most"),
    [
        (r"Notwithstanding", 0.55, 0.85),
        (r"EXHIBIT A", 0.5, 0.85),
        (r'(?:Period|Cap|Cover|Commitment)" means', 0.45, 0.8),
        (r"\[\*\*\*]", 0.1, 0.45),
        (r"Page 2", 0.12, 0.36),
        (r"[A-Z]{4} [A-Z]+ [A-Z]+ [A-Z]+ [A-Z]+ [A-Z]+ [A-Z]", 0.15, 0.4),
        (r"===== Amendment", 0.02, 0.14),
        (r"\bnet [0-9]", 0.005, 0.08),
    ],
)
def test_drafting_devices_occur_at_about_their_real_rates(cases, pattern, least, most):
    found = [bool(re.search(pattern, case.contract.text)) for _, case in cases("medium", 200)]
    assert least <= sum(found) / len(found) <= most


def test_each_clause_has_six_phrasings_and_the_last_is_held_out(cases):
    last = {f"{topic} {len(entry['phrasings'])}" for topic, entry in topics().items()}
    assert min(len(entry["phrasings"]) for entry in topics().values()) >= 6
    assert not last & {style for _, case in cases("medium", 200) for style in case.contract.styles}
    assert len(last & {style for _, case in cases("easy", 60, "test") for style in case.contract.styles}) >= 28


def test_no_neutral_clause_speaks_to_a_rule():
    articles = wording("articles_common", "articles_master", "articles_long", "articles_special").values()
    clauses = [text for article in articles for kind in ("core", "extra") for text in article.get(kind, {}).values()]
    assert [text for text in clauses if RULE_WORDS.search(text)] == []


@pytest.mark.parametrize(
    ("task_id", "broken"), [("easy", [2, 3]), ("medium", [1, 4, 13, 19, 20]), ("hard", [1, 6, 7, 11, 18])]
)
def test_the_worked_examples(cases, task_id, broken):
    ((_, case),) = cases(task_id, 5, "examples")
    assert list(case.violations) == [f"RULE_{number:02d}" for number in broken]


def test_the_worked_examples_keep_their_traps(cases):
    ((_, medium),), ((_, hard),) = cases("medium", 1, "examples"), cases("hard", 1, "examples")
    assert (medium.terms["cap_multiple"], medium.terms["governing_law"]) == (0.5, "Singapore")
    assert medium.verdicts["RULE_05"] == "compliant"
    assert "EXHIBIT A" in medium.contract.text
    assert hard.violations["RULE_18"].second.document == "DPA"


def test_numbers_in_words():
    assert [in_words(number) for number in (45, 120, 1_500_000)] == [
        "forty-five",
        "one hundred and twenty",
        "one million five hundred thousand",
    ]
