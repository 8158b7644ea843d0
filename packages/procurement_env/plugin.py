"""What the command line knows of this environment before loading it."""

from auditgym.plugin import Option, Plugin
from procurement_env.audit.command import COMMAND

PLUGIN = Plugin(
    name="procurement_env",
    summary="Review supplier contracts against a buyer's playbook.",
    port=8002,
    options=(Option("policy", "FILE", "your own playbook, as YAML"),),
    commands=(COMMAND,),
)
