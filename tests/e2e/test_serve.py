"""A customer talks to a bot through `boilover serve`, and a support lead can read the result."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.bots import bot, chat_events
from tests.support.processes import eventually, run, service


@pytest.fixture(scope="module")
def upstream():
    with bot() as running:
        yield running


@pytest.fixture(scope="module")
def serve(upstream, tmp_path_factory, model):
    flags = ["--upstream", upstream.url, "--max-body-mb", 1, "--upstream-timeout", 600]
    with service("serve", tmp_path_factory.mktemp("serve"), *flags) as running:
        yield running


def say(serve, conversation_id, *texts, headers=None, **body):
    messages = [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]
    headers = {"x-conversation-id": conversation_id, **(headers or {})}
    return httpx.post(f"{serve.url}/v1/chat/completions", json={"messages": messages, **body}, headers=headers)


def lines(conversation):
    return [(turn["role"], turn["text"], turn["status"]) for turn in conversation["turns"]]


def test_personal_data_reaches_the_bot_and_no_file_of_ours(upstream, serve):
    upstream.answer = lambda call: call.chat("I'll write to zq7@example.com.")
    headers = {"authorization": "Bearer topsecrettoken", "x-boilover-customer": "customer-zq7"}
    say(serve, "private", "Order 48213907, I'm zq7@example.com, card 4111 1111 1111 1111", headers=headers)
    assert b"zq7@example.com" in upstream.calls[-1][3]
    assert lines(serve.conversation("private", 2)) == [
        ("user", "Order 48213907, I'm [EMAIL], card [CARD]", "ok"),
        ("assistant", "I'll write to [EMAIL].", "ok"),
    ]
    for path in serve.data.rglob("*"):
        with suppress(FileNotFoundError, IsADirectoryError):
            assert not any(word in path.read_bytes() for word in (b"zq7@", b"-zq7", b"4111 1111", b"topsecret")), path


def test_a_failed_reply_is_a_turn_and_the_retry_does_not_repeat_the_customer(upstream, serve):
    upstream.answer = lambda call: call.send({"error": "overloaded"}, status=500)
    say(serve, "retried", "Where is my order?")
    upstream.answer = lambda call: call.send(b"", status=504)
    say(serve, "retried", "Where is my order?")
    upstream.answer = lambda call: call.chat("It ships today.")
    say(serve, "retried", "Where is my order?")
    assert lines(serve.conversation("retried", 4)) == [
        ("user", "Where is my order?", "ok"),
        ("assistant", "", "failed"),
        ("assistant", "", "timeout"),
        ("assistant", "It ships today.", "ok"),
    ]


def test_a_reply_that_the_customer_walks_out_on_is_marked_abandoned(upstream, serve):
    release = threading.Event()

    def stalls():
        yield next(chat_events({"content": "Let me think"}))
        release.wait(60)

    upstream.answer = lambda call: call.stream(stalls())
    request = {"messages": [{"role": "user", "content": "Hello?"}], "stream": True}
    with httpx.stream(
        "POST", f"{serve.url}/v1/chat/completions", json=request, headers={"x-conversation-id": "left"}
    ) as r:
        next(r.iter_bytes())
    assert lines(serve.conversation("left", 2))[1] == ("assistant", "Let me think", "abandoned")
    release.set()


@pytest.mark.parametrize(
    "odd_id", ["a/b c?d#e%2F", "x'); DROP TABLE turns; --", "back\\slash\\", "{ids:String}", "\\N"]
)
def test_an_id_stays_text(upstream, serve, odd_id):
    upstream.answer = lambda call: call.chat("Hi")
    say(serve, odd_id, "Hello")
    serve.conversation(odd_id, 2)
    say(serve, odd_id, "Hello", "Hi", "Bye")
    assert serve.conversation(odd_id, 4)["id"] == odd_id


def test_traffic_that_passes_unscored_is_counted_for_the_dashboard(upstream, serve):
    upstream.answer = lambda call: call.send({"out": "fine"})
    assert say(serve, "huge", "x" * 2**21).json() == {"out": "fine"}
    httpx.post(f"{serve.url}/ask/12345", json={"q": "my private words"})
    assert eventually(lambda: serve.summary()["unscored"] == {"too_large": 1, "not_understood": 1})
    assert serve.metric('boilover_gateway_unscored_total{reason="too_large"}') == 1


def test_an_erased_conversation_is_gone(upstream, serve):
    upstream.answer = lambda call: call.chat("Hi")
    say(serve, "erase-me", "Hello")
    serve.conversation("erase-me", 2)
    assert serve.api.delete("/api/v1/conversations/erase-me").is_success
    assert serve.api.get("/api/v1/conversations/erase-me").status_code == 404


def test_posted_turns_are_stored_once(serve):
    turns = [
        {"id": "1", "role": "user", "text": "Mail jo@example.com"},
        {"id": "2", "role": "assistant", "text": "Done"},
    ]
    for sent in (turns[:1], turns, turns, [{"id": "0", "role": "user", "text": "Thanks"}]):
        assert serve.api.post("/api/v1/turns", json={"conversation_id": "posted", "turns": sent}).status_code == 202
    assert [text for _, text, _ in lines(serve.conversation("posted", 3))] == ["Mail [EMAIL]", "Done", "Thanks"]
    refused = serve.api.post("/api/v1/turns", json={"conversation_id": "posted", "turns": [{"id": "3", "role": "x"}]})
    assert refused.status_code == 400
    assert "role" in refused.text


def test_import_works_beside_serve_and_twice_changes_nothing(serve, tmp_path):
    log = tmp_path / "log.jsonl"
    messages = [{"role": "user", "content": "It broke again."}, {"role": "assistant", "content": "Sorry."}]
    log.write_text(json.dumps({"id": "logged", "messages": messages}) + "\n")
    assert "stored 2 new turns" in run("import", log, "--data", serve.data).stdout
    first = serve.conversation("logged", 2)
    log.write_text(log.read_text() + "{oops\n")
    again = run("import", log, "--data", serve.data)
    assert (again.returncode, "line 2" in again.stderr, "Traceback" in again.stderr) == (2, True, False)
    assert serve.conversation("logged") == first


def test_real_conversations_without_ids_match_boilover_score(shared, tmp_path, model):
    chats = [_as_chat(json.loads(line)) for name in ("maia", "taubench") for line in _dev_lines(shared, name)]
    log = tmp_path / "chats.jsonl"
    log.write_text("".join(json.dumps({"id": str(at), "messages": chat}) + "\n" for at, chat in enumerate(chats)))
    expected = [json.loads(line) for line in run("score", log, "--json", check=True).stdout.splitlines()]

    def answer(call):
        call.chat(chats[int(call.headers["x-script"])][len(call.json()["messages"])])

    def play(at):
        with httpx.Client(headers={"x-script": str(at)}, timeout=120) as client:
            for end, message in enumerate(chats[at]):
                # A greeting comes from the bot in some chats, and only from the chat widget in others.
                if message["role"] == "assistant" and (end or at % 2):
                    request = {"model": "m", "messages": chats[at][:end], "stream": at % 3 == 0}
                    client.post(f"{serve.url}/v1/chat/completions", json=request).raise_for_status()

    with bot(answer) as upstream, service("serve", tmp_path, "--upstream", upstream.url) as serve:
        with ThreadPoolExecutor(16) as customers:
            list(customers.map(play, range(len(chats))))
        eventually(lambda: serve.summary()["turns"] >= sum(len(chat["turns"]) for chat in expected), 240)
        stored = serve.conversations()
    assert all(conversation["inferred"] for conversation in stored)
    assert _comparable(stored, expected[0]) == _comparable(expected, expected[0])


def _dev_lines(shared, name):
    return filter(None, (shared / "data" / name / "dev.jsonl").read_text().split("\n"))


def _as_chat(row):
    messages = row.get("messages") or [{"role": turn["role"], "content": turn["text"]} for turn in row["turns"]]
    # Every request gets a reply, so a chat that ends with the customer needs one more.
    return (
        messages if messages[-1]["role"] == "assistant" else [*messages, {"role": "assistant", "content": "Goodbye."}]
    )


def _comparable(conversations, like):
    kept = [
        {key: chat[key] for key in like if key != "id"}
        | {"turns": [{key: turn[key] for key in like["turns"][0]} for turn in chat["turns"]]}
        for chat in conversations
    ]
    return sorted(kept, key=lambda chat: [turn["text"] for turn in chat["turns"]])
