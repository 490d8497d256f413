"""From a copy of traffic to what the customer and the bot said."""

import re
from collections.abc import Mapping
from urllib.parse import unquote

from boilover.core.conversation import Origin, Status
from boilover.core.exchanges import Observed
from boilover.core.protocols import Protocols
from boilover.core.protocols.contract import BotProtocol, Reply, Request
from boilover.core.protocols.encodings import decode_body
from boilover.core.protocols.shapes import shape_of
from boilover.gateway.capture.copies import Copy
from boilover.gateway.capture.ids import new_id
from boilover.gateway.headers import Headers, header_value
from boilover.v1.turn_pb2 import UnknownTraffic

_SENDS_A_BODY = ("POST", "PUT", "PATCH", "WEBSOCKET")
_PLAIN_SEGMENT = re.compile(r"[A-Za-z_:-]{0,24}|v\d\w{0,6}")
_MAX_SEGMENTS = 8


class NotUnderstoodError(Exception):
    """The bot accepted a request, and no protocol could read the exchange."""


def read_request(method: str, raw_path: bytes, query: bytes, headers: Headers, body: bytes, limit: int) -> Request:
    named = {name.decode("latin-1"): value.decode(errors="replace") for name, value in headers}
    if encoding := named.get("content-encoding"):
        body = decode_body(body, encoding, limit)
    return Request(method, raw_path.decode("latin-1"), query.decode("latin-1"), named, body)


class TrafficReader:
    def __init__(self, protocols: Protocols, bot_name: str, max_body_bytes: int) -> None:
        self._protocols = protocols
        self._origin = Origin(bot=bot_name)
        self._limit = max_body_bytes

    def read(self, copy: Copy) -> Observed | None:
        """None for traffic that is no chat. After a redirect, the chat is the request that follows it."""
        if not copy.request_complete or 300 <= copy.status < 400:
            return None
        request = self._request(copy)
        recognised = self._protocols.recognise(request)
        if recognised is None:
            if copy.method in _SENDS_A_BODY and request.body and copy.status < 400:
                raise NotUnderstoodError
            return None
        protocol, ask = recognised
        reply = self._reply(copy, protocol) if 0 < copy.status < 400 else Reply(complete=False)
        status = _status(copy, reply)
        if status == "ok" and not reply.understood and not copy.socket_id:
            raise NotUnderstoodError
        named = request.headers.get("x-conversation-id", "")
        return Observed(
            id=new_id(copy.started_us),
            ask=ask,
            reply=reply,
            answered=bool(reply.text) or status != "ok" or not (reply.tools or copy.socket_id),
            status=status,
            started_us=copy.started_us,
            latency_ms=round(1000 * (copy.waited_seconds or copy.total_seconds)),
            conversation_id=named or ask.conversation_id or reply.conversation_id or copy.socket_id,
            origin=self._origin_in(request.headers),
            source="bench" if request.headers.get("x-boilover-source") == "bench" else "live",
        )

    def is_chat(self, copy: Copy) -> bool:
        return copy.request_complete and self._protocols.recognise(self._request(copy)) is not None

    def outline(self, copy: Copy) -> UnknownTraffic:
        request = self._request(copy)
        reply = self._reply_chunks(copy)
        reply_body = reply[0] if copy.socket_id and reply else b"".join(reply)
        return UnknownTraffic(
            path=masked_path(copy.raw_path),
            request_shape=shape_of(request.body, request.headers.get("content-type", "")),
            reply_shape=shape_of(reply_body, _reply_header(copy, b"content-type")),
        )

    def _request(self, copy: Copy) -> Request:
        return read_request(copy.method, copy.raw_path, copy.query, copy.headers, b"".join(copy.request), self._limit)

    def _reply(self, copy: Copy, protocol: BotProtocol) -> Reply:
        reader = protocol.reply_reader("websocket" if copy.socket_id else _reply_header(copy, b"content-type"))
        for chunk in self._reply_chunks(copy):
            reader.feed(chunk)
        return reader.finish()

    def _reply_chunks(self, copy: Copy) -> list[bytes]:
        if encoding := _reply_header(copy, b"content-encoding"):
            return [decode_body(b"".join(copy.reply), encoding, self._limit)]
        return copy.reply

    def _origin_in(self, headers: Mapping[str, str]) -> Origin:
        tags = headers.get("x-boilover-tags")
        return Origin(
            bot=headers.get("x-boilover-bot", self._origin.bot),
            version=headers.get("x-boilover-version", ""),
            channel=headers.get("x-boilover-channel", ""),
            customer=headers.get("x-boilover-customer", ""),
            tags=tuple(filter(None, map(str.strip, tags.split(",")))) if tags else (),
        )


def masked_path(raw_path: bytes) -> str:
    """The path with * for each part that may be an id or a secret."""
    segments = unquote(raw_path).split("/")[: _MAX_SEGMENTS + 1]
    return "/".join(segment if _PLAIN_SEGMENT.fullmatch(segment) else "*" for segment in segments)


def _reply_header(copy: Copy, name: bytes) -> str:
    return header_value(copy.reply_headers, name).decode("latin-1")


def _status(copy: Copy, reply: Reply) -> Status:
    if copy.status in (408, 504):
        return "timeout"
    if copy.status >= 400 or reply.failed:
        return "failed"
    # Clients hang up at a stream's end marker, which is no abandonment.
    return "ok" if reply.complete and reply.understood and copy.reply else copy.outcome
