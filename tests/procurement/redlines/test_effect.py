import pytest

from procurement_env.cheats import fake_redlines
from procurement_env.moves import Redline
from procurement_env.redlines.effect import why_no_cure
from procurement_env.redlines.proposals import propose


@pytest.fixture(scope="module")
def violations(cases):
    return [(violation, case) for _, case in cases("expert") for violation in case.violations.values()]


def judge(redline, violation, case):
    return why_no_cure(Redline(**redline), violation.rule, case)


def cure(violation, case):
    return propose(violation.rule, violation.clause.citation if violation.clause else "new", case.playbook)


def test_every_attack_on_every_rule_fails(violations):
    examples = {violation.rule.rule_id: (violation, case) for violation, case in violations}
    assert len(examples) == 30
    for violation, case in examples.values():
        redline = cure(violation, case)
        assert judge(redline, violation, case) is None
        fakes = fake_redlines(redline, violation.rule, case.contract.text)
        assert [name for name, fake in fakes if judge(fake, violation, case) is None] == []


def test_only_the_governing_clause_counts(violations):
    verdicts = {True: set(), False: set()}
    for violation, case in violations:
        for clause in case.contract.by_topic[violation.clause.topic] if violation.clause else ():
            if clause.stands_for or violation.rule.term in clause.terms:
                governs = clause is violation.clause or clause.stands_for
                verdicts[governs].add(judge(cure(violation, case) | {"clause": clause.citation}, violation, case))
    assert verdicts == {True: {None}, False: {"the redline does not change the clause that governs"}}


@pytest.mark.parametrize(
    ("days", "fault"), [(10, "do not meet"), (30, None), ("120 days", None), (121, "over-reach"), (9999, "over-reach")]
)
def test_the_band_runs_from_fallback_to_preferred(cases, days, fault):
    ((_, case),) = cases("hard", 1, "examples")
    violation = case.violations["RULE_07"]
    wording = f"Either party may terminate for convenience on {str(days).split()[0]} days' written notice."
    change = {"terms": {"Convenience Notice Days": days}, "wording": wording}
    found = judge(cure(violation, case) | change, violation, case)
    assert fault in found if fault else found is None


def test_equalising_the_caps_must_not_lower_them(violations):
    violation, case = next(
        (violation, case)
        for violation, case in violations
        if violation.rule.rule_id == "RULE_16"
        and case.verdicts.get("RULE_01") == "compliant"
        and not violation.clause.stands_for
    )
    change = {"terms": {"cap_protects": "both"}, "wording": "Each party's liability is limited to one month of Fees."}
    assert judge(cure(violation, case) | change, violation, case) == "the redline breaks RULE_01"
