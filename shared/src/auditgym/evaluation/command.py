"""From the flags of `eval` to its exit status."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.parse import SplitResult

from auditgym.agents import BUILT_IN
from auditgym.cli.flags import load_domains
from auditgym.cli.output import print_json, warn
from auditgym.domain import Domain
from auditgym.errors import InputError
from auditgym.evaluation.display import print_figures, print_lines, progress
from auditgym.evaluation.failures import split_url
from auditgym.evaluation.model import Model, choose_endpoint, choose_key, variable
from auditgym.evaluation.plan import Plan
from auditgym.evaluation.records import EpisodeId, Record, episode_id
from auditgym.evaluation.runner import Runner
from auditgym.evaluation.summary import Summary

MODEL_FLAGS = ("model", "base_url", "key_variable", "temperature", "max_tokens")


def evaluate(arguments: Namespace, watch: Callable[[Record], None] = lambda record: None) -> int:
    """Returns 0 if every episode has a score. `watch` sees each episode that this call plays."""
    if arguments.json and arguments.lines:
        raise InputError("give --json or --lines, not both")
    model = _model(arguments)
    domains = load_domains(arguments)
    with _server(arguments) as server:
        if server:
            domains = [_served(server, domains, named=len(set(arguments.env)))]
        flags = (arguments.task, arguments.split, arguments.count, arguments.trials, arguments.agent)
        plan = Plan(domains, *flags, model, server)
        if plan.agent == "hybrid":
            for (domain, _), keys in plan.keys.items():
                domain.doubts(domain.start(keys[0]).observe())  # refuses an environment that has no hybrid agent
        summary, stopped = _play(plan, arguments, watch)
    figures = summary.figures()
    unplayed = plan.size - figures["episodes"] - figures["errors"]
    if arguments.json:
        print_json({**figures, "unplayed": unplayed})
    elif not arguments.lines:
        print_figures(figures)
    if not figures["errors"]:
        return 0
    for message, count in figures["failures"].items():
        warn(f"{count} failed: {message}")
    if stopped and unplayed:
        warn(f"Stopped with {unplayed} episodes unplayed: {stopped}")
    again = "; the same command plays them again" if arguments.out else ""
    warn(f"{figures['errors'] + unplayed} of {plan.size} episodes have no score and are left out{again}.")
    return 1


def _play(plan: Plan, arguments: Namespace, watch: Callable[[Record], None]) -> tuple[Summary, str | None]:
    summary = Summary(plan.settings)
    kept: set[EpisodeId] = set()

    def keep(record: Record) -> None:
        if plan.outdated(record):
            task = "{env} {task_id} index {index}".format_map(record)
            raise InputError(f"{arguments.out} holds a run on other documents ({task} differs); choose another --out")
        kept.add(episode_id(record))
        summary.add(record)

    with ExitStack() as stack:
        sinks = [summary.add, watch]
        if arguments.out:
            from auditgym.evaluation.folder import open_run

            sinks.insert(0, stack.enter_context(open_run(arguments.out, plan.settings, keep)))
        if kept:
            warn(f"Resuming {arguments.out}: {len(kept)} of {plan.size} episodes are done.")
        advance = stack.enter_context(progress(plan.size, len(kept), wanted=not arguments.lines))

        def finish(record: Record) -> None:
            for sink in sinks:
                sink(record)
            if arguments.lines:
                print_lines(record["env"], record["task_id"], plan.settings["model"] or plan.agent, record)
            advance(summary.failures.total())

        jobs = (job for job in plan.jobs() if job.id not in kept)
        return summary, Runner(plan, jobs, finish).run(min(arguments.concurrency, plan.size - len(kept)))


def _model(arguments: Namespace) -> Model | None:
    if arguments.agent in BUILT_IN:
        for name in MODEL_FLAGS:
            if getattr(arguments, name) is not None:
                raise InputError(f"--{name.replace('_', '-')} needs --agent llm or --agent hybrid")
        return None
    url, name = choose_endpoint(arguments.base_url, arguments.model)
    key, key_variable = choose_key(url, arguments.key_variable)
    settings = (arguments.actions, arguments.temperature, arguments.max_tokens, arguments.retries, arguments.timeout)
    return Model(name, url, key, key_variable, *settings)


@contextmanager
def _server(arguments: Namespace) -> Iterator[SplitResult | None]:
    """Where the episodes are played: `--url`, else the image, else ENV_BASE_URL, else in this process."""
    address = arguments.url or variable("ENV_BASE_URL")
    url = split_url(address, "--url (ENV_BASE_URL)", ("http", "https", "ws", "wss")) if address else None
    with ExitStack() as stack:
        if not arguments.url and (image := variable("LOCAL_IMAGE_NAME")):
            from auditgym.evaluation.remote import DockerError, container

            try:
                url = stack.enter_context(container(image))
            except DockerError as error:
                instead = "against ENV_BASE_URL" if url else "in this process"
                warn(f"Warning: Docker could not run {image} ({error}); playing {instead}.")
        yield url and url._replace(path=url.path.removesuffix("/ws"))


def _served(server: SplitResult, domains: list[Domain[Any]], named: int) -> Domain[Any]:
    from auditgym.evaluation.remote import served_by

    if named > 1:
        raise InputError("a server runs one environment, so give at most one --env with it")
    return served_by(server, domains)
