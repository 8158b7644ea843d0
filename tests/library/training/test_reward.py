import json

import pytest

from auditgym import make
from auditgym.errors import InputError
from auditgym.training import prompt_rows, reward_function


def columns(rows):
    """Rows as TRL hands them to a reward function."""
    return {"prompts": [row["prompt"] for row in rows], "trainer_state": None} | {
        name: [row[name] for row in rows] for name in rows[0] if name != "prompt"
    }


def oracle(row):
    domain = make(row["env"]).domain
    return domain.oracle(domain.case(domain.key(row["task_id"], row["split"], row["index"])))


def test_the_oracles_actions_in_one_reply_score_one_on_every_task_and_prose_scores_nothing():
    rows, reward = list(prompt_rows(count=1, single_turn=True)), reward_function()
    replies = ["<think>{}</think>\n" + "\n".join(map(json.dumps, oracle(row))) for row in rows]
    assert reward(completions=replies, **columns(rows)) == [1.0] * 12
    assert reward(completions=["It looks fine to me."] * 12, **columns(rows)) == [0.0] * 12


def test_a_reply_may_be_text_messages_or_tool_calls(toy, toy_mix):
    rows = [next(prompt_rows(toy_mix, single_turn=True))] * 4
    pay = toy.oracle(toy.case(toy.key("easy")))[-1]
    call = {"type": "function", "function": {"name": "pay", "arguments": {"total": pay["total"]}}}
    completions = [
        f"```json\n{json.dumps(pay)}\n```",
        [{"role": "assistant", "content": json.dumps(pay)}],
        [{"role": "assistant", "content": "", "tool_calls": [call]}],
        [{"role": "assistant", "content": None}],
    ]
    assert reward_function(toy_mix)(completions, **columns(rows)) == [1, 1, 1, 0]
    assert reward_function(toy_mix, reward="return")(completions, **columns(rows)) == [1, 1, 1, -0.3]


def test_a_second_guess_earns_nothing(toy, toy_mix):
    guesses = [{"action_type": "pay", "total": 1}, toy.oracle(toy.case(toy.key("easy")))[-1]]
    assert reward_function(toy_mix)([json.dumps(guesses)], task_id=["easy"], index=[0]) == [0]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "needs an `index`"),
        ({"index": [0, 1]}, "one value for each"),
        ({"index": [0], "env": ["x"]}, "valid: petty"),
    ],
)
def test_rows_that_do_not_name_a_task_are_an_error_and_not_a_zero(toy_mix, given, message):
    with pytest.raises(InputError, match=message):
        reward_function(toy_mix)(["{}"], **given)
