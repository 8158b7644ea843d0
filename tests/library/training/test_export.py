import json
import os
import subprocess
from collections import Counter
from dataclasses import replace

import pytest

from auditgym.cli import main
from petty_cash_env.domain import PettyCashDomain
from petty_cash_env.plugin import PLUGIN
from tests.servers import TOY, command, environment


def export(*flags, plugin=PLUGIN):
    return main(["export", *map(str, flags)], plugin)


def test_the_same_command_writes_the_same_bytes_to_a_pipe_and_a_file(tmp_path):
    flags = ["--format", "tools", "--count", "3", "--seed", "5"]
    piped = subprocess.check_output(command(TOY, "export", *flags), env=environment(PYTHONHASHSEED="1"))
    assert export(*flags, "--output", tmp_path / "new" / "rows.jsonl") == 0
    assert (tmp_path / "new" / "rows.jsonl").read_bytes() == piped
    assert [json.loads(line)["index"] for line in piped.splitlines()] == [5 * 10**9 + n for n in range(3)]


def test_weights_multiply_the_count_of_the_chosen_tasks(capsys):
    choice = ["--env", "gst", "--env", "compliance", "--task", "easy", "--task", "hard", "--count", 4, "--keys-only"]
    assert export(*choice, "--weight", "gst=2", "--weight", "hard=0.5", plugin=None) == 0
    assert Counter(json.loads(line)["environment"] for line in capsys.readouterr().out.splitlines()) == {
        "gst_env/easy": 8,
        "gst_env/hard": 4,
        "compliance_env/easy": 4,
        "compliance_env/hard": 2,
    }


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--task", "hard"], "valid: petty_cash_env/easy"),
        (["--weight", "gst=2"], "unknown environment or task 'gst'"),
        (["--weight", "easy=0"], "no task is chosen"),
        (["--seed", "-1"], "seed must be"),
        (["--split", "examples"], "nothing to export"),
        (["--agent", "oracle"], "--agent goes with --format chat or tools"),
    ],
)
def test_a_refused_export_leaves_the_file_whole(tmp_path, capsys, flags, message):
    path = tmp_path / "rows.jsonl"
    path.write_text("precious")
    assert export(*flags, "--output", path) == 2
    assert message in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_an_export_interrupted_half_way_leaves_the_file_whole(tmp_path, monkeypatch):
    path, generate = tmp_path / "rows.jsonl", PettyCashDomain.generate
    path.write_text("precious")

    def interrupted(self, key, dice):
        if key.index == 50:
            raise KeyboardInterrupt
        return generate(self, key, dice)

    monkeypatch.setattr(PettyCashDomain, "generate", interrupted)
    assert export("--output", path) == 130
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    target, link = tmp_path / "rows.jsonl", tmp_path / "latest.jsonl"
    target.touch(0o600)
    link.symlink_to(target)
    assert export("--count", 2, "--output", link) == 0
    assert (link.is_symlink(), target.stat().st_mode & 0o777, len(target.read_text().splitlines())) == (True, 0o600, 2)


def test_a_reference_agent_that_never_succeeds_is_reported(monkeypatch, capsys):
    monkeypatch.setattr(PettyCashDomain, "reference", lambda self, observation: iter(()))
    assert export("--format", "chat", "--count", 2) == 2
    assert "try --agent oracle" in capsys.readouterr().err


def test_an_environments_own_format_is_handed_the_arguments(tmp_path):
    calls = []
    plugin = replace(PLUGIN, exports={"vouchers": lambda domain, arguments: calls.append((domain, arguments))})
    assert export("--format", "vouchers", "--seed", 3, "--output", tmp_path / "out", plugin=plugin) == 0
    [(domain, given)] = calls
    assert (domain.name, given.count, given.seed, given.split, given.task) == (TOY, None, 3, "train", [])
    assert given.output == tmp_path / "out"
