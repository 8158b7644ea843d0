import re
import shutil
from html import unescape
from pathlib import Path

import pytest

from petty_cash_env import domain
from tests.runs import run

STORED = Path(__file__).with_name("format_1")


def report(output, *folders):
    outcome = run("report", *folders, "--output", output)
    assert (outcome.status, outcome.err) == (0, "")
    return output.read_text(encoding="utf-8")


def section(page, name):
    markup = re.search(f'<section id="{name}">(.*?)</section>', page, re.DOTALL)[1]
    return " ".join(unescape(re.sub("<[^>]+>", " ", markup)).split())


def test_a_run_stored_in_format_1_still_opens(tmp_path):
    page = report(tmp_path / "page.html", STORED)
    assert "stored-model 0.500 0.095 to 0.905 2 1" in section(page, "runs")
    assert not re.search(r"\b(?:src|href)=\"(?!#)|url\(|@import", page)


def test_runs_are_compared_on_the_tasks_that_both_played(tmp_path):
    run("eval", "--agent", "oracle", "--count", 30, "--out", tmp_path / "a")
    run("eval", "--agent", "random", "--count", 12, "--trials", 2, "--out", tmp_path / "b")
    pairs = section(report(tmp_path / "page.html", tmp_path / "a", tmp_path / "b"), "pairs")
    assert re.search(r"petty_cash_env easy 12 1.000 0.000 \+1.000 \+0.\d+ to \+1.000 12 / 0 / 0 oracle", pairs)


@pytest.mark.parametrize("change", ["split", "wording"])
def test_tasks_that_only_share_a_name_are_not_compared(tmp_path, monkeypatch, change):
    run("eval", "--count", 2, "--out", tmp_path / "a")
    if change == "wording":
        monkeypatch.setattr(domain, "INSTRUCTIONS", "Pay.")
    run("eval", "--count", 2, "--split", "train" if change == "split" else "test", "--out", tmp_path / "b")
    pairs = section(report(tmp_path / "page.html", tmp_path / "a", tmp_path / "b"), "pairs")
    assert "reference (a) against reference (b) These runs have no scored task in common. Not compared" in pairs


def test_a_task_that_many_episodes_share_is_stored_once(tmp_path):
    run("eval", "--count", 1, "--trials", 5, "--out", tmp_path / "a")
    assert report(tmp_path / "page.html", tmp_path / "a").count(domain.INSTRUCTIONS) == 1


def test_a_run_that_is_still_being_written_opens(tmp_path):
    (tmp_path / "episodes.jsonl").write_bytes((STORED / "episodes.jsonl").read_bytes() + b'{"format":1,"en')
    assert "episodes.jsonl:4: the last line is not whole" in run("report", tmp_path, "-o", tmp_path / "page.html").err
    assert "stored-model 0.500" in section((tmp_path / "page.html").read_text(encoding="utf-8"), "runs")


def test_a_wrong_folder_or_output_loses_nothing(tmp_path):
    stored = Path(shutil.copy(STORED / "episodes.jsonl", tmp_path))
    page = tmp_path / "page.html"
    page.write_text("earlier")
    assert "no episodes.jsonl there" in run("report", tmp_path / "nowhere", "--output", page).err
    assert "--output must name" in run("report", tmp_path, "--output", stored).err
    assert (page.read_text(), stored.read_bytes()) == ("earlier", (STORED / "episodes.jsonl").read_bytes())
