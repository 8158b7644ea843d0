"""A released version's tasks and grading never change. To change them, raise `Domain.version` and pin that."""

from auditgym.check.digests import digest

PINNED = {
    ("compliance_env", "1"): {
        "easy": "df0045574ec47813",
        "medium": "6d74ea5524a04326",
        "hard": "9eabf8f5a3c204f6",
        "expert": "c2ee0846ac1ce701",
    },
    ("procurement_env", "1"): {
        "easy": "3c530e6261d4ebad",
        "medium": "d3b8a935c5447c34",
        "hard": "58d4aeea32bd0ceb",
        "expert": "8fc4b03657fa52a2",
    },
    ("gst_env", "1"): {
        "easy": "74746b5d990de395",
        "medium": "b952a3381b0ae3a6",
        "hard": "84edc0acd0864163",
        "expert": "f7c4ecf6d52998eb",
    },
}


def test_tasks_are_those_of_their_version(domain, task_id):
    keys = [key for split in ("train", "test", "examples") for key in domain.keys([task_id], split, 15)]
    assert digest(domain, keys) == PINNED[domain.name, domain.version][task_id]
