"""Reviewers' labels of single turns."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from boilover.store.database import Database, sql_file

Drawn = Literal["random", "uncertain", "second", "chosen"]
MAX_MEASURED = 20_000


class LabelRow(Struct, frozen=True, kw_only=True):
    conversation_id: str
    turn_id: str
    reviewer: str
    labels: dict[str, int]  # By the signal's name. Empty when the reviewer skipped the turn.
    predicted: dict[str, float]
    model: str
    drawn: Drawn
    time_us: int


class TurnName(Struct, frozen=True):
    conversation_id: str
    turn_id: str


class _Id(Struct):
    id: str


def store_label(database: Database, label: LabelRow) -> None:
    database.insert("labels", [label])


def newest_labels(database: Database) -> list[LabelRow]:
    return database.rows(sql_file("review/newest"), LabelRow, most=MAX_MEASURED)


def labels_of(database: Database, ids: Collection[str]) -> list[LabelRow]:
    return database.rows(sql_file("review/by_conversation"), LabelRow, ids=list(ids))


def labelled_ids(database: Database) -> list[str]:
    return [row.id for row in database.rows(sql_file("review/labelled"), _Id)]


def wanting_second_opinion(database: Database, reviewer: str, most: int) -> list[TurnName]:
    """The newest turns that exactly one person has labelled, and this reviewer has not seen."""
    return database.rows(sql_file("review/second_opinions"), TurnName, reviewer=reviewer, most=most)
