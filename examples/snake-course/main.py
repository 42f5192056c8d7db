"""The course's `play(game_file)`, answered by gridcade.

Put this file where the course's tests expect main.py. It runs the command in the GRIDCADE
variable, else `gridcade` from the PATH, else the built checkout that it stands in.
"""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path


def play(game_file: str | os.PathLike[str]) -> int:
    """Plays the game file, writes its `field_out`, and returns the snake's final length."""
    command = [*find_gridcade(), "snake", "--", os.fspath(game_file)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        raise ValueError(result.stderr.strip())
    return int(result.stdout)


def find_gridcade() -> list[str]:
    installed = os.environ.get("GRIDCADE") or shutil.which("gridcade")
    if installed:
        return ["node", installed] if installed.endswith(".js") else [installed]
    for folder in Path(__file__).resolve().parents:
        built = folder / "dist" / "cli" / "bin.js"
        if built.is_file():
            return ["node", str(built)]
    raise FileNotFoundError(
        "gridcade was not found. Run `npm link` in its checkout, "
        "or set GRIDCADE to the checkout's dist/cli/bin.js."
    )
