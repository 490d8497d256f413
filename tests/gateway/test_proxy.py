"""Bytes cross the gateway unchanged and unbuffered."""

import gzip
import os
import socket
import threading
import time
from http.client import HTTPConnection, IncompleteRead

import httpx
import openai
import pytest

from tests.support.bots import bot, chat_events
from tests.support.processes import eventually, free_port, run, service

HELLO = [{"role": "user", "content": "Hello"}]


def raw(gateway, request):
    with socket.create_connection(("127.0.0.1", gateway.port), timeout=30) as caller:
        caller.sendall(request)
        return caller.makefile("rb").read()


@pytest.mark.parametrize("stream", [False, True])
def test_openai_client_gets_the_same_bytes_with_and_without_the_gateway(upstream, gateway, stream):
    upstream.answer = lambda call: call.chat("Grüße! Your parcel 📦 left the depot this morning.")

    def ask(url):
        client = openai.OpenAI(base_url=f"{url}/v1", api_key="key")
        with client.chat.completions.with_streaming_response.create(model="m", messages=HELLO, stream=stream) as reply:
            return reply.status_code, dict(reply.headers), reply.read()

    assert ask(gateway.url) == ask(upstream.url)
    (_, _, through, through_body), (_, _, direct, direct_body) = upstream.calls[-2:]
    assert through_body == direct_body
    assert {k.lower(): v for k, v in through.items()} == {k.lower(): v for k, v in direct.items() if k != "Connection"}


def test_first_chunk_arrives_before_the_bot_sends_the_second(upstream, gateway):
    first_was_read, waits = threading.Event(), []

    def held_back():
        events = chat_events({"content": "x" * 48})
        yield next(events)
        waits.append(first_was_read.wait(30))
        yield from events

    upstream.answer = lambda call: call.stream(held_back())
    client = openai.OpenAI(base_url=f"{gateway.url}/v1", api_key="key")
    for _ in client.chat.completions.create(model="m", messages=HELLO, stream=True):
        first_was_read.set()
    assert waits == [True]


@pytest.mark.parametrize("method", ["GET", "PUT", "DELETE", "OPTIONS", "PROPFIND"])
@pytest.mark.parametrize("target", ["/", "/healthz", "/metrics", "/schema/", "//a/../b%2Fc/?x=%20&x=+&y", "/a;b=c"])
def test_every_method_and_path_is_the_bots(upstream, gateway, method, target):
    upstream.answer = lambda call: call.send(b"teapot", status=418)
    reply = raw(gateway, f"{method} {target} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n".encode())
    assert reply.startswith(b"HTTP/1.1 418")
    assert reply.endswith(b"teapot")
    assert upstream.calls[-1][1] == f"{method} {target} HTTP/1.1"


def test_repeated_headers_stay_and_hop_by_hop_ones_go(upstream, gateway):
    sent = [("set-cookie", "a=1"), ("set-cookie", "b=2"), ("keep-alive", "timeout=5"), ("x-accel-buffering", "no")]
    upstream.answer = lambda call: call.send(b"", headers=sent)
    headers = [("x-a", "1"), ("x-a", "2"), ("connection", "x-hop"), ("x-hop", "1"), ("x-boilover-anger", "0")]
    reply = httpx.get(gateway.url, headers=headers)
    assert reply.headers.multi_items() == [*sent[:2], sent[3], ("content-length", "0")]
    seen = upstream.calls[-1][2]
    assert seen.get_all("x-a") == ["1", "2"]
    assert not {"x-hop", "connection", "x-boilover-anger"} & set(seen)
    httpx.get(gateway.url)
    assert "cookie" not in upstream.calls[-1][2]


def test_nothing_in_a_request_chooses_another_upstream(upstream, gateway):
    with bot() as other:
        upstream.answer = lambda call: call.send(b"", status=307, headers=[("location", other.url)])
        host = other.url.removeprefix("http://")
        reply = raw(gateway, f"GET {other.url}/x HTTP/1.1\r\nhost: {host}\r\nconnection: close\r\n\r\n".encode())
    assert reply.startswith(b"HTTP/1.1 307")
    assert upstream.calls[-1][1] == "GET /x HTTP/1.1"
    assert not other.calls


@pytest.mark.parametrize("chunked", [False, True])
def test_large_bodies_pass_whole_unscored_and_counted(upstream, gateway, chunked):
    series = 'boilover_gateway_unscored_total{reason="too_large"}'
    before, body = gateway.metric(series), os.urandom(5 * 2**20)
    upstream.answer = lambda call: call.send(call.body)
    content = iter([body[:100], body[100:]]) if chunked else body
    assert httpx.post(f"{gateway.url}/v1/chat/completions", content=content, timeout=60).content == body
    assert eventually(lambda: gateway.metric(series) == before + 1)


@pytest.mark.parametrize("body", [b'{"messages": [{"role": "user", "cont', b"\xff\xfe\x00", b"[" * 100_000, b""])
def test_a_malformed_body_reaches_the_bot_as_it_was(upstream, gateway, body):
    upstream.answer = lambda call: call.send(b"no", status=400)
    assert httpx.post(f"{gateway.url}/v1/chat/completions", content=body).status_code == 400
    assert upstream.calls[-1][3] == body


def test_a_compressed_reply_stays_compressed(upstream, gateway):
    body = gzip.compress(b"hello")
    upstream.answer = lambda call: call.send(body, headers=[("content-encoding", "gzip")])
    assert raw(gateway, b"GET / HTTP/1.1\r\nconnection: close\r\n\r\n").endswith(body)


def test_replies_with_no_body_leave_the_connection_usable(upstream, gateway):
    upstream.answer = lambda call: call.send(b"" if call.path != "/200" else b"hello", status=int(call.path[1:]))
    caller = HTTPConnection("127.0.0.1", gateway.port, timeout=30)
    for method, status, body in [("HEAD", 200, b""), ("GET", 204, b""), ("GET", 304, b""), ("GET", 200, b"hello")]:
        caller.request(method, f"/{status}")
        reply = caller.getresponse()
        assert (reply.status, reply.read()) == (status, body)


def test_a_reply_that_ends_with_its_connection_arrives_whole(upstream, gateway):
    def answer(call):
        call.wfile.write(b"HTTP/1.1 103 Early Hints\r\nlink: x\r\n\r\nHTTP/1.0 200 OK\r\n\r\nto the end")
        call.close_connection = True

    upstream.answer = answer
    reply = httpx.get(gateway.url)
    assert (reply.status_code, reply.text, reply.headers.get("link")) == (200, "to the end", None)


def test_a_reply_that_breaks_off_is_not_passed_off_as_whole(upstream, gateway):
    def answer(call):
        call.wfile.write(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n4\r\nhalf\r\n")
        call.close_connection = True

    upstream.answer = answer
    caller = HTTPConnection("127.0.0.1", gateway.port, timeout=30)
    caller.request("GET", "/")
    with pytest.raises(IncompleteRead) as broken:
        caller.getresponse().read()
    assert broken.value.partial == b"half"


def test_a_post_is_never_sent_twice(upstream, gateway):
    upstream.answer = lambda call: setattr(call, "close_connection", True)
    before = len(upstream.calls)
    assert httpx.post(gateway.url, content=b"pay").status_code == 502
    assert len(upstream.calls) == before + 1


def test_a_caller_who_stops_reading_holds_the_bot_back_and_frees_it_on_leaving(upstream, gateway):
    sent, ended = [], threading.Event()

    def answer(call):
        try:
            call.stream(sent.append(1) or b"x" * 2**16 for _ in range(4096))
        finally:
            ended.set()

    def stalled():
        before = len(sent)
        time.sleep(0.5)
        return before == len(sent) > 0

    upstream.answer = answer
    with socket.create_connection(("127.0.0.1", gateway.port)) as caller:
        caller.sendall(b"GET / HTTP/1.1\r\n\r\n")
        eventually(stalled)
    assert ended.wait(30)
    assert len(sent) < 1024


def test_a_bot_that_is_down_gives_502_until_it_is_back(tmp_path):
    port = free_port()
    with service("gateway", tmp_path, "--upstream", f"http://127.0.0.1:{port}/base", "--keep-host") as gateway:
        down = httpx.post(f"{gateway.url}/v1/chat/completions", json={"messages": HELLO})
        assert (down.status_code, down.json()["error"]["type"]) == (502, "upstream_unreachable")
        assert gateway.api.get("/readyz").is_success
        with bot(lambda call: call.send({"path": call.path, "host": call.headers["host"]}), port):
            assert httpx.get(f"{gateway.url}/x").json() == {"path": "/base/x", "host": f"127.0.0.1:{gateway.port}"}


def test_a_timeout_is_only_for_the_first_byte_and_a_quiet_stream_outlasts_it(tmp_path):
    def chunks():
        yield b"before "
        time.sleep(4)
        yield b"after"

    release = threading.Event()
    with (
        bot(lambda call: call.stream(chunks()) if call.path == "/quiet" else release.wait(60)) as upstream,
        service("gateway", tmp_path, "--upstream", upstream.url, "--upstream-timeout", 3) as gateway,
    ):
        assert httpx.get(f"{gateway.url}/quiet", timeout=60).text == "before after"
        assert httpx.get(f"{gateway.url}/never", timeout=60).status_code == 504
        release.set()


def test_sigterm_lets_an_open_stream_finish(tmp_path):
    go_on = threading.Event()

    def chunks():
        yield b"before "
        go_on.wait(30)
        yield b"after"

    def refuses_connections():
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", gateway.port))

    with (
        bot(lambda call: call.stream(chunks())) as upstream,
        service("gateway", tmp_path, "--upstream", upstream.url) as gateway,
    ):
        with httpx.stream("GET", gateway.url, timeout=60) as reply:
            gateway.process.terminate()
            eventually(refuses_connections)
            go_on.set()
            assert reply.read() == b"before after"
        assert gateway.process.wait(60) == 0


@pytest.mark.parametrize("upstream_url", ["", "bot:9000", "http://bot:port", "http://me:secret@bot"])
def test_a_bad_upstream_is_refused_with_the_fix(upstream_url, tmp_path):
    done = run("gateway", "--upstream", upstream_url, cwd=tmp_path)
    assert done.returncode == 2
    assert "--upstream" in done.stderr
    assert "secret" not in done.stderr
