"""Reading the runs and filling in the page."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined, Template

from auditgym import __version__
from auditgym.cli.output import warn
from auditgym.errors import InputError
from auditgym.evaluation.records import EPISODES, read_records
from auditgym.evaluation.summary import Figures, Summary
from auditgym.files.writing import writing
from auditgym.report.pairs import compare
from auditgym.report.transcripts import Transcripts, script_json

HERE = Path(__file__).parent
COLOURS = 8


class Run(NamedTuple):
    label: str
    colour: int
    summary: Summary
    figures: Figures


def write_report(folders: Sequence[Path], output: Path) -> None:
    paths = list(dict.fromkeys(map(_episodes_in, folders)))
    if output.is_dir() or output.name == EPISODES or output.resolve() in paths:
        raise InputError(f"{output}: --output must name the page to write, such as report.html")
    with TemporaryFile() as spool:
        transcripts = Transcripts(spool)
        summaries = [_read(path, number, transcripts) for number, path in enumerate(paths)]
        labels = _labels(paths, summaries)
        runs = [Run(labels[n], n % COLOURS, summary, summary.figures()) for n, summary in enumerate(summaries)]
        script = _asset("page.js")
        pieces = _template().generate(
            version=__version__,
            runs=runs,
            tasks=_by_task(runs),
            pairs=[(first, second, *compare(first.summary, second.summary)) for first, second in combinations(runs, 2)],
            index=script_json({"runs": labels, "colours": COLOURS, "episodes": transcripts.rows}),
            chunks=transcripts.chunks(),
            style=_asset("page.css"),
            script=script,
            script_digest=b64encode(sha256(script.encode()).digest()).decode(),
        )
        with writing(output) as file:
            file.writelines(piece.encode(errors="replace") for piece in pieces)


def _episodes_in(folder: Path) -> Path:
    path = folder if folder.is_file() else folder / EPISODES
    if not path.is_file():
        raise InputError(f"{folder}: no {EPISODES} there; make one with eval --out")
    return path.resolve()


def _read(path: Path, number: int, transcripts: Transcripts) -> Summary:
    summary = None
    for record in read_records(path, warn):
        summary = summary or Summary(record["settings"])
        summary.add(record)
        transcripts.add(number, record)
    if summary is None:
        raise InputError(f"{path}: no episode has finished yet")
    return summary


def _labels(paths: list[Path], summaries: list[Summary]) -> list[str]:
    """The model or agent, with the folder and then a number where that is needed to tell two runs apart."""
    labels = [summary.settings["model"] or summary.settings["agent"] for summary in summaries]
    for marks in ([path.parent.name for path in paths], range(1, len(paths) + 1)):
        labels = [
            f"{each} ({mark})" if labels.count(each) > 1 else each for each, mark in zip(labels, marks, strict=True)
        ]
    return labels


def _by_task(runs: list[Run]) -> dict[str, dict[str, list[tuple[Run, Figures]]]]:
    environments: dict[str, dict[str, list[tuple[Run, Figures]]]] = {}
    for run in runs:
        for figures in run.figures["tasks"]:
            environments.setdefault(figures["env"], {}).setdefault(figures["task_id"], []).append((run, figures))
    return environments


def _asset(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


def _template() -> Template:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters["figure"] = lambda value, form=".3f": "–" if value is None else format(value, form)
    return jinja.from_string(_asset("page.html"))
