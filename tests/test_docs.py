"""Every `python` and `sh` block of the docs is run, page by page, unless a `not run` comment stands above it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import ROOT, environment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("packages/*/README.md"))]
BLOCK = re.compile(r"^(?P<skipped><!-- not run: .+ -->\n+)?```(?P<language>\w*)\n(?P<code>(?s:.*?))^```$", re.M)
LINK = re.compile(r"\]\((?!\w+:)([^)#]+)")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def examples(page):
    blocks = (block for block in BLOCK.finditer(page.read_text()) if not block["skipped"])
    return [(block["language"], block["code"]) for block in blocks if block["language"] in ("python", "sh")]


@each_page
def test_links_lead_somewhere(page):
    assert [link for link in LINK.findall(BLOCK.sub("", page.read_text())) if not (page.parent / link).exists()] == []


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: str(page.relative_to(ROOT))
)
def test_the_examples_run(page, tmp_path):
    for name in ("docs", "packages", "deploy", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)
    variables = environment()
    variables["PATH"] = f"{Path(sys.executable).parent}:{variables['PATH']}"
    program = ""
    for language, code in examples(page):
        if language == "python":
            program += code  # a page's Python blocks build on one another
        # The tests already run in the environment that `uv run` would provide.
        command = (
            [sys.executable, "-c", program] if language == "python" else ["bash", "-ec", code.replace("uv run ", "")]
        )
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, f"{code}\n{done.stdout[-2000:]}\n{done.stderr[-2000:]}"
