"""OpenTelemetry GenAI spans: OTLP JSON as the Collector's file exporter writes it, or one span an object."""

from collections.abc import Iterator

from boilover.core.logs.calls import Call
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.protocols.documents import Document, dig
from boilover.core.protocols.genai import read_attributes, read_span, resource_spans

_TIME_KEYS = ("start_time", "startTime", "timestamp", "time")


def matches(record: Document) -> bool:
    is_span = "attributes" in record and any(key in record for key in ("spanId", "span_id", "context"))
    fields = record["attributes"] if type(record.get("attributes")) is dict else record
    return is_span or "scopeSpans" in record or any(key.startswith("gen_ai.") for key in fields)


def read(record: Document, reader: RecordReader) -> Iterator[Call]:
    service = read_attributes(dig(record, "resource", "attributes"))
    for span in resource_spans(record) if "scopeSpans" in record else [read_span(record, service)]:
        if span is None:
            reader.count("skipped as spans with no chat messages")
            continue
        time_us = span.start_us or reader.moment(next((record[key] for key in _TIME_KEYS if key in record), None))
        # Without ids or times, two customers who say the same would look like one span sent twice.
        yield Call(span.id if "-" in span.id else "", span.ask, span.reply, time_us)
