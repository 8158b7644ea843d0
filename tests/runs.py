"""Running `eval` and reading what it wrote."""

from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple

import orjson

from auditgym.cli import main
from petty_cash_env.plugin import PLUGIN


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return orjson.loads(self.out)


def run(*arguments, plugin=PLUGIN):
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = main([*map(str, arguments)], plugin)
    return Outcome(status, out.getvalue(), err.getvalue())


def llm(url, *flags, plugin=PLUGIN):
    return run("eval", "--agent", "llm", "--model", "scripted", "--base-url", url, *flags, plugin=plugin)


def episodes(folder):
    return [orjson.loads(line) for line in (folder / "episodes.jsonl").read_bytes().splitlines()]
