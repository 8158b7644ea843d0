from pathlib import Path
from statistics import fmean

import pytest

from auditgym.agents import built_in, play
from auditgym.errors import InputError
from compliance_env.domain import ComplianceDomain
from compliance_env.rulebook.prose import Prose
from compliance_env.rulebook.shelf import SHIPPED, load_policy

CLINIC = Path(__file__).with_name("samples") / "clinic.yaml"
RULEBOOKS = pytest.mark.parametrize("name", [*SHIPPED, str(CLINIC)], ids=lambda name: Path(name).stem)


@RULEBOOKS
def test_the_prose_of_a_rule_says_all_that_the_rule_does(name):
    policy = load_policy(name)
    prose = Prose(policy.terms)
    for number, rule in policy.rules.items():
        (read,) = prose.read(prose.write(number, rule))
        for ours, theirs in zip(rule.clauses, read.clauses, strict=True):
            assert ours.model_dump(exclude={"breach"}) == theirs.model_dump(exclude={"breach"})
            assert ours.effect == theirs.effect


@RULEBOOKS
@pytest.mark.parametrize("task_id", ["easy", "medium", "hard", "expert"])
def test_tasks_can_be_solved_from_their_observations(name, task_id):
    domain = ComplianceDomain(policy=name)
    keys = domain.keys([task_id], "test", 15 if task_id == "expert" else 40)
    assert {domain.case(key).answer.decision for key in keys} == {"Approve", "Reject", "Escalate"}
    assert fmean(play(domain.start(key), built_in("reference", domain, key)).score for key in keys) == 1


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("category: outreach_fuel}", "category: fuel}", r":15: rules.0.when.category: unknown category 'fuel'"),
        ("per: month", "per: week", r":15: .*`per: month` or `per: year`"),
        ("19:00-06:00", "evening", r":16: rules.1.when.time"),
        ("limit: 150000", "limit: lots", r":17: rules.2.limit"),
        ("limit: 150000", "limt: 150000", r":17: rules.2.limt"),
        ("limit: 150000", "limit: 150000, keywords: 'a;b'", r":17: .*a name is one line"),
        ("require: stock_card", "require: stock", r":18: rules.3.require: unknown document 'stock'"),
        ("id: proof", "id: fuel", r":19: rules.4: fuel already names another rule"),
        ("above: 900000", "above: 9, below: 2", r":20: rules.5.when.amount"),
        ("format: 1", "format: 2", r":1: format"),
    ],
)
def test_a_mistake_is_reported_with_its_place(tmp_path, right, wrong, message):
    path = tmp_path / "rules.yaml"
    path.write_text(CLINIC.read_text().replace(right, wrong))
    with pytest.raises(InputError, match=message):
        load_policy(str(path))


def test_an_unknown_name_lists_the_shipped_rulebooks():
    with pytest.raises(InputError, match="default, field-sales, studio"):
        load_policy("studo")
