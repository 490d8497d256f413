"""A log's bytes, in chunks, from a file or standard input, unpacked if they are gzip or zstd."""

import gzip
import sys
import zlib
from collections.abc import Generator, Iterator
from contextlib import nullcontext
from io import RawIOBase
from itertools import chain
from pathlib import Path
from typing import IO, Any, AnyStr

from boilover.core.logs.context import LogContext
from boilover.core.logs.limits import MAX_RATIO, MIB, PACKED_TOO_TIGHTLY, RATIO_GRACE_BYTES
from boilover.core.protocols.encodings import zstd

HEAD_SIZE = 256 * 1024  # What the guesses look at.
_CHUNK_SIZE = 64 * 1024
_PACKED_STEP = 512  # Small, so that reading ahead doesn't hide the ratio.
_GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"


def read_chunks(path: Path, context: LogContext) -> Generator[bytes, None, None]:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            chunk = file.read(_CHUNK_SIZE)
            if chunk.startswith((_GZIP, _ZSTD)):
                yield from _unpack(_Packed(chunk, file), chunk.startswith(_GZIP), context)
                return
            while chunk:
                context.advance(context.bytes_read + len(chunk))
                yield chunk
                chunk = file.read(_CHUNK_SIZE)
    except (EOFError, gzip.BadGzipFile, zlib.error, zstd.ZstdError) as error:
        raise context.error("the compressed file is damaged or cut short. Export or download it again.") from error
    except OSError as error:
        raise context.error(f"{error.strerror}. Name a log file, or - for standard input.") from error


def peek(chunks: Iterator[AnyStr], empty: AnyStr) -> tuple[AnyStr, Iterator[AnyStr]]:
    """The first `HEAD_SIZE` or so, and the whole stream again."""
    head = empty
    for chunk in chunks:
        head += chunk
        if len(head) >= HEAD_SIZE:
            break
    return head, chain([head], chunks)


class _Packed(RawIOBase):
    """The packed bytes, counted as they are used."""

    def __init__(self, start: bytes, rest: IO[bytes]) -> None:
        self._start, self._rest = start, rest
        self.used = 0

    def readinto(self, buffer: Any) -> int:
        size = min(len(buffer), _PACKED_STEP)
        data = self._start[self.used : self.used + size]
        data += self._rest.read(size - len(data))
        buffer[: len(data)] = data
        self.used += len(data)
        return len(data)


def _unpack(packed: _Packed, is_gzip: bool, context: LogContext) -> Iterator[bytes]:
    unpacked = gzip.GzipFile(fileobj=packed, mode="rb") if is_gzip else zstd.ZstdFile(packed)
    # Suspiciously dense chunks are held back, so that no time goes into a file that is about to be refused.
    held: list[bytes] = []
    while chunk := unpacked.read(MIB):
        held.append(chunk)
        dense = len(chunk) > (packed.used - context.bytes_read) * MAX_RATIO
        context.advance(packed.used)
        if not dense:
            yield from held
            held.clear()
        elif len(held) * MIB > RATIO_GRACE_BYTES:
            raise context.error(PACKED_TOO_TIGHTLY)
    yield from held
