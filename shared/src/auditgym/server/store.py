"""The episodes that HTTP callers have running."""

from collections.abc import Iterator
from secrets import token_hex
from typing import Any

from cachetools import TTLCache

from auditgym.domain import Domain
from auditgym.episode import Step
from auditgym.errors import InputError, NoEpisodeError, brief
from auditgym.server.limits import LimitError, Limits
from auditgym.session import Session

KEPT_FINISHED = 1024


class EpisodeStore:
    """Each episode has a random token, which is its cookie and, unless the caller named it, its `episode_id`.

    Two visitors who pick the same name therefore still keep their own episodes, by their cookies.
    """

    def __init__(self, domain: Domain[Any], indexes: Iterator[int], limits: Limits) -> None:
        self.domain = domain
        self.indexes = indexes
        self.limits = limits
        self.running: TTLCache[str, Session] = TTLCache(limits.max_episodes, limits.idle_seconds)
        self.finished: TTLCache[str, Session] = TTLCache(KEPT_FINISHED, limits.idle_seconds)
        self.named: dict[str, str] = {}
        self.replicated = False  # set where other copies of this server answer at the same address

    def reset(self, arguments: dict[str, object]) -> tuple[str, Step]:
        """Start an episode, and return its token and first observation."""
        name = arguments.get("episode_id")
        if name is not None and self.replicated:
            raise InputError(
                "two replicas could hold an episode of one name: leave out episode_id, and use the reply's"
            )
        if isinstance(name, str):
            self.named.pop(name, None)  # if this reset is refused, the name must not lead to an older episode
        if len(self.running) >= self.limits.max_episodes:
            raise LimitError(f"too many unfinished HTTP episodes: {self.limits.cite('max_episodes')}")
        token = token_hex(16)
        session = Session(self.domain, self.indexes)
        first = session.reset(**arguments | {"episode_id": token if name is None else name})
        self.running[token] = session
        if isinstance(name, str):
            self.named[name] = token
        return token, first

    def step(self, token: str, action: object) -> Step:
        session = self.session(token)
        self.running.pop(token, None)  # left out if the step fails, since a half-applied step must not be graded
        step = session.step(action)
        (self.finished if step.done else self.running)[token] = session
        return step

    def find(self, episode_id: object, cookie: str | None) -> str:
        """The token of the episode that a request means."""
        if episode_id is None:
            if not cookie:
                raise NoEpisodeError("no episode was named: send the `episode_id` or the cookie that POST /reset gave")
            return cookie
        if not isinstance(episode_id, str):
            raise InputError(f"episode_id must be text, not {brief(episode_id)}")
        own = self._get(cookie) if cookie else None
        if cookie and own and own.episode_id == episode_id:
            return cookie
        return self.named.get(episode_id, episode_id)

    def session(self, token: str) -> Session:
        if (session := self._get(token)) is None:
            raise NoEpisodeError(
                "this server has no such episode: it expired, or was started on another server or replica. "
                "POST /reset starts a new one"
            )
        return session

    def sweep(self) -> None:
        """Free what has expired. The caches do so by themselves only while requests arrive."""
        self.running.expire()
        self.finished.expire()
        self.named = {name: token for name, token in self.named.items() if self._get(token)}

    def _get(self, token: str) -> Session | None:
        return self.running.get(token) or self.finished.get(token)
