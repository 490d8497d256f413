"""A message to stand for each conversation in a list."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from boilover.store.database import Database, sql_file
from boilover.store.insight.search import search_parameters


class _Said(Struct):
    conversation_id: str
    text: str


class _Begun(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def started_us(self) -> int: ...


def quotes(database: Database, rows: Sequence[_Begun], words: str | None = None) -> dict[str, str]:
    """The customer's most upset message. In a search, their first that holds the words, or else the bot's."""
    if not rows:
        return {}
    ids, since_us = [row.id for row in rows], min(row.started_us for row in rows)
    name, search = ("insight/matched", search_parameters(words)) if words else ("insight/quotes", {})
    said = database.rows(sql_file(name), _Said, ids=ids, since_us=since_us, **search)
    return {each.conversation_id: each.text for each in said}
