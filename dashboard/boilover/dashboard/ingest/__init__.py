"""Routes that take turns from bots that can't be proxied. They feed the same queue as the gateway."""

from litestar.handlers import HTTPRouteHandler

from boilover.core.exchanges import ExchangeWriter
from boilover.dashboard.ingest.spans import spans_route
from boilover.dashboard.ingest.turns import turns_route
from boilover.store.queue.contract import TurnSink


def ingest_routes(writer: ExchangeWriter, sink: TurnSink, max_body_bytes: int) -> list[HTTPRouteHandler]:
    return [turns_route(writer, sink), spans_route(writer, sink, max_body_bytes)]
