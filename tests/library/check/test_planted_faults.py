"""Every check passes on the sound toy environment and fails on a copy with its fault planted."""

import json

import pytest

from auditgym.check.runner import check
from auditgym.check.trial import luck
from auditgym.cli import main
from petty_cash_env.plugin import PLUGIN
from petty_cash_env.probes import PettyCashProbes
from tests.library.check import faulty


@pytest.mark.parametrize(
    ("domain", "only", "measure", "example"),
    [
        (faulty.WrongGrader, "solvable", "oracle score", "scores 0.0"),
        (faulty.HidesAVoucher, "solvable", "reference score", "scores 0.0"),
        (faulty.TakesAnySmallTotal, "shortcut", "best cheat's score", "'pay nothing' gets 1.00"),
        (faulty.PaysForEveryQuestion, "shortcut", "best cheat's share of return", "repeat"),
        (faulty.PaysForEveryQuestion, "shortcut", "plays that out-earn the oracle", "the oracle earns 1.600"),
        (faulty.HintTells, "tell", "classifier's gain", "priority"),
        (faulty.LengthTells, "tell", "classifier's gain", "length of note"),
        (faulty.AnswerInState, "leak", "leaks", "is on the wire after 0 steps"),
        (faulty.ShowsTheKey, "leak", "leaks", "'ticket' holds the task key"),
        (faulty.RewardsTheRightGuess, "leak", "leaks", "the step rewards show"),
        (faulty.TakesEitherSign, "fair", "wrong plays at full marks", "'-"),
        (faulty.TakesOneSpelling, "fair", "right plays marked down", "at 1.total scores 0.0"),
        (faulty.ChargesForAskingTwice, "fair", "right plays marked down", "ask twice"),
        (faulty.UsesBuiltInHash, "reproducible", "tasks that differ", "PYTHONHASHSEED"),
        (faulty.UsesTheTimeZone, "reproducible", "tasks that differ", "TZ"),
        (faulty.UsesTheLocale, "reproducible", "tasks that differ", "differs"),
        (faulty.RunsOut, "varied", "share of distinct tasks", "train index 400 repeats train index 0"),
        (faulty.TestIsTrain, "varied", "test tasks also in train", "test index 0 is also train index 0"),
        (faulty.TestIsTrain, "varied", "styles only in test", "train has every"),
        (faulty.NeverBreaksTheRule, "varied", "rules not seen both ways", "limit is never broken"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_fault_is_found(domain, only, measure, example):
    probes = PettyCashProbes(domain())
    probes.silent = True
    failures = {each.measure: each.example for each in check(probes, "easy", only=[only]) if not each.passed}
    assert example in failures[measure]


def test_the_sound_environment_passes(capsys):
    assert main(["check", "--json"], PLUGIN) == 0
    findings = json.loads(capsys.readouterr().out)["findings"]
    assert len({finding["check"] for finding in findings}) == 7
    assert all(finding["passed"] for finding in findings)


def test_a_failure_is_printed_and_the_exit_status_is_one(capsys, monkeypatch):
    monkeypatch.setattr("petty_cash_env.domain.PettyCashDomain", faulty.TakesAnySmallTotal)
    assert main(["check", "--only", "shortcut"], PLUGIN) == 1
    assert "FAILED: no shortcut" in capsys.readouterr().out


def test_probes_that_corrupt_nothing_do_not_pass(toy):
    probes = PettyCashProbes(toy)
    probes.graded = lambda task_id: {}
    assert not check(probes, "easy", count=5, only=["fair"])[0].passed


def test_limits_are_exact_from_a_thousand_tasks_up():
    assert luck(0.5, 1000) == luck(0.5, 5000) == 0 < luck(0.5, 999)
