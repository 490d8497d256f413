"""Pass one HTTP request to the bot and its reply back, unchanged and unbuffered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import perf_counter

from boilover.core.settings import Settings
from boilover.core.telemetry import Outage
from boilover.gateway.asgi import Message, Receive, Scope, Send, request_target
from boilover.gateway.capture.copies import Copies, Copy
from boilover.gateway.headers import HOP_BY_HOP, NOT_FOR_THE_BOT, Headers, end_to_end, header_value
from boilover.gateway.upstream.connection import Connection, UpstreamError
from boilover.gateway.upstream.pool import Pool

# Given a request and its whole body, the headers to add for the bot. It keeps its own deadline and never raises.
Advisor = Callable[[Scope, bytes], Awaitable[Headers]]

MAX_ADVISED_BYTES = 256 * 1024
# Watching for a caller who leaves costs a task, which a reply this quick can do without.
_WATCH_AFTER_SECONDS = 0.05
_FAILURES = {
    502: b'{"error":{"type":"upstream_unreachable","message":"The bot could not be reached."}}',
    504: b'{"error":{"type":"upstream_timeout","message":"The bot did not answer in time."}}',
}

log = logging.getLogger(__name__)


class HttpProxy:
    def __init__(self, settings: Settings, pool: Pool, copies: Copies, advisor: Advisor | None) -> None:
        self._pool = pool
        self._copies = copies
        self._advisor = advisor
        self._keep_host = settings.keep_host
        self._timeout = settings.upstream_timeout
        self._outage = Outage(log, "Traffic to the bot")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        copy = self._copies.begin(scope, scope["method"])
        try:
            await self._forward(scope, receive, send, copy)
        finally:
            self._copies.end(copy)

    async def _forward(self, scope: Scope, receive: Receive, send: Send, copy: Copy) -> None:
        first = await receive()
        arrived = perf_counter()
        advice: Headers = []
        if self._advisor and scope["method"] == "POST":
            first = await _whole_body(first, receive)
            if first["type"] == "http.request" and not first["more_body"]:
                advice = await self._advisor(scope, first["body"])
        if first["type"] != "http.request":
            return
        copy.add_request(first["body"], last=not first["more_body"])
        try:
            connection = self._pool.take_idle() or await self._pool.connect()
        except OSError as error:
            self._outage.report(f"it can't be reached ({type(error).__name__}). Check --upstream.")
            await _read_rest(first, receive, copy)
            await _fail(502, send, copy)
            return
        caller = _Caller(receive, connection, copy, chunked=bool(header_value(scope["headers"], b"transfer-encoding")))
        try:
            caller.begin(self._head(scope, advice, caller.chunked), first, head_only=scope["method"] == "HEAD")
            copy.added_seconds = perf_counter() - arrived
            await self._relay(connection, caller, send, copy)
        finally:
            caller.stop_watching()
            if not copy.request_complete:
                connection.close()  # The bot would take the next request for the rest of this body.
            self._pool.give_back(connection)

    def _head(self, scope: Scope, advice: Headers, chunked: bool) -> bytes:
        address = self._pool.address
        host = (self._keep_host and header_value(scope["headers"], b"host")) or address.authority
        lines = [
            b"%s %s HTTP/1.1\r\nhost: %s" % (scope["method"].encode(), request_target(scope, address.prefix), host)
        ]
        lines += map(b": ".join, end_to_end(scope["headers"], NOT_FOR_THE_BOT) + advice)
        lines.append(b"transfer-encoding: chunked\r\n\r\n" if chunked else b"\r\n")
        return b"\r\n".join(lines)

    async def _relay(self, connection: Connection, caller: "_Caller", send: Send, copy: Copy) -> None:
        try:
            if self._timeout:
                await asyncio.wait_for(connection.read_head(), self._timeout)
            else:
                await connection.read_head()
            answered = perf_counter()
            copy.status, copy.reply_headers = connection.status, connection.headers
            headers = end_to_end(connection.headers, HOP_BY_HOP)
            if connection.status in (204, 304):  # uvicorn would wait for a body of the stated length.
                headers = [header for header in headers if header[0] != b"content-length"]
            await send({"type": "http.response.start", "status": connection.status, "headers": headers})
            copy.added_seconds += perf_counter() - answered
            more = True
            while more:
                body = await connection.read()
                more = not connection.complete
                await send({"type": "http.response.body", "body": body, "more_body": more})
                copy.add_reply(body)
            copy.outcome = "ok"
            if self._outage.cause:
                self._outage.clear()
        except TimeoutError:
            await _fail(504, send, copy)
        except UpstreamError:
            if caller.left:
                copy.outcome = "abandoned"
            elif not copy.status:
                await _fail(502, send, copy)
            # Otherwise the reply is left unfinished, and the server drops the connection just as the bot did.


class _Caller:
    """Sends the rest of the caller's body to the bot, and hangs up on the bot if the caller leaves."""

    def __init__(self, receive: Receive, connection: Connection, copy: Copy, chunked: bool) -> None:
        self._receive = receive
        self._connection = connection
        self._copy = copy
        self._watcher: asyncio.Task[None] | asyncio.TimerHandle | None = None
        self.chunked = chunked
        self.left = False

    def begin(self, head: bytes, first: Message, head_only: bool) -> None:
        self._connection.begin(head + self._framed(first), head_only)
        if first["more_body"]:
            self._start_watching()
        else:
            self._watcher = asyncio.get_running_loop().call_later(_WATCH_AFTER_SECONDS, self._start_watching)

    def stop_watching(self) -> None:
        if self._watcher:
            self._watcher.cancel()
            self._watcher = None

    def _start_watching(self) -> None:
        self._watcher = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        while (message := await self._receive())["type"] == "http.request":
            if not self._copy.request_complete:
                self._copy.add_request(message["body"], last=not message["more_body"])
                await self._connection.write(self._framed(message))
        self.left = True
        self._connection.close()

    def _framed(self, message: Message) -> bytes:
        body: bytes = message["body"]
        if not self.chunked:
            return body
        return (b"%x\r\n%s\r\n" % (len(body), body) if body else b"") + (b"" if message["more_body"] else b"0\r\n\r\n")


async def _whole_body(message: Message, receive: Receive) -> Message:
    """The body in one message, or as much of it as an advisor would read."""
    body = b""
    while message["type"] == "http.request":
        body += message["body"]
        if not message["more_body"] or len(body) > MAX_ADVISED_BYTES:
            return message | {"body": body}
        message = await receive()
    return message


async def _read_rest(message: Message, receive: Receive, copy: Copy) -> None:
    """Read what a bot that is down never got, since the customer's message is still a turn."""
    while message.get("more_body") and not copy.skipped:
        message = await receive()
        if message["type"] == "http.request":
            copy.add_request(message["body"], last=not message["more_body"])


async def _fail(status: int, send: Send, copy: Copy) -> None:
    copy.status, body = status, _FAILURES[status]
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
