import json
from contextlib import suppress
from random import Random

import msgspec
import pytest
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.trace import StatusCode

from boilover.core.conversation import Origin, Turn
from boilover.core.logs import read_records
from boilover.core.protocols.encodings import UnreadableBodyError
from boilover.core.protocols.genai import read_spans
from tests.core.logs.exports import otlp
from tests.core.protocols.fuzzing import damaged_bytes, damaged_json

PROTOBUF = "application/x-protobuf"


def said(role, text, **more):
    return {"role": role, "parts": [{"type": "text", "content": text}], **more}


INPUT = [said("system", "Be kind."), said("user", "One"), said("assistant", "Two"), said("user", "Three")]
PARTS = [
    {"type": "reasoning", "content": "Hm."},
    {"type": "text", "content": "Four"},
    {"type": "tool_call", "name": "find"},
]
OUTPUT = [{"role": "assistant", "parts": PARTS, "finish_reason": "tool_call"}, said("assistant", "Another choice")]
MESSAGES = {"gen_ai.input.messages": json.dumps(INPUT), "gen_ai.output.messages": json.dumps(OUTPUT)}
CHAT = {"gen_ai.operation.name": "chat", "gen_ai.conversation.id": "c", "gen_ai.request.model": "m", "user.id": "u"}


def sdk_span(attributes, event=None, status=StatusCode.UNSET):
    tracer = TracerProvider(resource=Resource({"service.name": "shop"}), shutdown_on_exit=False).get_tracer("test")
    span = tracer.start_span("chat m", attributes=attributes, start_time=17 * 10**17)
    if event:
        span.add_event("gen_ai.client.inference.operation.details", event)
    span.set_status(status)
    span.end(17 * 10**17 + 5000)
    return span


def exported(*spans):
    return encode_spans(spans).SerializeToString()


def as_any_value(value):
    if isinstance(value, list):
        return {"arrayValue": {"values": list(map(as_any_value, value))}}
    if isinstance(value, dict):
        return {"kvlistValue": {"values": [{"key": key, "value": as_any_value(each)} for key, each in value.items()]}}
    return {"stringValue": value}


@pytest.mark.parametrize("where", ["attributes", "event", "numbered"])
def test_the_sdks_protobuf_gives_the_ask_the_reply_and_the_times(where):
    numbered = {"gen_ai.completion.0.content": "Four", "gen_ai.completion.0.tool_calls.0.name": "find"}
    for at, each in enumerate(INPUT):
        numbered |= {
            f"gen_ai.prompt.{at}.role": each["role"],
            f"gen_ai.prompt.{at}.content": each["parts"][0]["content"],
        }
    extra = {"attributes": MESSAGES, "event": {}, "numbered": numbered}[where]
    others = sdk_span({"http.method": "GET"}), sdk_span(MESSAGES | {"gen_ai.operation.name": "invoke_agent"})
    (span,) = read_spans(exported(sdk_span(CHAT | extra, where == "event" and MESSAGES), *others), PROTOBUF)
    assert (span.ask.history, span.ask.said) == ((Turn("user", "One"), Turn("assistant", "Two")), ("Three",))
    assert (span.ask.conversation_id, span.ask.origin) == ("c", Origin("shop", "m", customer="u"))
    assert (span.reply.text, span.reply.tools, span.reply.failed) == ("Four", ("find",), False)
    assert (span.start_us, span.end_us) == (17 * 10**14, 17 * 10**14 + 5)


def test_json_with_structured_messages_gives_the_same_span_and_id():
    span = sdk_span(CHAT | MESSAGES)
    attributes = CHAT | {"service.name": "shop", "gen_ai.input.messages": INPUT, "gen_ai.output.messages": OUTPUT}
    as_json = {
        "traceId": f"{span.context.trace_id:032X}",
        "spanId": f"{span.context.span_id:016X}",
        "startTimeUnixNano": str(span.start_time),
        "endTimeUnixNano": span.end_time,
        "attributes": as_any_value(attributes)["kvlistValue"]["values"],
    }
    body = json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": [as_json]}]}]}).encode()
    assert read_spans(body, "application/json; charset=utf-8") == read_spans(exported(span), PROTOBUF)


def test_the_console_exporters_output_is_a_log():
    (conversation,) = read_records([json.loads(sdk_span(CHAT | MESSAGES).to_json())])
    assert [turn.text for turn in conversation.turns] == ["One", "Two", "Three", "Four"]
    assert (conversation.origin.bot, conversation.turns[0].time_us) == ("shop", 17 * 10**14)


def test_a_span_with_no_output_failed_only_if_it_says_so():
    asked = CHAT | {"gen_ai.input.messages": json.dumps(INPUT)}
    failed, silent = read_spans(exported(sdk_span(asked, status=StatusCode.ERROR), sdk_span(asked)), PROTOBUF)
    assert (failed.reply.failed, silent.reply.failed, silent.reply.understood) == (True, False, False)


@pytest.mark.parametrize("content_type", [PROTOBUF, "application/json"])
def test_a_body_that_is_no_export_is_refused(content_type):
    with pytest.raises(UnreadableBodyError):
        read_spans(b"\xff not an export", content_type)


def test_damaged_exports_give_spans_or_a_clear_error():
    random, protobuf = Random(0), exported(sdk_span(CHAT | MESSAGES))
    for _ in range(300):
        flipped = bytearray(protobuf)
        flipped[random.randrange(len(flipped))] = random.randrange(256)
        as_json = json.dumps(damaged_json(otlp(), random)).encode()
        for body, kind in ((damaged_bytes(protobuf, random), PROTOBUF), (bytes(flipped), PROTOBUF), (as_json, "json")):
            with suppress(UnreadableBodyError):
                assert b"\\u0000" not in msgspec.json.encode(read_spans(body, kind))
