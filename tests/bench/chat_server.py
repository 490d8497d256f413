"""A real HTTP server on loopback that answers as a function tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Seen:
    path: str
    headers: dict
    body: dict

    @property
    def messages(self):
        return self.body["messages"]


@dataclass
class Raw:
    """An answer other than a chat completion with text."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Served:
    url: str  # An OpenAI base URL.
    seen: list


def completion(text):
    message = {"role": "assistant", "content": text}
    return {"choices": [{"message": message}], "usage": {"prompt_tokens": 10, "completion_tokens": 3}}


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def chat_server(answer, port=0):
    """`answer` takes a `Seen` and gives text, a `Raw`, or None to drop the connection."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request = Seen(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
            seen.append(request)
            given = answer(request)
            if given is None:
                self.close_connection = True
                return
            raw = given if isinstance(given, Raw) else Raw(completion(given))
            content = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
            self.send_response(raw.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(content),
                **raw.headers,
            }.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *arguments):
            pass

    with _Server(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Served(f"http://127.0.0.1:{server.server_port}/v1", seen)
        finally:
            server.shutdown()
