import json
import os
from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.protocols.fuzzing import damaged_bytes, damaged_json
from tests.core.protocols.wires import MODEL_APIS, WIRES, ask_of, read_reply, recognise, reply_of, wire_id

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
TEXT = "Désolé 😀, 注文 is late.\nIt comes on Friday."
every_wire = pytest.mark.parametrize("wire", WIRES, ids=wire_id)
every_model_api = pytest.mark.parametrize("wire", MODEL_APIS, ids=wire_id)


@every_wire
def test_only_the_last_message_is_new(wire):
    protocol, ask = recognise(wire.path, wire.request(["One", "Two", f" {TEXT}\r\n"]))
    assert (protocol.name, ask.said) == (wire.name, (TEXT,))
    if wire in MODEL_APIS:
        assert [(turn.role, turn.text) for turn in ask.history] == [("user", "One"), ("assistant", "Two")]
        assert ask.origin.version == "m"
    else:
        assert (ask.history, bool(ask.conversation_id)) == (None, True)


@every_wire
def test_a_plain_and_a_streamed_reply_are_the_same_words(wire):
    reply = reply_of(wire, wire.whole(TEXT))
    assert reply == reply_of(wire, *wire.frame(wire.events(TEXT)))
    assert (reply.text, reply.complete, reply.failed, reply.understood) == (TEXT, True, False, True)


@every_model_api
@pytest.mark.parametrize("text", ["", "Let me look."])
def test_a_tool_call_is_named_and_is_not_words(wire, text):
    for reply in (reply_of(wire, wire.whole(text, "find")), reply_of(wire, *wire.frame(wire.events(text, "find")))):
        assert (reply.text, reply.tools) == (text, ("find",))


@every_model_api
def test_events_may_come_as_websocket_frames(wire):
    reply = reply_of(wire, *wire.events(TEXT), content_type="websocket")
    assert (reply.text, reply.complete) == (TEXT, True)


@every_wire
@given(data=st.data())
def test_a_stream_cut_at_any_bytes_gives_the_same_reply(wire, data):
    body = b"".join(wire.frame(wire.events(TEXT, "find")))
    cuts = sorted(data.draw(st.lists(st.integers(0, len(body)), max_size=30)))
    reply = reply_of(wire, *(body[start:end] for start, end in pairwise([0, *cuts, len(body)])))
    assert reply == reply_of(wire, body)
    assert reply.text == TEXT


@every_model_api
def test_a_stream_that_stops_early_keeps_its_words_and_is_incomplete(wire):
    chunks = wire.frame(wire.events(TEXT * 4))
    middle = len(chunks) // 2
    for last in (b"", chunks[middle][:25]):
        reply = reply_of(wire, *chunks[:middle], last)
        assert (TEXT * 4).startswith(reply.text)
        assert (len(reply.text) > len(TEXT), reply.complete) == (True, False)


@every_model_api
def test_an_error_event_in_a_good_stream_is_a_failure(wire):
    events = [*wire.events(TEXT)[:6], {"type": "error", "error": {"message": "Overloaded"}}]
    assert reply_of(wire, *wire.frame(events)).failed


@every_model_api
def test_think_blocks_nul_and_lone_surrogates_never_reach_a_turn(wire):
    assert reply_of(wire, *wire.frame(wire.events("<think>\nHm.\n</think>\n\nHello"))).text == "Hello"
    assert reply_of(wire, wire.whole("a\0b\ud83d")).text == "ab\ufffd"
    ask = ask_of(wire, wire.request(["Hi", "<think>Hm.</think>Hello", "<think>\0\udc00"]))
    assert (ask.history[1].text, ask.said) == ("Hello", ("<think>\ufffd",))


@every_wire
@pytest.mark.parametrize(
    "body", [b"<html>Sign in</html>", b'{"answer": "Hello"}', b'data: {"token": "Hi"}\n\ndata: [DONE]\n\n']
)
def test_a_reply_of_another_shape_is_not_taken_for_an_empty_one(wire, body):
    assert not reply_of(wire, body).understood


@pytest.mark.parametrize("wire", WIRES[:1] + WIRES[2:-1], ids=wire_id)
def test_a_protocol_is_found_by_shape_on_a_path_of_its_own(wire):
    protocol, ask = recognise("/our/bot", wire.request(["Hi"]))
    assert (ask.said, read_reply(protocol, *wire.frame(wire.events(TEXT))).text) == (("Hi",), TEXT)


@every_wire
def test_damaged_traffic_gives_valid_text_or_nothing(wire):
    random = Random(wire_id(wire))
    request, whole, events = wire.request(["One", "Two", TEXT]), wire.whole(TEXT, "find"), wire.events("Hello", "find")
    for _ in range(ROUNDS * 3):
        bodies = damaged_json(request, random), damaged_bytes(json.dumps(request).encode(), random)
        stream = b"".join(b"data: %s\n\n" % json.dumps(damaged_json(event, random)).encode() for event in events)
        replies = [damaged_json(whole, random), stream, damaged_bytes(b"".join(wire.frame(events)), random)]
        read = [found[1] for body in bodies if (found := recognise(wire.path, body))]
        read += [reply_of(wire, body, content_type=random.choice(["", "websocket"])) for body in replies]
        assert b"\\u0000" not in msgspec.json.encode(read)


@every_wire
def test_deep_nesting_is_not_read(wire):
    for body in (b"[" * 100_000, b'{"a":' * 100_000 + b"1" + b"}" * 100_000):
        assert recognise(wire.path, body) is None
        assert reply_of(wire, body).text == ""
