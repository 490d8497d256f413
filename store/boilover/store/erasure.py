"""Erase conversations from disk, for good."""

from collections.abc import Collection

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, sql_file
from boilover.store.tombstones import Name, buried, bury, turn_name

# The conversation's row goes last, so an erasure that was cut short can be asked for again.
_ID_COLUMNS = {
    "turns": "conversation_id",
    "signals": "conversation_id",
    "links": "conversation_id",
    "conversations": "id",
}


class _Part(Struct):
    conversation_id: str
    turn_id: str
    exchange_id: str


def erase_conversations(database: Database, ids: Collection[str]) -> None:
    parts = database.rows(sql_file("erasure/parts"), _Part, ids=list(ids))
    names: list[Name] = [("conversation", id_) for id_ in ids]
    names += [turn_name(part.conversation_id, part.turn_id) for part in parts if part.turn_id]
    names += [("exchange", part.exchange_id) for part in parts if part.exchange_id]
    bury(database, names, now_us())
    for table, column in _ID_COLUMNS.items():
        database.execute(sql_file("erasure/delete"), table=table, column=column, ids=list(ids))


def finish_erasures(database: Database, ids: Collection[str], since_us: int) -> None:
    """Erase again what was erased while a batch was being scored, since the batch wrote it back."""
    erased = buried(database, (("conversation", id_) for id_ in ids))
    if raced := [id_ for (_, id_), erased_us in erased.items() if erased_us >= since_us]:
        erase_conversations(database, raced)
