"""Boilover's commands as real processes."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from urllib.parse import quote

import httpx

COMMAND = [sys.executable, "-m", "boilover.cli"]
# Below the ports that Linux gives outgoing connections, and apart from another worker's, so none is taken meanwhile.
_FIRST_PORT = 12_000 + 2_000 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw9")[2:]) % 10)
_PORTS = cycle(range(_FIRST_PORT, _FIRST_PORT + 2_000))


def free_port():
    for port in islice(_PORTS, 2_000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no free port")


def eventually(check, seconds=90):
    """The first true value of `check`. The limit only ends a hang: it is no test of speed."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return value


def run(*arguments, env=None, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), **options)


class Service:
    """`serve`, `gateway`, `scorer`, `dashboard` or `demo`, on free ports, with its data and log in `folder`."""

    def __init__(self, part, folder, *flags, env=None, command=COMMAND):
        self.port, self.dashboard_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.dashboard_url = f"http://127.0.0.1:{self.dashboard_port}"
        # A kept connection could belong to a process that a test has killed.
        self.api = httpx.Client(base_url=self.dashboard_url, timeout=60, headers={"connection": "close"})
        self.data = folder / "data"
        self._log = folder / f"{part}-{self.port}.log"
        ports = ["--port", self.port, "--dashboard-port", self.dashboard_port]
        self._command = [*command, part, *map(str, [*ports, "--data", self.data, *flags])]
        self._options = {"env": os.environ | (env or {}), "cwd": folder}

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        eventually(self._is_up)
        return self

    def _is_up(self):
        assert self.process.poll() is None, self.log()
        try:
            return self.api.get("/healthz", timeout=1).is_success
        except httpx.TransportError:
            return False

    def stop(self):
        self.process.terminate()
        return self.process.wait(90)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return self._log.read_text()

    def metric(self, name):
        """The value of one series, such as `boilover_spool_depth`; None if it is absent."""
        lines = self.api.get("/metrics").text.splitlines()
        return next((float(line.rpartition(" ")[2]) for line in lines if line.rpartition(" ")[0] == name), None)

    def summary(self):
        return self.api.get("/api/v1/summary").raise_for_status().json()

    def conversation(self, conversation_id, turns=1):
        """The conversation, once it has at least that many turns."""

        def stored():
            response = self.api.get(f"/api/v1/conversations/{quote(conversation_id, safe='')}")
            return response.is_success and len(response.json()["turns"]) >= turns and response.json()

        return eventually(stored)

    def conversations(self):
        found, page = [], {"next": None}
        while page["next"] or not found:
            cursor = {"cursor": page["next"]} if page["next"] else {}
            page = self.api.get("/api/v1/conversations", params=cursor).raise_for_status().json()
            if not page["items"]:
                break
            found += [self.conversation(item["id"]) for item in page["items"]]
        return found


@contextmanager
def service(part, folder, *flags, **options):
    running = Service(part, folder, *flags, **options)
    try:
        yield running.start()
    finally:
        running.stop()
    assert "Traceback" not in running.log(), running.log()
