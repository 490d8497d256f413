import json
import threading
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from boilover.core.wire import decode_envelope
from boilover.gateway.websocket import QUIET_SECONDS
from boilover.store.queue.spool import Spool
from tests.support.processes import service


def echo(socket):
    socket.send(f"{socket.request.path} {socket.request.headers.get('authorization')}")
    for message in socket:
        if message == "bye":
            socket.close(4001, "done")
        else:
            socket.send(message)


def check_path(socket, request):
    return socket.respond(401, "Sign in first.") if request.path == "/private" else None


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serve(echo, "127.0.0.1", 0, subprotocols=["chat"], process_request=check_path, max_size=None) as bot:
        threading.Thread(target=bot.serve_forever, daemon=True).start()
        upstream = f"http://127.0.0.1:{bot.socket.getsockname()[1]}"
        with service("gateway", tmp_path_factory.mktemp("ws"), "--upstream", upstream) as gateway:
            yield gateway.url.replace("http", "ws")


def test_messages_headers_and_the_close_code_cross_unchanged(url):
    options = {"subprotocols": ["other", "chat"], "additional_headers": {"authorization": "key"}, "max_size": None}
    with connect(f"{url}/a%20b?c=1", **options) as socket:
        assert (socket.subprotocol, socket.recv()) == ("chat", "/a%20b?c=1 key")
        for message in ["Grüße", "", b"\x00\xff", b"x" * 20 * 2**20]:
            socket.send(message)
            assert socket.recv() == message
        socket.send("bye")
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv()
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4001, "done")


def test_the_bots_refusal_reaches_the_caller(url):
    with pytest.raises(InvalidStatus) as refusal, connect(f"{url}/private"):
        pass
    assert (refusal.value.response.status_code, refusal.value.response.body) == (401, b"Sign in first.")


def test_keep_alives_typing_notices_and_pauses_lose_no_words(tmp_path):
    def slow(socket):
        socket.recv()
        socket.send(json.dumps({"typing": True}))
        socket.recv()
        for words in ("Let me look.", "It ships today."):
            time.sleep(QUIET_SECONDS + 0.5)
            socket.send(json.dumps({"answer": words}))
        socket.recv()

    (tmp_path / "boilover.toml").write_text('[[mappings]]\npath = "/chat"\nuser = "ask"\nreply = "answer"\n')
    with serve(slow, "127.0.0.1", 0) as bot:
        threading.Thread(target=bot.serve_forever, daemon=True).start()
        with (
            service("gateway", tmp_path, "--upstream", f"http://127.0.0.1:{bot.socket.getsockname()[1]}") as gateway,
            connect(f"ws://127.0.0.1:{gateway.port}/chat") as socket,
        ):
            for frame in (json.dumps({"ask": "Where is it?"}), "ping"):
                socket.send(frame)
                socket.recv()
            socket.recv()
            socket.send(json.dumps({"ask": "Bye"}))
    with closing(Spool(gateway.data)) as spool:
        exchanges = [decode_envelope(record.payload).exchange for record in spool.poll(10, 0)]
    assert len({exchange.conversation_id for exchange in exchanges}) == 1
    said = "\n".join(turn.text for exchange in exchanges for turn in exchange.turns)
    assert said == "Where is it?\nLet me look.\nIt ships today.\nBye"
