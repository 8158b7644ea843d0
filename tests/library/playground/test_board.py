import asyncio
import json
import re
from html import unescape

import pytest

from auditgym.errors import InputError
from auditgym.playground import board
from tests.library.playground.presses import MARKUP, PACKAGES, perfect_presses

UNPRINTED = {"Note"}  # a report line's note is set apart instead of labelled
every_package = pytest.mark.parametrize("package", PACKAGES)
every_task = pytest.mark.parametrize("task_id", ["easy", "medium", "hard", "expert"])


def press(playground, page, button, entries=None, **choice):
    progress = unescape(re.search(r'data-progress="(.*?)"', page)[1])
    request = board.Press(button=button, entries=entries or {}, choice=choice, progress=progress)
    return asyncio.run(board.answer(playground, request))


def opened(playground, task_id, split="train", index=0):
    return press(playground, board.opening(playground), "open", task_id=task_id, split=split, index=str(index))


def score(page):
    found = re.search(r'class="score \w+">(.*?)<', page)
    return found and float(found[1])


def words(text):
    return set(re.findall(r"\w+", text))


@every_package
@every_task
def test_the_form_can_say_all_that_a_full_score_needs(playground_of, package, task_id):
    playground = playground_of(package)
    for split, index in [("train", 0), ("train", 1), ("test", 2), ("test", 3)]:
        page = opened(playground, task_id, split, index)
        for button, entries in perfect_presses(playground.domain, playground.domain.key(task_id, split, index)):
            assert set(entries) <= set(re.findall(r' name="(.*?)"', page))
            assert f'<button type="button" value="{button}"' in page
            assert (score(page), "<mark>" in page) == (None, False)
            page = press(playground, page, button, entries)
        assert score(page) == 1


@every_package
@every_task
def test_show_me_ends_with_every_document_and_its_evidence_on_the_page(playground_of, package, task_id):
    playground = playground_of(package)
    domain = playground.domain
    for index in range(3):
        page = press(playground, opened(playground, task_id, index=index), "show")
        episode = domain.start(domain.key(task_id, "train", index))
        for action in json.loads(unescape(re.search(r'data-progress="(.*?)"', page)[1]))["actions"]:
            last = episode.step(action).observation
        assert score(page) == round(last["score"], 2)
        assert page.count("badge reward") == episode.steps
        marked = unescape(" ".join(re.findall(r"(?s)<(?:mark|h2)>(.*?)</", page)))
        assert words(" ".join(last["grade"]["evidence"])) <= words(marked) | UNPRINTED
        texts = ("claim_details", "documents", "policy_rules", "contract_text", "invoice_text", "gstr2b")
        shown = words(unescape(re.sub("</?mark>", "", page))) | UNPRINTED
        assert words(" ".join(last.get(name) or "" for name in texts)) <= shown


def test_an_empty_field_costs_no_step_and_a_mistake_is_charged_and_explained(playground_of):
    playground = playground_of("compliance_env")
    page = opened(playground, "hard")
    with pytest.raises(InputError, match="give a decision first"):
        press(playground, page, "submit")
    page = press(playground, page, "submit", {"decision": "Maybe", "reason": MARKUP})
    assert "Step 2 of 8" in page
    assert "reward -0.10" in page
    assert "<img" not in page
    assert MARKUP in unescape(page)


def test_rates_are_shown_under_their_own_step_only(playground_of):
    playground = playground_of("gst_env")
    page = press(playground, opened(playground, "hard"), "rate", {"hsn": "8471"})
    assert press(playground, page, "submit").count("<th>GST %</th>") == 1


def test_the_picker_keeps_to_tasks_that_exist(playground_of):
    playground = playground_of("procurement_env")
    assert "<option selected>examples" in opened(playground, "easy", "examples", 99)
    assert "<option selected>train" in opened(playground, "expert", "examples")
    with pytest.raises(InputError, match="whole number"):
        opened(playground, "easy", index="seven")
