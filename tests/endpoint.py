"""A scripted OpenAI-compatible server on loopback.

A script is a function from a request's body to what `says`, `calls` or `fails` returns:

    with Endpoint(lambda request: says("Hello")) as endpoint:
        ...  # use endpoint.url, then look at endpoint.requests
"""

import asyncio
import socket
import threading
from typing import NamedTuple

import orjson
import uvicorn

from auditgym.agents import play, scripted
from auditgym.prompts import observation_text
from auditgym.tools import action_to_call

USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}


class Answer(NamedTuple):
    status: int
    body: object  # JSON, or bytes to send as they are
    headers: tuple = ()


class Request(NamedTuple):
    headers: dict
    query: str
    body: dict


def completion(message, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return Answer(200, {"id": "scripted", "object": "chat.completion", "choices": [choice], "usage": USAGE})


def says(text):
    return completion({"content": text})


def calls(*named_arguments):
    """A reply of tool calls, each a name and its arguments (a dict, or text to send as it is)."""
    tool_calls = [
        {"id": f"call_{n}", "type": "function", "function": {"name": name, "arguments": _text(arguments)}}
        for n, (name, arguments) in enumerate(named_arguments)
    ]
    return completion({"content": None, "tool_calls": tool_calls}, "tool_calls")


def fails(status, message="scripted failure"):
    """An error that asks to be tried again at once, so that tests need not wait out a back-off."""
    return Answer(status, {"error": {"message": message}}, ((b"retry-after-ms", b"1"),))


def _text(arguments):
    return arguments if isinstance(arguments, str) else orjson.dumps(arguments).decode()


def expert(domains, split="test", count=1):
    """A script that knows the oracle's play of these tasks: by tool call if offered tools, or else in fenced JSON."""
    plays = {}
    for domain in domains:
        for key in domain.keys([], split, count):
            actions = domain.oracle(domain.case(key))
            assert play(domain.start(key), scripted(actions)).score == 1
            plays[observation_text(domain, domain.start(key).observe())] = domain.move_type, actions

    def script(request):
        messages = request["messages"]
        prompt = next(message["content"] for message in messages if message["role"] == "user")
        # The hybrid agent adds the reader's doubts to the prompt.
        move_type, actions = plays.get(prompt) or next(found for text, found in plays.items() if text in prompt)
        action = actions[sum(message["role"] == "assistant" for message in messages)]
        if "tools" in request:
            return calls(action_to_call(move_type, action))
        return says(f"Here it is.\n```json\n{_text(action)}\n```")

    return script


class Endpoint:
    def __init__(self, script, delay=0.0, keep=True):
        self.script, self.delay, self.keep = script, delay, keep
        self.requests = []
        self.count = self.open = self.most_open = 0
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}/v1"
        config = uvicorn.Config(self._app, interface="asgi3", lifespan="off", ws="none", log_config=None)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()
        self._socket.close()

    async def _app(self, scope, receive, send):
        body, more = b"", True
        while more:
            event = await receive()
            if event["type"] == "http.disconnect":
                return
            body, more = body + event["body"], event["more_body"]
        answer = await self._answer(scope, body)
        data = answer.body if isinstance(answer.body, bytes) else orjson.dumps(answer.body)
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(data)), *answer.headers]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        await send({"type": "http.response.body", "body": data})

    async def _answer(self, scope, body):
        if scope["path"] != "/v1/chat/completions":
            return fails(404, "no such path")
        request = orjson.loads(body)
        if self.keep:
            headers = {name.decode(): value.decode() for name, value in scope["headers"]}
            self.requests.append(Request(headers, scope["query_string"].decode(), request))
        self.count += 1
        self.open += 1
        self.most_open = max(self.most_open, self.open)
        await asyncio.sleep(self.delay)
        self.open -= 1
        return self.script(request)
