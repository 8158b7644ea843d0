"""How fast one core makes, plays and grades new tasks."""

import time
from itertools import count

from auditgym.session import Session

SECONDS = 1.0
WARM_UP = 50
MEDIUM_TARGETS = {"compliance_env": 5000, "gst_env": 2000, "procurement_env": 300}


def play_new_task(session, task_id, index):
    """The time includes working out the oracle's actions."""
    session.reset(task_id=task_id, index=index)
    for action in session.domain.oracle(session.episode.case):
        step = session.step(action)
    assert step.observation["score"] == 1


def episode_rates(tasks, scale):
    """In-process: new episodes a second on one core."""
    for domain, task_ids in tasks.items():
        for task_id in task_ids:
            session, indexes = Session(domain), count(10**6)
            for _ in range(WARM_UP):
                play_new_task(session, task_id, next(indexes))
            started, played = time.process_time(), 0
            while (spent := time.process_time() - started) < SECONDS * scale:
                play_new_task(session, task_id, next(indexes))
                played += 1
            rate, target = played / spent, MEDIUM_TARGETS.get(domain.name) if task_id == "medium" else None
            yield {
                "Task": f"{domain.plugin.short_name} {task_id}",
                "Episodes a second": f"{rate:,.0f}",
                "Target": "none" if target is None else f"{target:,} {'met' if rate >= target else 'MISSED'}",
            }
