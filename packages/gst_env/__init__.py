"""Check Indian GST invoices and reconcile them with GSTR-2B."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

sys.path.append(str(Path(__file__).with_name("_vendor")))

from auditgym import lazy_exports

if TYPE_CHECKING:
    from gst_env.client import GstEnv
    from gst_env.models import GstAction, GstObservation, GstState

__version__ = "0.1.0"
__all__ = ["GstAction", "GstEnv", "GstObservation", "GstState"]
__getattr__ = lazy_exports(__name__, __version__, __all__)
