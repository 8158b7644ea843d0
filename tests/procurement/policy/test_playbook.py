import pytest

from auditgym.agents import built_in, play
from auditgym.errors import InputError
from procurement_env.plugin import PLUGIN
from procurement_env.policy.playbook import DEFAULT_PATH, default_playbook, load_playbook

UNUSUAL = """
  RULE_01: {threshold: 1.35, fallback: 1.5}
  RULE_02: {threshold: 28, severity: critical}
  RULE_03: {direction: at_most, threshold: 45}
  RULE_04: {allowed: [UAE, english law]}
  RULE_10: {threshold: 99.999}
  RULE_13: {enabled: false}
  RULE_21: {direction: at_most, threshold: 24}
  RULE_26: {threshold: 12345678}
"""
ONE_RULE = "".join(f"\n  {name}: {{enabled: false}}" for name in default_playbook() if name != "RULE_10")


@pytest.fixture
def write(tmp_path):
    def playbook(rules):
        path = tmp_path / "playbook.yaml"
        path.write_text(f"format: 1\nrules:{rules}")
        return path

    return playbook


def test_the_default_file_loads_as_a_users_would():
    assert load_playbook(DEFAULT_PATH) == default_playbook()


def test_a_file_changes_only_what_it_names(write):
    playbook = load_playbook(write(UNUSUAL))
    assert playbook["RULE_04"].allowed == ("United Arab Emirates", "England and Wales")
    assert (playbook["RULE_03"].accepts(45), playbook["RULE_03"].accepts(90)) == (True, False)
    assert "RULE_13" not in playbook
    assert playbook["RULE_07"] == default_playbook()["RULE_07"]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ("RULE_31: {severity: low}", "RULE_31"),
        ("RULE_02: {treshold: 45}", "treshold"),
        ("RULE_02: {threshold: 0}", "whole number from 5 to 730"),
        ("RULE_02: {fallback: 45}", "must itself meet the threshold"),
        ("RULE_02: {threshold: 90, preferred: 70}", "at least as good"),
        ("RULE_04: {allowed: [Narnia]}", "Narnia"),
        ("RULE_12: {allowed: [India]}", "only RULE_04"),
        ("RULE_23: {threshold: 3}", "no figure"),
    ],
)
def test_a_mistake_is_reported_at_its_line(write, position, message):
    with pytest.raises(InputError, match=rf"playbook.yaml:4: .*{message}"):
        load_playbook(write(f"\n  RULE_30: {{severity: high}}\n  {position}"))


@pytest.mark.parametrize("rules", [UNUSUAL, ONE_RULE], ids=["unusual", "one rule"])
def test_every_task_is_playable_under_a_users_playbook(write, rules):
    domain = PLUGIN.load(policy=write(rules))
    for key in domain.keys([], "train", 25):
        episode = play(domain.start(key), built_in("oracle", domain, key))
        assert episode.score == 1, episode.result["parts"]
        assert "RULE_13" not in episode.case.playbook
