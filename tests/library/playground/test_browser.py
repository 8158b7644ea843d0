import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.library.playground.presses import MARKUP, PACKAGES, perfect_presses
from tests.servers import running, shared

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens the playground as a new visitor, and at the end checks that it raised nothing and asked no other host."""
    faults, pages = [], []

    def open_page(url):
        pages.append(page := browser.new_page())
        host = "/".join(url.split("/")[:3])
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((host, "data:")) or faults.append(request.url))
        page.goto(f"{url}/web")
        page.wait_for_selector(".board")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def settle(page):
    expect(page.locator(".gym[aria-busy=true]")).to_have_count(0)


def enter(page, entries):
    for name, value in entries.items():
        field = page.locator(f'.board [name="{name}"]')
        match field.first.evaluate("field => field.type"):
            case "checkbox":
                field.check()
            case "radio":
                page.get_by_role("radio", name=value).check()
            case "select-one":
                field.select_option(value)
            case _:
                field.fill(value)


@pytest.mark.parametrize("package", PACKAGES)
def test_two_visitors_play_their_own_episodes_at_once(visit, playground_of, package):
    domain, url = playground_of(package).domain, shared(package).url
    plays = {}
    for task_id in ("hard", "expert"):
        page = visit(url)
        page.get_by_role("radio", name=task_id).click()
        settle(page)
        plays[page] = perfect_presses(domain, domain.key(task_id))
    while turns := [(page, *presses.pop(0)) for page, presses in plays.items() if presses]:
        for page, _, entries in turns:
            expect(page.locator(".grade, mark")).to_have_count(0)
            enter(page, entries)
        for page, button, _ in turns:
            page.locator(f".board button[value={button}]").click()
        for page in plays:
            settle(page)
    first, second = plays
    for page in plays:
        expect(page.locator(".score")).to_have_text("1.00")
        expect(page.locator(".reward").last).to_be_visible()
    first.get_by_role("button", name="Show me").click()
    expect(first.locator(".grade")).to_contain_text("The reference agent's grade")
    expect(second.locator(".grade")).to_contain_text("Your grade")


@pytest.mark.parametrize(
    ("package", "old", "new"),
    [
        ("compliance_env", "C-101", MARKUP.replace('"', "")),
        ("procurement_env", "\n\n", f"\n\n{MARKUP}\n\n"),
        ("gst_env", "", ""),  # its findings quote no free text
    ],
)
def test_markup_in_a_document_or_its_name_is_text(visit, playground_of, package, old, new):
    playground, page = playground_of(package), visit(shared(package).url)
    page.get_by_role("tab", name="Audit your own").click()
    name = f"<img src=x onerror=alert(1)>{playground.pasted_ending}"
    text = playground.sample().replace(old, new, 1)
    page.set_input_files("[name=files]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    page.get_by_role("button", name="Audit", exact=True).click()
    expect(page.locator(".findings")).to_contain_text(name)
    expect(page.locator(".findings")).to_contain_text(new.strip())
    assert page.locator(".gym img, .gym i").count() == 0


def test_markup_in_a_served_task_is_text_and_a_large_upload_is_refused(visit, tmp_path):
    claim = {"id": "C-1", "amount": 400, "description": MARKUP, "ground_truth_decision": "Approve"}
    (tmp_path / "claims.json").write_text(json.dumps([claim]))
    with running("compliance_env", "--claims", str(tmp_path / "claims.json"), "--max-upload-bytes", "9000") as server:
        page = visit(server.url)
        expect(page.locator(".board .papers")).to_contain_text(MARKUP)
        assert page.locator(".gym img, .gym i").count() == 0
        page.get_by_role("tab", name="Audit your own").click()
        page.fill("[name=pasted]", "x" * 9000)
        page.get_by_role("button", name="Audit", exact=True).click()
        expect(page.get_by_role("alert")).to_contain_text("--max-upload-bytes")


@contextmanager
def proxy(server):
    """As a Space's: it answers at an address of its own, which the server learns only from a header."""

    class Forward(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {"x-forwarded-host": self.headers["host"], "content-type": self.headers.get("content-type", "")}
            reply = client.request(self.command, self.path, content=body, headers=headers)
            self.send_response(reply.status_code)
            for name in {"content-type", "location", "content-security-policy"} & set(reply.headers):
                self.send_header(name, reply.headers[name])
            self.end_headers()
            self.wfile.write(reply.content)

        do_GET = do_POST = forward

    with server.http() as client, ThreadingHTTPServer(("127.0.0.1", 0), Forward) as front:
        Thread(target=front.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{front.server_port}"
        front.shutdown()


def test_behind_a_proxy_the_page_plays_and_the_snippet_has_the_public_address(visit):
    with running("gst_env", SPACE_ID="someone/gst-env", SYSTEM="spaces") as server, proxy(server) as url:
        page = visit(url)
        page.get_by_role("button", name="Show me").click()
        expect(page.locator(".papers mark").first).to_be_visible()
        page.get_by_role("tab", name="Connect").click()
        expect(page.locator("#python-snippet")).to_contain_text(f'base_url="{url}"')
        expect(page.locator("#python-snippet")).to_contain_text("spaces/someone/gst-env")


@pytest.mark.parametrize("package", PACKAGES)
def test_the_snippets_run_as_shown(visit, package, tmp_path):
    page = visit(shared(package).url)
    page.get_by_role("tab", name="Connect").click()
    expect(page.locator(".address").first).to_have_text(shared(package).url)

    def run(interpreter, snippet):
        command = [interpreter, "-c", page.inner_text(snippet)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    assert run(sys.executable, "#python-snippet").endswith(" False\n")
    assert run("sh", "#http-snippet").count('"error":null') == 2
