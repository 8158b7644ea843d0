"""The reference agent, and `audit`, on generated contracts."""

import subprocess
import sys
from statistics import fmean

import pytest

from auditgym.agents import play
from procurement_env.audit.review import audit_texts
from procurement_env.plugin import PLUGIN
from procurement_env.reader.layout import Source

DOMAIN = PLUGIN.load()


@pytest.mark.parametrize("task_id", DOMAIN.tasks)
def test_it_solves_tasks_from_observations_alone(task_id):
    keys = [key for split in ("train", "test", "examples") for key in DOMAIN.keys([task_id], split, 8)]
    assert fmean(play(DOMAIN.start(key), DOMAIN.reference).score for key in keys) >= 0.98


@pytest.mark.parametrize("key", DOMAIN.keys(["easy", "medium", "hard"], "validation", 4), ids=str)
def test_audit_never_contradicts_the_facts(key):
    case = DOMAIN.case(key)
    review = audit_texts([Source("contract", case.contract.text)], case.playbook)
    decided = {rule["rule_id"]: rule["verdict"] for rule in review["rules"] if rule["verdict"] != "undetermined"}
    assert len(decided) >= len(case.playbook) - 2
    assert {name for name in decided if decided[name] == "violated"} == decided.keys() & case.violations.keys()


def test_the_reader_loads_nothing_of_the_generator():
    program = "import sys, procurement_env.audit.review; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "procurement_env.reader.reading" in loaded
    assert "procurement_env.drafting" not in loaded
    assert "openenv" not in loaded
