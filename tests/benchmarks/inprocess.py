"""How fast one core makes, plays and grades new tasks."""

import time
from itertools import count
from statistics import median

from auditgym.session import Session

ROUNDS, SECONDS = 5, 1.0
WARM_UP = 50
MEDIUM_TARGETS = {"compliance_env": 5000, "gst_env": 2000, "procurement_env": 300}


def play_new_task(session, task_id, index):
    """The time includes working out the oracle's actions."""
    session.reset(task_id=task_id, index=index)
    for action in session.domain.oracle(session.episode.case):
        step = session.step(action)
    assert step.observation["score"] == 1


def rate_over(seconds, session, task_id, indexes):
    started, played = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        play_new_task(session, task_id, next(indexes))
        played += 1
    return played / spent


def episode_rates(tasks, scale):
    """In-process: new episodes a second on one core."""
    for domain, task_ids in tasks.items():
        for task_id in task_ids:
            session, indexes = Session(domain), count(10**6)
            for _ in range(WARM_UP):
                play_new_task(session, task_id, next(indexes))
            rates = sorted(rate_over(SECONDS * scale, session, task_id, indexes) for _ in range(ROUNDS))
            rate, target = median(rates), MEDIUM_TARGETS.get(domain.name) if task_id == "medium" else None
            yield {
                "Task": f"{domain.plugin.short_name} {task_id}",
                "Episodes a second": f"{rate:,.0f}",
                "Slowest and fastest round": f"{rates[0]:,.0f} to {rates[-1]:,.0f}",
                "Target": "none" if target is None else f"{target:,} {'met' if rate >= target else 'MISSED'}",
            }
