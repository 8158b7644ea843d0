"""Review supplier contracts against a buyer's playbook."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

sys.path.append(str(Path(__file__).with_name("_vendor")))

from auditgym import lazy_exports

if TYPE_CHECKING:
    from procurement_env.client import ProcurementEnv
    from procurement_env.models import PolicyViolation, ProcurementAction, ProcurementObservation, ProcurementState

__version__ = "0.1.0"
__all__ = ["PolicyViolation", "ProcurementAction", "ProcurementEnv", "ProcurementObservation", "ProcurementState"]
__getattr__ = lazy_exports(__name__, __version__, __all__)
