"""OpenTelemetry's GenAI spans, from an OTLP/HTTP request or an export."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from boilover.core.conversation import Origin
from boilover.core.protocols.contract import Ask, Reply
from boilover.core.protocols.documents import Document, dig, objects, one_or_many, string, try_json
from boilover.core.protocols.encodings import UnreadableBodyError
from boilover.core.protocols.messages import ask_from, read_message, read_messages, read_tags
from boilover.core.protocols.text import bot_lines, label

# An agent's span repeats the messages of the chat spans inside it, so only those are read.
_CHATS = ("", "chat", "generate_content")
# OpenLLMetry's older spelling, as in gen_ai.prompt.0.content.
_NUMBERED = re.compile(r"gen_ai\.(prompt|completion)\.(\d{1,6})\.(role|content|tool_calls\.\d+\.name)")
_MAX_TIME_US = 2**62


class ChatSpan(Struct, frozen=True):
    """One call to a model. `id` is the same each time that the span is sent. Unknown times are 0."""

    id: str
    ask: Ask
    reply: Reply
    start_us: int
    end_us: int


def read_spans(body: bytes, content_type: str) -> list[ChatSpan]:
    """The chat spans of an OTLP trace export, oldest first. Raises UnreadableBodyError if it is not one."""
    export = try_json(body) if "json" in content_type else _from_protobuf(body)
    if type(export) is not dict or type(export.get("resourceSpans", [])) is not list:
        raise UnreadableBodyError("The body is not an OTLP trace export. Send application/x-protobuf or JSON.")
    spans = (span for resource in objects(export.get("resourceSpans")) for span in resource_spans(resource))
    return sorted(filter(None, spans), key=lambda span: span.start_us)


def resource_spans(resource: Document) -> Iterator[ChatSpan | None]:
    """One item for each span under an entry of `resourceSpans`."""
    service = read_attributes(dig(resource, "resource", "attributes"))
    for scope in objects(resource.get("scopeSpans")):
        for span in objects(scope.get("spans")):
            yield read_span(span, service)


def read_span(span: Document, service: Document) -> ChatSpan | None:
    """None if the span is no chat, or was recorded without its messages."""
    found = {**service, **span}
    for holder in (*objects(span.get("events")), span):
        found.update(read_attributes(holder.get("attributes")))
    inputs = read_messages(_messages(found, "input", "prompt"))
    if label(found.get("gen_ai.operation.name")).lower() not in _CHATS or not inputs:
        return None
    outputs = _messages(found, "output", "completion")
    # Further messages with a finish reason are other choices, which the customer did not see.
    last = next((at for at, message in enumerate(outputs) if message.get("finish_reason")), len(outputs))
    shown = [read_message("assistant", each) for each in outputs[: last + 1] if each.get("role") != "tool"]
    status = dig(span, "status", "code") or dig(span, "status", "status_code")
    failed = status in (2, "STATUS_CODE_ERROR", "ERROR") or bool(found.get("error.type"))
    reply = Reply(
        bot_lines(message.text for message in shown),
        tuple(name for message in shown for name in message.tools),
        failed=failed or any(each.get("finish_reason") == "error" for each in outputs[: last + 1]),
        model=label(found.get("gen_ai.response.model")),
        understood=failed or bool(outputs),
    )
    ask = ask_from(inputs, _origin(found), label(found.get("gen_ai.conversation.id") or found.get("session.id")))
    start, end = _microseconds(span.get("startTimeUnixNano")), _microseconds(span.get("endTimeUnixNano"))
    return ChatSpan(_span_id(span) or _digest(ask, reply, start), ask, reply, start, max(start, end))


def read_attributes(attributes: Any) -> Document:
    """OTLP's list of keys and typed values as a plain object. Other exports already have one."""
    if type(attributes) is dict:
        return attributes
    try:
        return _fields(attributes)
    except RecursionError:
        return {}


def _fields(pairs: Any) -> Document:
    return {string(pair.get("key")): _value(pair.get("value")) for pair in objects(pairs)}


def _value(typed: Any) -> Any:
    if type(typed) is not dict:
        return typed
    if "arrayValue" in typed:
        return [_value(item) for item in objects(dig(typed, "arrayValue", "values"))]
    if "kvlistValue" in typed:
        return _fields(dig(typed, "kvlistValue", "values"))
    return next(iter(typed.values()), None)


def _messages(found: Document, side: str, old_name: str) -> list[Document]:
    messages = found.get(f"gen_ai.{side}.messages") or found.get(f"gen_ai.{old_name}")
    if messages:
        return one_or_many(try_json(messages) if type(messages) is str else messages)
    numbered: dict[int, Document] = {}
    for key, value in found.items():
        if (match := _NUMBERED.fullmatch(key)) and match[1] == old_name:
            message = numbered.setdefault(int(match[2]), {})
            if match[3].startswith("tool_calls"):
                message.setdefault("tool_calls", []).append({"name": value})
            else:
                message[match[3]] = value
    return [numbered[number] for number in sorted(numbered)]


def _origin(found: Document) -> Origin:
    return Origin(
        bot=label(found.get("gen_ai.agent.name") or found.get("service.name")),
        version=label(found.get("gen_ai.agent.version") or found.get("gen_ai.request.model")),
        channel=label(found.get("boilover.channel")),
        customer=label(found.get("user.id") or found.get("enduser.id")),
        tags=read_tags(found.get("boilover.tags")),
    )


def _span_id(span: Document) -> str:
    ids = [
        label(span.get(f"{kind}Id") or span.get(f"{kind}_id") or dig(span, "context", f"{kind}_id"))
        for kind in ("trace", "span")
    ]
    return "-".join(each.lower().removeprefix("0x") for each in ids) if all(ids) else ""


def _digest(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values)).hexdigest()[:32]


def _microseconds(nanoseconds: Any) -> int:
    digits = label(nanoseconds)
    return min(int(digits) // 1000, _MAX_TIME_US) if digits.isdecimal() else 0


def _from_protobuf(body: bytes) -> Document | None:
    """The export in OTLP's JSON shape, less the spans that have nothing to do with a model."""
    from google.protobuf.json_format import MessageToDict
    from google.protobuf.message import DecodeError
    from opentelemetry.proto.trace.v1.trace_pb2 import TracesData

    try:
        export = TracesData.FromString(body)
    except DecodeError:
        return None
    resources = []
    for resource in export.resource_spans:
        spans = [
            MessageToDict(span) | {"traceId": span.trace_id.hex(), "spanId": span.span_id.hex()}
            for scope in resource.scope_spans
            for span in scope.spans
            if any(attribute.key.startswith("gen_ai.") for attribute in span.attributes)
        ]
        resources.append({"resource": MessageToDict(resource.resource), "scopeSpans": [{"spans": spans}]})
    return {"resourceSpans": resources}
