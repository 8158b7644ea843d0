import pytest

from tests.library.server.talk import ASK, right_answer
from tests.servers import eventually


def test_the_cookie_carries_an_episode(visitor, domain):
    first = visitor.post("/reset", json={"index": 5}).json()
    assert list(visitor.cookies) == ["petty_cash_env_episode"]
    assert visitor.post("/step", json={"action": ASK}).json()["observation"]["reply"]
    last = visitor.post("/step", json=right_answer(domain, 5)).json()
    assert (last["reward"], last["done"], last["observation"]["score"]) == (1, True, 1)
    assert visitor.get("/state").json() == {"episode_id": first["episode_id"], "step_count": 2, "task_id": "easy"}


def test_an_id_outranks_the_cookie(server, visitor, domain):
    ids = [visitor.post("/reset", json={"index": index}).json()["episode_id"] for index in range(4)]
    with server.http() as stranger:
        replies = [
            visitor.post("/step", json={"action": right_answer(domain, 0), "episode_id": ids[0]}),
            visitor.post("/step", json=right_answer(domain, 1) | {"episode_id": ids[1]}),
            stranger.post("/step", params={"episode_id": ids[2]}, json=right_answer(domain, 2)),
        ]
        assert stranger.get("/state", params={"episode_id": ids[3]}).json()["step_count"] == 0
    assert [reply.json()["reward"] for reply in replies] == [1, 1, 1]


def test_a_stranger_gets_no_one_elses_episode(server, visitor):
    visitor.post("/reset")
    with server.http() as stranger:
        for reply in (stranger.post("/step", json={"action": ASK}), stranger.get("/state")):
            assert reply.status_code == 400
            assert "`episode_id` or the cookie" in reply.json()["detail"]


def test_visitors_who_pick_the_same_id_keep_their_own_episodes(server, visitor, domain):
    with server.http() as other:
        for index, client in enumerate((visitor, other)):
            assert client.post("/reset", json={"index": index, "episode_id": "é; 1"}).json()["episode_id"] == "é; 1"
        for index, client in enumerate((visitor, other)):
            step = {"action": right_answer(domain, index), "episode_id": "é; 1"}
            assert client.post("/step", json=step).json()["reward"] == 1


@pytest.mark.parametrize("extra", [{"episode_id": "lost"}, {"episode_id": ""}, {"episode_id": 7}, {"episodeId": "x"}])
def test_a_wrong_id_never_falls_back_on_the_cookie(visitor, extra):
    visitor.post("/reset")
    reply = visitor.post("/step", json={"action": ASK} | extra)
    assert (reply.status_code, list(reply.json())) == (400, ["detail"])
    assert visitor.get("/state").json()["step_count"] == 0


@pytest.mark.parametrize("body", ['{"sead": 1}', '{"task_id": "hardest"}', '{"index": -1}', "[]", "{"])
def test_a_refused_reset_leaves_no_episode_behind(visitor, body):
    visitor.post("/reset")
    assert visitor.post("/reset", content=body).status_code == 400
    assert "no episode" in visitor.post("/step", json=ASK).json()["detail"]


def test_a_refused_reset_also_frees_the_callers_own_id(visitor):
    visitor.post("/reset", json={"episode_id": "again"})
    assert visitor.post("/reset", json={"episode_id": "again", "split": "dev"}).status_code == 400
    assert "no such episode" in visitor.post("/step", json={"action": ASK, "episode_id": "again"}).json()["detail"]


def test_reset_arguments_in_the_query_count(visitor):
    by_query = visitor.post("/reset?split=test&seed=3").json()
    assert by_query["observation"] == visitor.post("/reset", json={"split": "test", "index": 3}).json()["observation"]


@pytest.mark.parametrize("body", ['{"action": {"action_type": "pay", "total": NaN}}', '{"action": 4}', "[]", ""])
def test_a_malformed_action_is_a_400_with_its_observation(visitor, body):
    visitor.post("/reset")
    reply = visitor.post("/step", content=body)
    assert (reply.status_code, reply.json()["reward"]) == (400, -0.1)
    assert reply.json()["observation"]["error"]
    assert visitor.get("/state").json()["step_count"] == 1


def test_nothing_is_paid_after_the_end(visitor, domain):
    visitor.post("/reset", json={"index": 1})
    rewards = [visitor.post("/step", json=right_answer(domain, 1)).json()["reward"] for _ in range(2)]
    assert rewards == [1, 0]


def test_only_unfinished_episodes_take_room_and_abandoned_ones_expire(vacant, domain):
    with vacant.http() as client:
        for _ in range(5):
            client.post("/reset", json={"index": 0})
            assert client.post("/step", json=right_answer(domain, 0)).json()["done"]
        *held, refused = [client.post("/reset") for _ in range(4)]
        assert (refused.status_code, "--max-episodes" in refused.json()["detail"]) == (503, True)
        eventually(lambda: vacant.get("/capacity")["episodes"] == 0)
        late = client.post("/step", json={"action": ASK, "episode_id": held[0].json()["episode_id"]})
        assert "expired" in late.json()["detail"]
        assert client.post("/reset").is_success


def test_a_fault_of_ours_is_a_500_that_voids_the_episode(vacant):
    with vacant.http() as client:
        client.post("/reset")
        reply = client.post("/step", json={"action_type": "pay", "total": "crash"})
        assert (reply.status_code, "secret" in reply.text) == (500, False)
        assert "no such episode" in client.post("/step", json=ASK).json()["detail"]


@pytest.mark.parametrize(
    ("path", "size", "limit"),
    [(path, 2001, "--max-message-bytes") for path in ("/reset", "/step", "/grader")]
    + [("/job?name=identify", 9001, "--max-upload-bytes")],
)
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_its_limit_is_refused(fragile, path, size, limit, chunked):
    body = b" " * size
    with fragile.http() as client:
        reply = client.post(path, content=iter([body[:1000], body[1000:]]) if chunked else body)
    assert (reply.status_code, limit in reply.json()["detail"]) == (413, True)


def test_a_lean_episode_shows_only_what_is_new(visitor):
    visitor.post("/reset?lean=true")
    assert list(visitor.post("/step", json=ASK).json()["observation"]) == ["reply"]
    assert visitor.post("/step", json={}).status_code == 400
