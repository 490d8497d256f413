"""Bots on real loopback sockets."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Call(BaseHTTPRequestHandler):
    """One request. The bot's function reads `command`, `path`, `headers` and `body`, and answers through it."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __getattr__(self, name):
        if name.startswith("do_"):
            return self._handle
        raise AttributeError(name)

    def _handle(self):
        self.body = self._read_body()
        self.server.calls.append((self.command, self.requestline, self.headers, self.body))
        self.server.answer(self)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def _read_body(self):
        if "chunked" not in self.headers.get("transfer-encoding", ""):
            return self.rfile.read(int(self.headers.get("content-length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def log_message(self, *arguments):
        pass

    def json(self):
        return json.loads(self.body)

    def _begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()

    def send(self, body, status=200, headers=(("content-type", "application/json"),)):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self._begin(status, [*headers, ("content-length", len(body))])
        if self.command != "HEAD":
            self.wfile.write(body)

    def stream(self, chunks, headers=(("content-type", "text/event-stream"),)):
        self._begin(200, [*headers, ("transfer-encoding", "chunked")])
        for chunk in chunks:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.wfile.write(b"0\r\n\r\n")

    def chat(self, message):
        """Answer as OpenAI Chat Completions does, streamed if that was asked for."""
        message = {"role": "assistant", "content": message} if isinstance(message, str) else message
        if self.json().get("stream"):
            self.stream(chat_events(message))
        else:
            choice = {"index": 0, "message": message, "finish_reason": "stop"}
            self.send({"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]})


def chat_events(message):
    text = message.get("content") or ""
    deltas = [{"role": "assistant", "content": text[at : at + 24]} for at in range(0, len(text), 24)]
    deltas += [{"tool_calls": [{"index": at, **call}]} for at, call in enumerate(message.get("tool_calls") or ())]
    for delta in [*deltas, {}]:
        choice = {"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}
        event = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}
        yield f"data: {json.dumps(event)}\n\n".encode()
    yield b"data: [DONE]\n\n"


class Bot(ThreadingHTTPServer):
    """`answer(call)` may be replaced while it runs. `calls` has (method, request line, headers, body) for each."""

    request_queue_size = 256

    def __init__(self, answer, port=0):
        super().__init__(("127.0.0.1", port), Call)
        self.answer = answer
        self.calls = []
        self.url = f"http://127.0.0.1:{self.server_address[1]}"


@contextmanager
def bot(answer=lambda call: call.chat("Happy to help."), port=0):
    with Bot(answer, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
