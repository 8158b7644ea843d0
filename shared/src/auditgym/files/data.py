"""The wording, names and tables that ship with a package."""

from pathlib import Path
from typing import Any

import yaml


def load_data(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
