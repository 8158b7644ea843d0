from base64 import b64decode

import pytest

from auditgym.evaluation.failures import split_url
from auditgym.evaluation.model import choose_key
from tests.endpoint import Endpoint, expert, fails, says
from tests.runs import llm, run

HF, OPENAI = "hf_abcdefghijkl", "sk-mnopqrstuvwx"
BOTH = {"HF_TOKEN": HF, "OPENAI_API_KEY": OPENAI}
ROUTER, AT_OPENAI = "https://router.huggingface.co/v1", "https://api.openai.com/v1"
OURS, THEIRS = "https://ours.example/v1", "https://theirs.example/v1"


@pytest.mark.parametrize(
    ("url", "variables", "key"),
    [
        (ROUTER, BOTH, HF),
        (ROUTER, {"OPENAI_API_KEY": OPENAI, "API_BASE_URL": ROUTER}, None),
        (ROUTER, {"OPENAI_API_KEY": HF}, HF),
        (AT_OPENAI, BOTH, OPENAI),
        (AT_OPENAI, {"HF_TOKEN": HF, "API_BASE_URL": AT_OPENAI}, None),
        (AT_OPENAI, {"OPENAI_API_KEY": OPENAI, "OPENAI_BASE_URL": OURS}, None),
        (OURS, {"HF_TOKEN": f"{HF}\n", "API_BASE_URL": OURS}, HF),
        (OURS, {"OPENAI_API_KEY": OPENAI, "API_BASE_URL": OURS}, OPENAI),
        (OURS, {"OPENAI_API_KEY": OPENAI}, OPENAI),
        (OURS, {"HF_TOKEN": HF}, None),
        (THEIRS, BOTH | {"API_BASE_URL": OURS}, None),
        ("https://nothuggingface.co/v1", {"HF_TOKEN": HF}, None),
    ],
)
def test_a_key_is_chosen_only_for_its_own_endpoint(monkeypatch, url, variables, key):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert choose_key(split_url(url, "url"), None)[0] == key


def test_the_three_variables_are_enough(toy, monkeypatch):
    with Endpoint(expert([toy])) as endpoint:
        for name, value in {"API_BASE_URL": endpoint.url, "MODEL_NAME": "named", "HF_TOKEN": HF}.items():
            monkeypatch.setenv(name, value)
        assert run("eval", "--agent", "llm", "--count", 1).status == 0
    request = endpoint.requests[0]
    assert request.headers["content-type"] == "application/json"
    assert (request.headers["authorization"], request.body["model"]) == (f"Bearer {HF}", "named")


def test_another_endpoints_key_and_account_are_not_sent(toy, monkeypatch):
    for name, value in (BOTH | {"API_BASE_URL": OURS, "OPENAI_ORG_ID": "org-1", "MINE": "my-own-key"}).items():
        monkeypatch.setenv(name, value)
    with Endpoint(expert([toy])) as endpoint:
        llm(endpoint.url, "--count", 1)
        llm(endpoint.url, "--count", 1, "--key-variable", "MINE")
    assert not any(secret in str(endpoint.requests) for secret in (HF, OPENAI, "org-1"))
    assert endpoint.requests[-1].headers["authorization"] == "Bearer my-own-key"


@pytest.mark.parametrize("output", ["--json", "--lines"])
@pytest.mark.parametrize("echo", [says, lambda text: fails(401, text), lambda text: fails(500, "x" * 440 + text)])
def test_no_key_is_written_or_printed_even_if_the_endpoint_echoes_it(monkeypatch, tmp_path, echo, output):
    monkeypatch.setenv("OPENAI_API_KEY", OPENAI)
    secrets = (OPENAI, "in-the-password", "in-the-query")
    with Endpoint(lambda _: echo(" ".join(secrets))) as endpoint:
        url = endpoint.url.replace("//", "//me:in-the-password@") + "?key=in-the-query"
        outcome = llm(url, "--count", 1, "--retries", 0, "--out", tmp_path, output)
    assert endpoint.requests[0].query == "key=in-the-query"
    assert b64decode(endpoint.requests[0].headers["authorization"].removeprefix("Basic ")) == b"me:in-the-password"
    written = outcome.out + outcome.err + (tmp_path / "episodes.jsonl").read_text()
    assert "[hid" in written
    assert not any(secret[:6] in written for secret in secrets)


def test_a_key_given_in_place_of_its_variable_is_not_repeated():
    outcome = llm("http://127.0.0.1:1", "--key-variable", OPENAI)
    assert outcome.status == 2
    assert OPENAI not in outcome.err
