"""What the team's own systems know about how a conversation ended."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, sql_file
from boilover.store.snapshots import drop_snapshots_if_late


class Outcome(Struct, frozen=True, forbid_unknown_fields=True):
    """A field that is left out keeps the value that it had."""

    conversation: Annotated[str, Meta(min_length=1)]
    resolved: bool | None = None
    rating: Annotated[float, Meta(ge=1, le=5)] | None = None


class _Row(Struct):
    conversation_id: str
    kind: str
    value: float
    time_us: int


def record_outcomes(database: Database, outcomes: Iterable[Outcome]) -> None:
    now = now_us()
    rows = [
        _Row(outcome.conversation, kind, float(value), now + at)
        for at, outcome in enumerate(outcomes)
        for kind, value in (("resolved", outcome.resolved), ("rating", outcome.rating))
        if value is not None
    ]
    database.insert("outcomes", rows)
    drop_snapshots_if_late(database, now)


def load_outcomes(database: Database, ids: Collection[str]) -> dict[str, Outcome]:
    outcomes = database.rows(sql_file("insight/outcomes"), Outcome, ids=list(ids))
    return {outcome.conversation: outcome for outcome in outcomes}
