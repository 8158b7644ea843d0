"""What the command line knows of this environment before loading it."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from auditgym.cli.flags import add_json_flag, add_table_flags
from auditgym.plugin import Command, Option, Plugin

if TYPE_CHECKING:
    from auditgym.domain import Domain

POLICY = Option(
    "policy", "NAME_OR_FILE", "a rulebook: default, field-sales, studio or a YAML file; or prose, with --claims"
)
CLAIMS = Option("claims", "FILE", "your own labelled claims, as JSON, to serve in place of generated ones")


def _configure_audit(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="claims as JSON, CSV or a workbook")
    parser.add_argument("--policy", metavar=POLICY.metavar, help="a rulebook (or set COMPLIANCE_POLICY)")
    parser.add_argument("--staff", metavar="FILE", help="a table of employees and their levels")
    parser.add_argument("--level", metavar="GRADE", help="the level of anyone whose level is not given")
    add_table_flags(parser)
    add_json_flag(parser)


def _audit(arguments: Namespace) -> int:
    from compliance_env.audit.command import run

    return run(arguments, PLUGIN.settings({"policy": arguments.policy}).get("policy"))


def _export_claims(domain: "Domain[Any]", arguments: Namespace) -> None:
    from compliance_env.dataset import export

    export(domain, arguments)


PLUGIN = Plugin(
    name="compliance_env",
    summary="Audit expense claims against a company policy.",
    port=8001,
    options=(POLICY, CLAIMS),
    commands=(Command("audit", "Apply a rulebook to your own claims.", _configure_audit, _audit),),
    exports={"claims": _export_claims},
)
