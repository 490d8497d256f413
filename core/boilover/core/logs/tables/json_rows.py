"""Flat JSON objects as a table's rows."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from boilover.core.logs.context import LogContext
from boilover.core.logs.tables.layout import NoColumnsError, Row, Table, find_table
from boilover.core.protocols.documents import dig
from boilover.core.protocols.messages import read_content

_MAX_KEYS = 500


def json_table(sample: list[tuple[str, Any]], rest: Iterator[tuple[str, Any]], context: LogContext) -> Table | None:
    """None if the sample's keys are not those of messages or exchanges."""
    keys = list(dict.fromkeys(key for _, record in sample if type(record) is dict for key in record))[:_MAX_KEYS]
    if not keys:
        return None
    objects = [(place, record) for place, record in sample if type(record) is dict]
    rows = (Row(place, [_cell(record.get(key)) for key in keys]) for place, record in objects)
    try:
        table = find_table(chain([Row("", keys)], rows), context, has_header=True)
    except NoColumnsError:
        # With this many plain fields it is surely a table, and the flags will help.
        if len(keys) > 2 and not any(type(value) is list for _, record in objects for value in record.values()):
            raise
        return None
    table.rows = _rows(chain(sample, rest), keys, context)
    return table


def _rows(records: Iterable[tuple[str, Any]], keys: list[str], context: LogContext) -> Iterator[Row]:
    for place, record in records:
        context.place = place
        if type(record) is not dict:
            context.reject("this is not a JSON object, as the other rows are.")
        elif record.get("tool_calls") and not (record.get("content") or record.get("text")):
            context.count("skipped as system or tool messages")
        else:
            yield Row(place, [_cell(record.get(key)) for key in keys])


def _cell(value: Any) -> str:
    if type(value) is str:
        return value
    if type(value) is dict:
        # An author, as {"type": "user", "name": "Ann"}, or one part of a message.
        value = next(filter(None, (dig(value, key) for key in ("text", "content", "role", "type", "name", "id"))), None)
    if type(value) is list:
        words = all(type(each) is str for each in value)
        return ", ".join(value) if words else read_content("user", value).text
    return "" if value is None or type(value) is dict else str(value)
