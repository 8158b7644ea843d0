from concurrent.futures import ThreadPoolExecutor

from tests.library.server.talk import open_socket, say
from tests.servers import eventually


def job(server, name, *arguments):
    with server.http() as client:
        return client.post("/job", params={"name": name}, json=arguments)


def test_a_worker_keeps_its_domain_and_never_loads_openenv(fragile):
    first, second = (job(fragile, "identify").json() for _ in range(2))
    assert first == second
    assert first["pid"] != fragile.process.pid
    assert not first["openenv"]


def test_a_job_may_print(fragile):
    assert job(fragile, "chatter").json() == "petty_cash_env"


def test_a_packages_route_takes_more_than_a_message(fragile):
    assert job(fragile, "measure", "x" * 5000).json() == 5000


def test_a_jobs_errors_keep_their_kind(fragile):
    refused, failed = job(fragile, "refuse"), job(fragile, "fail")
    assert (refused.status_code, refused.json()) == (400, {"detail": "the document is empty"})
    assert (failed.status_code, "secret" in failed.text) == (500, False)


def test_a_dead_worker_is_replaced(fragile):
    assert job(fragile, "die").status_code == 503
    assert job(fragile, "identify").is_success


def test_jobs_that_hang_stall_nothing_and_are_stopped(vacant, tmp_path):
    def start_hanging(name):
        hung = threads.submit(job, vacant, "hang", str(tmp_path / name))
        eventually((tmp_path / name).exists)
        return hung

    with ThreadPoolExecutor() as threads:
        first = start_hanging("first")
        assert job(vacant, "identify").is_success
        second = start_hanging("second")
        assert "--max-jobs" in job(vacant, "identify").json()["detail"]
        with open_socket(vacant) as socket:
            assert say(socket, "reset")["type"] == "observation"
        assert all("--job-seconds" in hung.result().json()["detail"] for hung in (first, second))
    assert job(vacant, "identify").is_success
