"""Forget text, and later the numbers. An import's age counts from when it was scored, as its own times may be old."""

from msgspec import Struct

from boilover.core.settings import Settings
from boilover.store.database import Database
from boilover.store.erasure import ID_COLUMNS, sweep_replaced_parts
from boilover.store.insight.scope import DAY_US, HOUR_US, IDLE_US
from boilover.store.links import LINK_WINDOW_US
from boilover.store.snapshots import deleting_from
from boilover.store.statements import statement

# Rows here need belong to no stored conversation.
_BY_OWN_TIME = ("alerts", "outcomes", "gateway_reports")


class _Any(Struct):
    found: int


def cutoff_us(days: int, now_us: int) -> int:
    """What is older than this has expired. It moves once a day, as every move rewrites parts on disk."""
    return max(0, now_us // DAY_US - days) * DAY_US if days else 0


def expire(database: Database, settings: Settings, now_us: int) -> None:
    """Safe to run again, and from several processes: it changes nothing unless something is due."""
    if before := cutoff_us(settings.score_retention_days, now_us):
        for table, column in ID_COLUMNS.items():
            _forget(database, "conversation", table, column, before)
        for table in _BY_OWN_TIME:
            _forget(database, "row", table, "time_us", before)
    if before := cutoff_us(settings.text_retention_days, now_us):
        _forget(database, "text", "turns", "text", before)
        _forget(database, "text", "signals", "encoding", before)
    # Links hold digests of text, but a redelivery needs them for as long as the queue may repeat itself.
    needed_us = LINK_WINDOW_US + settings.kafka_retention_hours * HOUR_US
    unneeded = cutoff_us(-(-needed_us // DAY_US), now_us)
    _forget(database, "row", "links", "time_us", min(before, unneeded) if settings.keep_text else unneeded)


def drop_ended_encodings(database: Database, now_us: int) -> None:
    """With no text kept, the model's vectors serve only as context for a conversation's next turn."""
    _forget(database, "ended", "signals", "encoding", now_us - IDLE_US)


def _forget(database: Database, what: str, table: str, column: str, before_us: int) -> None:
    parameters = {"table": table, "column": column, "before_us": before_us}
    if database.rows(statement("retention/forget", what, "check"), _Any, **parameters):
        with deleting_from(database, table):
            database.execute(statement("retention/forget", what, f"column_{column}"), **parameters)
        sweep_replaced_parts(database, [table])
