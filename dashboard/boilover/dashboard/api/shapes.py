"""Conversations as the API and the exports give them."""

from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from boilover.core.clock import from_us, now_us
from boilover.core.conversation import Source
from boilover.core.report import TurnReport, turn_report
from boilover.core.scores import Dimension, Episode, Level
from boilover.store.conversations import StoredConversation
from boilover.store.insight.scope import IDLE_US
from boilover.store.rows import ConversationRow


class ConversationItem(Struct, frozen=True, kw_only=True):
    id: str
    escalated: bool
    dimensions: dict[Dimension, float | None]
    episodes: tuple[Episode, ...]
    language: str
    supported: bool
    turn_count: int
    started_at: datetime
    last_at: datetime
    ended: bool
    level: Level
    peak_level: Level
    anger: float
    trust: float
    peak_anger: float
    risk: float
    reason: str
    handoff: bool
    source: Source
    inferred: bool
    bot: str
    version: str
    channel: str
    customer: str
    tags: tuple[str, ...]
    model: str
    tracker: str


class StoredTurn(TurnReport, frozen=True):
    id: str
    time: datetime
    latency_ms: int


class ConversationDetail(ConversationItem, frozen=True, kw_only=True):
    turns: list[StoredTurn]


_COPIED = set(ConversationItem.__struct_fields__) & set(ConversationRow.__struct_fields__)


def conversation_item(row: ConversationRow) -> ConversationItem:
    copied: dict[str, Any] = {name: getattr(row, name) for name in _COPIED}
    return ConversationItem(
        **copied,
        dimensions=row.dimensions(),
        turn_count=row.turns,
        started_at=from_us(row.started_us),
        last_at=from_us(row.last_us),
        ended=row.last_us < now_us() - IDLE_US,
    )


def conversation_detail(stored: StoredConversation) -> ConversationDetail:
    turns = [
        StoredTurn(
            **asdict(turn_report(turn.text, signal.reading(turn), signal.state())),
            id=turn.id,
            time=from_us(turn.time_us),
            latency_ms=turn.latency_ms,
        )
        for turn, signal in zip(stored.turns, stored.signals, strict=True)
    ]
    return ConversationDetail(**asdict(conversation_item(stored.row)), turns=turns)
