"""The second process of `serve`: the scorer and the dashboard."""

import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import BinaryIO

import msgspec

from boilover.cli.exits import exit_with
from boilover.cli.parts.lifetime import stop_on_signal, wait_for
from boilover.cli.parts.supervisor import Orders

_NICENESS = 5
_WARM_UP_SECONDS = 15
_DRAIN_SECONDS = 3  # Only a courtesy: what is left in the spool is scored at the next start.


def main() -> None:
    os.nice(_NICENESS)
    # A file of our own: a thread blocked on sys.stdin would abort the interpreter's exit.
    parent = os.fdopen(os.dup(sys.stdin.fileno()), "rb", buffering=0)
    orders = msgspec.json.decode(parent.readline(), type=Orders, dec_hook=lambda kind, value: Path(value))
    stop = stop_on_signal()
    threading.Thread(target=_follow, args=(parent, stop), daemon=True).start()
    _run(orders, stop)


def _follow(parent: BinaryIO, stop: threading.Event) -> None:
    while parent.readline():
        stop.set()
    os._exit(1)  # The parent was killed. Free the port and the data folder for its successor now.


def _run(orders: Orders, stop: threading.Event) -> None:
    from boilover.cli.parts.dashboard import dashboard_part
    from boilover.cli.parts.scorer import scorer_part
    from boilover.core.telemetry import Telemetry
    from boilover.store.database import Database

    settings, listener = orders.settings, socket.socket(fileno=orders.listener_fd)
    with (
        closing(Telemetry("scorer")) as telemetry,
        Database(settings) as database,
        scorer_part(settings, database, telemetry) as worker,
    ):

        def metrics() -> bytes:
            return telemetry.prometheus_text() + _gateway_metrics(orders.gateway_metrics_url)

        _wait_until(lambda: worker.tried or stop.is_set(), _WARM_UP_SECONDS)
        # This port answers for the gateway too, so it is ready whatever becomes of the scorer.
        with dashboard_part(settings, database, listener, lambda: "", metrics):
            wait_for(stop)
        _wait_until(lambda: bool(worker.problem()) or not worker.backlog(), _DRAIN_SECONDS)


def _wait_until(done: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        time.sleep(0.05)


def _gateway_metrics(url: str) -> bytes:
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=5)) as gateway:
        try:
            gateway.request("GET", "/metrics")
            return gateway.getresponse().read()
        except OSError:
            return b""


if __name__ == "__main__":
    exit_with(main)
