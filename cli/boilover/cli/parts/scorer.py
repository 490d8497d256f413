"""The scorer part."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from boilover.cli.dashboard_parts import scorer_duties
from boilover.cli.parts.lifetime import running
from boilover.cli.parts.queues import open_source
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.scorer.model import load_model
from boilover.scorer.worker.loop import Worker
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database


@contextmanager
def scorer_part(settings: Settings, database: Database, telemetry: Telemetry) -> Iterator[Worker]:
    observers, jobs = scorer_duties(settings, database)

    def open_recorder() -> Recorder:
        database.check()
        return Recorder(database, load_model(settings.model, settings.scorer_threads), settings.keep_text, observers)

    with ExitStack() as stack:
        worker = Worker(stack.enter_context(closing(open_source(settings))), database, open_recorder, telemetry)
        for job in (*jobs, worker.run):
            stack.enter_context(running(job, settings.shutdown_seconds))
        yield worker
