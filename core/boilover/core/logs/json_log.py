"""Reads JSON records, each by the format that its shape shows."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from typing import Any

from boilover.core.conversation import Conversation
from boilover.core.logs.calls import Call, Calls
from boilover.core.logs.context import BadRecordError, LogContext, quoted
from boilover.core.logs.formats import format_of
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.logs.tables.json_rows import json_table
from boilover.core.logs.tables.reading import read_table

_EXAMPLE = '{"messages": [{"role": "user", "content": "Hi"}]}'
_SAMPLE = 100


def read_json_log(records: Iterator[Any], context: LogContext) -> Iterator[Conversation]:
    placed = ((context.place, record) for record in records)
    sample = []
    for place, record in islice(placed, _SAMPLE):
        sample.append((place, record))
        if format_of(record):
            break
    else:
        if table := json_table(sample, placed, context):
            return read_table(table, context)
    return _conversations(chain(sample, placed), context)


def _conversations(records: Iterable[tuple[str, Any]], context: LogContext) -> Iterator[Conversation]:
    reader = RecordReader(context)
    announced = {"chat messages"}  # The plainest log involves no guess.
    with closing(Calls(context)) as calls:
        for context.place, record in records:
            log_format = format_of(record)
            if log_format is None:
                context.reject(_unknown(record))
                continue
            if log_format.name not in announced:
                announced.add(log_format.name)
                context.note(f"read as {log_format.name}.")
            try:
                found = list(log_format.read(record, reader))
            except BadRecordError as error:
                context.reject(error)
                continue
            for each in found:
                if isinstance(each, Call):
                    calls.add(each)
                else:
                    yield each
        context.place = ""
        yield from calls.conversations()


def _unknown(record: Any) -> str:
    keys = ", ".join(map(quoted, islice(record, 10))) if type(record) is dict else ""
    found = f"Its keys are {keys}. " if keys else ""
    return f"this is not a conversation in a known format, such as {_EXAMPLE}. {found}See docs/logs.md."
