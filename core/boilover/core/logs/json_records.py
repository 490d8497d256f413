"""Streams the records of a JSON log: one a line, in an array, or in a list inside a wrapper such as {"data": [...]}."""

import json
import re
from collections.abc import Iterator
from typing import Any

from boilover.core.logs.charsets import split_lines
from boilover.core.logs.context import LogContext
from boilover.core.logs.formats import holds_records, unwrap
from boilover.core.logs.limits import MAX_RECORD_CHARS, MAX_RECORD_CONTAINERS, RECORD_TOO_LONG
from boilover.core.logs.source import HEAD_SIZE
from boilover.core.protocols.documents import Document, load_json, try_json

_TOO_DEEP = "this JSON is nested past the limit of about 1,000 levels."
_TOO_MANY = f"this record is past the limit of {MAX_RECORD_CONTAINERS:,} objects and lists. Shorten or remove it."
_START = re.compile(r'[\s\ufeff]*(?:\{\s*(?:["\'}]|$)|\[\s*(?:[\[{\]]|$))')
_SPACE = re.compile(r"[\s\ufeff]*")
_LONGEST_TOKEN = 12  # An error this near the end of the buffer may only mean that more is to come.
_next_value = json.JSONDecoder(strict=False).raw_decode


def looks_like_json(head: str) -> bool:
    """Also true under a stray first line, which is then reported as bad JSON and not as bad CSV."""
    if _START.match(head):
        return True
    lines = _first_lines(head)
    return any(type(try_json(line)) is dict for line in lines) or any(line in ("[", "{") for line in lines[:2])


def json_records(head: str, chunks: Iterator[str], context: LogContext) -> Iterator[Any]:
    """Sets `context.place` before giving each record."""
    lines = _first_lines(head)
    opens = not lines or lines[0].strip() in ("[", "{") or lines[0].lstrip().startswith("[{")
    by_line = bool(lines) and (try_json(lines[0]) is not None or (not opens and _has_whole_line(lines[1:])))
    values = _lines(chunks, context) if by_line else _Scanner(chunks, context).values()
    for value in values:
        yield from unwrap(value)


def _first_lines(head: str) -> list[str]:
    lines = head.lstrip("\ufeff \t\n").split("\n", 8)[:8]
    return lines[:-1] if len(head) >= HEAD_SIZE else lines


def _has_whole_line(lines: list[str]) -> bool:
    """JSON lines with a bad first line, as against a document with a list of one record a line."""
    return any(line.startswith("{") and type(try_json(line)) is dict for line in lines) and not any(
        line.rstrip().endswith("},") or line.startswith("]") for line in lines
    )


def _lines(chunks: Iterator[str], context: LogContext) -> Iterator[Any]:
    for number, line in split_lines(chunks, context):
        if not line or not (line := line.strip("\ufeff \t\0\x1a")):
            continue
        context.place = f"line {number}"
        _check_containers(line, context)
        try:
            yield load_json(line)
        except (ValueError, RecursionError) as error:
            context.reject(_describe(error))


def _check_containers(text: str, context: LogContext) -> None:
    if len(text) > MAX_RECORD_CONTAINERS and text.count("{") + text.count("[") > MAX_RECORD_CONTAINERS:
        raise context.error(_TOO_MANY, context.place)


def _describe(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return _TOO_DEEP
    cause = error.msg.removesuffix(" at").removesuffix(" starting") if isinstance(error, json.JSONDecodeError) else ""
    return f"this is not valid JSON ({cause or 'A number is too long'})."


class _Scanner:
    """Steps through the outer array or object by hand, and decodes one inner value at a time."""

    def __init__(self, chunks: Iterator[str], context: LogContext) -> None:
        self._chunks = chunks
        self._context = context
        self._text = ""
        self._at = 0
        self._dropped = 0  # Characters before `_text`.
        self._line = 1  # The line that `_at` is on.

    def values(self) -> Iterator[Any]:
        while start := self._peek():
            if start == "[":
                yield from self._items()
            elif start == "{":
                yield from self._object()
            else:
                yield self._value()

    def _items(self) -> Iterator[Any]:
        self._take("[")
        while self._peek() != "]":
            yield self._value()
            if self._peek() != "]":
                self._take(",")
        self._take("]")

    def _object(self) -> Iterator[Any]:
        """The object itself, or else the records of the list that it only wraps."""
        place, start = f"line {self._line}", self._dropped + self._at
        fields: Document = {}
        wraps = False
        self._take("{")
        while self._peek() != "}":
            key = str(self._value())
            self._take(":")
            if self._peek() == "[" and holds_records(key, self._first_item(), fields):
                yield from self._items()
                wraps, start = True, self._dropped + self._at
            else:
                fields[key] = self._value()
            if self._dropped + self._at - start > MAX_RECORD_CHARS or len(fields) > HEAD_SIZE:
                raise self._context.error(RECORD_TOO_LONG, place)
            if self._peek() != "}":
                self._take(",")
        self._take("}")
        self._context.place = place
        if not wraps:
            yield fields

    def _first_item(self) -> Any:
        while (gap := _SPACE.match(self._text, self._at + 1)) and gap.end() == len(self._text) and self._grow():
            pass
        return self._decode(gap.end() - self._at)[0] if gap and self._text.startswith("{", gap.end()) else None

    def _value(self) -> Any:
        self._peek()
        self._context.place = f"line {self._line}"
        value, end = self._decode(0)
        self._move(end)
        return value

    def _decode(self, offset: int) -> tuple[Any, int]:
        while True:
            try:
                value, end = _next_value(self._text, self._at + offset)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos > len(self._text) - _LONGEST_TOKEN
                if cut and self._grow():
                    continue
                line = self._line + self._text.count("\n", self._at, error.pos)
                raise self._context.error(f"{_describe(error)} Mend it, or export again.", f"line {line}") from None
            except (ValueError, RecursionError) as error:
                raise self._context.error(_describe(error), f"line {self._line}") from None
            # A number may go on in the next chunk.
            if type(value) not in (int, float) or end < len(self._text) - _LONGEST_TOKEN or not self._grow():
                return value, end

    def _take(self, expected: str) -> None:
        if self._peek() != expected:
            cause = f"this is not valid JSON (Expecting '{expected}'). Mend it, or export again."
            raise self._context.error(cause, f"line {self._line}")
        self._at += 1

    def _peek(self) -> str:
        """The next character that is not space; empty at the end of the file."""
        while gap := _SPACE.match(self._text, self._at):
            self._move(gap.end())
            if self._at < len(self._text) or not self._grow():
                break
        return self._text[self._at : self._at + 1]

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _grow(self) -> bool:
        """Double what is held of the current value, so that decoding it again stays linear. False at the end."""
        held = self._text[self._at :]
        self._context.place = f"line {self._line}"
        if len(held) > MAX_RECORD_CHARS:
            raise self._context.error(RECORD_TOO_LONG, self._context.place)
        _check_containers(held, self._context)
        pieces, size = [held], len(held)
        for chunk in self._chunks:
            pieces.append(chunk)
            size += len(chunk)
            if size > min(2 * len(held), MAX_RECORD_CHARS):
                break
        if size == len(held):
            return False
        self._text, self._dropped, self._at = "".join(pieces), self._dropped + self._at, 0
        return True
