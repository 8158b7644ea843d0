"""Build hook: copy the auditgym library and the lock's versions into `_vendor`, so that this folder ships alone."""

import shutil
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class VendorLibrary(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        workspace, vendor = Path(self.root, "../.."), Path(self.root, "_vendor")
        library = workspace / "shared/src/auditgym"
        if library.is_dir():
            shutil.rmtree(vendor / "auditgym", ignore_errors=True)
            shutil.copytree(library, vendor / "auditgym", ignore=shutil.ignore_patterns("__pycache__"))
            (vendor / "pins.txt").write_text(pins(workspace / "uv.lock"), encoding="utf-8")
        elif not (vendor / "auditgym").is_dir():
            raise RuntimeError(
                "The auditgym library is neither beside this package nor copied into it. In a clone of the whole "
                "repository, run `uv sync` before copying this folder, or push it with `uv run openenv push`."
            )


def pins(lock: Path) -> str:
    """The locked versions as a pip constraints file, for the Dockerfile."""
    lines = []
    for package in tomllib.loads(lock.read_text(encoding="utf-8"))["package"]:
        if "registry" in package["source"]:
            markers = " or ".join(f"({marker})" for marker in package.get("resolution-markers", ()))
            lines.append(f"{package['name']}=={package['version']}" + (f"; {markers}" if markers else ""))
    return "\n".join(lines) + "\n"
