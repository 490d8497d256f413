"""OpenTelemetry for every part. Nothing that a customer or the bot said may enter a span, a metric or a log."""

import logging
import os
import traceback
from importlib.metadata import version

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import MetricReader, PeriodicExportingMetricReader
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from prometheus_client import CollectorRegistry, generate_latest

PROMETHEUS_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_W3C = TraceContextTextMapPropagator()


class Telemetry:
    """Metrics for /metrics, and metrics and traces over OTLP/HTTP once OTEL_EXPORTER_OTLP_ENDPOINT is set."""

    def __init__(self, part: str) -> None:
        name = os.environ.get("OTEL_SERVICE_NAME", f"boilover-{part}")
        resource = Resource.create({"service.name": name, "service.version": version("boilover")})
        self._registry = CollectorRegistry()
        readers: list[MetricReader] = [
            PrometheusMetricReader(disable_target_info=True, scope_info_enabled=False, registry=self._registry)
        ]
        if _exports("METRICS"):
            from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter

            readers.append(PeriodicExportingMetricReader(OTLPMetricExporter()))
        self._meters = MeterProvider(readers, resource, shutdown_on_exit=False)
        self.meter = self._meters.get_meter("boilover")
        self._tracers = TracerProvider(resource=resource, shutdown_on_exit=False)
        self.tracer: trace.Tracer | None = None  # None spares the gateway the cost of spans that go nowhere.
        if _exports("TRACES"):
            from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

            self._tracers.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
            self.tracer = self._tracers.get_tracer("boilover")

    def prometheus_text(self) -> bytes:
        return generate_latest(self._registry)

    def close(self) -> None:
        self._tracers.shutdown()
        self._meters.shutdown(timeout_millis=3000)


def _exports(signal: str) -> bool:
    endpoint = os.environ.get(f"OTEL_EXPORTER_OTLP_{signal}_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT")
    return bool(endpoint) and os.environ.get(f"OTEL_{signal}_EXPORTER") != "none"


def context_of(traceparent: str) -> Context:
    return _W3C.extract({"traceparent": traceparent}, Context())


def traceparent_of(span: trace.Span) -> str:
    carrier: dict[str, str] = {}
    _W3C.inject(carrier, trace.set_span_in_context(span))
    return carrier.get("traceparent", "")


def describe_fault(error: BaseException) -> str:
    """An unexpected error's type and place. Its message is left out, as it may quote a customer."""
    frames = traceback.extract_tb(error.__traceback__)
    place = " < ".join(f"{frame.filename.rpartition('/')[2]}:{frame.lineno}" for frame in reversed(frames[-4:]))
    return f"{type(error).__name__} at {place}"


class Outage:
    """Logs a fault when it starts, changes or ends, and not on every retry."""

    def __init__(self, logger: logging.Logger, activity: str) -> None:
        self._logger = logger
        self._activity = activity
        self.cause = ""

    def report(self, cause: str) -> None:
        if cause != self.cause:
            self._logger.warning("%s is held up: %s", self._activity, cause)
        self.cause = cause

    def clear(self) -> None:
        if self.cause:
            self._logger.info("%s works again.", self._activity)
        self.cause = ""
