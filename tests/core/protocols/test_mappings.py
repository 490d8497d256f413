import json
import tomllib
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.core.conversation import Origin
from boilover.core.errors import BoiloverError
from boilover.core.protocols import Mapping, Protocols
from boilover.core.protocols.shapes import shape_of, suggest_mapping
from tests.core.protocols.fuzzing import damaged_bytes, damaged_json
from tests.core.protocols.wires import read_reply, recognise

FORM = "application/x-www-form-urlencoded"
PLAIN = Mapping("/bots/*/ask", user="q", reply="a", conversation="sid")


def reply(mapping, *chunks, **options):
    return read_reply(recognise("/bots/1/ask", {"q": "Hi"}, [mapping])[0], *chunks, **options)


@pytest.mark.parametrize(
    "request_",
    [
        {"body": {"q": "Ça va", "sid": 7}},
        {"body": b"q=%C3%87a+va&sid=7", "headers": {"content-type": FORM}},
        {"body": b"", "method": "GET", "query": "q=%C3%87a+va&sid=7"},
        {"body": {"q": "Ça va"}, "method": "WEBSOCKET", "query": "sid=7"},
    ],
    ids=["json", "form", "query", "websocket"],
)
def test_a_mapping_reads_any_kind_of_request(request_):
    ask = recognise("/bots/1/ask/", mappings=[PLAIN], **request_)[1]
    assert (ask.said, ask.conversation_id, ask.history) == (("Ça va",), "7", None)


def test_other_paths_and_frames_with_no_words_are_left_alone():
    assert recognise("/bots/1/rate", {"q": "Hi"}, [PLAIN]) is None
    assert recognise("/bots/1/ask", {"type": "ping"}, [PLAIN], "WEBSOCKET") is None


def test_the_id_may_come_from_a_header_a_cookie_or_the_reply():
    mapping = msgspec.structs.replace(
        PLAIN, conversation_header="X-Chat", conversation_cookie="s", reply_conversation="id"
    )

    def conversation(**headers):
        return recognise("/bots/1/ask", {"q": "Hi"}, [mapping], headers=headers)[1].conversation_id

    assert conversation(**{"x-chat": "c1"}) == "c1"
    assert conversation(cookie="a=1; s=secret") == conversation(cookie="s=secret") != conversation(cookie="s=other")
    assert "secret" not in conversation(cookie="s=secret")
    assert reply(mapping, {"a": "Hello", "id": "c2"}).conversation_id == "c2"


def test_labels_errors_and_handoffs_are_mapped():
    labels = {"bot": "'shop'", "version": "v", "channel": "c", "customer": "u.id", "tags": "t"}
    mapping = msgspec.structs.replace(PLAIN, error="status == 'bad'", handoff="agent", **labels)
    body = {"q": "Hi", "v": 2, "c": "sms", "u": {"id": "u1"}, "t": ["vip"]}
    assert recognise("/bots/1/ask", body, [mapping])[1].origin == Origin("shop", "2", "sms", "u1", ("vip",))
    assert reply(mapping, {"status": "bad"}).failed
    assert reply(mapping, {"a": "Bye", "agent": True}).tools == ("handoff",)
    assert not reply(mapping, {"other": "Hello"}).understood


def test_a_stream_is_pieces_of_one_message_and_frames_are_whole_messages():
    assert reply(PLAIN, b'data: {"a": "Hel"}\n\ndata: {"a": "lo"}\n\ndata: [DONE]\n\n').text == "Hello"
    frames = {"a": "Hel"}, {"typing": True}, {"a": "lo"}
    assert reply(PLAIN, *frames, content_type="websocket").text == "Hel\nlo"
    assert reply(msgspec.structs.replace(PLAIN, join="pieces"), *frames, content_type="websocket").text == "Hello"


def test_plain_text_and_socket_io_are_read():
    protocol, ask = recognise("/ws", b"Hi {there}", [Mapping("/ws", "@", "@")], "WEBSOCKET")
    assert (ask.said, read_reply(protocol, b"data: 12\n\ndata:  days\n\n").text) == (("Hi {there}",), "12 days")
    assert [read_reply(protocol, text).text for text in (b"[Sam] Hi", b":) Hi")] == ["[Sam] Hi", ":) Hi"]
    protocol, ask = recognise("/ws", b'42["said",{"m":"Hi"}]', [Mapping("/ws", "[1].m", "[1].text")], "WEBSOCKET")
    answer = read_reply(protocol, b"2", b'42["bot",{"text":"Hello"}]', content_type="websocket")
    assert (ask.said, answer.text) == (("Hi",), "Hello")


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        (Mapping("/a", "q.[", "a"), "user = .* is not a JMESPath"),
        (Mapping("/a", "q", "shout(a)"), "reply = .* is not a JMESPath"),
        (Mapping("a", "q", "a"), "starts with /"),
    ],
)
def test_a_bad_mapping_is_refused_at_the_start(mapping, cause):
    with pytest.raises(BoiloverError, match=cause):
        Protocols([mapping])


def test_damaged_traffic_gives_valid_text_or_nothing():
    mapping = Mapping("/a", "join(' ', q[?n > `0`].t)", "sort_by(a, &n)[].t", tags="keys(@)", error="abs(e)")
    random, body = Random(0), {"q": [{"n": 1, "t": "Hi"}], "a": [{"n": 1, "t": "Hello"}], "e": 0}
    protocol = recognise("/a", body, [mapping])[0]
    for _ in range(300):
        for damaged in (
            json.dumps(damaged_json(body, random)).encode(),
            damaged_bytes(json.dumps(body).encode(), random),
        ):
            found = recognise("/a", damaged, [mapping])
            read = [found and found[1], read_reply(protocol, damaged), shape_of(damaged, random.choice(["", FORM]))]
            assert b"\\u0000" not in msgspec.json.encode(read)


@pytest.mark.parametrize(
    ("asked", "content_type", "answered", "conversation"),
    [
        (b'{"sessionId": "s", "input": {"text": "Hi"}}', "", b'{"result": {"answer": "Hello", "id": "x"}}', "s"),
        (b'{"chat": {"id": 5}, "history": [{"text": "Old"}, {"text": "Hi"}]}', "", b'[{"bot-text": "Hello"}]', "5"),
        (b"From=%2B44&Body=Hi", FORM, b"Hello", "+44"),
        (b'{"userInput": "Hi"}', "", b'data: {"id": 1}\n\ndata: {"token": "Hel"}\n\ndata: {"token": "lo"}\n\n', ""),
    ],
)
def test_the_suggested_mapping_reads_the_traffic_that_it_was_made_from(asked, content_type, answered, conversation):
    toml = suggest_mapping("/talk", shape_of(asked, content_type), shape_of(answered, ""))
    mappings = msgspec.convert(tomllib.loads(toml)["mappings"], list[Mapping])
    protocol, ask = recognise("/talk", asked, mappings, headers={"content-type": content_type})
    assert (ask.said, ask.conversation_id, read_reply(protocol, answered).text) == (("Hi",), conversation, "Hello")


def test_a_shape_holds_no_values_and_no_keys_that_are_data():
    body = {"text": "Ann", "n": [4111], "by": {"ann@example.com": True, "My order is late": True, "a81f03c9": True}}
    shape = shape_of(json.dumps(body).encode(), "application/json")
    assert json.loads(shape) == {"text": "string", "n": ["number"], "by": {"*": "boolean"}}
    assert shape_of(b"Ann=&secret", "text/plain") == '"string"'


@given(st.recursive(st.none() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(st.text("ab-'\"\n"), inner)))
def test_any_shape_is_short_and_gives_a_mapping_that_loads(value):
    shape = shape_of(json.dumps(value).encode(), "")
    assert len(shape) < 4000
    table = tomllib.loads(suggest_mapping('/a"\x7f', shape, shape))
    Protocols(msgspec.convert(table["mappings"], list[Mapping]))
