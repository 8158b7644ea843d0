"""Chat completions from an OpenAI-compatible endpoint, and what each way of failing means for the run."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

import aiohttp
import httpx
import openai
import orjson

from auditgym.evaluation.failures import Failure, Fatal, Outage
from auditgym.evaluation.model import Model
from auditgym.evaluation.records import Tokens

Message = dict[str, Any]

CONNECT_TIMEOUT = 10.0
FIRST_BACK_OFF, LONGEST_BACK_OFF = 0.25, 8.0

_TOO_LONG = re.compile(r"context|too (?:long|large)|maximum.{0,40}(?:length|tokens)", re.IGNORECASE)
_ABOUT_TOOLS = re.compile(r"tool|function", re.IGNORECASE)
_NO_SUCH_MODEL = re.compile(
    r"(?:invalid|unknown|valid|no such) model|model.{0,120}(?:not found|not exist)|model_not_", re.IGNORECASE
)


class Call(NamedTuple):
    name: str
    arguments: object
    sent: dict[str, Any]  # as it came, since some endpoints want their own fields back


class Reply(NamedTuple):
    text: str
    reasoning: str
    calls: list[Call]
    tokens: Tokens | None


Ask = Callable[[list[Message], list[dict[str, Any]]], Awaitable[Reply]]


class Endpoint:
    def __init__(self, model: Model, notify: Callable[[str], None]) -> None:
        self.model, self._notify = model, notify
        self.takes_tools = {"tools": True, "json": False}.get(model.actions)  # None until the endpoint shows which
        self.answered = False
        self._single_file = asyncio.Lock()
        self._tls = httpx.create_ssl_context()  # slow to make, so shared
        url = model.url
        self._base = url._replace(netloc=url.netloc.rpartition("@")[2], query="").geturl()
        self._url = f"{self._base}/chat/completions"
        self._login = (unquote(url.username or ""), unquote(url.password or "")) if "@" in url.netloc else None
        limit = "max_completion_tokens" if model.at_openai else "max_tokens"
        fields = {"model": model.name, "temperature": model.temperature, limit: model.max_tokens}
        self._fields = {name: value for name, value in fields.items() if value is not None}

    @asynccontextmanager
    async def line(self) -> AsyncIterator[Ask]:
        """One lane's connection."""
        model = self.model
        account: dict[str, Any] = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
        async with openai.AsyncOpenAI(
            base_url=self._base,
            default_query=dict(parse_qsl(model.url.query)),
            default_headers=None if model.at_openai else account,
            api_key=model.key or "none",  # given nothing, the SDK would send OPENAI_API_KEY to any host
            max_retries=model.retries,
            timeout=openai.Timeout(model.timeout, connect=min(model.timeout, CONNECT_TIMEOUT)),
            http_client=openai.DefaultAioHttpClient(verify=self._tls, auth=self._login),  # less CPU than the default
        ) as client:
            yield partial(self._ask, client)

    async def _ask(self, client: openai.AsyncOpenAI, messages: list[Message], tools: list[dict[str, Any]]) -> Reply:
        try:
            return await self._negotiate(client, {**self._fields, "messages": messages}, tools)
        except openai.APIStatusError as error:
            raise self._failure(error) from None
        except (openai.APIConnectionError, aiohttp.ClientError) as error:
            # The SDK calls most broken connections a timeout, so the cause is read from beneath it.
            cause: BaseException = error
            while not isinstance(cause, aiohttp.ClientError) and cause.__cause__:
                cause = cause.__cause__
            kind = Fatal if not self.answered and isinstance(cause, aiohttp.ClientConnectorError) else Outage
            raise kind(f"endpoint: {str(cause) or 'no answer in time'}") from None

    async def _negotiate(self, client: openai.AsyncOpenAI, body: dict[str, Any], tools: list[dict[str, Any]]) -> Reply:
        """Offer the tools unless the endpoint is known to refuse them."""
        if self.takes_tools is not False:
            try:
                reply = await self._post(client, {**body, "tools": tools})
            except openai.APIStatusError as error:
                if self.takes_tools or not _may_refuse_tools(error):
                    raise
            else:
                self.takes_tools = True
                return reply
        reply = await self._post(client, body)
        if self.takes_tools is None:
            self.takes_tools = False
            self._notify("The endpoint refused tools, so the model writes its actions as JSON.")
        return reply

    async def _post(self, client: openai.AsyncOpenAI, body: dict[str, Any]) -> Reply:
        """The SDK retries what fails; this also retries a 200 that is no completion, as gateways send."""
        for attempt in range(self.model.retries + 1):
            if attempt:
                await asyncio.sleep(min(FIRST_BACK_OFF * 2 ** (attempt - 1), LONGEST_BACK_OFF))
            # `chat.completions.create` would spend CPU on typed copies of every message and reply.
            data = await client.post(self._url, content=orjson.dumps(body), cast_to=bytes)
            await self._fall_in()
            try:
                reply = _read(data)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                continue
            self.answered = True
            return reply
        raise Outage(f"endpoint: the answer is not a chat completion: {data.decode(errors='replace')}")

    async def _fall_in(self) -> None:
        """Replies that come together go on one at a time, or no lane's next call would leave until all were ready."""
        async with self._single_file:
            await asyncio.sleep(0)

    def _failure(self, error: openai.APIStatusError) -> Failure:
        status, message = error.status_code, f"endpoint: {error.message}"
        if status == 401 or (status == 403 and not self.answered):
            source = self.model.key_variable
            sent = f"the key in {source} was refused" if source else "no key was sent; name one with --key-variable"
            return Fatal(f"endpoint: {sent}: {error.message}")
        if status >= 500 or status in (408, 429):
            return Outage(message)
        if status == 402:
            return Fatal(message)
        if not self.answered and (status in (404, 405) or _NO_SUCH_MODEL.search(message)):
            return Fatal(f"endpoint: check the model's name, and that the URL ends as in /v1: {error.message}")
        return Failure(message)


def _may_refuse_tools(error: openai.APIStatusError) -> bool:
    if error.status_code in (401, 402, 429) or _TOO_LONG.search(error.message):
        return False
    return error.status_code in (400, 422) or bool(_ABOUT_TOOLS.search(error.message))


def _read(data: bytes) -> Reply:
    try:
        completion = orjson.loads(data)
    except orjson.JSONDecodeError:
        # A model cut off within a character sends half of it, and that is no fault of the endpoint's.
        text = json.dumps(json.loads(data.decode(errors="replace"), parse_constant=lambda _: None), ensure_ascii=False)
        completion = orjson.loads(text.encode(errors="replace"))
    choice = completion["choices"][0]
    if choice.get("finish_reason") == "error":
        raise ValueError("the generation failed")
    message = choice["message"]
    calls = [
        Call(str(call["function"].get("name") or ""), call["function"].get("arguments"), call)
        for call in message.get("tool_calls") or ()
    ]
    usage = completion.get("usage") or {}
    prompt, written = usage.get("prompt_tokens"), usage.get("completion_tokens")
    tokens = Tokens(prompt=prompt, completion=written) if type(prompt) is type(written) is int else None
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    return Reply(_text(message.get("content") or message.get("refusal")), _text(reasoning), calls, tokens)


def _text(content: object) -> str:
    if isinstance(content, list):
        return "".join(_text(part.get("text") if isinstance(part, dict) else part) for part in content)
    return content if isinstance(content, str) else ""
