"""The dashboard part."""

import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from boilover.cli.dashboard_parts import dashboard_app
from boilover.cli.parts.lifetime import serving
from boilover.cli.parts.queues import open_sink
from boilover.core.exchanges import ExchangeWriter
from boilover.core.health import health_routes
from boilover.core.settings import Settings
from boilover.dashboard.ingest import ingest_routes
from boilover.store.database import Database


@contextmanager
def dashboard_part(
    settings: Settings,
    database: Database,
    listener: socket.socket,
    problem: Callable[[], str],
    metrics: Callable[[], bytes],
) -> Iterator[None]:
    writer = ExchangeWriter.from_settings(settings, settings.handoff_markers)
    with closing(open_sink(settings)) as sink:
        routes = [*health_routes(problem, metrics), *ingest_routes(writer, sink, round(settings.max_body_mb * 2**20))]
        with serving(dashboard_app(settings, database, routes), listener):
            yield
