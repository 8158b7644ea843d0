from statistics import fmean

import pytest

from auditgym.agents import built_in, play
from tests.library.server.talk import ASK, right_answer


def test_tasks_gives_the_ids_and_a_strict_action_schema(server):
    listing = server.get("/tasks")
    assert listing["tasks"] == ["easy"]
    assert listing["details"]["easy"]["max_steps"] == 3
    assert listing["action_schema"] == server.get("/schema")["action"]
    assert listing["action_schema"]["additionalProperties"] is False


def test_metadata_names_the_environment_and_its_version(server, domain):
    metadata = server.get("/metadata")
    assert (metadata["name"], metadata["version"]) == (domain.name, domain.version)


def test_the_front_page_answers(visitor):
    assert visitor.get("/", follow_redirects=True).status_code == 200


def test_the_baseline_is_measured(visitor, domain):
    assert visitor.get("/baseline").json() == visitor.post("/baseline").json() == {"easy": 1, "average": 1}
    keys = domain.keys(["easy"], "train", 7)
    expected = fmean(play(domain.start(key), built_in("random", domain, key)).score for key in keys)
    reply = visitor.post("/baseline?split=train", json={"agent": "random", "count": 7}).json()
    assert reply["average"] == pytest.approx(expected)
    assert expected < 1


@pytest.mark.parametrize(("query", "status"), [("agent=llm", 400), ("split=examples", 400), ("count=9999", 422)])
def test_a_baseline_that_cannot_be_measured_is_refused(visitor, query, status):
    assert visitor.get(f"/baseline?{query}").status_code == status


def test_the_grader_takes_the_key_that_an_episode_ends_with(visitor, domain):
    actions = [ASK, {"nonsense": 1}, right_answer(domain, 9)]
    visitor.post("/reset", json={"seed": 9})
    steps = [visitor.post("/step", json={"action": action}).json() for action in actions]
    last = steps[-1]["observation"]
    for key in ({"task_key": last["task_key"]}, last["task_key"], {"seed": 9}):
        verdict = visitor.post("/grader", json=key | {"actions": actions}).json()
        assert (verdict["grade"], verdict["done"]) == (last["grade"], True)
        assert verdict["rewards"] == [step["reward"] for step in steps]


def test_the_grader_says_when_a_play_stopped_early(visitor):
    verdict = visitor.post("/grader", json={"index": 0, "actions": [ASK]}).json()
    assert (verdict["score"], verdict["done"]) == (0, False)


@pytest.mark.parametrize(
    "key", ['"task_id": "easy"', '"index": 1, "seed": 2', '"index": NaN', '"index": 1, "task_key": {"index": 2}']
)
def test_the_grader_never_guesses_the_task(visitor, key):
    reply = visitor.post("/grader", content=f'{{{key}, "actions": []}}', headers={"content-type": "application/json"})
    assert reply.status_code in (400, 422)


def test_the_task_api_lists_reset_arguments(server, visitor):
    def ask(route, **body):
        return visitor.post(f"/petty_cash_env/{route}", json=body)

    assert server.get("/list_environments") == ["petty_cash_env"]
    splits = [split["name"] for split in server.get("/petty_cash_env/splits")]
    assert [ask("num_tasks", split=split).json()["num_tasks"] for split in splits] == [3000, 3000, 3000, 0]
    listed = ask("tasks", split="test").json()["tasks"]
    assert listed[7] == ask("task", split="test", index=7).json()["task"]
    assert listed[-2:] == ask("task_range", split="test", start=-2).json()["tasks"]
    assert listed[7] == {"task_id": "easy", "split": "test", "index": 7}
    assert visitor.post("/reset", json=listed[7]).is_success
    assert ask("task", split="examples", index=0).status_code == 400
    assert "valid: train" in ask("task_range", split="dev", stop=0).json()["detail"]
