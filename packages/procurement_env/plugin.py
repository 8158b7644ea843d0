"""What the command line knows of this environment before loading it."""

from auditgym.plugin import Plugin

PLUGIN = Plugin(name="procurement_env", summary="Review supplier contracts against a buyer's playbook.", port=8002)
