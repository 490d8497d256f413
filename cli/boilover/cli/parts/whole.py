"""Every part on one machine."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from boilover.cli.parts.gateway import gateway_part
from boilover.cli.parts.lifetime import listen, running, url_of
from boilover.cli.parts.supervisor import Supervisor
from boilover.core.settings import Settings


@contextmanager
def all_parts(
    settings: Settings, gateway: socket.socket, dashboard: socket.socket, stop: threading.Event
) -> Iterator[Supervisor]:
    health = listen("127.0.0.1", 0, "--host")
    supervisor = Supervisor(settings, dashboard, url_of(health), stop)
    with running(supervisor.run, settings.shutdown_seconds + 5), gateway_part(settings, gateway, health):
        yield supervisor
