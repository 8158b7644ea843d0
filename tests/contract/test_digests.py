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
        "easy": "1c4b521f068a5d66",
        "medium": "172c44ffba6a39e4",
        "hard": "03807f70a330b31b",
        "expert": "668a142d742a8473",
    },
}


def test_tasks_are_those_of_their_version(domain, task_id):
    keys = [key for split in ("train", "test", "examples") for key in domain.keys([task_id], split, 15)]
    assert digest(domain, keys) == PINNED[domain.name, domain.version][task_id]
