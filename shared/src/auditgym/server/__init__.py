"""Serving an environment. Names load on first use, so that `--help` and the worker processes never import OpenEnv."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from auditgym.server.app import create_app
    from auditgym.server.pool import offload

__all__ = ["create_app", "offload"]
_HOMES = {"create_app": "app", "offload": "pool"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
