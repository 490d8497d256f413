"""Figures from a snapshot that was worked out ahead, and afresh for the conversations that have changed since.

The answers are the same with no snapshot, or an old one. They only take longer.
"""

from typing import Any, TypeVar

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, sql_file
from boilover.store.insight.scope import IDLE_US, MINUTE_US, Scope, scoped_rows, scoped_statement
from boilover.store.snapshots import LATE_US, new_snapshot, ready_snapshot

_OLDEST_US = 30 * MINUTE_US
_WORTH_TAKING = 100_000  # Conversations. Fewer are scanned about as quickly.
_MOST_WRITTEN = 10_000  # Rows since the snapshot, as in an import or a rescoring.

T = TypeVar("T")


class _Growth(Struct):
    stored: int
    written: int


def fact_rows(
    database: Database, name: str, shape: type[T], scope: Scope, /, *switches: str, **parameters: Any
) -> list[T]:
    """Run sql/NAME.sql, which reads from insight/facts.sql."""
    is_covered = (scope.ids, scope.words, scope.customer) == (None, None, None) and scope.source != "bench"
    if is_covered and (begun_us := ready_snapshot(database)):
        times = {"begun_us": begun_us, "changed_us": begun_us - LATE_US, "idle_us": IDLE_US}
        rows = scoped_rows(database, name, shape, scope, "snapshot", *switches, **times, **parameters)
        if ready_snapshot(database) == begun_us:  # Or else its rows may have gone from under the query.
            return rows
    return scoped_rows(database, name, shape, scope, *switches, **parameters)


def snapshot_is_due(database: Database) -> bool:
    begun_us, now = ready_snapshot(database) or 0, now_us()
    # The newest writes don't count, since the next snapshot would be corrected for them too.
    (growth,) = database.rows(
        sql_file("snapshots/growth"), _Growth, since_us=begun_us - LATE_US, until_us=now - LATE_US
    )
    if not begun_us:
        return growth.stored >= _WORTH_TAKING
    return now - begun_us > _OLDEST_US or growth.written > _MOST_WRITTEN


def take_snapshot(database: Database) -> None:
    """Safe beside any reader or writer, and from several processes at once."""
    with new_snapshot(database) as begun_us:
        sql, parameters = scoped_statement("snapshots/take", Scope(), "outcomes")
        database.execute(sql, begun_us=begun_us, **parameters)
