"""What the command line knows of this environment before loading it."""

from auditgym.plugin import Plugin

PLUGIN = Plugin(name="compliance_env", summary="Audit expense claims against a company policy.", port=8001)
