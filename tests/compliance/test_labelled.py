import json

import pytest

from auditgym.agents import built_in, play, scripted
from auditgym.errors import InputError
from compliance_env.domain import ComplianceDomain
from compliance_env.reader.agent import request, resolve, search
from compliance_env.sections import sections_of

POLICY = """# Expenses

## Rule 1: Kennels
Boarding a pet is paid up to 900 a night.

## Rule 2: Ferries
A ferry crossing needs a harbour permit.

## Rule 3: Lunch
Lunch is never paid.
"""
CLAIMS = [
    {"id": "A", "description": "Kennel for my pet", "amount": 800, "ground_truth_decision": "approve"},
    {
        "id": "B",
        "description": "Ferry",
        "amount": 70,
        "missing_document": "harbour_permit",
        "ground_truth_decision": "Reject",
    },
]


@pytest.fixture
def domain_of(tmp_path):
    def load(claims):
        (tmp_path / "policy.md").write_text(POLICY)
        (tmp_path / "claims.json").write_text(json.dumps(claims))
        return ComplianceDomain(policy=str(tmp_path / "policy.md"), claims=str(tmp_path / "claims.json"))

    return load


def test_own_claims_are_searched_and_graded_as_they_are(domain_of):
    domain = domain_of(CLAIMS)
    episode = domain.start(domain.key("medium"))
    assert "up to 900 a night" in episode.step(search("pet boarding")).observation["env_message"]
    assert episode.step(resolve("Approve")).observation["score"] == 1
    assert play(domain.start(domain.key("medium")), scripted([search("ferry"), resolve("Approve")])).score == 0.5
    asking = scripted([request("harbour permit"), resolve("Reject")])
    assert play(domain.start(domain.key("hard", index=1)), asking).score == 1
    for key in domain.keys([], "test", 5):
        assert play(domain.start(key), built_in("oracle", domain, key)).score == 1
        assert None not in play(domain.start(key), domain.reference).moves


@pytest.mark.parametrize(("given", "shown"), [(True, True), ("Y", True), (0.0, False), ("no", False), (None, False)])
def test_has_receipt_is_read_as_audit_reads_it(domain_of, given, shown):
    domain = domain_of([CLAIMS[0] | {"has_receipt": given}])
    assert domain.start(domain.key("easy")).observe()["has_receipt"] is shown


def test_a_claim_without_a_label_is_named(domain_of):
    with pytest.raises(InputError, match=r"claim 2 \('B'\): ground_truth_decision"):
        domain_of([CLAIMS[0], CLAIMS[1] | {"ground_truth_decision": "Maybe"}])


def test_prose_alone_cannot_make_tasks():
    with pytest.raises(InputError, match="--claims"):
        ComplianceDomain(policy="policy.md")


@pytest.mark.parametrize(
    "text", ["4. Pets\n5. Ferries\n", "# Policy\n- Rule 4: Pets\n- Rule 5: Ferries", "## 4. A\nPets\n## 5. B\nFerries"]
)
def test_sections_keep_their_own_numbers(text):
    sections = sections_of(text)
    assert list(sections) == [4, 5]
    assert sections[5].endswith("Ferries")
