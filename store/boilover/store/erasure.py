"""Erase conversations from disk, for good."""

import logging
import time
from collections.abc import Collection, Iterable

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, QueryError, sql_file
from boilover.store.snapshots import FACTS_TABLE, deleting_from
from boilover.store.tombstones import Name, buried, bury, turn_name

# The conversation's row goes last, so an erasure that was cut short can be asked for again.
ID_COLUMNS = {
    **dict.fromkeys(("turns", "signals", "links", "labels", "outcomes", "triage", "alerts"), "conversation_id"),
    "conversations": "id",
}
_IDS_A_STATEMENT = 500
_SWEEP_SECONDS = 10

log = logging.getLogger(__name__)


class _Part(Struct):
    conversation_id: str
    turn_id: str
    exchange_id: str


class _Found(Struct):
    digests: list[int]


class _Id(Struct):
    id: str


class _Leftover(Struct):
    table: str


def erase_conversations(database: Database, ids: Collection[str]) -> None:
    ids = list(ids)
    for at in range(0, len(ids), _IDS_A_STATEMENT):
        _erase(database, ids[at : at + _IDS_A_STATEMENT])
    sweep_replaced_parts(database, [*ID_COLUMNS, FACTS_TABLE])


def finish_erasures(database: Database, ids: Collection[str], since_us: int) -> None:
    """Erase again what was erased while a batch was being scored, since the batch wrote it back."""
    erased = buried(database, (("conversation", id_) for id_ in ids))
    if raced := [id_ for (_, id_), erased_us in erased.items() if erased_us >= since_us]:
        erase_conversations(database, raced)


def conversations_of_customer(database: Database, customer_hash: str) -> list[str]:
    rows = database.rows(sql_file("erasure/by_customer"), _Id, customer=customer_hash) if customer_hash else []
    return [row.id for row in rows]


def sweep_replaced_parts(database: Database, tables: Iterable[str]) -> None:
    """Remove the old copies that a change leaves on disk. A server keeps them for its `old_parts_lifetime`."""
    deadline, began = time.monotonic() + _SWEEP_SECONDS, int(time.time())
    try:
        while left := database.rows(sql_file("erasure/leftovers"), _Leftover, tables=list(tables), before=began):
            if time.monotonic() > deadline:
                log.warning("A long query holds replaced parts of the tables. They leave the disk once it ends.")
                return
            for each in left:
                database.execute(sql_file("erasure/wake_cleanup"), table=each.table)
            time.sleep(0.1)
    except QueryError as error:
        log.warning("Replaced parts stay on disk until ClickHouse removes them by itself: %s", error)


def _erase(database: Database, ids: list[str]) -> None:
    parts = database.rows(sql_file("erasure/parts"), _Part, ids=ids)
    names: list[Name] = [("conversation", id_) for id_ in ids]
    names += [turn_name(part.conversation_id, part.turn_id) for part in parts if part.turn_id]
    names += [("exchange", part.exchange_id) for part in parts if part.exchange_id]
    bury(database, names, now_us())
    for table, column in ID_COLUMNS.items():
        (found,) = database.rows(sql_file("erasure/digests"), _Found, table=table, column=column, ids=ids)
        if found.digests:
            with deleting_from(database, table):
                database.execute(sql_file("erasure/delete"), table=table, column=column, digests=found.digests)
