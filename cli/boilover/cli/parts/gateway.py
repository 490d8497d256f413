"""The gateway part."""

import gc
import resource
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from litestar import Litestar

from boilover.cli.parts.lifetime import running, serving
from boilover.core.health import health_routes
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.gateway.app import create_gateway
from boilover.gateway.websocket import MAX_MESSAGE_BYTES
from boilover.store.queue.spool import Spool

_SERVER_OPTIONS = {
    "date_header": False,
    "lifespan": "off",
    "timeout_keep_alive": 650,  # Longer than any load balancer's, so that it is never we who close first.
    "ws": "websockets-sansio",
    "ws_max_size": MAX_MESSAGE_BYTES,
    "ws_ping_interval": None,
    "ws_per_message_deflate": False,
}


@contextmanager
def gateway_part(settings: Settings, listener: socket.socket, health_listener: socket.socket) -> Iterator[None]:
    """On the way out, open streams finish first, and then their turns are spooled."""
    with ExitStack() as stack:
        telemetry = stack.enter_context(closing(Telemetry("gateway")))
        spool = stack.enter_context(closing(Spool(settings.data, settings.spool_max_mb)))
        app, spooler = create_gateway(settings, spool, telemetry)
        # Always ready: no outage of ours may take the bot out of rotation.
        health = Litestar(
            health_routes(lambda: "", telemetry.prometheus_text), openapi_config=None, logging_config=None
        )
        _favour_replies()
        stack.enter_context(running(spooler.run))
        stack.enter_context(serving(app, listener, settings.shutdown_seconds, **_SERVER_OPTIONS))
        stack.enter_context(serving(health, health_listener))
        yield


def _favour_replies() -> None:
    sys.setswitchinterval(0.001)  # The longest that the capture thread keeps the GIL from a reply.
    gc.freeze()  # Start-up's objects would lengthen every full collection.
    with suppress(ValueError, OSError):  # Each open stream takes two files.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
