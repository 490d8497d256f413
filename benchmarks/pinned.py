"""Servers pinned to one core: the load and the bot share one, and whatever is measured has another."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.processes import COMMAND, eventually, free_port

_CORES = sorted(os.sched_getaffinity(0))
LOAD_CORE, MEASURED_CORE = _CORES[0], _CORES[-1]


def on_core(core: int, command: Sequence[object]) -> list[str]:
    return ["taskset", "-c", str(core), *map(str, command)]


@contextmanager
def server(
    core: int, command: Sequence[object], port: int, env: Mapping[str, str] | None = None
) -> Iterator[psutil.Process]:
    quiet = subprocess.DEVNULL
    process = psutil.Popen(on_core(core, command), env=os.environ | dict(env or {}), stdout=quiet, stderr=quiet)

    def listening() -> bool:
        if process.poll() is not None:
            sys.exit(f"This did not start: {' '.join(map(str, command))}")
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(listening, 300)
        yield process
    finally:
        process.terminate()
        process.wait()


def gateway(data: Path, port: int, bot_port: int):
    flags = ["--port", port, "--dashboard-port", free_port(), "--data", data, "--spool-max-mb", 8192]
    return server(MEASURED_CORE, [*COMMAND, "gateway", "--upstream", f"http://127.0.0.1:{bot_port}", *flags], port)


def streaming_bot(port: int):
    return server(LOAD_CORE, [sys.executable, "-m", "benchmarks.load.streaming_bot", port], port)


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 2**20
