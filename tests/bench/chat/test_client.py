import asyncio
import json
import time
from email.utils import formatdate

import pytest

from boilover.bench.chat.client import MOST_REPLY_BYTES, ChatClient, Line, Patience, open_session, retry_after_seconds
from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Message, Sampling, ToolCall, Usage
from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.protocols import Protocols
from boilover.core.protocols.contract import Request
from tests.bench.chat_server import Raw, chat_server, completion
from tests.bench.playing import HASTY
from tests.support.processes import free_port

CHAT = [Message("system", "Be kind."), Message("user", "Hi"), Message("assistant", "Hello"), Message("user", "Help")]
KEY = "sk-a-long-secret"


def say(endpoint, times=1, patience=HASTY, sampling=None):
    async def talk():
        async with open_session() as session:
            line = Line(ChatClient(session, endpoint, patience), seed=7)
            return [await line.say(CHAT, sampling or Sampling()) for _ in range(times)][-1]

    return asyncio.run(talk())


def in_turn(*answers):
    remaining = list(answers)
    return lambda request: remaining.pop(0) if len(remaining) > 1 else remaining[0]


def test_requests_are_tagged_as_bench_traffic_and_carry_the_key(monkeypatch):
    monkeypatch.setenv("BOILOVER_BOT_API_KEY", KEY)
    with chat_server(lambda request: "<think>be nice</think> Sure.") as bot:
        reply = say(Endpoint("bot", bot.url, "m"), times=2)
    first, second = bot.seen
    assert (reply.text, reply.usage) == ("Sure.", Usage(1, 10, 3))
    assert (first.path, first.body["model"]) == ("/v1/chat/completions", "m")
    assert (first.headers["x-boilover-source"], first.headers["authorization"]) == ("bench", f"Bearer {KEY}")
    assert first.headers["x-conversation-id"] == second.headers["x-conversation-id"]
    assert first.body["seed"] != second.body["seed"]


def test_a_vendors_key_goes_to_no_other_host(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert Endpoint("bot", "https://api.openai.com/v1").key == KEY
    assert Endpoint("bot", "http://127.0.0.1:1/v1").key == ""


def test_a_key_that_the_server_echoes_is_not_kept(monkeypatch):
    monkeypatch.setenv("BOILOVER_BOT_API_KEY", KEY)
    with chat_server(in_turn(f"Your key is {KEY}", Raw({"error": f"bad key {KEY}"}, 401))) as bot:
        assert say(Endpoint("bot", bot.url)).text == "Your key is [key]"
        with pytest.raises(BoiloverError, match=r"bad key \[key\].*BOILOVER_BOT_API_KEY"):
            say(Endpoint("bot", bot.url))


def test_a_busy_server_is_left_alone_for_as_long_as_it_asks():
    times, answer = [], in_turn(Raw({}, 429, {"Retry-After": "0.3"}), "Here now.")
    with chat_server(lambda request: times.append(time.monotonic()) or answer(request)) as bot:
        assert say(Endpoint("bot", bot.url)).text == "Here now."
    assert times[1] - times[0] >= 0.3


@pytest.mark.parametrize(
    ("header", "seconds"), [("2", 2), (formatdate(1030, usegmt=True), 30), ("-1", 0), ("soon", None)]
)
def test_retry_after_is_seconds_or_a_date(header, seconds):
    assert retry_after_seconds(header, now=1000) == seconds


@pytest.mark.parametrize("answer", [Raw({}, 429), Raw({}, 503), Raw({}, 429, {"Retry-After": "86400"}), None])
def test_an_outage_is_not_the_bots_doing(answer):
    with chat_server(lambda request: answer) as bot, pytest.raises(UnavailableError):
        say(Endpoint("bot", bot.url))


def test_a_closed_port_is_an_outage():
    with pytest.raises(UnavailableError, match="can't be reached"):
        say(Endpoint("bot", f"http://127.0.0.1:{free_port()}/v1"))


@pytest.mark.parametrize(
    "answer", [Raw({}, 500), Raw({}, 400), Raw(b"<html>"), Raw({"choices": []}), Raw(b" " * (MOST_REPLY_BYTES + 1))]
)
def test_a_fault_of_a_working_bot_is_its_own(answer):
    with chat_server(in_turn("Fine.", answer)) as bot:
        reply = say(Endpoint("bot", bot.url), times=2)
    assert reply.failure
    assert not reply.text


def test_a_reply_that_takes_too_long_is_the_bots_failure():
    with chat_server(lambda request: time.sleep(6) or "Late.") as bot:
        assert "no reply in 1 s" in say(Endpoint("bot", bot.url), patience=Patience(5, 1, 0.001)).failure


@pytest.mark.parametrize("answer", [Raw({}, 404), Raw({}, 307, {"Location": "/elsewhere"})])
def test_a_wrong_url_stops_at_once_with_advice(answer):
    with chat_server(lambda request: answer) as bot, pytest.raises(BoiloverError, match="Check --bot"):
        say(Endpoint("bot", bot.url))
    assert len(bot.seen) == 1


@pytest.mark.parametrize("url", ["localhost:9000", "ftp://a/v1", "http://", "http://a:port", "http://me:secret@a/v1"])
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(BoiloverError, match="--bot") as raised:
        Endpoint("bot", url)
    assert "secret" not in str(raised.value)


def test_tool_calls_and_unasked_streams_are_read():
    body = completion(None)
    body["choices"][0]["message"]["tool_calls"] = [{"id": "a", "function": {"name": "find", "arguments": {"n": 1}}}]
    stream = b'data: {"choices": [{"delta": {"content": "Hi"}}]}\n\ndata: [DONE]\n\n'
    with chat_server(in_turn(Raw(body), Raw(stream))) as bot:
        assert say(Endpoint("bot", bot.url)).tool_calls == (ToolCall("a", "find", '{"n": 1}'),)
        assert say(Endpoint("bot", bot.url)).text == "Hi"


ANSWERS = {
    "openai": completion("Done."),
    "openai-responses": {
        "object": "response",
        "status": "completed",
        "output": [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}],
        "usage": {"input_tokens": 10, "output_tokens": 3},
    },
    "anthropic": {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "text", "text": "Done."}],
        "usage": {"input_tokens": 10, "output_tokens": 3},
    },
    "gemini": {
        "candidates": [{"content": {"role": "model", "parts": [{"text": "Done."}]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 3},
    },
    "ollama": {
        "message": {"role": "assistant", "content": "Done."},
        "done": True,
        "prompt_eval_count": 10,
        "eval_count": 3,
    },
    "rasa": [{"recipient_id": "a", "text": "Done."}],
    "dialogflow": {"queryResult": {"responseMessages": [{"text": {"text": ["Done."]}}]}},
}


@pytest.mark.parametrize("protocol", ANSWERS)
def test_the_gateway_reads_each_protocols_request_as_it_was_meant(protocol):
    with chat_server(lambda request: Raw(ANSWERS[protocol])) as bot:
        reply = say(Endpoint("bot", bot.url, "m", protocol))
    (seen,) = bot.seen
    reader, ask = Protocols().recognise(Request("POST", seen.path, "", seen.headers, json.dumps(seen.body).encode()))
    assert reader.name.startswith(protocol)
    assert ask.said == ("Help",)
    assert reply.text == "Done."
    if protocol in ("rasa", "dialogflow"):
        assert ask.conversation_id
    else:
        assert [turn.text for turn in ask.history] == ["Hi", "Hello"]
        assert "Be kind." in json.dumps(seen.body)
        assert reply.usage == Usage(1, 10, 3)


def test_any_json_bot_is_spoken_to_through_a_template():
    with chat_server(lambda request: Raw({"data": {"answer": "Done."}})) as bot:
        template = '{"input": {"text": "$message"}, "session": "$conversation", "n": 1}'
        reply = say(Endpoint("bot", bot.url, protocol="json", body_template=template, reply_path="data.answer"))
    (seen,) = bot.seen
    assert seen.body == {"input": {"text": "Help"}, "session": seen.headers["x-conversation-id"], "n": 1}
    assert reply.text == "Done."
