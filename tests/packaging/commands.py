"""Running things as a user outside the checkout would."""

import os
import subprocess
import sys
from pathlib import Path

STAND_IN_HUB = Path(__file__).with_name("stand_in_hub.py")


def run(*command, cwd=None, **variables):
    """A command's output, with nothing of this checkout on its path."""
    outside = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
    done = subprocess.run([*map(str, command)], cwd=cwd, env=outside | variables, capture_output=True, text=True)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def new_venv(folder, *requirements, python=sys.executable):
    run("uv", "venv", "--seed", "--python", python, folder)
    run("uv", "pip", "install", "--python", folder, *requirements, cwd=folder)
    return folder / "bin"
