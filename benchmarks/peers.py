"""The programs that Boilover is measured beside. The Python ones get environments of their own, made once."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "boilover-peers"


def program(name: str) -> str:
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    return path or sys.exit(f"The benchmark needs {name}. On Debian: apt-get install nginx-light wrk")


def environment(name: str, *packages: str) -> Path:
    """The bin folder of an environment with those packages."""
    folder, uv = _CACHE / name, [sys.executable, "-m", "uv", "--quiet"]
    if not (folder / "ready").exists():
        print(f"Installing {' '.join(packages)} in {folder}", file=sys.stderr)
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, folder], check=True)
        subprocess.run([*uv, "pip", "install", "--python", folder, *packages], check=True)
        (folder / "ready").touch()
    return folder / "bin"


def pytorch_python() -> str:
    return os.environ.get("BOILOVER_TRAIN_PYTHON") or str(environment("pytorch", "torch", "transformers") / "python")
