import pytest
from starlette.applications import Starlette

from auditgym.playground import mount
from tests.servers import shared


@pytest.fixture(scope="module")
def http():
    with shared("gst_env").http() as client:
        yield client


def test_it_is_on_unless_switched_off_or_the_environment_has_none(playground_of, toy, monkeypatch):
    def mounted(domain):
        mount(app := Starlette(), domain)
        return bool(app.routes)

    domain = playground_of("gst_env").domain
    assert (mounted(domain), mounted(toy)) == (True, False)
    monkeypatch.setenv("ENABLE_WEB_INTERFACE", "false")
    assert not mounted(domain)


def test_the_page_comes_with_a_task_on_it(http, playground_of):
    assert http.get("/web?__theme=dark").headers["location"] == "./web/?__theme=dark"
    page = http.get("/", follow_redirects=True)
    assert page.url.path == "/web/"
    assert "Invoice, as scanned" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'self'")
    assert http.get("/web/config").json()["analytics_enabled"] is False


def test_gradio_neither_stores_nor_serves_files(http, tmp_path):
    (own := tmp_path / "own.txt").write_text("not for visitors")
    assert http.post("/web/gradio_api/upload", files={"files": b"text"}).status_code == 404
    assert http.get(f"/web/gradio_api/file={own}").status_code == 404
    assert "not for visitors" not in http.get(f"/web/assets/{own}").text


@pytest.mark.parametrize(
    "change",
    [
        {"progress": "{"},
        {"progress": '{"task_id": "none", "split": "train", "index": 0, "actions": []}'},
        {"entries": {"hsn": "8" * 30_000}},
        {"entries": None},
    ],
)
def test_a_bad_request_is_refused_in_words(http, change):
    components = http.get("/web/config").json()["components"]
    panel = next(each["id"] for each in components if "data-progress" in str(each["props"].get("value")))
    progress = '{"task_id": "easy", "split": "train", "index": 0, "actions": []}'
    press = {"button": "rate", "entries": {"hsn": "8471"}, "choice": {}, "progress": progress}

    def ask(data):
        call = {"session_hash": "visitor", "component_id": panel, "fn_name": "ask", "data": data}
        return list(http.post("/web/gradio_api/component_server/", json=call).raise_for_status().json())

    assert (ask(press), ask(press | change)) == (["html"], ["error"])
