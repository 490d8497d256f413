"""Conversations and labels as files, a page at a time."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from boilover.core.clock import from_us
from boilover.core.scores import DIMENSIONS
from boilover.dashboard.api.shapes import conversation_detail, conversation_item
from boilover.dashboard.exports.tables import BYTE_ORDER_MARK, csv_lines
from boilover.dashboard.review.quality import by_turn, majority
from boilover.store.conversations import StoredConversation, load_conversations, load_rows
from boilover.store.database import Database
from boilover.store.insight.listing import MAX_PAGE, every_page
from boilover.store.insight.scope import Scope
from boilover.store.labels import labelled_ids, labels_of
from boilover.store.outcomes import load_outcomes

Format = Literal["jsonl", "csv", "turns_csv"]
_COLUMNS = (
    *("id", "started_at", "last_at", "turn_count", "source", "bot", "version", "channel", "customer", "language"),
    *("supported", "escalated", "level", "peak_level", "anger", "trust", "peak_anger", "risk", "reason", "handoff"),
)
_TURN_COLUMNS = ("conversation_id", "time", "role", "text", "status", "anger", "trust", "level")


def conversation_file(database: Database, scope: Scope, file_format: Format) -> Iterator[bytes]:
    if file_format != "jsonl":
        header = (*_COLUMNS, *DIMENSIONS, "tags", "resolved", "rating") if file_format == "csv" else _TURN_COLUMNS
        yield BYTE_ORDER_MARK + csv_lines([header])
    for rows in every_page(database, scope):
        if file_format == "turns_csv":
            yield csv_lines(line for stored in load_conversations(database, rows) for line in _turn_lines(stored))
            continue
        outcomes = load_outcomes(database, [row.id for row in rows])
        reported = {id_: {"resolved": outcome.resolved, "rating": outcome.rating} for id_, outcome in outcomes.items()}
        nothing: dict[str, Any] = {"resolved": None, "rating": None}
        if file_format == "jsonl":
            yield msgspec.json.Encoder().encode_lines(
                msgspec.to_builtins(conversation_detail(stored)) | reported.get(stored.row.id, nothing)
                for stored in load_conversations(database, rows)
            )
        else:
            yield csv_lines(
                [
                    *(getattr(item, name) for name in _COLUMNS),
                    *item.dimensions.values(),
                    ", ".join(item.tags),
                    *reported.get(item.id, nothing).values(),
                ]
                for item in map(conversation_item, rows)
            )


def label_file(database: Database) -> Iterator[bytes]:
    """Chat JSONL in which a reviewed message carries the reviewers' majority as `labels`."""
    ids = labelled_ids(database)
    for at in range(0, len(ids), MAX_PAGE):
        page = ids[at : at + MAX_PAGE]
        labels = {name: majority(own) for name, own in by_turn(labels_of(database, page)).items()}
        for stored in load_conversations(database, list(load_rows(database, page).values())):
            messages = [
                {"role": turn.role, "content": turn.text}
                | ({"labels": own} if (own := labels.get((stored.row.id, turn.id))) else {})
                for turn in stored.turns
                if turn.text
            ]
            if any("labels" in message for message in messages):
                yield msgspec.json.encode({"id": stored.row.id, "messages": messages}) + b"\n"


def _turn_lines(stored: StoredConversation) -> Iterator[list[object]]:
    for turn, signal in zip(stored.turns, stored.signals, strict=True):
        said = [stored.row.id, from_us(turn.time_us), turn.role, turn.text, turn.status]
        yield [*said, signal.anger, signal.trust, signal.level]
