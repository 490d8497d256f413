import threading

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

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
