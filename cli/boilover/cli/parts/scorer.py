"""The scorer part."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial

from boilover.cli.dashboard_parts import scorer_duties
from boilover.cli.parts.lifetime import running
from boilover.cli.parts.queues import open_source
from boilover.core.redaction import Redactor
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.scorer.model import Model, load_model
from boilover.scorer.scoring import Scorer
from boilover.scorer.worker.loop import Worker
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database


@contextmanager
def scorer_part(settings: Settings, database: Database, telemetry: Telemetry) -> Iterator[Worker]:
    observers, jobs = scorer_duties(settings, database)
    with ExitStack() as stack:
        open_model = _model_opener(settings, database, stack)

        def open_recorder() -> Recorder:
            model = open_model()
            database.check()
            return Recorder(database, model, settings.keep_text, observers)

        worker = Worker(stack.enter_context(closing(open_source(settings))), database, open_recorder, telemetry)
        for job in (*jobs, worker.run):
            stack.enter_context(running(job, settings.shutdown_seconds))
        yield worker


def _model_opener(settings: Settings, database: Database, stack: ExitStack) -> Callable[[], Model]:
    """Loads the model once, and shares it with the gRPC service, which starts now and needs no database to score."""
    load = partial(load_model, settings.model, settings.scorer_threads)
    if not settings.grpc_port:
        return cache(load)
    from boilover.scorer.rpc.server import serving_grpc

    redactor = Redactor.from_config(settings.config)
    hand_over = stack.enter_context(serving_grpc(settings, database))

    @cache
    def open_model() -> Model:
        hand_over(Scorer(model := load(), redactor))
        return model

    return open_model
