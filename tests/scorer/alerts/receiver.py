"""A webhook's receiving end."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.calls = []  # Headers and bodies.
        self.refusals = []  # The status and headers of the next answers.
        self.page = ""

    def bodies(self):
        return [json.loads(body) for _, body in self.calls]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls.append((dict(self.headers), self.rfile.read(int(self.headers["content-length"]))))
        self._answer(*self.server.refusals.pop(0) if self.server.refusals else (200, {}))

    def do_GET(self):
        self._answer(200, {"content-type": "text/html"})
        self.wfile.write(self.server.page.encode())

    def _answer(self, status, headers):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiver():
    with Receiver() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
