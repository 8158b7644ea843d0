import socketserver
import threading
from itertools import count

import orjson
import pytest

from tests.endpoint import Answer, Endpoint, calls, expert, fails, says
from tests.runs import episodes, llm
from tests.servers import free_port

THREE = ("--count", 3, "--json")


@pytest.fixture
def solver(toy):
    return expert([toy], count=8)


@pytest.mark.parametrize("actions", ["auto", "tools", "json"])
def test_a_model_that_knows_the_answers_scores_1(toy, solver, actions):
    with Endpoint(solver) as endpoint:
        outcome = llm(endpoint.url, *THREE, "--actions", actions, "--temperature", 0, "--max-tokens", 99)
    assert (outcome.status, outcome.json["mean"]) == (0, 1)
    assert outcome.json["tasks"][0]["tokens"] == {"prompt": 200, "completion": 20}
    body = endpoint.requests[-1].body
    assert ("tools" in body, body["temperature"], body["max_tokens"]) == (actions != "json", 0, 99)
    assert orjson.dumps(body).count(b"vouchers:") == 1


@pytest.mark.parametrize(
    "refusal",
    [fails(400, "extra field"), fails(404, "No endpoints support tool use"), fails(500, "tools need --jinja")],
)
def test_an_endpoint_that_refuses_tools_is_asked_for_json(solver, refusal):
    with Endpoint(lambda request: refusal if "tools" in request else solver(request)) as endpoint:
        outcome = llm(endpoint.url, *THREE, "--concurrency", 2, "--retries", 0)
    assert (outcome.status, outcome.json["mean"]) == (0, 1)
    assert sum("tools" in request.body for request in endpoint.requests) <= 2


def test_an_endpoint_that_drops_tools_still_shows_the_model_its_actions(solver):
    def script(request):
        informed = '"ask_limit"' in request["messages"][0]["content"]
        return solver({"messages": request["messages"]}) if informed else says("How do I act?")

    with Endpoint(script) as endpoint:
        assert llm(endpoint.url, *THREE).json["mean"] == 1


def test_several_calls_in_a_reply_are_played_in_order_and_each_is_answered(tmp_path):
    with Endpoint(lambda _: calls(("ask_limit", ""), ("pay", '{"total": 1'))) as endpoint:
        llm(endpoint.url, "--count", 1, "--out", tmp_path)
    [record] = episodes(tmp_path)
    assert (record["rewards"], record["error"]) == ([0, -0.1, 0], None)
    *_, reply, first, second = endpoint.requests[1].body["messages"]
    assert [call["function"]["arguments"] for call in reply["tool_calls"]] == ["{}", "{}"]
    assert [first["tool_call_id"], second["tool_call_id"]] == [call["id"] for call in reply["tool_calls"]]
    assert "unreadable" in second["content"]


@pytest.mark.parametrize(
    "answer",
    [
        says("I would rather not."),
        says(None),
        says([{"type": "text", "text": "In parts."}]),
        Answer(200, b'{"choices": [{"message": {"content": "cut \\ud83d"}}], "usage": {"prompt_tokens": NaN}}'),
    ],
)
def test_an_unreadable_reply_is_the_models_mistake(answer):
    with Endpoint(lambda _: answer) as endpoint:
        outcome = llm(endpoint.url, "--count", 1, "--json")
    assert (outcome.status, outcome.json["mean"], outcome.json["tasks"][0]["malformed_actions"]) == (0, 0, 3)
    assert all(message["content"] for message in endpoint.requests[-1].body["messages"])
    assert "as a tool call or as one JSON object" in endpoint.requests[-1].body["messages"][-1]["content"]


@pytest.mark.parametrize("failure", [fails(500), fails(429), Answer(200, {"error": "busy"}), Answer(200, b"<html>")])
def test_a_failed_call_is_tried_again(solver, failure):
    numbers = count()
    with Endpoint(lambda request: failure if next(numbers) == 1 else solver(request)) as endpoint:
        outcome = llm(endpoint.url, "--count", 1, "--json")
    assert (outcome.status, outcome.json["mean"], endpoint.count) == (0, 1, 3)


@pytest.mark.parametrize("failure", [fails(503), fails(400, "maximum context length is 2048 tokens")])
def test_a_failure_is_counted_apart_and_played_again_on_resume(toy, solver, tmp_path, failure):
    unlucky = toy.case(toy.key("easy", "test", 1)).text
    with Endpoint(lambda r: failure if unlucky in r["messages"][1]["content"] else solver(r)) as endpoint:
        first = llm(endpoint.url, *THREE, "--out", tmp_path)
        assert (first.status, first.json["mean"], first.json["episodes"], first.json["errors"]) == (1, 1, 2, 1)
        assert [(each["index"], each["score"]) for each in episodes(tmp_path) if each["error"]] == [(1, None)]
        endpoint.script, endpoint.count = solver, 0
        second = llm(endpoint.url, *THREE, "--out", tmp_path)
    assert (second.status, second.json["episodes"], endpoint.count) == (0, 3, 2)
    assert [each["score"] for each in episodes(tmp_path)] == [1, 1, 1]


def test_a_call_that_takes_too_long_is_an_error(solver):
    with Endpoint(solver, delay=5) as endpoint:
        outcome = llm(endpoint.url, *THREE, "--timeout", 0.05, "--retries", 0)
    assert (outcome.status, outcome.json["mean"], outcome.json["errors"]) == (1, None, 3)
    assert "Timeout on reading" in outcome.err


@pytest.mark.parametrize(
    ("sent", "tries"),
    [(b"", 2), (b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{", 2), (b"SSH-2.0-something\r\n\r\n", 1)],
)
def test_a_broken_connection_is_the_endpoints_failure_and_no_timeout(sent, tries):
    heard = []

    class Rude(socketserver.BaseRequestHandler):
        def handle(self):
            heard.append(self.request.recv(2**16))
            self.request.sendall(sent)

    with socketserver.TCPServer(("127.0.0.1", 0), Rude) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        outcome = llm(f"http://127.0.0.1:{server.server_address[1]}/v1", "--count", 1, "--retries", 1)
        server.shutdown()
    assert (outcome.status, len(heard)) == (1, tries)
    assert "failed: endpoint: " in outcome.err
    assert "timed out" not in outcome.err


def test_a_proxy_named_in_the_environment_is_used(solver, monkeypatch):
    with Endpoint(solver) as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert llm(f"http://127.0.0.1:{free_port()}/v1", *THREE).json["mean"] == 1


@pytest.mark.parametrize(
    ("failure", "cure"),
    [
        (fails(401), "--key-variable"),
        (fails(403), "--key-variable"),
        (fails(404), "model's name"),
        (fails(400, "The requested model 'x' does not exist."), "model's name"),
    ],
)
def test_a_bad_key_or_model_stops_the_run_at_once(failure, cure):
    with Endpoint(lambda _: failure) as endpoint:
        outcome = llm(endpoint.url, "--count", 500, "--concurrency", 1, "--json")
    assert (outcome.status, outcome.json["errors"], outcome.json["unplayed"]) == (1, 1, 499)
    assert cure in outcome.err


def test_an_address_where_nothing_listens_stops_the_run():
    outcome = llm(f"http://127.0.0.1:{free_port()}/v1", "--concurrency", 1, "--retries", 0, "--json")
    assert (outcome.status, outcome.json["unplayed"]) == (1, 19)
    assert "Cannot connect" in outcome.err


def test_an_endpoint_that_stays_down_stops_the_run():
    with Endpoint(lambda _: fails(502)) as endpoint:
        outcome = llm(endpoint.url, "--count", 500, "--concurrency", 1, "--retries", 0)
    assert (outcome.status, endpoint.count) == (1, 20)
    assert "480 episodes unplayed" in outcome.err


def test_as_many_calls_are_open_as_the_concurrency_allows(solver):
    def script(request):
        endpoint.delay = 0
        return solver(request)

    with Endpoint(script, delay=0.7) as endpoint:
        llm(endpoint.url, "--count", 8, "--concurrency", 4)
    assert endpoint.most_open == 4
