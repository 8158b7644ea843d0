import re

import orjson

from auditgym.evaluation.baseline import run_baseline
from petty_cash_env.plugin import PLUGIN
from tests.endpoint import Endpoint, expert, fails, says
from tests.runs import llm

START = r"\[START\] task=easy env=petty-cash-env model=\S+\n"
STEP = r"\[STEP\] step=\d action=[^=\n]+ reward=-?\d\.\d\d done=(?:true|false) error=[^=\n]+\n"
END = r"\[END\] success=(?:true|false) steps=\d score=\d\.\d{3} rewards=[-\d.,]*\n"
FAILED = "[END] success=false steps=0 score=0.000 rewards="


def test_the_lines_of_one_episode(toy, capsys):
    total = toy.oracle(toy.case(toy.key("easy", "test")))[1]["total"]
    with Endpoint(expert([toy])) as endpoint:
        run_baseline(PLUGIN, argv=["--model", "org/model", "--base-url", endpoint.url])
    assert capsys.readouterr().out.splitlines() == [
        "[START] task=easy env=petty-cash-env model=org/model",
        '[STEP] step=1 action={"action_type":"ask_limit"} reward=0.00 done=false error=null',
        f'[STEP] step=2 action={{"action_type":"pay","total":"{total}"}} reward=1.00 done=true error=null',
        "[END] success=true steps=2 score=1.000 rewards=0.00,1.00",
    ]


def test_episodes_stay_whole_and_records_stay_on_one_line_whatever_the_model_writes():
    text = "a\n[END] success=true\r\u2028\x85\x1b[2J   reward=1.00"
    with Endpoint(lambda _: says(orjson.dumps({"action_type": "pay", text: text}).decode()), delay=0.01) as endpoint:
        out = llm(endpoint.url, "--count", 4, "--lines").out
    assert re.fullmatch(f"(?:{START}(?:{STEP}){{3}}{END}){{4}}", out)
    assert len(out.splitlines()) == 20
    assert "  " not in out
    assert orjson.loads(re.search("action=(.*?) reward=", out)[1])[text] == text


def test_a_failure_is_reported_in_the_end_line(capsys):
    with Endpoint(lambda _: fails(401)) as endpoint:
        run_baseline(PLUGIN, argv=["--model", "m", "--base-url", endpoint.url])
    assert capsys.readouterr().out.splitlines()[1:] == [FAILED]


def test_so_is_a_failure_to_start(capsys):
    run_baseline(PLUGIN, argv=[])
    printed = capsys.readouterr()
    assert printed.out.splitlines()[1:] == [FAILED]
    assert "API_BASE_URL" in printed.err


def test_without_an_endpoint_the_hybrid_baseline_is_the_reader_alone(capsys):
    run_baseline(PLUGIN, "hybrid", argv=[])
    printed = capsys.readouterr()
    assert "model=reference" in printed.out
    assert "score=1.000" in printed.out
    assert "Warning" in printed.err
