"""Splits a reply's body into JSON events, however it was framed: one document, SSE, JSON lines or an array."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from boilover.core.protocols.contract import Reply
from boilover.core.protocols.documents import Document, objects, try_json

_BOM = b"\xef\xbb\xbf"
_SSE_START = re.compile(rb"(?:data|event|id|retry):|:(?:\s|\w\w)")
_JSON_START = re.compile(rb'\{\s*(?:["}]|$)|\[\s*(?:[\[\]{"]|$)')
_SOCKET_IO = re.compile(rb"4[23](?:/[\w/-]*,)?\d*(?=\[)")  # A packet's type, namespace and id, before its JSON.
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_next_value = json.JSONDecoder(strict=False).raw_decode


class Events(Struct):
    """A reply's content. Text that is not JSON stays a string among the values."""

    values: list[Any]
    streamed: bool = False
    done: bool = False  # The `[DONE]` marker came.
    cut: bool = False  # The body stops in the middle of a JSON value.
    error: bool = False  # An SSE event was named `error`.

    @property
    def documents(self) -> list[Document]:
        return objects(self.values)


class BufferedReader:
    """Reads a reply once it is whole, so that it cannot matter where the network cut it."""

    def __init__(self, read: Callable[[Events], Reply], content_type: str) -> None:
        self._read = read
        self._framed = content_type == "websocket"
        self._chunks: list[bytes] = []

    def feed(self, chunk: bytes) -> None:
        self._chunks.append(chunk)

    def finish(self) -> Reply:
        return self._read(read_frames(self._chunks) if self._framed else read_events(b"".join(self._chunks)))


def read_events(body: bytes) -> Events:
    """The framing is found from the content, since servers often label a stream wrongly."""
    start = body.removeprefix(_BOM).lstrip()
    if _JSON_START.match(start):
        whole = try_json(start)
        if whole is None:
            return _read_sequence(start.decode(errors="replace"))
        return Events(whole if type(whole) is list else [whole])
    if _SSE_START.match(start):
        return _read_sse(start)
    return Events([value_or_text(start)] if start else [])


def read_frames(frames: list[bytes]) -> Events:
    values = [value_or_text(frame) for frame in frames]
    return Events([value for value in values if value != "[DONE]"], streamed=True, done="[DONE]" in values)


def value_or_text(data: bytes) -> Any:
    prefix = _SOCKET_IO.match(data)
    value = try_json(data[prefix.end() :] if prefix else data) if data.rstrip().endswith((b"}", b"]", b'"')) else None
    return data.decode(errors="replace") if value is None else value


def _read_sequence(text: str) -> Events:
    """JSON lines, or an array that was cut short."""
    events = Events([], streamed=True, cut=text.startswith("["))
    position = int(events.cut)
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        try:
            value, position = _next_value(text, gap.end())
        except (ValueError, RecursionError):
            events.cut = True
            break
        events.values.append(value)
    return events


def _read_sse(body: bytes) -> Events:
    events = Events([], streamed=True)
    for name, lines in _sse_events(body):
        events.error |= name == b"error"
        whole = try_json(b"\n".join(lines)) if lines[0].startswith(b"{") else None
        if whole is not None:
            events.values.append(whole)
            continue
        # Some servers leave out the blank line between events.
        for data in lines if lines[0].startswith(b"{") else [b"\n".join(lines)]:
            if data.strip() == b"[DONE]":
                events.done = True
            else:
                events.values.append(value_or_text(data))
    return events


def _sse_events(body: bytes) -> Iterator[tuple[bytes, list[bytes]]]:
    name = b""
    data: list[bytes] = []
    for line in [*body.splitlines(), b""]:
        if line.startswith(b"data:"):
            data.append(line[6:] if line.startswith(b" ", 5) else line[5:])
        elif line.startswith(b"event:"):
            name = line[6:].strip()
        elif not line:
            if data:
                yield name, data
            name, data = b"", []
