"""Undoes a body's Content-Encoding without ever holding more than a limit."""

import sys
import zlib
from collections.abc import Callable

import brotli

from boilover.core.errors import BoiloverError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

__all__ = ["BodyTooLargeError", "UnreadableBodyError", "decode_body", "zstd"]

_MAX_LAYERS = 3
_STEP = 16 * 1024
_ZSTD_WINDOW_LOG = 25  # 32 MiB, four times what HTTP allows.


class BodyTooLargeError(BoiloverError):
    """The decoded body is past the limit."""


class UnreadableBodyError(BoiloverError):
    """The encoding is unknown, or the bytes are not in it."""


def decode_body(body: bytes, content_encoding: str, limit: int) -> bytes:
    """The decoded body. A stream that was cut short gives as much as it holds."""
    layers = [name for name in content_encoding.lower().replace(",", " ").split() if name != "identity"]
    if len(layers) > _MAX_LAYERS or not _DECODERS.keys() >= set(layers):
        raise UnreadableBodyError("The body's Content-Encoding is not gzip, deflate, br or zstd.")
    for name in reversed(layers):
        try:
            body = _DECODERS[name](_within(body, limit), limit + 1)
        except (zlib.error, brotli.error, zstd.ZstdError) as error:
            raise UnreadableBodyError(f"The body is not valid {name}.") from error
    return _within(body, limit)


def _within(body: bytes, limit: int) -> bytes:
    if len(body) > limit:
        raise BodyTooLargeError(f"The body is larger than the limit of {limit:,} bytes.")
    return body


def _gzip(body: bytes, most: int) -> bytes:
    return _members(body, most, lambda: zlib.decompressobj(zlib.MAX_WBITS | 16))


def _deflate(body: bytes, most: int) -> bytes:
    try:
        return zlib.decompressobj().decompress(body, most)
    except zlib.error:
        # Some servers send the bare stream, without zlib's header.
        return zlib.decompressobj(-zlib.MAX_WBITS).decompress(body, most)


def _zstd(body: bytes, most: int) -> bytes:
    options = {int(zstd.DecompressionParameter.window_log_max): _ZSTD_WINDOW_LOG}
    return _members(body, most, lambda: zstd.ZstdDecompressor(options=options))


def _brotli(body: bytes, most: int) -> bytes:
    decoder, decoded = brotli.Decompressor(), bytearray()
    while len(decoded) < most and (piece := decoder.process(body, output_buffer_limit=most - len(decoded))):
        decoded += piece
        body = b""
    return bytes(decoded)


def _members(body: bytes, most: int, start: Callable[[], "zlib._Decompress | zstd.ZstdDecompressor"]) -> bytes:
    """A streaming server may compress each chunk by itself. Input goes in by steps, since what is left is copied."""
    decoded, decoder = bytearray(), start()
    for offset in range(0, len(body), _STEP):
        data = body[offset : offset + _STEP]
        while data and len(decoded) < most:
            if decoder.eof:
                decoder = start()
            decoded += decoder.decompress(data, most - len(decoded))
            data = decoder.unused_data
    return bytes(decoded)


_DECODERS = {"gzip": _gzip, "x-gzip": _gzip, "deflate": _deflate, "br": _brotli, "zstd": _zstd}
