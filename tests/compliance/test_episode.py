from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditgym.agents import built_in, play, scripted
from auditgym.keys import TaskKey
from compliance_env.domain import ComplianceDomain
from compliance_env.generator.reports import ORDERS, PATTERNS
from compliance_env.reader.agent import Auditor, request, resolve, search

DOMAIN = ComplianceDomain(policy="default")
MEAL, VP = TaskKey("easy", "examples", 0), TaskKey("easy", "examples", 6)
FLIGHT, TWICE = TaskKey("medium", "examples", 0), TaskKey("medium", "examples", 3)
ABROAD, WINE = TaskKey("hard", "examples", 0), TaskKey("hard", "examples", 1)
APPROVE, REJECT = resolve("Approve"), resolve("Reject")


def played(key, *actions):
    return play(DOMAIN.start(key), scripted(actions))


def report(where):
    return next(key for key in DOMAIN.keys(["expert"], "train", 100) if where(DOMAIN.case(key).answer))


def test_the_worked_examples_come_out_as_published():
    answers = [DOMAIN.case(key).answer[:2] for key in DOMAIN.keys([], "examples", 20)]
    assert answers == [
        ("Reject", (2,)), ("Approve", (2,)), ("Reject", (3,)), ("Approve", (5,)), ("Approve", (6,)), ("Approve", (11,)),
        ("Escalate", (13,)), ("Reject", (8, 9)), ("Reject", (7,)), ("Reject", (4,)), ("Reject", (12,)),
        ("Approve", (10, 14)), ("Reject", (3, 4)),
    ]  # fmt: skip
    for key in DOMAIN.keys([], "examples", 20):
        assert play(DOMAIN.start(key), DOMAIN.reference).score == 1


@pytest.mark.parametrize(
    ("key", "actions", "rewards", "score"),
    [
        (MEAL, [REJECT], [1], 1),
        (MEAL, [APPROVE], [-1], 0),
        (MEAL, [search("meals"), search("flights"), REJECT], [-0.05, 0, 1], 1),
        (MEAL, [{"action_type": "Dance"}, {"action_type": "ResolveTicket"}, REJECT], [-0.1, -0.1, 1], 1),
        (MEAL, [request("receipt"), REJECT], [0, 1], 1),
        (MEAL, [search("flights")] * 3, [0, -0.05, -0.5], 0),
        (VP, [request("receipt"), resolve("escalate")], [-0.2, 1], 1),
        (FLIGHT, [REJECT], [1], 0.5),
        (FLIGHT, [search("home internet"), REJECT], [0, 1], 0.5),
        (FLIGHT, [search("flight class policy"), search("flight class policy"), REJECT], [0.1, -0.05, 1], 1),
        (FLIGHT, [search("flights"), search("duplicates"), APPROVE], [0.1, 0, -1], 0),
        (TWICE, [search("duplicates"), REJECT], [0, 1], 1),
        (FLIGHT, [search("duplicates"), REJECT], [0, 1], 0.5),
        (MEAL, [search("alcohol on flights"), REJECT], [0, 1], 1),
        (ABROAD, [request("VP approval"), APPROVE], [0.1, 1], 1),
        (ABROAD, [request("VP approval"), request("VP approval"), REJECT], [0.1, -0.2, -1], 0.6),
        (ABROAD, [request("VP approval and GST invoice"), APPROVE], [0.1, 1], 0.7),
        (
            ABROAD,
            [request("GST invoice"), request("manager's note"), request("VP's note"), APPROVE],
            [0, 0, 0.1, 1],
            0.4,
        ),
        (ABROAD, [request("VP approval, GST invoice and manager approval"), APPROVE], [0, 1], 0.4),
        (ABROAD, [APPROVE], [1], 0.4),
        (WINE, [REJECT], [1], 1),
        (WINE, [request("manager approval"), REJECT], [0, 1], 0.4),
        (WINE, [APPROVE], [-1], 0),
    ],
)
def test_rewards_and_scores(key, actions, rewards, score):
    episode = played(key, *actions)
    assert (episode.rewards, episode.score) == (rewards, score)


def test_the_state_records_the_play():
    episode = DOMAIN.start(ABROAD)
    episode.step(search("international travel"))
    assert "[VP approval]" in episode.step(request("VP approval")).observation["env_message"]
    state = episode.state_fields()
    assert state["actions_history"][0] == {"step": 1, "action_type": "SearchPolicy", "query": "international travel"}
    assert (state["steps_taken"], state["cumulative_reward"], state["is_done"]) == (2, 0.2, False)


MOVES = st.one_of(
    st.sampled_from(["meals", "general", "cab", "flights", "rule 10", "general page 2"]).map(search),
    st.sampled_from(["receipt", "GST invoice", "VP approval", "approval", "history", "bill and history"]).map(request),
    st.text(max_size=30).map(search),
    st.text(max_size=30).map(request),
)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.sampled_from(list(DOMAIN.tasks)), st.integers(0, 9), st.lists(MOVES, max_size=7))
def test_no_padding_out_earns_the_oracle(task_id, index, padding):
    key = TaskKey(task_id, "train", index)
    oracle = DOMAIN.oracle(DOMAIN.case(key))
    assert sum(played(key, *padding, *oracle).rewards) <= sum(played(key, *oracle).rewards) + 1e-9


@pytest.mark.parametrize("task_id", ["easy", "medium", "hard"])
def test_the_mix_of_answers_and_hints(task_id):
    cases = [DOMAIN.case(key) for key in DOMAIN.keys([task_id], "train", 1000)]
    counts = Counter(case.answer.decision for case in cases)
    assert counts == pytest.approx({"Approve": 400, "Reject": 400, "Escalate": 200}, abs=45)
    assert {rule for case in cases for rule in case.answer.rules} >= set(range(1 + (task_id == "hard"), 16))
    assert all((case.fields["rule_keyword"] is not None) == (task_id == "easy") for case in cases)
    if task_id == "hard":
        lacking = Counter(case.needed for case in cases if case.needed)
        assert lacking.total() == pytest.approx(750, abs=45)
        assert max(lacking.values()) < 0.35 * lacking.total()
        assert not any(case.fields["missing_document"] for case in cases)


def test_a_report_is_graded_on_its_rules_and_its_amount():
    key = report(lambda answer: answer.decision == "Approve" and len(answer.rules) == 1)
    case = DOMAIN.case(key)
    due, claimed, (rule,) = case.answer.payable / 100, case.fields["amount"], case.answer.rules
    for name in (rule, f"Rule {rule} (whatever)", case.desk.policy.rules[rule].id, case.desk.policy.rules[rule].title):
        assert played(key, resolve("Approve", rule_ids=[name], approved_amount=due)).score == 1
    overpaid = played(key, resolve("Approve", rule_ids=[rule], approved_amount=claimed))
    assert (overpaid.score, overpaid.result["metrics"]["wrongly_paid"]) == (0.4, pytest.approx(claimed - due))
    refused = played(key, REJECT)
    assert (refused.score, refused.result["metrics"]["wrongly_refused"]) == (0, due)
    assert "approved_amount" in DOMAIN.start(key).step(APPROVE).observation["error"]


def test_the_default_rules_from_memory_fail_on_expert_where_reading_the_policy_does_not():
    keys = DOMAIN.keys(["expert"], "test", 60)
    from_memory = Auditor(DOMAIN.desk.policy.terms, remembered=DOMAIN.desk.policy)
    assert fmean(play(DOMAIN.start(key), from_memory).score for key in keys) < 0.5
    for name in ("oracle", "reference"):
        assert fmean(play(DOMAIN.start(key), built_in(name, DOMAIN, key)).score for key in keys) == 1


@pytest.mark.slow
def test_each_fraud_is_as_common_as_its_innocent_twin():
    cases = [DOMAIN.case(key) for key in DOMAIN.keys(["expert"], "train", 2000)]
    counts = Counter(pattern for case in cases for pattern in case.patterns)
    for pattern in (*PATTERNS, ORDERS):
        assert counts[pattern, True] / (counts[pattern, True] + counts[pattern, False]) == pytest.approx(0.5, abs=0.1)
    clean = [case for case in cases if not case.ruling.breaches]
    assert len(clean) / len(cases) == pytest.approx(0.2, abs=0.03)
