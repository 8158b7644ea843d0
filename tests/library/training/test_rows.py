import json

import pytest

from auditgym.prompts import observation_text
from auditgym.training import Mix, demonstrations, environment_factory, prompt_rows

EVERY_TASK = [
    f"{env}/{task}" for env in ("compliance", "procurement", "gst") for task in ("easy", "medium", "hard", "expert")
]


@pytest.mark.parametrize("task", EVERY_TASK)
def test_a_tool_demonstration_is_what_the_factory_would_show_and_scores_one(task):
    mix = Mix(task)
    [row] = demonstrations(mix, 1, tools=True)
    environment = environment_factory(mix)()
    _, user, *turns, sign_off = row["messages"]
    assert environment.reset(**row) == user["content"]
    for request, answer in zip(turns[::2], turns[1::2], strict=True):
        [call] = request["tool_calls"]
        assert call["id"] == answer["tool_call_id"]
        assert call["function"]["name"] in [tool["function"]["name"] for tool in row["tools"]]
        assert getattr(environment, call["function"]["name"])(**call["function"]["arguments"]) == answer["content"]
    assert "tool_calls" not in sign_off
    assert environment.get_reward() == 1


def test_a_chat_demonstration_shows_the_document_once_and_ends_on_the_answer(toy, toy_mix):
    [row] = demonstrations(toy_mix, 1)
    case = toy.case(toy.key("easy", "train", row["index"]))
    assert [message["role"] for message in row["messages"]] == ["system", "user", "assistant", "user", "assistant"]
    assert sum(case.text in message["content"] for message in row["messages"]) == 1
    assert [json.loads(message["content"]) for message in row["messages"][2::2]] == toy.oracle(case)


def test_a_task_that_the_reference_agent_gets_wrong_is_passed_over(toy, toy_mix):
    sound, wrong_on = toy.reference, toy.case(toy.key("easy", "train", 1)).text

    def reference(observation):
        if observation["vouchers"] == wrong_on:
            yield {"action_type": "pay", "total": 1}
        yield from sound(observation)

    toy.reference = reference
    assert [row["index"] for row in demonstrations(toy_mix, 3)] == [0, 2, 3]
    assert [row["index"] for row in demonstrations(toy_mix, 3, agent="oracle")] == [0, 1, 2]


def test_a_prompt_row_carries_its_task_and_its_versions(toy, toy_mix):
    [row] = prompt_rows(toy_mix, 1, split="test")
    assert row["prompt"][-1]["content"] == observation_text(toy, toy.start(toy.key("easy", "test", 0)).observe())
    assert (row["format_version"], row["env"], row["env_version"]) == (1, "petty_cash_env", "1")
