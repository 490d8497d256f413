"""Scratch space on disk, so that gathering a log's scattered rows takes no more memory as the log grows."""

import sqlite3
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from boilover.core.logs.context import LogContext, quoted
from boilover.core.logs.limits import MAX_CONVERSATION_BYTES, MAX_TURNS, MIB

Item = TypeVar("Item")


class Shelf(Generic[Item]):
    """Items under keys, and a separate map of short notes. The file has no name, and goes when this is closed."""

    def __init__(self, item_type: type[Item], context: LogContext) -> None:
        self._decode = msgspec.msgpack.Decoder(item_type).decode
        self._context = context
        self._size = 0
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(_sql("schema"))

    def close(self) -> None:
        self._database.close()

    def add(self, key: str, item: Item, time_us: int = 0) -> None:
        self._database.execute(_sql("shelve"), (key, time_us, msgspec.msgpack.encode(item)))
        self._size += 1

    def by_time(self) -> Iterator[Item]:
        return (self._decode(item) for (item,) in self._database.execute(_sql("by_time")))

    def by_key(self) -> Iterator[tuple[str, list[Item]]]:
        done = 0
        for key, rows in groupby(self._database.execute(_sql("by_key")), itemgetter(0)):
            items, size = [], 0
            for _, item in rows:
                items.append(self._decode(item))
                size += len(item)
                self.check_size(key, len(items), size)
            done += len(items)
            self._context.second_pass(done / self._size)
            yield key, items

    def check_size(self, key: str, items: int, size: int = 0) -> None:
        if items > MAX_TURNS or size > MAX_CONVERSATION_BYTES:
            raise self._context.error(
                f"conversation {quoted(key)} is past the limit of {MAX_TURNS:,} rows or "
                f"{MAX_CONVERSATION_BYTES // MIB} MiB. If it is really several, pass --conversation-column."
            )

    def remember(self, key: str, value: str) -> None:
        self._database.execute(_sql("remember"), (key, value))

    def recall(self, key: str) -> str:
        row = self._database.execute(_sql("recall"), (key,)).fetchone()
        return str(row[0]) if row else ""


@cache
def _sql(name: str) -> str:
    return (Path(__file__).parent / "sql" / f"{name}.sql").read_text()
