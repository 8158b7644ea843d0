import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from auditgym.session import Session
from tests.library.server.talk import ASK, open_socket, right_answer, say, send
from tests.servers import eventually


def test_interleaved_sessions_get_the_transcripts_of_lone_ones(server, domain):
    with ExitStack() as stack:
        sockets = [stack.enter_context(open_socket(server)) for _ in range(16)]
        served = [[say(socket, "reset", {"index": index})["data"]] for index, socket in enumerate(sockets)]
        for index, socket in enumerate(sockets):
            served[index].append(say(socket, "step", ASK)["data"])
        for index, socket in reversed(list(enumerate(sockets))):
            served[index].append(say(socket, "step", right_answer(domain, index))["data"])
    for index, transcript in enumerate(served):
        alone = Session(domain)
        steps = [alone.reset(index=index), alone.step(ASK), alone.step(right_answer(domain, index))]
        assert transcript == [{"observation": s.observation, "reward": s.reward, "done": s.done} for s in steps]
        assert transcript[-1]["observation"]["score"] == 1


def test_seed_zero_is_a_seed_and_a_misspelt_argument_is_an_error(server):
    with open_socket(server) as socket:
        assert say(socket, "reset", {"seed": 0}) == say(socket, "reset", {"seed": 0})
        assert "valid: task_id, split, index, seed" in say(socket, "reset", {"sead": 1})["data"]["message"]
        assert say(socket, "step", ASK)["data"]["code"] == "SESSION_ERROR"


def test_bare_resets_share_one_count_across_sockets_and_http(server, visitor):
    with open_socket(server) as first, open_socket(server) as second:
        replies = [say(first, "reset")["data"], say(second, "reset")["data"], visitor.post("/reset").json()]
    assert len({reply["observation"]["vouchers"] for reply in replies}) == 3


def test_a_new_socket_has_no_episode(server):
    with open_socket(server) as socket:
        assert "call reset first" in say(socket, "step", ASK)["data"]["message"]
        assert say(socket, "state")["data"] == {"episode_id": None, "step_count": 0}


@pytest.mark.parametrize(
    "action",
    [{}, None, [], "pay", {"action_type": "steal"}]
    + [{"action_type": "pay", "total": total} for total in (float("nan"), float("inf"), "\ud83d", "9" * 20_001)]
    + [{"\udc00": 1}],
    ids=lambda action: ascii(action)[:50],
)
def test_a_malformed_action_is_charged_and_explained(server, action):
    with open_socket(server) as socket:
        say(socket, "reset", {"episode_id": "mine"})
        reply = say(socket, "step", action)["data"]
        assert reply["observation"]["error"]
        assert reply["reward"] == -0.1
        assert say(socket, "state")["data"] == {"episode_id": "mine", "step_count": 1, "task_id": "easy"}


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "INVALID_JSON", "not valid JSON"),
        (b"\xff\xfe\xfd", "INVALID_JSON", "not valid JSON"),
        ("[" * 300 + "]" * 300, "INVALID_JSON", "200 levels"),
        ("[" * 100_000, "INVALID_JSON", "200 levels"),
        ("[]", "VALIDATION_ERROR", "JSON object"),
        ('{"type": ["step"]}', "UNKNOWN_TYPE", "valid: reset, step"),
        (json.dumps({"type": "step", "data": "x" * 2**20}), "VALIDATION_ERROR", "--max-message-bytes"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_broken_frame_costs_neither_the_socket_nor_a_step(server, text, code, cause):
    with open_socket(server) as socket:
        say(socket, "reset")
        error = send(socket, text)["data"]
        assert (error["code"], cause in error["message"]) == (code, True)
        assert say(socket, "state")["data"]["step_count"] == 0
        assert say(socket, "step", ASK)["data"]["observation"]["reply"]


def test_an_id_that_is_not_unicode_still_comes_back(server):
    with open_socket(server) as socket:
        say(socket, "reset", {"episode_id": "\ud83d"})
        assert say(socket, "state")["data"]["episode_id"] == "\ud83d"


def test_close_ends_the_socket(server):
    with open_socket(server) as socket, pytest.raises(ConnectionClosed, match="1000"):
        say(socket, "close")


def test_dropped_sockets_give_their_slots_back(vacant):
    for _ in range(2):
        with ExitStack() as stack:
            sockets = [stack.enter_context(open_socket(vacant)) for _ in range(3)]
            assert {say(socket, "reset")["type"] for socket in sockets} == {"observation"}
            with open_socket(vacant) as extra:
                refusal = json.loads(extra.recv(60))["data"]
            assert (refusal["code"], refusal["max_sessions"]) == ("CAPACITY_REACHED", 3)
            for socket in sockets:
                socket.close_socket()
        eventually(lambda: vacant.get("/capacity")["sessions"] == 0)


def test_mcp_takes_no_session_slot(vacant):
    with vacant.http() as client:
        for number in range(5):
            client.post("/mcp", json={"jsonrpc": "2.0", "id": number, "method": "openenv/session/create"})
    with ExitStack() as stack:
        sockets = [stack.enter_context(open_socket(vacant)) for _ in range(3)]
        assert {say(socket, "reset")["type"] for socket in sockets} == {"observation"}


def test_a_silent_session_is_dropped_and_told_while_a_busy_one_stays(vacant):
    with open_socket(vacant) as busy, open_socket(vacant) as silent:
        eventually(lambda: say(busy, "state") and vacant.get("/capacity")["sessions"] == 1)
        assert "--idle-seconds" in json.loads(silent.recv(60))["data"]["message"]
        assert say(busy, "reset")["type"] == "observation"


def test_a_fault_of_ours_is_an_error_that_voids_the_episode(vacant):
    with open_socket(vacant) as socket:
        say(socket, "reset")
        reply = say(socket, "step", {"action_type": "pay", "total": "crash"})
        assert reply["data"]["code"] == "EXECUTION_ERROR"
        assert "secret" not in str(reply)
        assert say(socket, "step", ASK)["type"] == "error"
        assert say(socket, "reset")["type"] == "observation"
    assert "a secret" in vacant.log
