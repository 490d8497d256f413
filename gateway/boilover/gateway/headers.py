"""Which headers cross the gateway."""

from collections.abc import Iterable

Headers = list[tuple[bytes, bytes]]

HOP_BY_HOP = frozenset(
    {
        b"connection",
        b"keep-alive",
        b"proxy-authenticate",
        b"proxy-authorization",
        b"proxy-connection",
        b"te",
        b"trailer",
        b"transfer-encoding",
        b"upgrade",
    }
)
# The bot must be able to trust these, so no caller may set them. CGI-style servers read _ as -.
ADVICE = frozenset(
    b"x" + first + b"boilover" + second + name
    for name in (b"anger", b"trust", b"level")
    for first in (b"-", b"_")
    for second in (b"-", b"_")
)
NOT_FOR_THE_BOT = HOP_BY_HOP | ADVICE | {b"host"}
_PLAIN_CONNECTION = (b"keep-alive", b"close")


def end_to_end(headers: Iterable[tuple[bytes, bytes]], dropped: frozenset[bytes]) -> Headers:
    """The headers, whose names are in lower case, less `dropped` and any that Connection names."""
    kept: Headers = []
    named: set[bytes] = set()
    for header in headers:
        if header[0] not in dropped:
            kept.append(header)
        elif header[0] == b"connection" and header[1] not in _PLAIN_CONNECTION:
            named.update(token.strip() for token in header[1].lower().split(b","))
    # Without its length, a body would be read as the next request.
    named.discard(b"content-length")
    return [header for header in kept if header[0] not in named] if named else kept


def header_value(headers: Iterable[tuple[bytes, bytes]], name: bytes) -> bytes:
    for candidate, value in headers:
        if candidate == name:
            return value
    return b""
