"""Failures that are not the agent's doing, and keeping keys out of what is said about them."""

import re
from base64 import b64encode
from collections.abc import Iterable
from typing import Any, TypeVar, cast
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlsplit

import orjson

from auditgym.errors import InputError

HIDDEN = "[hidden]"
DISTINCTIVE = 8  # a shorter key, such as "none", is also an ordinary word
TOKEN_IN_PATH = re.compile(r"(?=[^/]*\d)[^/]{20,}")
PUBLIC_PARAMETERS = ("api-version",)

T = TypeVar("T")


class Failure(Exception):
    """The endpoint or the environment failed. The episode gets no score, and is played again on resume."""


class Outage(Failure):
    """Nothing answered, even after retries. Many in a row stop the run."""


class Fatal(Failure):
    """Every other episode would fail in the same way, so the run stops."""


def split_url(url: str, name: str, schemes: tuple[str, ...] = ("http", "https")) -> SplitResult:
    """A URL's parts. The error does not repeat it, since it may hold a key."""
    try:
        parts = urlsplit(url.strip())
        if (
            parts.scheme in schemes
            and parts.hostname
            and parts.port != 0
            and " " not in parts.netloc
            and url.strip().isprintable()
        ):
            return parts._replace(path=parts.path.rstrip("/"), fragment="")
    except ValueError:
        pass
    raise InputError(f"{name} must be a URL that starts with http:// or https://")


class Secrets:
    """The keys in use, and whatever in these URLs could be one."""

    def __init__(self, keys: Iterable[str | None] = (), urls: Iterable[SplitResult] = ()) -> None:
        found = list(keys)
        for url in urls:
            found += [unquote(url.password or url.username or ""), *TOKEN_IN_PATH.findall(url.path)]
            found += [value for name, value in parse_qsl(url.query) if name not in PUBLIC_PARAMETERS]
            if url.username or url.password:
                found.append(b64encode(unquote(f"{url.username}:{url.password or ''}").encode()).decode())
        spellings = {spelling for each in found if each for spelling in (each, quote(each), quote(each, safe=""))}
        self._long = sorted((each for each in spellings if len(each) >= DISTINCTIVE), key=len, reverse=True)
        self._short = [re.compile(rf"(?<!\w){re.escape(each)}(?!\w)") for each in spellings - set(self._long)]

    def message(self, text: str) -> str:
        for pattern in self._short:
            text = pattern.sub(HIDDEN, text)
        return cast(str, self._hide(text))

    def url(self, url: SplitResult) -> str:
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{self._hide(url.path)}"

    def transcript(self, value: T) -> T:
        """JSON values without the keys, which an endpoint can echo into a reply."""
        text = orjson.dumps(value) if self._long else b""
        return cast(T, self._hide(value)) if any(orjson.dumps(each)[1:-1] in text for each in self._long) else value

    def _hide(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._hide(name): self._hide(member) for name, member in value.items()}
        if isinstance(value, list):
            return [self._hide(member) for member in value]
        if isinstance(value, str):
            for secret in self._long:
                value = value.replace(secret, HIDDEN)
        return value
