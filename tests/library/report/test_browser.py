import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from petty_cash_env import domain
from tests.endpoint import Endpoint, fails, says
from tests.runs import run

pytestmark = pytest.mark.browser

MARKUP = "</script><!--<script><img src=x onerror=\"document.title='run'\"><i>tilted</i> {{ 7 * 7 }}"


@pytest.fixture
def visit(tmp_path):
    """Opens a report of the runs in tmp_path, and at the end checks that it raised nothing and fetched nothing."""
    faults = []
    with ExitStack() as stack:

        def open_report(*names):
            run("report", *(tmp_path / name for name in names), "--output", tmp_path / "page.html")
            # Started this late because eval cannot run while Playwright's event loop does.
            chromium = stack.enter_context(sync_playwright()).chromium
            page = chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium")).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda message: faults.append(message.text))
            page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
            page.goto((tmp_path / "page.html").as_uri())
            return page

        yield open_report
    assert faults == []


def test_failures_are_filtered_and_markup_stays_text(toy, tmp_path, monkeypatch, visit):
    monkeypatch.setattr(domain, "INSTRUCTIONS", MARKUP)
    unlucky = toy.case(toy.key("easy", "test", 2)).text
    with Endpoint(lambda r: fails(400, MARKUP) if unlucky in r["messages"][1]["content"] else says(MARKUP)) as endpoint:
        run(
            "eval",
            "--agent",
            "llm",
            "--model",
            MARKUP,
            "--base-url",
            endpoint.url,
            "--count",
            3,
            "--out",
            tmp_path / "a",
        )
    run("eval", "--count", 3, "--out", tmp_path / "b")
    page = visit("a", "b")
    page.select_option("[name=fault]", "malformed action")
    expect(page.locator("#episodes button")).to_have_count(2)
    page.locator("#episodes button").nth(1).click()
    expect(page.locator("#transcript .answer")).to_contain_text(
        toy.oracle(toy.case(toy.key("easy", "test", 1)))[1]["total"]
    )
    expect(page.locator("#transcript .step").first).to_contain_text(MARKUP)
    assert page.locator("img, i").count() == 0
    page.select_option("[name=result]", "Errors (no score)")
    expect(page.locator("#transcript")).to_contain_text("failed before it was graded")


def test_thousands_of_episodes_are_paged_and_unpacked_on_demand(toy, tmp_path, visit):
    run("eval", "--count", 6000, "--out", tmp_path / "a")
    page = visit("a")
    expect(page.locator("#episodes button")).to_have_count(50)
    page.evaluate("turnTo(118)")
    page.click("#next")
    page.locator("#episodes button").last.click()
    vouchers = toy.case(toy.key("easy", "test", 5999)).text
    expect(page.locator("#transcript")).to_contain_text(vouchers)
    assert vouchers.replace("\n", r"\n") not in (tmp_path / "page.html").read_text(encoding="utf-8")
