"""How an environment makes itself known. This module and each package's `plugin.py` must stay quick to import."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from auditgym.errors import unknown

if TYPE_CHECKING:
    from auditgym.domain import Domain

ENTRY_POINTS = "auditgym.environments"


class Option(NamedTuple):
    """A setting of an environment: `--name` on the command line, or the variable `<ENV>_<NAME>`."""

    name: str
    metavar: str
    help: str


class Command(NamedTuple):
    """A subcommand. `run` imports what it needs itself, so that `--help` pays for none of it."""

    name: str
    help: str
    configure: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]


@dataclass(frozen=True)
class Plugin:
    """The package `gst_env` keeps `GstDomain` in `domain.py`, `GstProbes` in `probes.py`, and so on: see `find`."""

    name: str
    summary: str
    port: int
    options: tuple[Option, ...] = ()
    commands: tuple[Command, ...] = ()
    exports: Mapping[str, Callable[["Domain[Any]", Namespace], None]] = field(default_factory=dict, hash=False)

    @property
    def short_name(self) -> str:
        return self.name.removesuffix("_env")

    def variable(self, name: str) -> str:
        return f"{self.short_name}_{name}".upper()

    def find(self, module: str, suffix: str) -> Any:
        """A class of this package by convention: `find("models", "Action")` is `gst_env.models.GstAction`."""
        return getattr(import_module(f"{self.name}.{module}"), self.short_name.title().replace("_", "") + suffix)

    def settings(self, given: Mapping[str, object]) -> dict[str, str]:
        """The options in force: those given, and for the rest their environment variables."""
        names = [option.name for option in self.options]
        for name in given:
            if name not in names:
                raise unknown(f"{self.name} option", name, names)
        values = {name: os.environ.get(self.variable(name)) or None for name in names}
        values |= {name: str(value) for name, value in given.items() if value is not None}
        return {name: value for name, value in values.items() if value is not None}

    def load(self, **options: object) -> "Domain[Any]":
        domain: Domain[Any] = self.find("domain", "Domain")(**self.settings(options))
        return domain

    def main(self) -> int:
        """This environment's own command."""
        from auditgym.cli import main

        return main(plugin=self)


def installed() -> list[Plugin]:
    from importlib.metadata import entry_points

    return sorted((entry.load() for entry in entry_points(group=ENTRY_POINTS)), key=lambda plugin: plugin.port)


def find_plugin(name: str) -> Plugin:
    """An installed environment, as `gst_env`, `gst-env` or `gst`."""
    from importlib.metadata import entry_points

    entries = entry_points(group=ENTRY_POINTS)
    for entry in entries:
        if name.replace("-", "_") in (entry.name, entry.name.removesuffix("_env")):
            plugin: Plugin = entry.load()
            return plugin
    raise unknown("environment", name, sorted(entries.names))
