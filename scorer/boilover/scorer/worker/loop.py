"""Read the queue, record each batch, and only then commit."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.core.telemetry import Outage, Telemetry, describe_fault
from boilover.core.wire import UndecodableError, decode_envelope
from boilover.scorer.worker.metrics import WorkerMetrics
from boilover.scorer.worker.recorder import MAX_LIVE_TURNS, Recorder
from boilover.store.database import Database
from boilover.store.gateway_reports import store_reports
from boilover.store.queue.contract import Record, TurnSource
from boilover.v1.turn_pb2 import Exchange

BATCH_RECORDS = 256
# A batch costs a dozen statements whatever its size, so under light traffic let one gather.
_GATHER_SECONDS = 0.3
_LONGEST_PAUSE_SECONDS = 10.0

log = logging.getLogger(__name__)


class Worker:
    """`open_recorder` is called until it succeeds: the model may be missing at first."""

    def __init__(
        self, source: TurnSource, database: Database, open_recorder: Callable[[], Recorder], telemetry: Telemetry
    ) -> None:
        self._source = source
        self._open_recorder = open_recorder
        self._database = database
        self._recorder: Recorder | None = None
        self._metrics = WorkerMetrics(telemetry)
        self._outage = Outage(log, "Scoring")
        self._batch_records = BATCH_RECORDS

    @property
    def tried(self) -> bool:
        """Whether start-up has ended, well or badly."""
        return bool(self._recorder or self._outage.cause)

    def problem(self) -> str:
        """Why turns are not being scored, or nothing if they are."""
        return self._outage.cause or ("" if self._recorder else "The model is loading.")

    def backlog(self) -> int:
        return self._source.backlog()

    def run(self, stop: threading.Event) -> None:
        pause = _GATHER_SECONDS
        while not stop.is_set():
            started = time.monotonic()
            try:
                full = self.step(timeout=0.5) == self._batch_records
            except Exception as error:
                self._outage.report(str(error) if isinstance(error, BoiloverError) else describe_fault(error))
                # The batch itself may be the trouble, if it is more than the database can take at once.
                self._batch_records = max(1, self._batch_records // 2)
                stop.wait(pause := min(2 * pause, _LONGEST_PAUSE_SECONDS))
            else:
                self._outage.clear()
                self._batch_records, pause = min(BATCH_RECORDS, 2 * self._batch_records), _GATHER_SECONDS
                stop.wait(0 if full else started + _GATHER_SECONDS - time.monotonic())

    def step(self, timeout: float = 0) -> int:
        """Store one batch, and return its size."""
        self._metrics.backlog = self._source.backlog()
        recorder = self._recorder = self._recorder or self._open_recorder()
        records = self._source.poll(self._batch_records, timeout)
        if not records:
            return 0
        exchanges, reports = [], []
        for record in records:
            try:
                envelope = decode_envelope(record.payload)
            except UndecodableError as error:
                self._reject(record, str(error))
                continue
            if envelope.HasField("report"):
                reports.append(envelope.report)
            else:
                exchanges.append((record, envelope.exchange))
        store_reports(self._database, reports)
        self._record(recorder, exchanges)
        # Commit after the insert: a crash between the two repeats turns, and their ids make that harmless.
        self._source.commit()
        return len(records)

    def _record(self, recorder: Recorder, batch: Sequence[tuple[Record, Exchange]]) -> None:
        exchanges, started_us = [exchange for _, exchange in batch], now_us()
        try:
            recorded = recorder.record(exchanges)
        except BoiloverError:
            raise
        except Exception as error:
            # A fault of ours with one record must not hold up the rest: halve the batch until it is alone.
            if len(batch) <= 1:
                self._reject(batch[0][0], describe_fault(error))
            else:
                self._record(recorder, batch[: len(batch) // 2])
                self._record(recorder, batch[len(batch) // 2 :])
            return
        for record, exchange in batch:
            if exchange.id in recorded.too_long:
                self._reject(record, f"a conversation is past {MAX_LIVE_TURNS} turns; give each one its own id")
        self._metrics.stored(exchanges, recorded.changes, started_us, recorded.insert_us)

    def _reject(self, record: Record, reason: str) -> None:
        self._source.reject(record, reason)
        self._metrics.dead_letters.add(1)
        log.warning("Set a record aside: %s. See `boilover dead-letters`.", reason)
