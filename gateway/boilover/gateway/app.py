"""The gateway put together: a Litestar app whose every path is the bot's, and the thread that captures its traffic."""

from collections.abc import Awaitable
from typing import cast

from litestar import Litestar
from litestar.types import ASGIApp

from boilover.core.config import read_table
from boilover.core.exchanges import ExchangeWriter
from boilover.core.protocols import Mapping, Protocols
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.gateway.asgi import Receive, Scope, Send
from boilover.gateway.capture.copies import Copies
from boilover.gateway.capture.metrics import CaptureMetrics
from boilover.gateway.capture.reading import TrafficReader
from boilover.gateway.capture.spooler import Spooler
from boilover.gateway.proxy import Advisor, HttpProxy
from boilover.gateway.upstream.address import UpstreamAddress
from boilover.gateway.upstream.pool import Pool
from boilover.gateway.websocket import WebSocketProxy
from boilover.store.queue.spool import Spool


def configured_protocols(settings: Settings) -> Protocols:
    return Protocols(read_table(settings.config, "mappings", list[Mapping]) or ())


def create_gateway(
    settings: Settings, spool: Spool, telemetry: Telemetry, advisor: Advisor | None = None
) -> tuple[Litestar, Spooler]:
    pool = Pool(UpstreamAddress.parse(settings.upstream))
    copies = Copies(round(settings.max_body_mb * 2**20))
    reader = TrafficReader(configured_protocols(settings), settings.bot_name, copies.max_body_bytes)
    writer = ExchangeWriter.from_settings(settings, settings.handoff_markers)
    http, websocket = HttpProxy(settings, pool, copies, advisor), WebSocketProxy(settings, pool, copies)

    def forward(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (http if scope["type"] == "http" else websocket)(scope, receive, send)

    app = Litestar(openapi_config=None, logging_config=None)
    # In place of the router, which would normalise paths and answer some of them itself.
    app.asgi_handler = cast(ASGIApp, forward)
    return app, Spooler(copies, reader, writer, spool, CaptureMetrics(telemetry, copies))
