from auditgym.moves import Tool
from auditgym.prompts import ALL_AT_ONCE, UNCHANGED, observation_text, system_prompt


def test_the_document_is_shown_once_as_plain_text(toy):
    episode = toy.start(toy.key())
    first = episode.observe()
    second = episode.step({"action_type": "ask_limit"}).observation
    assert episode.case.text in observation_text(toy, first)
    assert observation_text(toy, second, first) == f"reply: {second['reply']}"


def test_an_error_is_shown_every_time_and_silence_is_said(toy):
    refused = {"vouchers": "x", "error": "pay needs `total`"}
    assert observation_text(toy, refused, refused) == "error: pay needs `total`"
    assert observation_text(toy, refused | {"error": None}, refused) == UNCHANGED


def test_the_grade_and_key_are_never_shown(toy):
    episode = toy.start(toy.key())
    first = episode.observe()
    last = episode.step({"action_type": "pay", "total": 1}).observation
    assert last["grade"]
    assert observation_text(toy, last) == observation_text(toy, first)


def test_nulls_and_unprompted_fields_are_left_out_but_zero_is_not(toy):
    toy.unprompted = ("ticket_id",)
    observation = {"ticket_id": "T1", "hint": None, "amount": 0, "receipt": False, "rows": [{"a": 1, "b": None}]}
    assert observation_text(toy, observation) == 'amount: 0\nreceipt: false\nrows:\n{"a":1}'


def test_nested_documents_can_be_quoted(toy):
    text = observation_text(toy, {"documents": [{"name": "MSA", "text": 'The "Cap"\nis 5.'}]})
    assert text == 'documents.1.name: MSA\ndocuments.1.text:\nThe "Cap"\nis 5.'


def test_a_list_that_grows_shows_only_what_was_added(toy):
    assert observation_text(toy, {"seen": ["a", "b"]}, {"seen": ["a"]}) == 'seen (added): ["b"]'
    assert observation_text(toy, {"seen": ["b"]}, {"seen": ["a"]}) == 'seen: ["b"]'


def test_a_tool_may_have_only_optional_fields(toy, monkeypatch):
    monkeypatch.setitem(toy.move_type.TOOLS, "pay", Tool("Pay.", optional=("total",)))
    assert '- "total" (optional): ' in system_prompt(toy, "easy", tools=False)


def test_the_actions_are_listed_only_where_no_tools_carry_them(toy):
    assert '{"action_type": "pay"}' in system_prompt(toy, "easy", tools=False)
    assert "pay" not in system_prompt(toy, "easy", tools=True)
    assert ALL_AT_ONCE in system_prompt(toy, "easy", tools=False, single_turn=True)
