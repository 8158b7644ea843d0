"""Errors by whose fault they are. Anything else that is raised is a fault of ours."""

from collections.abc import Iterable


class InputError(ValueError):
    """The user gave a wrong argument or file. The message names the cause and, where there is one, the cure."""


class NoEpisodeError(InputError):
    """A step arrived where no episode is running."""


class Mistake(Exception):
    """The agent sent a malformed action. It costs a step and a penalty, and the agent reads the message."""


def brief(value: object, length: int = 60) -> str:
    """A value as it may be echoed in a message: quoted, printable and short."""
    text = repr(value)
    return text if len(text) <= length else text[: length - 3] + "..."


def unknown(kind: str, value: object, valid: Iterable[str]) -> InputError:
    return InputError(f"unknown {kind} {brief(value)}; valid: {', '.join(valid) or 'none'}")
