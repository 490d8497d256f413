"""`make benchmark`: the gateway and the scorer beside their peers. docs/performance.md lists the longer ones."""

import subprocess
import sys

for name in ("gateway", "scorer"):
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
