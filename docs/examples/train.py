"""Train a small model on one task: a supervised warm-up on demonstrations, then GRPO.

The defaults fit two CPU cores. docs/training.md has the install line, the results and the flags for a GPU.
"""

import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from typing import Any

import torch
from datasets import Dataset
from transformers import AutoModelForCausalLM, AutoTokenizer, set_seed
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

from auditgym.evaluation.estimates import estimate
from auditgym.training import demonstrations, prompt_rows, reward_function


def parse_arguments() -> Namespace:
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name on the Hub, or a folder")
    add("--task", default="gst/easy", help="ENV/TASK; it must be one that a single reply can solve")
    add("--device", choices=("cpu", "cuda"), default="cpu", help="cuda also trains in bfloat16")
    add("--layers", type=int, default=10, help="train only this many of the last layers; 0 trains everything")
    add("--batch", type=int, default=2, help="demonstrations in a step of the warm-up")
    add("--warmup-steps", type=int, default=45, help="optimiser steps on demonstrations")
    add("--warmup-rate", type=float, default=5e-4, help="their learning rate")
    add("--grpo-steps", type=int, default=12, help="optimiser steps of GRPO")
    add("--grpo-rate", type=float, default=2e-5, help="their learning rate")
    add("--groups", type=int, default=1, help="tasks in a step of GRPO")
    add("--group-size", type=int, default=4, help="rollouts of each task")
    add("--max-tokens", type=int, default=120, help="longest reply")
    add("--test-count", type=int, default=32, help="test tasks for each score")
    add("--test-batch", type=int, default=4, help="how many of them are answered together")
    add("--seed", type=int, default=0, help="picks the training tasks and the samples")
    add("--out", default="runs/trained", help="where the trained model is saved")
    return parser.parse_args()


def load_model(arguments: Namespace) -> Any:
    model: Any = AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.float32)
    if arguments.layers:
        # The backward pass stops at the first layer that learns, which about halves a step on a CPU.
        model.requires_grad_(False)
        model.base_model.layers[-arguments.layers :].requires_grad_(True)
    return model.to(arguments.device)


def common_settings(arguments: Namespace) -> dict[str, Any]:
    on_gpu = arguments.device == "cuda"
    return {
        "output_dir": arguments.out,
        "use_cpu": not on_gpu,
        "bf16": on_gpu,
        "activation_checkpointing": on_gpu,
        "seed": arguments.seed,
        "logging_steps": 5,
        "save_strategy": "no",
        "report_to": "none",
    }


def warm_up(model: Any, tokenizer: Any, arguments: Namespace) -> None:
    """Teach the reference agent's actions as one reply. Only that reply counts in the loss."""
    count = arguments.warmup_steps * arguments.batch
    [first] = prompt_rows(arguments.task, 1, single_turn=True)
    rows = []
    for row in demonstrations(arguments.task, count, seed=2 * arguments.seed):
        _, task, *turns = row["messages"]
        reply = "\n".join(turn["content"] for turn in turns if turn["role"] == "assistant")
        rows.append({"prompt": [first["prompt"][0], task], "completion": [{"role": "assistant", "content": reply}]})
    settings = SFTConfig(
        max_steps=arguments.warmup_steps,
        learning_rate=arguments.warmup_rate,
        per_device_train_batch_size=1,  # so that no time goes on padding
        gradient_accumulation_steps=arguments.batch,
        max_length=None,
        **common_settings(arguments),
    )
    SFTTrainer(model, args=settings, train_dataset=Dataset.from_list(rows), processing_class=tokenizer).train()


def reinforce(model: Any, tokenizer: Any, arguments: Namespace) -> None:
    count = arguments.grpo_steps * arguments.groups
    rows = prompt_rows(arguments.task, count, seed=2 * arguments.seed + 1, single_turn=True)
    settings = GRPOConfig(
        max_steps=arguments.grpo_steps,
        learning_rate=arguments.grpo_rate,
        num_generations=arguments.group_size,
        per_device_train_batch_size=arguments.group_size,
        gradient_accumulation_steps=arguments.groups,
        max_completion_length=arguments.max_tokens,
        **common_settings(arguments),
    )
    GRPOTrainer(
        model,
        reward_funcs=reward_function(arguments.task),
        args=settings,
        train_dataset=Dataset.from_list(list(rows)),
        processing_class=tokenizer,
    ).train()


def test_score(model: Any, tokenizer: Any, arguments: Namespace) -> str:
    """The mean score of greedy replies on the test split, with its 95% interval."""
    rows = list(prompt_rows(arguments.task, arguments.test_count, split="test", single_turn=True))
    rows.sort(key=lambda row: len(row["prompt"][-1]["content"]))  # like lengths need little padding
    reward, scores = reward_function(arguments.task), []
    model.eval()
    for batch in Dataset.from_list(rows).iter(arguments.test_batch):
        inputs = tokenizer.apply_chat_template(
            batch["prompt"], add_generation_prompt=True, padding=True, return_tensors="pt", return_dict=True
        ).to(model.device)
        output = model.generate(**inputs, max_new_tokens=arguments.max_tokens, do_sample=False, use_cache=True)
        replies = tokenizer.batch_decode(output[:, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        scores += reward(replies, **batch)
    mean, low, high = estimate([score] for score in scores)
    return f"{mean:.3f} ({low:.3f} to {high:.3f})"


def main() -> None:
    arguments, started = parse_arguments(), time.monotonic()
    set_seed(arguments.seed)
    tokenizer: Any = AutoTokenizer.from_pretrained(arguments.model, padding_side="left")
    model = load_model(arguments)
    lines = [f"\n{arguments.task}: score on {arguments.test_count} test tasks (95% interval)"]

    def measure(stage: str) -> None:
        score = test_score(model, tokenizer, arguments)
        lines.append(f"{stage:<14} {score}  at {(time.monotonic() - started) / 60:.1f} min")
        print(lines[-1], flush=True)

    measure("before")
    if arguments.warmup_steps:
        warm_up(model, tokenizer, arguments)
        measure("after warm-up")
    if arguments.grpo_steps:
        reinforce(model, tokenizer, arguments)
        measure("after GRPO")
    model.save_pretrained(arguments.out)
    tokenizer.save_pretrained(arguments.out)
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
