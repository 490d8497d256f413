"""The gateway part."""

import gc
import logging
import resource
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from litestar import Litestar

from boilover.cli.parts.lifetime import running, serving
from boilover.cli.parts.queues import open_sink
from boilover.core.errors import BoiloverError
from boilover.core.health import health_routes
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.gateway.app import configured_protocols, create_gateway
from boilover.gateway.proxy import Advisor
from boilover.gateway.relay import Relay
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
_DRAIN_SHARE = 0.2  # Of --shutdown-seconds: what open streams must leave for the relay.

log = logging.getLogger(__name__)


@contextmanager
def gateway_part(settings: Settings, listener: socket.socket, health_listener: socket.socket) -> Iterator[None]:
    """On the way out, open streams finish first, then their turns are spooled, and then the spool is drained."""
    deadline = 0.0
    stream_seconds = settings.shutdown_seconds * (1 - _DRAIN_SHARE if settings.kafka else 1)
    with ExitStack() as stack:
        telemetry = stack.enter_context(closing(Telemetry("gateway")))
        spool = stack.enter_context(closing(Spool(settings.data, settings.spool_max_mb)))
        advisor = stack.enter_context(_advising(settings, telemetry)) if settings.advice_from else None
        app, spooler = create_gateway(settings, spool, telemetry, advisor)
        if settings.kafka:
            stack.enter_context(_relaying(settings, telemetry, lambda: deadline - time.monotonic()))
        # Always ready: no outage of ours may take the bot out of rotation.
        health = Litestar(
            health_routes(lambda: "", telemetry.prometheus_text), openapi_config=None, logging_config=None
        )
        _favour_replies()
        stack.enter_context(running(spooler.run))
        stack.enter_context(serving(app, listener, stream_seconds, **_SERVER_OPTIONS))
        stack.enter_context(serving(health, health_listener))
        yield
        deadline = time.monotonic() + settings.shutdown_seconds


@contextmanager
def _relaying(settings: Settings, telemetry: Telemetry, seconds_left: Callable[[], float]) -> Iterator[None]:
    # A connection of its own, so that reading the spool never holds up a write to it.
    with closing(Spool(settings.data, settings.spool_max_mb)) as spool, closing(open_sink(settings)) as sink:
        stop = threading.Event()
        thread = threading.Thread(target=Relay(spool, sink, telemetry).run, args=(stop,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(seconds_left())
            with suppress(BoiloverError):
                if left := spool.backlog():
                    log.warning(
                        "%d records stay in the spool. A gateway started on %s sends them.", left, settings.data
                    )


@contextmanager
def _advising(settings: Settings, telemetry: Telemetry) -> Iterator[Advisor]:
    from boilover.gateway.advice import ScorerAdvisor  # gRPC costs memory that most gateways can save.
    from boilover.gateway.scorers import Scorers

    scorers = Scorers(settings.advice_from)
    with running(scorers.run, wait=1):
        yield ScorerAdvisor(settings, configured_protocols(settings), scorers, telemetry)


def _favour_replies() -> None:
    sys.setswitchinterval(0.001)  # The longest that the capture thread keeps the GIL from a reply.
    gc.freeze()  # Start-up's objects would lengthen every full collection.
    with suppress(ValueError, OSError):  # Each open stream takes two files.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
