"""`serve` keeps the scorer and the dashboard in a second process, so that no crash or long query of theirs
can touch a reply."""

import logging
import os
import socket
import subprocess
import sys
import threading
from contextlib import suppress

import msgspec
from msgspec import Struct

from boilover.core.errors import BAD_INPUT
from boilover.core.settings import Settings

_LONGEST_PAUSE_SECONDS = 30

log = logging.getLogger(__name__)


class Orders(Struct):
    """The first line of the second process's input. Any second line asks it to stop."""

    settings: Settings
    listener_fd: int
    gateway_metrics_url: str


class Supervisor:
    """`refused` is set if the process turns down its settings at the first start."""

    def __init__(self, settings: Settings, listener: socket.socket, metrics_url: str, refused: threading.Event) -> None:
        self._orders = Orders(settings, listener.fileno(), metrics_url)
        self._refused = refused
        self.exit_code = 0

    def run(self, stop: threading.Event) -> None:
        pause = 0
        while not stop.wait(pause):
            code = self._run_once(stop)
            if code == BAD_INPUT and not pause:
                self.exit_code = code
                self._refused.set()
                return
            if not stop.is_set():
                log.warning("The scorer and the dashboard stopped with code %s, and will be started again.", code)
            pause = min(2 * pause or 1, _LONGEST_PAUSE_SECONDS)

    def _run_once(self, stop: threading.Event) -> int:
        # -P keeps the working folder off the path; a session of its own keeps Ctrl-C for the parent to deal with.
        command = [sys.executable, "-P", "-m", "boilover.cli.parts.behind_gateway"]
        fds = [self._orders.listener_fd]
        child = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, pass_fds=fds, start_new_session=True)
        assert child.stdin
        with child.stdin, suppress(BrokenPipeError, subprocess.TimeoutExpired):
            child.stdin.write(msgspec.json.encode(self._orders, enc_hook=os.fspath) + b"\n")
            while child.poll() is None and not stop.wait(0.2):
                pass
            child.stdin.write(b"stop\n")
            child.wait(self._orders.settings.shutdown_seconds)
        child.kill()
        return child.wait()
