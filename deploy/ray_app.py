"""Every installed environment as Ray Serve replicas, each under its own prefix: `/compliance`, `/gst`...

Run `python deploy/ray_app.py` on a node of the cluster; the replicas outlive it. See docs/ray.md.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from importlib import import_module

import ray
from fastapi import FastAPI
from ray import serve

from auditgym.cli.flags import positive
from auditgym.plugin import Plugin, installed
from auditgym.server.limits import Limits

HTTP_HEADROOM = 256


def builder(package: str) -> Callable[[], FastAPI]:
    """Each replica imports the app for itself, since one that is running cannot be pickled."""

    def build() -> FastAPI:
        app: FastAPI = import_module(f"{package}.server.app").app
        app.state.store.replicated = True
        return app

    return build


def application(plugin: Plugin, replicas: int, cpus: float) -> serve.Application:
    limits = Limits.from_environment()
    deployment = serve.deployment(
        serve.ingress(builder(plugin.name))(),
        name=plugin.name,
        num_replicas=replicas,
        # An open socket counts as a request, and Ray's default of 5 would leave the sixth rollout waiting for ever.
        max_ongoing_requests=limits.max_sessions + HTTP_HEADROOM,
        ray_actor_options={"num_cpus": cpus, "runtime_env": {"env_vars": limits.variables() | variables(plugin)}},
        logging_config={"enable_access_log": False},
    )
    return deployment.bind()


def variables(plugin: Plugin) -> dict[str, str]:
    """The options set here hold on every node, or replicas would serve different tasks under one key."""
    settings = plugin.settings({})
    return {plugin.variable(option.name): settings.get(option.name, "") for option in plugin.options}


def main() -> None:
    parser = ArgumentParser(description="Deploy the auditgym environments on a running Ray cluster.")
    parser.add_argument("--address", default="auto", help="the cluster (default: the one on this node)")
    parser.add_argument("--replicas", type=positive, default=2, help="of each environment (default: %(default)s)")
    parser.add_argument("--cpus", type=float, default=1, help="reserved for each replica (default: %(default)s)")
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument(
        "--proxies", choices=("EveryNode", "HeadOnly"), default="EveryNode", help="default: %(default)s"
    )
    arguments = parser.parse_args()

    # A proxy would otherwise give every socket to the replicas on its own node, and leave the rest idle.
    ray.init(arguments.address, runtime_env={"env_vars": {"RAY_SERVE_PROXY_PREFER_LOCAL_NODE_ROUTING": "0"}})
    serve.start(proxy_location=arguments.proxies, http_options={"host": arguments.host, "port": arguments.port})
    for plugin in installed():
        prefix = f"/{plugin.short_name}"
        serve.run(application(plugin, arguments.replicas, arguments.cpus), name=plugin.name, route_prefix=prefix)
        print(f"{plugin.name} is at http://{arguments.host}:{arguments.port}{prefix}")


if __name__ == "__main__":
    main()
