"""The capture thread: read finished copies, redact them, and write them to the spool in batches."""

import logging
import threading
import time
from collections import Counter
from contextlib import suppress

from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.core.exchanges import ExchangeWriter
from boilover.core.protocols.encodings import BodyTooLargeError, UnreadableBodyError
from boilover.core.telemetry import Outage, describe_fault
from boilover.core.wire import FORMAT_VERSION
from boilover.gateway.capture.copies import Copies, Copy, Unscored
from boilover.gateway.capture.ids import new_id
from boilover.gateway.capture.metrics import CaptureMetrics
from boilover.gateway.capture.reading import NotUnderstoodError, TrafficReader, masked_path
from boilover.gateway.capture.sockets import SocketReader
from boilover.store.queue.contract import Record
from boilover.store.queue.spool import Spool
from boilover.v1.turn_pb2 import Envelope, GatewayReport, UnknownTraffic

BATCH_SECONDS = 0.05  # What a kill -9 can lose.
_BATCH_COPIES = 250
_REPORT_SECONDS = 1.0
_OUTLINE_SECONDS = 60.0
_OUTLINES_AT_ONCE = 5

_Captured = tuple[Record, int]  # With its number of turns.

log = logging.getLogger(__name__)


class Spooler:
    def __init__(
        self, copies: Copies, reader: TrafficReader, writer: ExchangeWriter, spool: Spool, metrics: CaptureMetrics
    ) -> None:
        self._copies = copies
        self._reader = reader
        self._sockets = SocketReader(reader)
        self._writer = writer
        self._spool = spool
        self._metrics = metrics
        self._spooling = Outage(log, "Spooling")
        self._reading = Outage(log, "Reading a request")
        self._reported: Counter[str] = Counter()
        self._unknown: list[UnknownTraffic] = []
        self._outlined: set[str] = set()
        self._next_report = self._next_outlines = 0.0

    def run(self, stop: threading.Event) -> None:
        while not stop.wait(BATCH_SECONDS):
            self._flush()
        self._next_report = 0
        self._flush()

    def _flush(self) -> None:
        while copies := self._copies.take_finished(_BATCH_COPIES):
            self._metrics.passed(copies)
            self._write([captured for copy in copies for captured in self._capture(copy)])
            if len(copies) < _BATCH_COPIES:
                break
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _REPORT_SECONDS
            with suppress(BoiloverError):  # The counts wait for the next report.
                self._report()

    def _capture(self, copy: Copy) -> list[_Captured]:
        """The one boundary for every fault in reading traffic."""
        reason: Unscored | None = copy.skipped if copy.method != "GET" else None
        try:
            if not copy.skipped:
                return self._records(copy)
        except BodyTooLargeError:
            reason = "too_large"
        except UnreadableBodyError:
            reason = "unreadable"
        except Exception as error:
            self._reading.report(describe_fault(error))
            reason = "error"
        if reason:
            self._metrics.unscored[reason] += 1
        return []

    def _records(self, copy: Copy) -> list[_Captured]:
        try:
            observed = self._sockets.read(copy) if copy.socket_id else [self._reader.read(copy)]
        except NotUnderstoodError:
            self._outline(copy)
            self._metrics.unscored["not_understood"] += 1
            return []
        captured = []
        for seen in observed:
            if seen and (written := self._writer.from_traffic(seen)):
                key, envelope = written
                envelope.exchange.traceparent = self._metrics.trace(copy)
                captured.append((Record(key, envelope.SerializeToString()), len(envelope.exchange.turns)))
        return captured

    def _outline(self, copy: Copy) -> None:
        if time.monotonic() >= self._next_outlines:
            self._next_outlines = time.monotonic() + _OUTLINE_SECONDS
            self._outlined.clear()
        if len(self._outlined) < _OUTLINES_AT_ONCE and (path := masked_path(copy.raw_path)) not in self._outlined:
            self._outlined.add(path)
            self._unknown = [*self._unknown, self._reader.outline(copy)][-_OUTLINES_AT_ONCE:]

    def _write(self, captured: list[_Captured]) -> None:
        if not captured:
            return
        try:
            self._spool.publish([record for record, _ in captured])
        except BoiloverError as error:
            self._spooling.report(f"{error} Turns are dropped until then.")
            self._metrics.unscored["spool_full"] += len(captured)
        else:
            self._spooling.clear()
            self._metrics.turns += sum(turns for _, turns in captured)

    def _report(self) -> None:
        """Tell the dashboard, through the queue, of traffic that it will never see."""
        self._metrics.spool_depth = self._spool.backlog()
        unscored = self._metrics.unscored_so_far()
        if news := unscored - self._reported:
            report = GatewayReport(id=new_id(), time_us=now_us(), unscored=news, unknown=self._unknown)
            payload = Envelope(version=FORMAT_VERSION, report=report).SerializeToString()
            self._spool.publish([Record(b"\0report", payload)])
            self._reported, self._unknown = unscored, []
