"""Langfuse traces or generations: `sessionId`, and whatever the team recorded as `input` and `output`."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from boilover.core.conversation import Origin
from boilover.core.logs.calls import Call
from boilover.core.logs.context import BadRecordError
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.logs.payloads import input_messages, output_message
from boilover.core.protocols.contract import Reply
from boilover.core.protocols.documents import Document
from boilover.core.protocols.messages import ask_from, origin_from, read_tags
from boilover.core.protocols.text import label

_OWN_KEYS = ("sessionId", "session_id", "traceId", "trace_id", "projectId", "project_id", "htmlPath")


def matches(record: Document) -> bool:
    return ("input" in record or "output" in record) and any(key in record for key in _OWN_KEYS)


def read(record: Document, reader: RecordReader) -> Iterator[Call]:
    if record.get("type") not in (None, "GENERATION") or record.get("input") is None:
        reader.count("skipped as traces or observations that are not a chat")
        return
    messages = input_messages(record["input"])
    answer = output_message(record.get("output"))
    if messages is None or (answer is None and record.get("output") is not None):
        raise BadRecordError("this trace's input or output is neither text nor messages. See docs/logs.md.")
    failed = record.get("level") == "ERROR"
    reply = Reply(answer.text, answer.tools, failed=failed) if answer else Reply(failed=failed, understood=failed)
    ask = ask_from(messages, _origin(record), label(_either(record, "sessionId", "session_id")))
    time_us = reader.moment(_either(record, "timestamp", "startTime", "start_time", "createdAt"))
    yield Call(label(record.get("id")), ask, reply, time_us)


def _origin(record: Document) -> Origin:
    version = _either(record, "version", "release", "model")
    origin = origin_from(record.get("metadata"), version, _either(record, "userId", "user_id"))
    return replace(origin, tags=read_tags(record.get("tags")) or origin.tags)


def _either(record: Document, *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) is not None), None)
