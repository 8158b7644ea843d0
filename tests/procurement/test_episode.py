import pytest

from auditgym.agents import play, scripted
from procurement_env.grading.scoring import WEIGHTS, score_findings
from procurement_env.moves import PolicyViolation
from procurement_env.policy.playbook import default_playbook


@pytest.fixture
def start(procurement):
    """A new episode of a worked example, with its right findings."""

    def example(task_id):
        episode = procurement.start(procurement.key(task_id, "examples"))
        return episode, procurement.oracle(episode.case)[0]["identified_violations"]

    return example


def submit(episode, findings, **more):
    return episode.step({"identified_violations": findings, **more})


def test_the_reward_table(start):
    episode, (payment, _) = start("easy")
    met = [episode.case.playbook[name] for name, verdict in episode.case.verdicts.items() if verdict == "compliant"]
    cleared = 0.05 * sum(WEIGHTS[rule.severity] for rule in met)
    most = 2 * 0.75 * 0.5 + cleared
    off_by_one = payment | {"severity": "critical", "clause_reference": "nowhere"}
    assert submit(episode, [off_by_one]).reward == pytest.approx((0.75 * 0.40 + cleared / 2) / most, abs=1e-5)
    assert submit(episode, [payment]).reward == pytest.approx(0.75 * 0.10 / most, abs=1e-5)


def test_silence_earns_nothing(start):
    episode, _ = start("easy")
    assert submit(episode, [], final=True).observation["score"] == 0


def test_a_false_flag_stays_charged_and_the_last_step_settles_the_return(start):
    episode, findings = start("easy")
    assert submit(episode, findings[:1]).reward > 0
    assert submit(episode, [{"rule_id": 9}, {"rule_id": "rule 12"}]).reward == 0
    last = submit(episode, findings, final=True).observation
    assert last["grade"]["parts"]["false_flags"]["earned"] == -0.3
    assert sum(episode.rewards) == pytest.approx(last["score"])
    assert last["score"] < 0.85


def test_the_four_endings(start):
    episode, findings = start("medium")
    assert submit(episode, findings).done
    episode, findings = start("medium")
    assert submit(episode, [], final=True).done
    episode, findings = start("medium")
    assert [submit(episode, each).done for each in (findings[:2], findings[1::-1])] == [False, True]
    episode, _ = start("easy")
    assert [submit(episode, [{"rule_id": number}]).done for number in range(5, 10)] == [False] * 4 + [True]


def test_feedback_and_state_are_the_same_for_a_true_flag_and_a_false_one(start):
    seen = []
    for rule_id in ("RULE_01", "RULE_02"):
        episode, findings = start("hard")
        flawed = findings[0] | {"rule_id": rule_id, "quote": "words that are not there"}
        flawed["redline"] = flawed["redline"] | {"wording": "The parties shall act in good faith."}
        seen.append(submit(episode, [flawed]).observation["feedback"].replace(rule_id, ""))
        assert episode.state_fields()["gold_violations"] == []
    assert seen[0] == seen[1]
    assert "copied from the contract" in seen[0]


def test_on_hard_a_finding_needs_its_quotation(start):
    episode, findings = start("hard")
    assert submit(episode, [each | {"quote": None} for each in findings], final=True).observation["score"] == 0


def test_a_quotation_may_leave_out_words_and_page_footers(procurement, cases):
    tried = 0
    for key, case in cases("hard"):
        (action,) = procurement.oracle(case)
        for finding in action["identified_violations"]:
            if quote := finding["quote"]:
                tried += "Page " in quote
                body = " ".join(block for block in quote.split("\n\n") if "Page " not in block)
                finding["quote"] = f"{case.contract.text.split(maxsplit=7)[7][:40]} [...] {body}"
        assert play(procurement.start(key), scripted([action])).score == 1
    assert tried


def test_a_clean_package_scores_only_through_quotations(procurement, cases):
    key, case = next((key, case) for key, case in cases("expert") if not case.violations)
    (action,) = procurement.oracle(case)
    cleared = action["cleared_rules"]
    shuffled = [
        each | {"quote": other["quote"]} for each, other in zip(cleared, cleared[3:] + cleared[:3], strict=True)
    ]
    plays = [action, action | {"cleared_rules": None}, action | {"cleared_rules": shuffled}]
    assert [play(procurement.start(key), scripted([each])).score for each in plays] == [1, 0, 0]


def test_evidence_is_copied_exactly_from_the_page(procurement, cases):
    for key, case in cases("medium"):
        evidence = play(procurement.start(key), scripted(procurement.oracle(case))).result["evidence"]
        assert len(evidence) == sum(violation.clause is not None for violation in case.violations.values())
        assert all(passage in case.contract.text for passage in evidence)


def test_absurd_values_earn_nothing_and_break_nothing(start):
    episode, findings = start("hard")
    for terms in ({"cap_multiple": 1e308}, {"cap_multiple": "²"}, {"x" * 20_000: 1}, {"governing_law": True}):
        redline = findings[0]["redline"] | {"terms": terms, "clause": "(" * 20_000}
        step = submit(episode, [findings[0] | {"redline": redline, "quote": ". " * 10_000}])
        assert (step.reward, step.observation["error"]) == (0, None)
    assert "at most 60" in submit(episode, findings * 13).observation["error"]


def test_findings_against_an_answer_key():
    gold = [PolicyViolation(rule_id="RULE_02", clause_reference="Section 4.1")]
    right = PolicyViolation(rule_id="2", severity="HIGH", clause_reference="clause 4.1")
    scores = [
        score_findings(findings, gold, default_playbook())["score"]
        for findings in ([right], [right, PolicyViolation(rule_id="RULE_03")], [])
    ]
    assert scores[0] == 1 > scores[1] > scores[2] == 0
