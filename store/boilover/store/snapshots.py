"""Which snapshot of the conversations' figures may be read. insight/facts.py takes and reads them.

A reader corrects a snapshot for all that was written since, which it knows by the rows' times. A deletion leaves no
such trace, and nor does a write that lands long after its time, so whoever makes either drops the snapshots.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from enum import IntEnum

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, sql_file

FACTS_TABLE = "snapshot_facts"
_SOURCE_TABLES = ("conversations", "outcomes")
# How long after its own time a row may land: half for a slow write, and half for another machine's clock.
LATE_US = 5 * 60 * 10**6


class State(IntEnum):
    BEGUN = 1
    READY = 2
    DROPPED = 3


class _Snapshot(Struct):
    begun_us: int
    state: State


class _Partition(Struct):
    begun_us: int


def ready_snapshot(database: Database) -> int | None:
    """When the newest one that may be read was begun, which is also its name."""
    ready = [each.begun_us for each in _undropped(database) if each.state == State.READY]
    # One from the future, as after a clock is put back, would hide every write until then.
    return max((begun_us for begun_us in ready if begun_us - now_us() <= LATE_US // 2), default=None)


@contextmanager
def new_snapshot(database: Database) -> Iterator[int]:
    """Gives the name under which to write the facts. It then replaces the earlier ones, unless dropped meanwhile."""
    earlier, begun_us = [each.begun_us for each in _undropped(database)], now_us()
    database.insert("snapshots", [_Snapshot(begun_us, State.BEGUN)])
    try:
        yield begun_us
    except Exception:
        _drop(database, [begun_us])
        raise
    database.execute(sql_file("snapshots/publish"), begun_us=begun_us, state=State.READY.value)
    _drop(database, earlier)


def drop_snapshots(database: Database) -> None:
    _drop(database, [each.begun_us for each in _undropped(database)])


@contextmanager
def deleting_from(database: Database, table: str) -> Iterator[None]:
    """Drops the snapshots before a deletion, in case we are killed, and after it, for any begun meanwhile."""
    if table not in _SOURCE_TABLES:
        yield
        return
    drop_snapshots(database)
    try:
        yield
    finally:
        drop_snapshots(database)


def drop_snapshots_if_late(database: Database, time_us: int) -> None:
    """Call after a write to `conversations` or `outcomes`, with the time that its rows bear."""
    if now_us() - time_us > LATE_US // 2:
        drop_snapshots(database)


def _undropped(database: Database) -> list[_Snapshot]:
    return database.rows(sql_file("snapshots/undropped"), _Snapshot, dropped=State.DROPPED.value)


def _drop(database: Database, names: Collection[int]) -> None:
    # The mark goes first: a reader that still finds none after its query knows that it saw every row.
    database.insert("snapshots", [_Snapshot(begun_us, State.DROPPED) for begun_us in names])
    for each in database.rows(sql_file("snapshots/unwanted"), _Partition, dropped=State.DROPPED.value):
        database.execute(sql_file("snapshots/drop"), begun_us=each.begun_us)
