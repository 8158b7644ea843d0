"""What the playground costs a server: `python -m tests.library.playground.measure gst_env`."""

import json
import sys
import time

import psutil

from tests.servers import running

VISITORS = 1000
IDLE_SECONDS = 5


def main(package):
    with running(package) as server, server.http() as http:
        process = psutil.Process(server.process.pid)

        def measure(what, work):
            before = sum(process.cpu_times()[:2])
            work()
            spent = sum(process.cpu_times()[:2]) - before
            print(f"{what:<24}{spent:6.2f} s of CPU{process.memory_info().rss / 2**20:8.1f} MiB")

        def visitors(first):
            components = http.get("/web/config").json()["components"]
            panel = next(each["id"] for each in components if "data-progress" in str(each["props"].get("value")))
            for visitor in range(first, first + VISITORS):
                progress = json.dumps({"task_id": "easy", "split": "train", "index": visitor % 8, "actions": []})
                press = {"button": "submit", "entries": {"decision": "Reject"}, "choice": {}, "progress": progress}
                call = {"session_hash": str(visitor), "component_id": panel, "fn_name": "ask", "data": press}
                assert "score" in http.post("/web/gradio_api/component_server/", json=call).json()["html"]

        measure("idle, unvisited", lambda: time.sleep(IDLE_SECONDS))
        measure("first visit", lambda: http.get("/web/").raise_for_status())
        measure(f"{VISITORS} visitors", lambda: visitors(0))
        measure(f"{VISITORS} more", lambda: visitors(VISITORS))
        measure("idle, visited", lambda: time.sleep(IDLE_SECONDS))


if __name__ == "__main__":
    main(sys.argv[1])
