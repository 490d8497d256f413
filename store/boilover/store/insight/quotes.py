"""The customer's most upset message, to stand for each conversation in a list."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from boilover.store.database import Database, sql_file


class _Said(Struct):
    conversation_id: str
    text: str


class _Begun(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def started_us(self) -> int: ...


def quotes(database: Database, rows: Sequence[_Begun]) -> dict[str, str]:
    if not rows:
        return {}
    ids, since_us = [row.id for row in rows], min(row.started_us for row in rows)
    said = database.rows(sql_file("insight/quotes"), _Said, ids=ids, since_us=since_us)
    return {each.conversation_id: each.text for each in said}
