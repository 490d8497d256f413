"""Pass a WebSocket through, message by message."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from boilover.core.settings import Settings
from boilover.gateway.asgi import Receive, Scope, Send, request_target
from boilover.gateway.capture.copies import Copies, Copy, Ending
from boilover.gateway.capture.ids import new_id
from boilover.gateway.headers import HOP_BY_HOP, NOT_FOR_THE_BOT, Headers, end_to_end, header_value
from boilover.gateway.upstream.pool import CONNECT_SECONDS, Pool

MAX_MESSAGE_BYTES = 2**30
QUIET_SECONDS = 1.0  # A reply has ended once the bot has been quiet this long.
_HANDSHAKE = frozenset(
    b"sec-websocket-" + name for name in (b"key", b"accept", b"version", b"extensions", b"protocol")
) | {b"content-length"}
_NO_STATUS, _DROPPED = 1005, 1006  # Codes that report a close but may not be sent.


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # A redirect is for the caller to follow.


class WebSocketProxy:
    def __init__(self, settings: Settings, pool: Pool, copies: Copies) -> None:
        self._pool = pool
        self._copies = copies
        self._keep_host = settings.keep_host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        try:
            bot = await self._connect(scope)
        except InvalidStatus as refusal:
            response = refusal.response
            return await _refuse(send, response.status_code, _encoded(response.headers.raw_items()), response.body)
        except (OSError, ValueError, WebSocketException):
            return await _refuse(send, 502, [], b"The bot could not be reached.")
        assert bot.response
        async with bot:
            headers = _encoded(bot.response.headers.raw_items())
            await send({"type": "websocket.accept", "subprotocol": bot.subprotocol, "headers": headers})
            stretches = _Stretches(scope, self._copies)
            replies = asyncio.create_task(_relay_replies(bot, send, stretches))
            try:
                await _relay_requests(receive, bot, stretches)
            finally:
                replies.cancel()
                stretches.end("close")
        return None

    def _connect(self, scope: Scope) -> connect:
        address = self._pool.address
        host = (self._keep_host and header_value(scope["headers"], b"host")) or address.authority
        url = (b"wss://" if address.tls else b"ws://") + host + request_target(scope, address.prefix)
        headers = end_to_end(scope["headers"], NOT_FOR_THE_BOT | _HANDSHAKE)
        return _Connect(
            url.decode("latin-1"),
            host=address.host,  # The URL only spells the request; these decide where it goes.
            port=address.port,
            ssl=self._pool.tls,
            server_hostname=address.host if address.tls else None,
            additional_headers=[(name.decode(), value.decode("latin-1")) for name, value in headers],
            subprotocols=scope["subprotocols"] or None,
            user_agent_header=None,
            proxy=None,
            compression=None,
            max_size=MAX_MESSAGE_BYTES,
            ping_interval=None,
            open_timeout=CONNECT_SECONDS,
        )


class _Stretches:
    """Cuts a socket's traffic for capture: at each frame of the customer's, at a silence, and at the close."""

    def __init__(self, scope: Scope, copies: Copies) -> None:
        self._scope = scope
        self._copies = copies
        self._socket_id = new_id()
        self._copy: Copy | None = None
        self._quiet: asyncio.TimerHandle | None = None

    def customer_said(self, data: bytes) -> None:
        if self._copy:
            self.end("message")
        self._open().add_request(data, last=True)
        self._wait_for_quiet()

    def bot_said(self, data: bytes) -> None:
        self._open().add_reply(data)
        self._wait_for_quiet()

    def end(self, ending: Ending) -> None:
        if self._quiet:
            self._quiet.cancel()
        copy, self._copy = self._open(), None
        copy.status, copy.outcome, copy.socket_id, copy.ended_by = 200, "ok", self._socket_id, ending
        self._copies.end(copy)

    def _open(self) -> Copy:
        self._copy = self._copy or self._copies.begin(self._scope, "WEBSOCKET")
        return self._copy

    def _wait_for_quiet(self) -> None:
        if self._quiet:
            self._quiet.cancel()
        self._quiet = asyncio.get_running_loop().call_later(QUIET_SECONDS, self.end, "quiet")


async def _relay_requests(receive: Receive, bot: ClientConnection, stretches: _Stretches) -> None:
    while (message := await receive())["type"] == "websocket.receive":
        data = message["bytes"] if message.get("text") is None else message["text"]
        stretches.customer_said(data.encode() if isinstance(data, str) else data)
        with suppress(ConnectionClosed):  # The other direction tells the caller.
            await bot.send(data)
    await bot.close(_sendable(message.get("code")), message.get("reason") or "")


async def _relay_replies(bot: ClientConnection, send: Send, stretches: _Stretches) -> None:
    # These two mean that the caller has gone, which the other direction deals with.
    with suppress(OSError, RuntimeError):
        with suppress(ConnectionClosed):
            async for data in bot:
                await send({"type": "websocket.send", "text" if isinstance(data, str) else "bytes": data})
                stretches.bot_said(data.encode() if isinstance(data, str) else data)
        await send({"type": "websocket.close", "code": _sendable(bot.close_code), "reason": bot.close_reason or ""})


def _sendable(code: int | None) -> int:
    return {_NO_STATUS: 1000, _DROPPED: 1011, None: 1011}.get(code) or code or 1000


def _encoded(headers: Iterable[tuple[str, str]]) -> Headers:
    pairs = [(name.lower().encode(), value.encode("latin-1", "surrogateescape")) for name, value in headers]
    return end_to_end(pairs, HOP_BY_HOP | _HANDSHAKE)


async def _refuse(send: Send, status: int, headers: Headers, body: bytes | bytearray) -> None:
    await send({"type": "websocket.http.response.start", "status": status, "headers": headers})
    await send({"type": "websocket.http.response.body", "body": bytes(body)})
