"""Bounded copies of traffic. This is all of capture that runs on the reply's path: it only appends to lists."""

from collections import deque
from time import perf_counter
from typing import Literal

from boilover.core.clock import now_us
from boilover.core.conversation import Status
from boilover.gateway.asgi import Scope
from boilover.gateway.headers import Headers

Unscored = Literal["too_large", "unreadable", "not_understood", "overloaded", "spool_full", "error"]
Ending = Literal["message", "quiet", "close"]  # Of a stretch of a WebSocket.

_COPY_OVERHEAD_BYTES = 2048
_CHUNK_OVERHEAD_BYTES = 48
_LEAST_BUDGET_BYTES = 128 * 2**20


class Copy:
    """One request and its reply. Past a limit it lets go of both and says why in `skipped`."""

    status = 0
    outcome: Status = "failed"
    request_complete = False
    skipped: Unscored | None = None
    waited_seconds = 0.0  # Until the reply's first byte.
    total_seconds = 0.0
    added_seconds = 0.0  # The gateway's own share of that wait.
    socket_id = ""
    ended_by: Ending = "close"
    held = 0
    _request_bytes = _reply_bytes = 0

    def __init__(self, copies: "Copies", scope: Scope, method: str) -> None:
        self._copies = copies
        self.method = method
        self.raw_path: bytes = scope["raw_path"]
        self.query: bytes = scope["query_string"]
        self.headers: Headers = scope["headers"]
        self.started_us = now_us()
        self.began = perf_counter()
        self.request: list[bytes] = []
        self.reply: list[bytes] = []
        self.reply_headers: Headers = []

    def add_request(self, chunk: bytes, last: bool) -> None:
        self.request_complete = last
        self._request_bytes += len(chunk)
        self._keep(self.request, chunk, self._request_bytes)

    def add_reply(self, chunk: bytes) -> None:
        if not self._reply_bytes:
            self.waited_seconds = perf_counter() - self.began
        self._reply_bytes += len(chunk)
        self._keep(self.reply, chunk, self._reply_bytes)

    def _keep(self, chunks: list[bytes], chunk: bytes, size: int) -> None:
        copies = self._copies
        if self.skipped or not chunk:
            return
        if size > copies.max_body_bytes or copies.taken - copies.returned > copies.budget:
            self.skipped = "too_large" if size > copies.max_body_bytes else "overloaded"
            self.request, self.reply = [], []
            copies.taken -= self.held
            self.held = 0
        else:
            chunks.append(chunk)
            self.held += len(chunk) + _CHUNK_OVERHEAD_BYTES
            copies.taken += len(chunk) + _CHUNK_OVERHEAD_BYTES


class Copies:
    """Hands finished copies from the event loop to the capture thread. Each counter has one writer, so no lock."""

    def __init__(self, max_body_bytes: int) -> None:
        self.max_body_bytes = max_body_bytes
        self.budget = max(_LEAST_BUDGET_BYTES, 4 * max_body_bytes)
        self.taken = self.open = self.overloaded = 0  # Written by the event loop.
        self.returned = 0  # Written by the capture thread.
        self._finished: deque[Copy] = deque()

    def begin(self, scope: Scope, method: str) -> Copy:
        self.open += 1
        return Copy(self, scope, method)

    def end(self, copy: Copy) -> None:
        self.open -= 1
        copy.total_seconds = perf_counter() - copy.began
        if self.taken - self.returned > self.budget:
            self.taken -= copy.held
            self.overloaded += 1
        else:
            copy.held += _COPY_OVERHEAD_BYTES
            self.taken += _COPY_OVERHEAD_BYTES
            self._finished.append(copy)

    def take_finished(self, most: int) -> list[Copy]:
        finished = [self._finished.popleft() for _ in range(min(most, len(self._finished)))]
        self.returned += sum(copy.held for copy in finished)
        return finished
