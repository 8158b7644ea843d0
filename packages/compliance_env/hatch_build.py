"""Build hook: copy the auditgym library into `_vendor`, so that this folder installs alone."""

import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class VendorLibrary(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = Path(self.root, "../../shared/src/auditgym")
        copy = Path(self.root, "_vendor/auditgym")
        if library.is_dir():
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(library, copy, ignore=shutil.ignore_patterns("__pycache__"))
        elif not copy.is_dir():
            raise RuntimeError(
                "The auditgym library is neither beside this package nor copied into it. In a clone of the whole "
                "repository, run `uv sync` before copying this folder, or push it with `uv run openenv push`."
            )
