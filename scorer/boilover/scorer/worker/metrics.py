"""The scorer's metrics and spans."""

from collections.abc import Iterable, Sequence

from opentelemetry.metrics import CallbackOptions, Observation
from opentelemetry.trace import SpanKind, set_span_in_context

from boilover.core.clock import now_us
from boilover.core.telemetry import Telemetry, context_of
from boilover.scorer.worker.recorder import Change
from boilover.v1.turn_pb2 import Exchange

_DELAY_BUCKETS = (0.1, 0.25, 0.5, 1, 2, 5, 15, 60, 300, 1800)


class WorkerMetrics:
    def __init__(self, telemetry: Telemetry) -> None:
        meter = telemetry.meter
        self._tracer = telemetry.tracer
        self.backlog = 0
        self._turns = meter.create_counter("boilover.turns.scored", description="Turns scored and stored")
        self._escalations = meter.create_counter("boilover.escalations", description="Conversations that escalated")
        self.dead_letters = meter.create_counter("boilover.dead_letters", description="Records set aside unscored")
        self._delay = meter.create_histogram(
            "boilover.scoring.delay",
            unit="s",
            description="From a reply's beginning to its stored score",
            explicit_bucket_boundaries_advisory=_DELAY_BUCKETS,
        )
        meter.create_observable_gauge("boilover.scorer.lag", [self._lag], description="Records waiting for any scorer")
        for counter in (self._turns, self._escalations, self.dead_letters):
            counter.add(0)  # A series that starts at its first event hides that event from rate().

    def stored(self, exchanges: Sequence[Exchange], changes: Sequence[Change], started_us: int, insert_us: int) -> None:
        ended_us = now_us()
        self._turns.add(sum(len(change.new) for change in changes))
        self._escalations.add(sum(map(_newly_escalated, changes)))
        for exchange in exchanges:
            waited_us = exchange.turns[-1].latency_ms * 1000 if exchange.turns else 0
            self._delay.record(max(0, ended_us - exchange.time_us - waited_us) / 1e6)
            if self._tracer and exchange.traceparent:
                context = context_of(exchange.traceparent)
                span = self._tracer.start_span(
                    "boilover.score", context, SpanKind.CONSUMER, start_time=started_us * 1000
                )
                span.set_attribute("boilover.turns", len(exchange.turns))
                span.set_attribute("messaging.batch.message_count", len(exchanges))
                insert = self._tracer.start_span(
                    "boilover.insert",
                    set_span_in_context(span),
                    SpanKind.CLIENT,
                    {"db.system.name": "clickhouse"},
                    start_time=insert_us * 1000,
                )
                insert.end(ended_us * 1000)
                span.end(ended_us * 1000)

    def _lag(self, options: CallbackOptions) -> Iterable[Observation]:
        yield Observation(self.backlog)


def _newly_escalated(change: Change) -> bool:
    return change.after.escalated and change.after.source == "live" and not (change.before and change.before.escalated)
