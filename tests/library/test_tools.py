from typing import Annotated

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from auditgym.moves import FEW, NO_ACTION, UNREADABLE, Move, Strict, Text, Tool
from auditgym.tools import action_to_call, call_to_action, read_action, read_actions, tool_definitions
from petty_cash_env.domain import PettyCashMove

ASK = {"action_type": "ask_limit"}
PAY = {"action_type": "pay", "total": "12.50"}
PAY_TEXT = '{"action_type": "pay", "total": "12.50"}'
ASK_TEXT = '{"action_type": "ask_limit"}'


class Finding(Strict):
    title: Text = Field(description="A field named like a schema keyword.")
    quote: Text | None = None
    line: Text | Annotated[int, Field(le=10**18)] | float = 0


class Review(Move):
    TOOLS = {"review": Tool("Send findings.", optional=("findings", "is_final"))}  # noqa: RUF012

    findings: Annotated[list[Finding], FEW] = Field(default_factory=list, description="For review: What is wrong.")
    is_final: bool = False


def test_definitions_are_inlined_and_free_of_noise():
    [definition] = tool_definitions(Review, "easy")
    finding = {
        "title": {"type": "string", "description": "A field named like a schema keyword."},
        "quote": {"type": "string"},
        "line": {"type": ["number", "string"], "default": 0},
    }
    assert definition["function"]["parameters"]["properties"] == {
        "findings": {
            "type": "array",
            "items": {"type": "object", "properties": finding, "required": ["title"]},
            "description": "What is wrong.",
        },
        "is_final": {"type": "boolean", "default": False, "description": "is final"},
    }


def test_a_task_is_offered_only_its_own_tools():
    class Staged(PettyCashMove):
        TOOLS = {"ask_limit": Tool("Ask.", tasks=("hard",)), "pay": Tool("Pay.", required=("total",))}  # noqa: RUF012

    [pay] = tool_definitions(Staged, "easy")
    assert pay["function"]["parameters"]["required"] == ["total"]
    assert pay["function"]["parameters"]["properties"]["total"]["type"] == ["number", "string"]
    assert len(tool_definitions(Staged, "hard")) == 2


@pytest.mark.parametrize(
    ("move_type", "action"), [(PettyCashMove, PAY), (PettyCashMove, ASK), (Review, {"is_final": True})]
)
def test_an_action_survives_being_a_call(move_type, action):
    name, arguments = action_to_call(move_type, action)
    assert call_to_action(move_type, name, arguments) == action
    assert call_to_action(move_type, name, orjson.dumps(arguments).decode()) == action


@pytest.mark.parametrize("arguments", ["", " ", None, "{}", "null"])
def test_a_call_may_have_no_arguments(arguments):
    assert call_to_action(PettyCashMove, "ask_limit", arguments) == ASK


@pytest.mark.parametrize(("name", "arguments"), [("review", '{"is_final": tr'), ("review", [1]), ("other", "{}")])
def test_a_broken_call_is_unreadable(name, arguments):
    assert list(call_to_action(Review, name, arguments)) == [UNREADABLE]


@pytest.mark.parametrize(
    "reply",
    [
        PAY_TEXT,
        f"```json\n{PAY_TEXT}\n```",
        f"```\n{PAY_TEXT}\n```\nAfter that I might send {ASK_TEXT}.",
        f"<think>Perhaps ```json\n{ASK_TEXT}\n```</think>{PAY_TEXT}",
        f"Perhaps {ASK_TEXT}</think>\n{PAY_TEXT}",
        f"I could send {ASK_TEXT}, but instead: {PAY_TEXT} Done {{for now}}.",
        f'The 12" pipe {{"is odd}} so {PAY_TEXT}',
        f'{PAY_TEXT} since the sums were {{"a": 1}} and {{}}',
        f"{{{PAY_TEXT}}}",
        f'{{"action": {PAY_TEXT}}}',
        f"[{PAY_TEXT}]",
        '{"action_type": "pay", "total": "12.50",}',
        '<tool_call>{"name": "pay", "arguments": {"total": "12.50"}}</tool_call>',
        '{"name": "pay", "parameters": "{\\"total\\": \\"12.50\\"}"}',
    ],
)
def test_the_action_is_found(reply):
    assert read_action(PettyCashMove, reply) == PAY


def test_text_within_the_action_is_kept():
    reply = '{"findings": [{"title": "a } and a ``` and a <think>", "quote": "two\nlines, \\"quoted\\",}"}]}'
    finding = {"title": "a } and a ``` and a <think>", "quote": 'two\nlines, "quoted",}'}
    assert read_action(Review, reply) == {"findings": [finding]}


@pytest.mark.parametrize(
    "reply", ["", "No idea.", PAY_TEXT[:-3], f"<think>{PAY_TEXT}", '{"total": NaN}', '{"total": "\\ud83d"}', "\ud83d"]
)
def test_a_reply_without_an_action_is_charged_as_a_mistake(toy, reply):
    action = read_action(PettyCashMove, reply)
    step = toy.start(toy.key()).step(orjson.loads(orjson.dumps(action)))
    assert step.reward < 0
    assert step.observation["error"] == NO_ACTION


@pytest.mark.parametrize(
    "form", ["{}\n{}", "First a thought.\n```json\n[{}, {}]\n```", "```\n{}\n```\n```json\n{}\n```"]
)
def test_actions_that_stand_together_are_read_in_order(form):
    assert read_actions(PettyCashMove, form.format(ASK_TEXT, PAY_TEXT)) == [ASK, PAY]


@pytest.mark.parametrize("filler", ["{", '{"', '{"a":', '{"a":[', '"\\', '{"a" x ', "{ ", "<think></think>"])
def test_a_long_loop_of_openings_is_read_through(filler):
    assert read_action(PettyCashMove, filler * 20_000 + f'" end. {PAY_TEXT}') == PAY


@given(st.lists(st.sampled_from([*'{}[]",:\\ \n1e-', '"name"', '"action"', "null", PAY_TEXT, "```"])).map("".join))
def test_any_reply_gives_an_action_that_can_be_sent(reply):
    action = read_action(PettyCashMove, reply)
    assert orjson.loads(orjson.dumps(action)) == dict(action)
