"""Who plays an episode: a built-in agent, or a language model in conversation."""

from collections import deque
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import orjson

from auditgym.agents import endless
from auditgym.domain import Agent, Domain, Play
from auditgym.episode import Action, Observation
from auditgym.evaluation.records import Tokens
from auditgym.moves import UNREADABLE
from auditgym.prompts import observation_text, system_prompt
from auditgym.tools import action_to_call, call_to_action, read_action, tool_definitions

if TYPE_CHECKING:
    from auditgym.evaluation.endpoint import Ask, Message, Reply

OR_TOOLS = "If you are given tools, call one in place of writing the JSON object."
DOUBTS = "An automatic reader tried this task first and was unsure. Its notes, which may be wrong:"
SILENCE = "(no reply)"  # some endpoints refuse a conversation that holds an empty message


class Turn(NamedTuple):
    action: Action
    reply: str | None = None
    tokens: Tokens | None = None


class Player(Protocol):
    async def act(self, observation: Observation) -> Turn: ...


class BuiltIn:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._play: Play | None = None

    async def act(self, observation: Observation) -> Turn:
        if self._play is None:
            self._play = endless(self._agent, observation)
            return Turn(next(self._play))
        return Turn(self._play.send(observation))


@cache
def briefing(domain: Domain[Any], task_id: str, actions: str) -> tuple[str, list[dict[str, Any]]]:
    """The system prompt and tools. An endpoint may drop tools in silence, so `auto` lists the actions as well."""
    prompt = system_prompt(domain, task_id, tools=actions == "tools")
    return f"{prompt}\n\n{OR_TOOLS}" if actions == "auto" else prompt, tool_definitions(domain.move_type, task_id)


class Conversation:
    """A model's episode. Several tool calls in one reply are played in order, a step each."""

    def __init__(self, ask: "Ask", domain: Domain[Any], task_id: str, actions: str, doubts: str | None = None) -> None:
        self._ask, self._domain, self._doubts = ask, domain, doubts
        prompt, self._tools = briefing(domain, task_id, actions)
        self._messages: list[Message] = [{"role": "system", "content": prompt}]
        self._previous: Observation | None = None
        self._waiting: deque[tuple[Action, Message]] = deque()  # each with how its result is to be addressed
        self._address: Message = {"role": "user"}

    async def act(self, observation: Observation) -> Turn:
        text = observation_text(self._domain, observation, self._previous)
        if self._previous is None and self._doubts:
            text = f"{text}\n\n{DOUBTS}\n{self._doubts}"
        self._previous = observation
        self._messages.append({**self._address, "content": text})
        written, tokens = "", None
        if not self._waiting:
            reply = await self._ask(self._messages, self._tools)
            self._messages.append(self._take(reply))
            written, tokens = "\n\n".join(filter(None, (reply.reasoning, reply.text))), reply.tokens
        action, self._address = self._waiting.popleft()
        return Turn(action, written, tokens)

    def _take(self, reply: "Reply") -> "Message":
        """Queue the reply's actions, and return it as the endpoint will accept it back."""
        move_type = self._domain.move_type
        if not reply.calls:
            self._waiting.append((read_action(move_type, reply.text), {"role": "user"}))
            return {"role": "assistant", "content": reply.text if reply.text.strip() else SILENCE}
        echoes = []
        for number, call in enumerate(reply.calls):
            action = call_to_action(move_type, call.name, call.arguments)
            call_id = call.sent.get("id") or f"call{len(self._messages):03}{number:02}"
            self._waiting.append((action, {"role": "tool", "tool_call_id": call_id}))
            # Endpoints parse the arguments of earlier calls, and refuse the whole request over broken ones.
            arguments = {} if UNREADABLE in action else action_to_call(move_type, action)[1]
            function = {"name": call.name or "unnamed", "arguments": orjson.dumps(arguments).decode()}
            echoes.append({**call.sent, "id": call_id, "type": "function", "function": function})
        return {"role": "assistant", "content": reply.text, "tool_calls": echoes}
