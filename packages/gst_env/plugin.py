"""What the command line knows of this environment before loading it."""

from auditgym.plugin import Plugin

PLUGIN = Plugin(name="gst_env", summary="Check Indian GST invoices and reconcile them with GSTR-2B.", port=8003)
