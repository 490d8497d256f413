"""The dashboard part."""

import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from boilover.cli.dashboard_parts import dashboard_app, dashboard_upkeep
from boilover.cli.parts.lifetime import running, serving
from boilover.cli.parts.queues import open_sink
from boilover.core.exchanges import ExchangeWriter
from boilover.core.health import health_routes
from boilover.core.settings import Settings
from boilover.dashboard.ingest import ingest_routes
from boilover.dashboard.upkeep import STEP_SECONDS
from boilover.scorer.alerts.duties import Chore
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
    upkeep = Chore("Preparing the pages", dashboard_upkeep(settings, database).step, STEP_SECONDS)
    with closing(open_sink(settings)) as sink, running(upkeep, settings.shutdown_seconds):
        routes = [*health_routes(problem, metrics), *ingest_routes(writer, sink, round(settings.max_body_mb * 2**20))]
        with serving(dashboard_app(settings, database, routes), listener):
            yield
