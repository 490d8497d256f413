"""Look up the stored exchanges that new ones may continue."""

from collections.abc import Collection, Sequence

from boilover.store.database import Database, sql_file
from boilover.store.rows import LinkRow
from boilover.v1.turn_pb2 import Exchange

LINK_WINDOW_US = 24 * 3600 * 10**6


def decided_links(database: Database, exchanges: Sequence[Exchange]) -> dict[str, LinkRow]:
    """The links of those exchanges that were delivered before."""
    ids, times = [exchange.id for exchange in exchanges], [exchange.time_us for exchange in exchanges]
    return {link.id: link for link in database.rows(sql_file("links/decided"), LinkRow, ids=ids, times=times)}


def latest_links(database: Database, conversation_ids: Collection[str], now_us: int) -> list[LinkRow]:
    if not conversation_ids:
        return []
    return database.rows(
        sql_file("links/latest"), LinkRow, ids=list(conversation_ids), since_us=now_us - LINK_WINDOW_US
    )


def open_ends(database: Database, marks: Collection[int], now_us: int, each: int) -> list[LinkRow]:
    """Up to `each` of the newest exchanges for each mark that nothing has continued."""
    if not marks:
        return []
    since_us = now_us - LINK_WINDOW_US
    return database.rows(sql_file("links/open_ends"), LinkRow, marks=list(marks), since_us=since_us, each=each)
