"""Sockets, threads and signals for long-running commands."""

import errno
import logging
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from litestar import Litestar

from boilover.core.errors import BoiloverError

Job = Callable[[threading.Event], None]

_BACKLOG = 4096
_PORT_WAIT_SECONDS = 2  # A process that was just killed may hold its port a moment longer.
_JOIN_SECONDS = 30


def listen(host: str, port: int, flag: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    deadline = time.monotonic() + _PORT_WAIT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::")
        except OSError as error:
            if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                cause = (error.strerror or "").partition(" (")[0]
                raise BoiloverError(f"Can't listen on {host}:{port}: {cause}. Choose another with {flag}.") from None
            time.sleep(0.1)


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def running(job: Job, wait: float = _JOIN_SECONDS) -> Iterator[None]:
    """Run a job in a thread. On the way out, set its event and give it `wait` seconds."""
    stop = threading.Event()
    thread = threading.Thread(target=job, args=(stop,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(wait)


@contextmanager
def serving(app: Litestar, listener: socket.socket, grace: float = 2, **options: Any) -> Iterator[None]:
    """Serve in a thread. On the way out, open requests get `grace` seconds."""
    defaults: dict[str, Any] = {"log_config": None, "access_log": False, "server_header": False, "proxy_headers": False}
    config = uvicorn.Config(app, backlog=_BACKLOG, **(defaults | options))
    config.timeout_graceful_shutdown = round(grace)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.01)
    if not server.started:
        raise BoiloverError(f"The server on {url_of(listener)} did not start. The log above says why.")
    try:
        yield
    finally:
        logging.getLogger("uvicorn.error").addFilter(_is_not_a_cancellation)
        server.should_exit = True
        thread.join()


def _is_not_a_cancellation(record: logging.LogRecord) -> bool:
    """Requests that outlast the grace are counted in one line; a traceback for each adds nothing."""
    return not record.exc_info or isinstance(record.exc_info[1], Exception)


def stop_on_signal() -> threading.Event:
    """An event that SIGTERM or Ctrl-C sets. A second signal ends the process at once."""
    stop = threading.Event()

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop.set()

    signal.signal(signal.SIGTERM, handle)
    signal.signal(signal.SIGINT, handle)
    return stop


def wait_for(stop: threading.Event) -> None:
    # In steps, because a signal that lands on another thread doesn't end a wait.
    while not stop.wait(0.2):
        pass
