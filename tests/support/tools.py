"""The programs that .ci/tools installs."""

import os
import shutil
from pathlib import Path

from tests.support.needs import missing

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(os.environ.get("BOILOVER_TEST_TOOLS") or _CACHE / "boilover-test-tools")


def program(name):
    found = shutil.which(name, path=TOOLS / "programs" / "bin") or shutil.which(name)
    return found or missing(f"needs {name}: run .ci/tools")
