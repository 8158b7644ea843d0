"""`serve`: run the environments as OpenEnv servers."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import fields

from auditgym.cli.flags import add_environment_flags, chosen, positive
from auditgym.plugin import Command, Plugin
from auditgym.server.limits import Limits, flag, variable, whole_number

MAX_PORT = 65535


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument(
        "--port",
        help="the first environment's port, with any others on the next ones; 0 takes free ports "
        "(default: PORT for a single environment, or else each one's own)",
    )
    add_environment_flags(parser)
    group = parser.add_argument_group("limits", f"Each is also a variable, such as {variable('max_sessions')}.")
    for limit in fields(Limits):
        meaning = f"{limit.metadata['help']} (default: {limit.default})"
        group.add_argument(flag(limit.name), type=positive, metavar="N", help=meaning)


def run(arguments: Namespace) -> int:
    from auditgym.server.process import listen, serve
    from auditgym.server.supervisor import supervise

    # An app is made when its module is imported, so the flags reach it as variables.
    for limit in fields(Limits):
        if value := getattr(arguments, limit.name):
            os.environ[variable(limit.name)] = str(value)
    Limits.from_environment()
    plugins = chosen(arguments)
    for plugin, options in plugins.items():
        os.environ.update({plugin.variable(name): value for name, value in options.items()})
        plugin.load()  # a bad rulebook is reported now, not from a child process some seconds on
    ports = _ports(list(plugins), arguments.port)
    listeners = {plugin.name: listen(arguments.host, port) for plugin, port in zip(plugins, ports, strict=True)}
    if len(listeners) > 1:
        return supervise(listeners)
    serve(*listeners.popitem())
    return 0


def _ports(plugins: list[Plugin], given: str | None) -> list[int]:
    if given is None and len(plugins) == 1:
        given = os.environ.get("PORT") or None
    if given is None:
        return [plugin.port for plugin in plugins]
    first = whole_number("--port (PORT)", given.strip(), 0, MAX_PORT + 1 - len(plugins))
    return [first and first + offset for offset in range(len(plugins))]


COMMAND = Command("serve", "Serve episodes over WebSocket and HTTP.", configure, run)
