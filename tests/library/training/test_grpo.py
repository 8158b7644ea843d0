"""The real `datasets`, transformers and TRL. docs/training.md has the command that runs these."""

import json

import pytest

from auditgym import make
from auditgym.cli import main
from auditgym.tools import tool_definitions
from auditgym.training import Mix, demonstrations, environment_factories, prompt_rows, reward_function
from tests.servers import shared

pytestmark = [pytest.mark.trainer, pytest.mark.timeout(900)]

ON_CPU = {"use_cpu": True, "bf16": False, "activation_checkpointing": False, "save_strategy": "no", "report_to": "none"}


@pytest.fixture
def trl(monkeypatch):
    monkeypatch.setenv("TRL_EXPERIMENTAL_SILENCE", "1")
    return pytest.importorskip("trl")


@pytest.fixture
def datasets():
    return pytest.importorskip("datasets")


@pytest.mark.parametrize("form", ["prompts", "single-turn", "chat", "tools"])
def test_datasets_loads_a_mixed_export_unchanged(datasets, form, tmp_path):
    path = tmp_path / "rows.jsonl"
    assert main(["export", "--format", form, "--count", "4", "--weight", "easy=5", "--output", str(path)]) == 0
    # The schema comes from the first chunk alone, so a small one stands for a file of gigabytes.
    loaded = datasets.load_dataset(
        "json", data_files=str(path), split="train", cache_dir=tmp_path, chunksize=path.stat().st_size // 2
    )
    assert list(loaded) == [json.loads(line) for line in path.read_bytes().splitlines()]
    assert len(set(loaded["environment"])) == 12


def test_transformers_reads_the_agents_tool_definitions_from_the_methods(trl):
    from transformers.utils import get_json_schema

    for name, factory in environment_factories().items():
        env, task_id = name.split("/")
        for definition in tool_definitions(make(env).domain.move_type, task_id):
            ours = definition["function"]
            theirs = get_json_schema(getattr(factory(), ours["name"]))["function"]
            assert theirs["description"] == ours["description"]
            assert theirs["parameters"].get("required", []) == ours["parameters"].get("required", [])
            assert list(theirs["parameters"]["properties"]) == list(ours["parameters"]["properties"])
            for field, schema in ours["parameters"]["properties"].items():
                read = theirs["parameters"]["properties"][field]
                if nested := schema.get("items", schema).get("properties"):
                    assert json.loads(read["description"].partition(" has: ")[2])["properties"] == nested
                else:
                    assert read == {word: schema[word] for word in read}


def texts_of(conversations):
    for messages in conversations:
        for message in messages:
            yield f"{message['role']}\n{message['content']}"
            yield from (json.dumps(call["function"]) + "\n" for call in message.get("tool_calls", ()))


def tiny_model(conversations):
    """A model of two layers whose tokens are whole phrases, so that it learns the form of a tool call in seconds."""
    from tokenizers import Tokenizer, decoders, models, trainers
    from tokenizers.pre_tokenizers import ByteLevel, Sequence, Split
    from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast, set_seed
    from trl.chat_template_utils import qwen2_5_chat_template

    set_seed(0)
    phrases = Tokenizer(models.BPE())
    by_line = Split("\n", "merged_with_previous")
    phrases.pre_tokenizer = Sequence([by_line, ByteLevel(add_prefix_space=False, use_regex=False)])
    phrases.decoder = decoders.ByteLevel()
    markers = ["<|pad|>", "<|im_start|>", "<|im_end|>"]
    trainer = trainers.BpeTrainer(vocab_size=2000, special_tokens=markers, initial_alphabet=ByteLevel.alphabet())
    phrases.train_from_iterator(texts_of(conversations), trainer)
    phrases.add_tokens(["<tool_call>", "</tool_call>"])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=phrases, pad_token="<|pad|>", eos_token="<|im_end|>")
    tokenizer.chat_template = qwen2_5_chat_template
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    ids = {"pad_token_id": tokenizer.pad_token_id, "eos_token_id": tokenizer.eos_token_id}
    return LlamaForCausalLM(
        LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=8192, **shape, **ids)
    ), tokenizer


def test_grpo_learns_from_tool_calls_in_process_and_by_url(trl, datasets, tmp_path):
    tasks = Mix(["compliance/easy", "compliance/medium"])
    shown = list(demonstrations(tasks, 60, tools=True))
    model, tokenizer = tiny_model(row["messages"] for row in shown)
    warm_up = trl.SFTConfig(
        str(tmp_path),
        max_steps=150,
        learning_rate=1e-2,
        per_device_train_batch_size=1,
        max_length=None,
        assistant_only_loss=True,
        **ON_CPU,
    )
    rows = datasets.Dataset.from_list(shown, on_mixed_types="use_json")
    trl.SFTTrainer(model, args=warm_up, train_dataset=rows, processing_class=tokenizer).train()
    before = model.lm_head.weight.detach().clone()

    settings = trl.GRPOConfig(
        str(tmp_path),
        max_steps=3,
        learning_rate=1e-4,
        num_generations=8,
        per_device_train_batch_size=16,
        max_completion_length=200,
        max_tool_calling_iterations=3,
        temperature=0.7,
        shuffle_dataset=False,
        logging_steps=1,
        **ON_CPU,
    )
    trainer = trl.GRPOTrainer(
        model,
        args=settings,
        train_dataset=datasets.Dataset.from_list(list(prompt_rows(tasks, 3, seed=1))),
        processing_class=tokenizer,
        environment_factory=environment_factories(tasks, urls={"medium": shared("compliance_env").url}),
    )
    assert trainer.train().global_step == 3

    log = [line for line in trainer.state.log_history if "reward" in line]
    assert all(line["tools/call_frequency"] > 0 for line in log)
    # Only a tool call that reached its environment can score, as an episode with no action scores 0.
    assert max(line["rewards/compliance_easy/mean"] for line in log) > 0
    assert max(line["rewards/compliance_medium/mean"] for line in log) > 0
    assert max(line["grad_norm"] for line in log) > 0
    assert not model.lm_head.weight.equal(before)


def test_grpo_calls_the_reward_function_with_the_rows_columns(trl, datasets, tmp_path):
    rows = list(prompt_rows(["gst/easy", "compliance/easy"], 1, single_turn=True))
    model, tokenizer = tiny_model(row["prompt"] for row in rows)
    settings = trl.GRPOConfig(
        str(tmp_path), max_steps=1, num_generations=2, per_device_train_batch_size=4, max_completion_length=4, **ON_CPU
    )
    trainer = trl.GRPOTrainer(
        model,
        reward_funcs=reward_function(reward="return"),
        args=settings,
        train_dataset=datasets.Dataset.from_list(rows),
        processing_class=tokenizer,
    )
    trainer.train()
    assert trainer.state.log_history[-1]["rewards/auditgym_reward/mean"] < 0
