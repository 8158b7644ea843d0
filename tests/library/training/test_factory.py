import inspect

import pytest

from auditgym import make
from auditgym.errors import InputError
from auditgym.training import Mix, demonstrations, environment_factories, environment_factory, prompt_rows
from petty_cash_env.domain import PettyCashEpisode
from tests.servers import TOY, eventually, running, shared


@pytest.fixture(params=["in-process", "by URL"])
def url(request):
    return shared(TOY).url if request.param == "by URL" else None


@pytest.fixture
def row(toy_mix):
    return next(prompt_rows(toy_mix))


def total_due(toy, row):
    return toy.oracle(toy.case(toy.key("easy", "train", row["index"])))[-1]["total"]


def test_the_public_methods_are_exactly_the_tools_of_each_task():
    factories = environment_factories()
    assert set(factories) == {row["environment"] for row in prompt_rows(count=1, task_in_prompt=False)}
    for name, factory in factories.items():
        env, task_id = name.split("/")
        tools = make(env).domain.move_type.tools(task_id)
        assert {member for member in dir(factory()) if not member.startswith("_")} == {*tools, "reset", "get_reward"}
        for tool_name, tool in tools.items():
            method = getattr(factory(), tool_name)
            assert list(inspect.signature(method).parameters) == [*tool.required, *tool.optional]
            assert method.__doc__.startswith(tool.description)


def test_eight_resets_from_one_row_give_one_prompt_on_new_and_reused_instances(toy_mix, url):
    factory = environment_factory(toy_mix, url=url)
    row, other = prompt_rows(toy_mix, 2, task_in_prompt=False)
    environments = [factory() for _ in range(4)]
    prompts = [environment.reset(**row) for environment in environments]
    for environment in environments:
        assert environment.reset(**other) != prompts[0]
        environment.ask_limit()
        prompts.append(environment.reset(**row))
        environment.get_reward()
    assert prompts == [next(prompt_rows(toy_mix))["prompt"][-1]["content"]] * 8


def test_a_task_that_is_in_the_prompt_is_not_shown_again(toy, toy_mix, row, url):
    environment = environment_factory(toy_mix, url=url)()
    assert environment.reset(**row) is None
    assert environment.ask_limit().startswith("reply: The limit is")
    assert environment.pay(total_due(toy, row)) == environment.pay(total=1) == "The episode is over."
    assert environment.get_reward() == environment.get_reward() == 1


@pytest.mark.parametrize(
    "arguments", [{}, {"self": 1}, {"total": [1]}, {"total": float("nan")}, {"total": "\ud800"}, {"total": 10**400}]
)
def test_a_malformed_call_is_charged_and_explained(toy, toy_mix, row, url, arguments):
    environment = environment_factory(toy_mix, url=url, reward="return")()
    environment.reset(**row)
    assert environment.pay(**arguments).startswith("error: ")
    environment.pay(total=total_due(toy, row))
    assert environment.get_reward() == 0.9


@pytest.mark.parametrize("package", ["compliance_env", "procurement_env", "gst_env"])
def test_a_server_plays_the_rows_that_were_made_here(package):
    mix = Mix(f"{package}/hard")
    [demonstration] = demonstrations(mix, 1, tools=True)
    row = next(row for row in prompt_rows(mix) if row["index"] == demonstration["index"])
    environment = environment_factories(mix, urls={package: shared(package).url})[row["environment"]]()
    assert environment.reset(**row) is None
    turns = demonstration["messages"][2:-1]
    for request, answer in zip(turns[::2], turns[1::2], strict=True):
        function = request["tool_calls"][0]["function"]
        assert getattr(environment, function["name"])(**function["arguments"]) == answer["content"]
    assert environment.get_reward() == 1


def test_an_unfinished_rollout_is_graded_as_it_stands():
    mix = Mix("gst/easy")
    row, domain = next(prompt_rows(mix)), mix.domains["gst_env"]
    fields = domain.oracle(domain.case(domain.key("easy", "train", 0)))[0]["fields"]
    environment = environment_factory(mix)()
    environment.reset(**row)
    assert environment.get_reward() == 0
    environment.reset(**row)
    environment.set_fields(fields={"invoice_number": fields["invoice_number"]})
    assert environment.get_reward() == 0.2


def test_a_fault_of_ours_that_the_trainer_swallows_still_stops_the_run(toy_mix, row, monkeypatch):
    environment = environment_factory(toy_mix)()
    environment.reset(**row)
    monkeypatch.setattr(PettyCashEpisode, "act", lambda self, move: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        environment.ask_limit()
    monkeypatch.undo()
    with pytest.raises(ZeroDivisionError):
        environment.get_reward()
    environment.reset(**row)
    assert environment.get_reward() == 0


def test_a_graded_rollout_frees_its_place_and_a_lost_server_is_an_error(toy_mix, row):
    with running(TOY, "--max-sessions", "1") as server:
        factory = environment_factory(toy_mix, url=server.url)
        first, second = factory(), factory()
        first.reset(**row)
        first.get_reward()

        def seated():
            try:
                return second.reset(**row) is None
            except RuntimeError:
                return False

        eventually(seated, 10)
    with pytest.raises(Exception, match=r"(?i)connect|restart"):
        second.get_reward()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"index": None}, "needs an `index`"),
        ({"index": 1}, "shows another task"),
        ({"task_id": "hard"}, "valid: easy"),
        ({"env": "gst_env"}, "use environment_factories"),
        ({"env_version": "0"}, "export the rows again"),
        ({"format_version": 2}, "upgrade"),
    ],
)
def test_a_row_that_cannot_be_graded_as_shown_is_refused(toy_mix, row, change, message):
    environment = environment_factory(toy_mix)()
    environment.reset(**row)
    with pytest.raises(InputError, match=message):
        environment.reset(**row | change)
    with pytest.raises(InputError, match="call reset"):
        environment.get_reward()


def test_a_wrong_server_is_refused_before_training_starts():
    with pytest.raises(InputError, match="serves 'petty_cash_env', not gst_env"):
        environment_factory("gst", url=shared(TOY).url)
    with pytest.raises(InputError, match="unknown environment or task 'compliance'"):
        environment_factories("gst", urls={"compliance": shared(TOY).url})
