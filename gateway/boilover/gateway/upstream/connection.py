"""One connection to the bot, carrying one request at a time. httptools (llhttp) does the parsing."""

import asyncio
from typing import cast

from httptools import HttpParserError, HttpParserUpgrade, HttpResponseParser

from boilover.gateway.headers import Headers

_PAUSE_BYTES = 256 * 1024
_MAX_HEAD_BYTES = 1024 * 1024


class UpstreamError(Exception):
    """The bot closed the connection early, or didn't speak HTTP."""


class Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport
        self._parser: HttpResponseParser | None = None
        self._waiter: asyncio.Future[None] | None = None
        self._writable = asyncio.Event()
        self._writable.set()
        self._paused = False
        self.closed = False
        self.idle_since = 0.0
        self._reset(head_only=False)

    def _reset(self, head_only: bool) -> None:
        self._head_only = head_only
        self._chunks: list[bytes] = []
        self._buffered = self._head_bytes = 0
        self._framed = self._reusable = False
        self.status = 0
        self.headers: Headers = []
        self.complete = False

    def begin(self, request: bytes, head_only: bool) -> None:
        self._reset(head_only)
        self._parser = HttpResponseParser(self)
        self._write(request)

    async def write(self, data: bytes) -> None:
        self._write(data)
        await self._writable.wait()

    async def read_head(self) -> None:
        while not self.status:
            await self._wait()

    async def read(self) -> bytes:
        """Whatever has arrived of the body, at least a byte unless it is `complete`."""
        while not self._chunks and not self.complete:
            await self._wait()
        body = b"".join(self._chunks)
        self._chunks.clear()
        self._buffered = 0
        if self._paused and not self.closed:
            self._paused = False
            self._transport.resume_reading()
        return body

    def can_be_reused(self) -> bool:
        return self.complete and self._reusable and not self.closed and not self._paused

    def close(self) -> None:
        self.closed = True
        self._parser = None
        self._transport.abort()
        self._wake()

    def _write(self, data: bytes) -> None:
        if not self.closed and not self._transport.is_closing():
            self._transport.write(data)

    async def _wait(self) -> None:
        if self.closed:
            raise UpstreamError
        self._waiter = self._loop.create_future()
        await self._waiter

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    # asyncio's callbacks

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        # Bytes that nobody asked for must never be taken for the next caller's reply.
        if self._parser is None or self.complete:
            return self.close()
        try:
            self._parser.feed_data(data)
        except (HttpParserError, HttpParserUpgrade):
            return self.close()
        if not self.status:
            self._head_bytes += len(data)
            if self._head_bytes > _MAX_HEAD_BYTES:
                return self.close()
        elif self._buffered > _PAUSE_BYTES and not self._paused:
            self._paused = True
            self._transport.pause_reading()
        return self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        if self.status and not self._framed and not self.closed and exc is None:
            self.complete = True  # With no length and no chunks, the body ends when the connection does.
        self.closed = True
        self._parser = None
        self._writable.set()
        self._wake()

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()

    # httptools' callbacks

    def on_message_begin(self) -> None:
        if self.complete:
            raise UpstreamError

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self.status:  # After the head, these are trailers.
            name = name.lower()
            self._framed |= name == b"content-length" or (name == b"transfer-encoding" and b"chunked" in value.lower())
            self.headers.append((name, value))

    def on_headers_complete(self) -> None:
        assert self._parser
        status = self._parser.get_status_code()
        if status < 200:
            self.headers, self._framed = [], False
            return
        self.status = status
        self._reusable = self._parser.should_keep_alive() and not self._head_only
        self.complete = self._head_only

    def on_body(self, body: bytes) -> None:
        if not self.complete:
            self._chunks.append(body)
            self._buffered += len(body)

    def on_message_complete(self) -> None:
        self.complete = self.status != 0
