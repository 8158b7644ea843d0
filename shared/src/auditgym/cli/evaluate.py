"""`eval`: play an agent through the tasks and sum up its scores."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from math import inf
from pathlib import Path

from auditgym.cli.flags import add_environment_flags, add_json_flag, add_task_flags, positive
from auditgym.plugin import Command

AGENTS = ("oracle", "reference", "random", "llm", "hybrid")
DEFAULT = "(default: %(default)s)"


def whole(text: str) -> int:
    return 0 if text == "0" else positive(text)


def number(text: str) -> float:
    if not 0 <= float(text) < inf:
        raise ArgumentTypeError(f"{text!r} is not a number of 0 or more")
    return float(text)


def configure(parser: ArgumentParser) -> None:
    add_environment_flags(parser)
    add_task_flags(parser, split="test", count=20)
    add = parser.add_argument
    add("--agent", choices=AGENTS, default="reference", help=f"who plays {DEFAULT}")
    add("--trials", type=positive, default=1, metavar="K", help=f"episodes of each task {DEFAULT}")
    add("--concurrency", type=positive, default=8, metavar="N", help=f"episodes at a time {DEFAULT}")
    add("--out", type=Path, metavar="DIR", help="write DIR/episodes.jsonl, or resume it")
    add("--url", help="play against this server (or set ENV_BASE_URL, or LOCAL_IMAGE_NAME to start an image)")
    add_json_flag(parser)
    add("--lines", action="store_true", help="print [START], [STEP] and [END] lines in place of a table")

    add = parser.add_argument_group("the llm and hybrid agents").add_argument
    add("--model", metavar="NAME", help="the model (or set MODEL_NAME)")
    add("--base-url", metavar="URL", help="an OpenAI-compatible endpoint (or set API_BASE_URL)")
    add("--key-variable", metavar="NAME", help="the variable that holds its key (default: OPENAI_API_KEY or HF_TOKEN)")
    add("--actions", choices=("auto", "tools", "json"), default="auto", help=f"how the model is asked to act {DEFAULT}")
    add("--temperature", type=number, metavar="T", help="default: the endpoint's")
    add("--max-tokens", type=positive, metavar="N", help="of each reply (default: the endpoint's)")
    add("--retries", type=whole, default=5, metavar="N", help=f"of each failed call, with back-off {DEFAULT}")
    add("--timeout", type=number, default=600, metavar="SECONDS", help=f"for each call {DEFAULT}")


def run(arguments: Namespace) -> int:
    from auditgym.evaluation.command import evaluate

    return evaluate(arguments)


COMMAND = Command("eval", "Play an agent through the tasks and report its scores.", configure, run)
