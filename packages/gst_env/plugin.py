"""What the command line knows of this environment before loading it."""

from auditgym.plugin import Option, Plugin
from gst_env.audit import command as audit
from gst_env.reconcile import command as reconcile

DEFAULT_NOISE = 0.15

PLUGIN = Plugin(
    name="gst_env",
    summary="Check Indian GST invoices and reconcile them with GSTR-2B.",
    port=8003,
    options=(
        Option("noise", "LEVEL", f"OCR noise in generated GST invoices, from 0 to 1; {DEFAULT_NOISE} by default"),
        Option("invoices", "FILE", "serve your own GST invoices: a table of labels, or a folder with labels.csv"),
    ),
    commands=(audit.COMMAND, reconcile.COMMAND),
)
