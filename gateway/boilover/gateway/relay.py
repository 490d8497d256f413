"""Move records from the spool to Kafka. When a broker is away, only this thread waits."""

import logging
import threading
import time

from boilover.core.errors import BoiloverError
from boilover.core.telemetry import Outage, Telemetry, describe_fault
from boilover.store.queue.contract import RefusedError, TurnSink, TurnSource

_BATCH_RECORDS = 500
_GATHER_SECONDS = 0.2  # A batch of one costs as much CPU as twenty records of a full one.
_RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Relay:
    def __init__(self, spool: TurnSource, sink: TurnSink, telemetry: Telemetry) -> None:
        self._spool = spool
        self._sink = sink
        self._owes_commit = False
        self._outage = Outage(log, "The relay to Kafka")
        self._records = telemetry.meter.create_counter("boilover.relay.records", description="Records sent to Kafka")
        for outcome in ("sent", "refused"):
            self._records.add(0, {"outcome": outcome})

    def run(self, stop: threading.Event) -> None:
        """Once `stop` is set, go on until the spool is empty. The caller decides how long to wait for that."""
        while True:
            draining = stop.is_set()  # Read before the spool is, so that the last write is not missed.
            try:
                moved = self.step()
            except Exception as error:
                self._outage.report(str(error) if isinstance(error, BoiloverError) else describe_fault(error))
                time.sleep(_RETRY_SECONDS)
                continue
            self._outage.clear()
            if draining and not moved:
                return
            if moved < _BATCH_RECORDS:
                stop.wait(_GATHER_SECONDS)

    def step(self) -> int:
        """Move one batch, and return its size."""
        self._commit()
        records = self._spool.poll(_BATCH_RECORDS, timeout=0)
        if not records:
            return 0
        refused = {}
        try:
            self._sink.publish(records)
        except RefusedError as error:
            refused = error.reasons
            log.warning("%s It stays in the spool. See `boilover dead-letters`.", error)
        for record, reason in refused.items():
            self._spool.reject(record, reason)
        # Commit after the brokers have them: a crash between the two repeats turns, and their ids make that harmless.
        self._owes_commit = True
        self._records.add(len(records) - len(refused), {"outcome": "sent"})
        self._records.add(len(refused), {"outcome": "refused"})
        self._commit()
        return len(records)

    def _commit(self) -> None:
        # On a full disk even a delete can fail, and the same batch must not go out again with each retry.
        if self._owes_commit:
            self._spool.commit()
            self._owes_commit = False
