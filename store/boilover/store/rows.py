"""The rows of the conversation tables, field for field."""

from msgspec import Struct

from boilover.core.conversation import Origin, Role, Source, Status, Turn
from boilover.core.scores import DIMENSIONS, Dimension, Episode, Level, Reading, Reason, State


class TurnRow(Struct, frozen=True):
    conversation_id: str
    id: str
    time_us: int
    role: Role
    text: str
    status: Status
    latency_ms: int

    def turn(self) -> Turn:
        return Turn(self.role, self.text, self.status, self.latency_ms, self.time_us, self.id)


class SignalRow(Struct, frozen=True, kw_only=True):
    conversation_id: str
    model: str
    turn_id: str
    revision: int
    time_us: int
    position: int
    role: Role
    signals: dict[str, float]
    language: str
    supported: bool
    focus: tuple[int, int]
    encoding: bytes = b""  # Large, so read only on request.
    tracker: str
    anger: float
    trust: float
    level: Level
    reasons: tuple[Reason, ...]

    def reading(self, turn: Turn) -> Reading:
        return Reading(self.role, self.signals, turn.status, turn.latency_ms, self.language, self.supported, self.focus)

    def state(self) -> State:
        return State(self.anger, self.trust, self.level, self.reasons)


class ConversationRow(Struct, frozen=True, kw_only=True):
    id: str
    revision: int
    scored_us: int
    source: Source
    inferred: bool
    bot: str
    version: str
    channel: str
    customer: str
    tags: tuple[str, ...]
    handoff: bool
    started_us: int
    last_us: int
    turns: int
    language: str
    supported: bool
    escalated: bool
    level: Level
    peak_level: Level
    anger: float
    trust: float
    peak_anger: float
    risk: float
    reason: str
    support: float | None
    defense: float | None
    repair: float | None
    rapport: float | None
    episodes: tuple[Episode, ...]
    model: str
    tracker: str

    def origin(self) -> Origin:
        return Origin(self.bot, self.version, self.channel, self.customer, self.tags)

    def dimensions(self) -> dict[Dimension, float | None]:
        return {name: getattr(self, name) for name in DIMENSIONS}


class LinkRow(Struct, frozen=True, kw_only=True):
    id: str
    time_us: int
    conversation_id: str
    parent_id: str
    customer: str
    asked: int
    reached: int
    reached_tail: int
    reply: int
    failed: bool
    forgetful: bool
    repeated_turns: tuple[str, ...]


class UnknownTrafficRow(Struct, frozen=True):
    path: str
    request_shape: str
    reply_shape: str


class GatewayReportRow(Struct, frozen=True):
    id: str
    time_us: int
    unscored: dict[str, int]
    unknown: tuple[UnknownTrafficRow, ...]
