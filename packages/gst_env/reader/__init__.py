"""Reading invoices from text. It serves `audit` and the reference agent alike, and knows nothing of the generator."""

from gst_env.reader.reading import Reading, findings
from gst_env.reader.text import read_invoice

__all__ = ["Reading", "findings", "read_invoice"]
