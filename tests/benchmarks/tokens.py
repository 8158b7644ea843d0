"""Tokens that a model reads and writes in one episode of each task, as the reference agent plays it with tools.

It needs `tokenizers` and the tokenizer's file from the Hub. docs/export.md has the command and the table.
"""

import json
from argparse import ArgumentParser
from statistics import fmean

from tokenizers import Tokenizer

from auditgym.training import Mix, demonstrations

HEADER = ("Task", "System and tools", "Task text", "Longest task text", "Actions", "Written", "Later turns", "Episode")


def measure(row, count_tokens):
    system, task, *turns, _ = row["messages"]
    calls = [turn["tool_calls"][0]["function"] for turn in turns[::2]]
    return (
        count_tokens(system["content"]) + count_tokens(*map(as_template_writes, row["tools"])),
        count_tokens(task["content"]),
        len(calls),
        count_tokens(*map(as_template_writes, calls)),
        count_tokens(*(turn["content"] for turn in turns[1::2])),
    )


def as_template_writes(value):
    return json.dumps(value, ensure_ascii=False)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--count", type=int, default=50, help="test tasks of each kind")
    arguments = parser.parse_args()
    tokenizer = Tokenizer.from_pretrained(arguments.tokenizer)
    tokenizer.no_truncation()

    def count_tokens(*texts):
        return sum(len(tokenizer.encode(text, add_special_tokens=False)) for text in texts)

    print(f"| {' | '.join(HEADER)} |\n|---|{'--:|' * (len(HEADER) - 1)}")
    for share in Mix().shares:
        rows = demonstrations(Mix(share.name, domains=[share.domain]), arguments.count, split="test", tools=True)
        columns = list(zip(*(measure(row, count_tokens) for row in rows), strict=True))
        fixed, task, actions, written, later = map(fmean, columns)
        print(
            f"| {share.domain.plugin.short_name} {share.task_id} | {fixed:,.0f} | {task:,.0f} | {max(columns[1]):,} "
            f"| {actions:.1f} | {written:,.0f} | {later:,.0f} | {fixed + task + written + later:,.0f} |"
        )


if __name__ == "__main__":
    main()
