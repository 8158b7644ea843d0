"""Accuracy of `audit` on labelled real contracts.

    uv run python tests/procurement/reader/measure.py FOLDER [--part seen|unseen] [--misses] [--speed]

FOLDER holds clauses.jsonl, contracts.jsonl with contracts/, and model_labelled_payment.jsonl: see
docs/contract-audit.md. A third of the rows, chosen by a hash of the contract's name, is the `unseen` part.
"""

import argparse
import hashlib
import json
import re
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from procurement_env.audit.review import audit_texts
from procurement_env.reader.layout import Source

# The labels are read here without the product's own tables, so that a gap in those cannot hide itself.
ALLOWED_LAW = re.compile(
    r"\b(Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|District of Columbia|Florida|Georgia"
    r"|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachus\w+|Michigan|Minnesota"
    r"|Mississippi|Missouri|Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|New York|Carolina|Dakota|Ohio"
    r"|Oklahoma|Oregon|Pennsylvania|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming"
    r"|United States|USA|India)\b",
    re.IGNORECASE,
)
NO_PLACE = re.compile(r"United Nations|state in which|^\W*$")
PERIOD = re.compile(r"(\d+)\)? ?(day|month|year)", re.IGNORECASE)
DAYS = {"day": 1, "month": 30, "year": 365}
DECIDED = ("compliant", "violated")
LEFT_OUT = "left out"  # the label gives no one verdict to compare with

PRESENCE = {
    "Cap On Liability": ("RULE_09", "RULE_17"),
    "Termination For Convenience": ("RULE_07",),
    "Anti-Assignment": ("RULE_24",),
    "Audit Rights": ("RULE_25",),
    "Insurance": ("RULE_26",),
    "Warranty Duration": ("RULE_11",),
    "Ip Ownership Assignment": ("RULE_05",),
}
RELEVANCE = {
    "mutual liability cap": ("RULE_16", "compliant"),
    "unilateral liability cap": ("RULE_16", "violated"),
    "mutual indemnification provisions": ("RULE_06", "compliant"),
    "unilateral indemnification clause": ("RULE_06", "violated"),
    "mutual indirect damages waiver": ("RULE_17", "compliant"),
    "unilateral indirect damages waiver": ("RULE_17", "violated"),
    "Cap on liability equals 12 months payment": ("RULE_01", "violated"),
    "Joint IP Ownership": ("RULE_05", "violated"),
}
RELEVANT = 3


def part_of(row):
    key = row["source_contract"] if row["source"] == "CUAD" else row["id"]
    return "unseen" if hashlib.sha256(key.encode()).digest()[0] % 3 == 0 else "seen"


def one_verdict(passes):
    """None for a label that is blank, or whose several values disagree."""
    return None if len(set(passes)) != 1 else "compliant" if passes[0] else "violated"


def law_verdict(label):
    return one_verdict([bool(ALLOWED_LAW.search(name)) for name in label.split(";") if not NO_PLACE.search(name)])


def notice_verdict(label):
    return one_verdict([int(count) * DAYS[unit.lower()] >= 90 for count, unit in PERIOD.findall(label)])


def payment_verdict(label):
    if label["kind"] == "days":
        return one_verdict([label["value"] * (1.4 if label["unit"] == "business" else 1) >= 60])
    return None if label["kind"] == "formula" else "undetermined"


VALUED = {"Governing Law": ("RULE_04", law_verdict), "Notice Period To Terminate Renewal": ("RULE_03", notice_verdict)}


def audited(text):
    return {rule["rule_id"]: rule for rule in audit_texts([Source("text", text)])["rules"]}


def outcome(result, expected):
    return "right" if result["verdict"] == expected else "wrong" if result["verdict"] in DECIDED else "undetermined"


def clause_trials(row):
    category, text = row["category"], row["text"]
    if category in VALUED:
        rule_id, verdict_of = VALUED[category]
        if expected := verdict_of(row["label"]):
            yield f"{rule_id} clauses", outcome(audited(text)[rule_id], expected), f"{row['label']}: {text}"
        else:
            yield f"{rule_id} clauses", LEFT_OUT, f"{row['label']}: {text}"
    elif category in RELEVANCE and row["label"] >= RELEVANT:
        rule_id, expected = RELEVANCE[category]
        yield f"{rule_id} clauses (ACORD relevance)", outcome(audited(text)[rule_id], expected), text


def contract_trials(row, folder):
    results = audited((folder / row["file"]).read_text(encoding="utf-8"))
    for category, (rule_id, verdict_of) in VALUED.items():
        label = row["labels"][category]
        if expected := verdict_of(label["answer"]):
            yield f"{rule_id} contracts", outcome(results[rule_id], expected), f"{row['file']}: {results[rule_id]}"
        else:
            yield f"{rule_id} contracts", LEFT_OUT, f"{row['file']}: {label['answer']!r} {results[rule_id]}"
    for category, rule_ids in PRESENCE.items():
        # A presence label says that there is such a clause, not what it says: so ask only whether one was found.
        found = [results[rule_id] for rule_id in rule_ids if results[rule_id]["quote"]]
        present = row["labels"][category]["answer"] == "Yes"
        doubted = all(result["verdict"] == "undetermined" for result in found or [results[rule_ids[0]]])
        agreement = "right" if bool(found) == present else "undetermined" if doubted else "wrong"
        yield f"{rule_ids[0]} contracts (presence)", agreement, f"{row['file']}: {row['labels'][category]} {found}"


def payment_trials(row):
    if expected := payment_verdict(row["label"]):
        yield "RULE_02 sentences (model-labelled)", outcome(audited(row["text"])["RULE_02"], expected), row["text"]
    else:
        yield "RULE_02 sentences (model-labelled)", LEFT_OUT, row["text"]


def trials(folder, parts):
    """Each trial's part, measure, outcome and text."""
    readers = {
        "clauses": clause_trials,
        "contracts": lambda row: contract_trials(row, folder),
        "model_labelled_payment": payment_trials,
    }
    for name, trials_of in readers.items():
        path = folder / f"{name}.jsonl"
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines() if path.exists() else ()):
            if part_of(row) in parts:
                yield from ((part_of(row), *trial) for trial in trials_of(row))


def speed(folder):
    """CPU time on the whole contracts, once patterns are compiled, and on a million words made of the longest."""
    texts = sorted((path.read_text(encoding="utf-8") for path in (folder / "contracts").glob("*.txt")), key=len)

    def seconds_per_word(text):
        start = time.process_time()
        audited(text)
        return (time.process_time() - start) / len(text.split())

    cold = seconds_per_word(min(texts, key=lambda text: abs(len(text.split()) - 10_000)))
    rates = sorted(min(seconds_per_word(text), seconds_per_word(text)) for text in texts)
    print(f"ms per 10,000 words: {rates[0] * 1e7:.0f} to {rates[-1] * 1e7:.0f}, median {median(rates) * 1e7:.0f}")
    print(f"the same for a process's first contract: {cold * 1e7:.0f}")
    print(f"s per million words: {seconds_per_word(texts[-1] * (10**6 // len(texts[-1].split()) + 1)) * 1e6:.1f}")


def main():
    parser = argparse.ArgumentParser(description="Accuracy of `audit` on labelled real contracts.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=("seen", "unseen"), help="default: both, and their total")
    parser.add_argument("--misses", action="store_true", help="print each row that was not right")
    parser.add_argument("--speed", action="store_true", help="time the reader instead")
    arguments = parser.parse_args()
    if arguments.speed:
        speed(arguments.folder)
        return
    counts = defaultdict(Counter)
    for part, measure, result, text in trials(
        arguments.folder, [arguments.part] if arguments.part else ["seen", "unseen"]
    ):
        for name in (part,) if arguments.part else (part, "total"):
            counts[measure, name][result] += 1
        if arguments.misses and result != "right":
            print(f"{measure}, {result}: {' '.join(text.split())[:900]}\n")
    print(f"{'measure':38}{'part':8}{'rows':>5}{'right':>8}{'undetermined':>14}{'wrong':>8}{LEFT_OUT:>10}")
    for (measure, part), count in sorted(counts.items()):
        left_out = count.pop(LEFT_OUT, 0)
        right, undetermined, wrong = (
            count[name] / max(count.total(), 1) for name in ("right", "undetermined", "wrong")
        )
        print(f"{measure:38}{part:8}{count.total():5}{right:8.1%}{undetermined:14.1%}{wrong:8.1%}{left_out:10}")


if __name__ == "__main__":
    main()
