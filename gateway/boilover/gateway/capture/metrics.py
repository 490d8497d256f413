"""The gateway's metrics and spans, recorded on the capture thread."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import get_args

from opentelemetry.metrics import CallbackOptions, Observation
from opentelemetry.trace import SpanKind, StatusCode

from boilover.core.telemetry import Telemetry, context_of, traceparent_of
from boilover.gateway.capture.copies import Copies, Copy, Unscored
from boilover.gateway.headers import header_value

_ADDED_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5)
# Recording one value costs a tenth of a whole request, so a busy gateway samples them.
_LATENCIES_A_BATCH = 8

_Callback = Callable[[CallbackOptions], Iterable[Observation]]


class CaptureMetrics:
    def __init__(self, telemetry: Telemetry, copies: Copies) -> None:
        self._tracer = telemetry.tracer
        self._copies = copies
        self.requests = Counter({"2xx": 0, "5xx": 0})
        self.unscored = Counter(dict.fromkeys(get_args(Unscored), 0))
        self.turns = self.spool_depth = 0
        meter = telemetry.meter
        self._added = meter.create_histogram(
            "boilover.gateway.added_latency",
            unit="s",
            description="Time spent in the gateway before a reply begins",
            explicit_bucket_boundaries_advisory=_ADDED_BUCKETS,
        )
        counter, gauge = meter.create_observable_counter, meter.create_observable_gauge
        counter("boilover.gateway.requests", [_by("status", self.requests.copy)], description="Requests passed")
        counter(
            "boilover.gateway.unscored", [_by("reason", self.unscored_so_far)], description="Requests passed unscored"
        )
        counter("boilover.gateway.turns", [_value(lambda: self.turns)], description="Turns written to the spool")
        gauge("boilover.gateway.open_requests", [_value(lambda: copies.open)], description="Requests in flight")
        gauge("boilover.spool.depth", [_value(lambda: self.spool_depth)], description="Records in the spool")

    def unscored_so_far(self) -> Counter[str]:
        counts = self.unscored.copy()
        counts["overloaded"] += self._copies.overloaded
        return counts

    def passed(self, copies: list[Copy]) -> None:
        self.requests.update(f"{copy.status // 100}xx" if copy.status else "none" for copy in copies)
        for copy in copies[:: len(copies) // _LATENCIES_A_BATCH + 1]:
            if copy.added_seconds:
                self._added.record(copy.added_seconds)

    def trace(self, copy: Copy) -> str:
        """Record the request's span, after the fact, and return the context for the scorer to continue."""
        if not self._tracer:
            return ""
        parent = context_of(header_value(copy.headers, b"traceparent").decode("latin-1"))
        attributes: dict[str, str | int] = {
            "http.request.method": copy.method,
            "http.response.status_code": copy.status,
        }
        started_ns = copy.started_us * 1000
        span = self._tracer.start_span("boilover.gateway", parent, SpanKind.SERVER, attributes, start_time=started_ns)
        if copy.status >= 500:
            span.set_status(StatusCode.ERROR)
        span.end(started_ns + round(copy.total_seconds * 1e9))
        return traceparent_of(span)


def _by(label: str, counts: Callable[[], Mapping[str, int]]) -> _Callback:
    return lambda options: [Observation(count, {label: name}) for name, count in counts().items()]


def _value(read: Callable[[], int]) -> _Callback:
    return lambda options: [Observation(read())]
