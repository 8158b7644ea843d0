"""`procurement-env audit`. The reader is imported only when the command runs."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from textwrap import shorten
from typing import TYPE_CHECKING

from auditgym.cli.flags import add_environment_flags, add_json_flag, chosen
from auditgym.cli.output import plain, print_json, print_table, warn
from auditgym.errors import InputError
from auditgym.plugin import Command

if TYPE_CHECKING:
    from procurement_env.audit.review import Review, RuleResult

QUOTE_WIDTH = 110
WORST_FIRST = ("violated", "undetermined", "compliant", "not_applicable")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a contract as text, Markdown, DOCX or PDF")
    parser.add_argument("--package", action="store_true", help="read the files as one contract, such as MSA and SOW")
    parser.add_argument("--buyer", metavar="NAME", help="our side, as the contract names it")
    add_environment_flags(parser)
    add_json_flag(parser)


def run(arguments: Namespace) -> int:
    from procurement_env.audit.review import audit_files
    from procurement_env.policy.playbook import load_playbook

    (options,) = chosen(arguments).values()
    playbook = load_playbook(options.get("policy"))
    status = 0
    for paths in [arguments.files] if arguments.package else [[path] for path in arguments.files]:
        try:
            review = audit_files(paths, playbook, arguments.buyer)
        except InputError as error:
            warn(f"procurement-env: {error}")
            status = 2
        else:
            (print_json if arguments.json else _print_review)(review)
    return status


def _print_review(review: "Review") -> None:
    print(f"{plain(' + '.join(review['files']))}: {review['summary']}")
    if review["kind"] != "not_a_contract":
        rules = sorted(review["rules"], key=lambda rule: WORST_FIRST.index(rule["verdict"]))
        print_table(("rule", "topic", "severity", "verdict", "clause", "evidence"), map(_row, rules))
        counts = Counter(rule["verdict"] for rule in rules)
        print(", ".join(f"{count} {verdict.replace('_', ' ')}" for verdict, count in counts.items()))
    print()


def _row(rule: "RuleResult") -> tuple[object, ...]:
    quote = rule["quote"] and f'"{shorten(rule["quote"], QUOTE_WIDTH, placeholder=" ...")}"'
    evidence = " ".join(filter(None, (quote, rule["note"] and f"({rule['note']})")))
    return rule["rule_id"], rule["title"], rule["severity"], rule["verdict"], rule["clause"], evidence or None


COMMAND = Command("audit", "check your own contracts against the playbook", configure, run)
