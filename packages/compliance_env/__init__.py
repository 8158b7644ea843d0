"""Audit expense claims against a company policy."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

sys.path.append(str(Path(__file__).with_name("_vendor")))

from auditgym import lazy_exports

if TYPE_CHECKING:
    from compliance_env.client import ComplianceEnv
    from compliance_env.models import ComplianceAction, ComplianceObservation, ComplianceState

__version__ = "0.1.0"
__all__ = ["ComplianceAction", "ComplianceEnv", "ComplianceObservation", "ComplianceState"]
__getattr__ = lazy_exports(__name__, __version__, __all__)
