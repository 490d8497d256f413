"""Finds a log's format from its content, and gives its conversations."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from boilover.core.conversation import Conversation
from boilover.core.logs.charsets import decode_chunks
from boilover.core.logs.context import LogContext
from boilover.core.logs.json_log import read_json_log
from boilover.core.logs.json_records import json_records, looks_like_json
from boilover.core.logs.naming import named
from boilover.core.logs.options import LogOptions
from boilover.core.logs.source import peek, read_chunks
from boilover.core.logs.tables.csv_rows import csv_table
from boilover.core.logs.tables.reading import read_table
from boilover.core.logs.tables.workbook import open_workbook

_ZIP = b"PK\x03\x04"
_UNREAD_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file. Save it as .xlsx with no password, or as CSV.",
    b"PAR1": "a Parquet file. Save it as CSV or JSON lines.",
    b"%PDF-": "a PDF. Export the conversations as CSV, XLSX or JSON.",
    b"\xfd7zXZ": "packed with xz. Unpack it first.",
    b"BZh9": "packed with bzip2. Unpack it first.",
    b"\x1f\x8b": "packed twice. Unpack it first.",
}
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")
_DEFAULTS = LogOptions()


def read_log(
    path: Path,
    options: LogOptions = _DEFAULTS,
    progress: Callable[[int], None] | None = None,
    note: Callable[[str], None] | None = None,
) -> Iterator[Conversation]:
    """The conversations of a log, in the file's order. `-` is standard input.

    `progress` gets the bytes read so far; it starts again for the second pass that tables and traces need.
    `note` gets each guess, and at the end the count of whatever was left out.
    """
    context = LogContext("standard input" if str(path) == "-" else str(path), options, progress, note)
    with closing(read_chunks(path, context)) as chunks:
        yield from _finished(_by_content(chunks, context), context)


def read_records(
    records: Iterable[Any], options: LogOptions = _DEFAULTS, note: Callable[[str], None] | None = None
) -> Iterator[Conversation]:
    """As `read_log`, for values that are already decoded: whole conversations, or a table's rows as dicts."""
    context = LogContext("data", options, note=note)

    def placed() -> Iterator[Any]:
        for number, record in enumerate(records, 1):
            context.place = f"item {number}"
            yield record

    yield from _finished(read_json_log(placed(), context), context)


def _by_content(chunks: Iterator[bytes], context: LogContext) -> Iterator[Conversation]:
    start, chunks = peek(chunks, b"")
    if kind := next((kind for mark, kind in _UNREAD_KINDS.items() if start.startswith(mark)), None):
        raise context.error(f"this is {kind}")
    if start.startswith(_ZIP):
        with open_workbook(chunks, context) as table:
            yield from read_table(table, context)
        return
    head, text = peek(decode_chunks(chunks, context), "")
    if len(_CONTROL.findall(head, 0, 1000)) > 20 and not head.startswith(("{", "[")):
        raise context.error("this is not text. Give a CSV, XLSX, JSON or JSON lines file, or pass --encoding.")
    if looks_like_json(head) or not head.strip("\ufeff \t\n"):
        yield from read_json_log(json_records(head, text, context), context)
    else:
        yield from read_table(csv_table(head, text, context), context)


def _finished(conversations: Iterator[Conversation], context: LogContext) -> Iterator[Conversation]:
    found = False
    try:
        for conversation in named(conversations, context):
            found = True
            yield conversation
    except sqlite3.Error as error:
        raise context.error(f"no room to sort it ({error}). Point TMPDIR at a disk with free space.") from error
    context.tell_counts()
    if not found and context.counted():
        raise context.error(f"no conversation is left. All of it was {'; '.join(context.counted())}.")
    if not found:
        context.note("it holds no conversations.")
