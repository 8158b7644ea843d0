"""Which model to ask, where, and with which key."""

import os
from dataclasses import dataclass, field
from urllib.parse import SplitResult

from auditgym.errors import InputError, brief
from auditgym.evaluation.failures import split_url

OPENAI_HOSTS = (".openai.com",)
HUGGING_FACE_HOSTS = (".huggingface.co", ".huggingface.cloud")
URL_VARIABLES = ("API_BASE_URL", "OPENAI_BASE_URL")
KEY_VARIABLES = ("OPENAI_API_KEY", "HF_TOKEN")


class NoModelError(InputError):
    """No endpoint, or no model, is named."""


@dataclass(frozen=True)
class Model:
    name: str
    url: SplitResult = field(repr=False)
    key: str | None = field(repr=False)
    key_variable: str | None
    actions: str
    temperature: float | None
    max_tokens: int | None
    retries: int
    timeout: float

    @property
    def at_openai(self) -> bool:
        return _on(self.url, OPENAI_HOSTS)


def variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def choose_endpoint(base_url: str | None, name: str | None) -> tuple[SplitResult, str]:
    """The endpoint and the model's name, from the flags or else the environment."""
    base_url = base_url or next(filter(None, map(variable, URL_VARIABLES)), None)
    name = name or variable("MODEL_NAME")
    if not base_url or not name:
        needs = [
            *([] if base_url else ["API_BASE_URL (or --base-url) to an OpenAI-compatible endpoint"]),
            *([] if name else ["MODEL_NAME (or --model) to the model's name"]),
        ]
        raise NoModelError(f"set {' and '.join(needs)}; a key, if one is needed, goes in OPENAI_API_KEY or HF_TOKEN")
    url = split_url(base_url, "--base-url (API_BASE_URL)")
    return url._replace(path=url.path.removesuffix("/chat/completions")), name


def choose_key(url: SplitResult, named: str | None) -> tuple[str | None, str | None]:
    """The key meant for this endpoint, if any, and the variable that holds it."""
    if named and not variable(named):
        raise InputError("--key-variable takes the name of an environment variable that is set, not the key itself")
    for name in [named] if named else KEY_VARIABLES[:: -1 if _on(url, HUGGING_FACE_HOSTS) else 1]:
        if (key := variable(name)) and (named or _meant_for(url, name, key)):
            if not (key.isascii() and key.isprintable()):
                raise InputError(f"the variable {brief(name)} holds a character that no key has")
            return key, name
    return None, None


def _meant_for(url: SplitResult, name: str, key: str) -> bool:
    """One provider never gets the other's key, and a key set beside an endpoint stays with that endpoint."""
    if _on(url, HUGGING_FACE_HOSTS):
        return key.startswith("hf_") or (name == "HF_TOKEN" and not key.startswith("sk-"))
    if name == "HF_TOKEN":
        return _named_by("API_BASE_URL", url) and (key.startswith("sk-") or not _on(url, OPENAI_HOSTS))
    if _on(url, OPENAI_HOSTS) and key.startswith("hf_"):
        return False
    if variable("OPENAI_BASE_URL"):
        return _named_by("OPENAI_BASE_URL", url)
    return not variable("API_BASE_URL") or _named_by("API_BASE_URL", url) or _on(url, OPENAI_HOSTS)


def _on(url: SplitResult, hosts: tuple[str, ...]) -> bool:
    return f".{url.hostname}".endswith(hosts)


def _named_by(name: str, url: SplitResult) -> bool:
    value = variable(name)
    other = split_url(value, name) if value else None
    return other is not None and (other.scheme, other.hostname, other.port) == (url.scheme, url.hostname, url.port)
