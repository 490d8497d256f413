"""A scored turn as `boilover score --json` and the API both give it."""

from typing import Literal

from msgspec import Struct

from boilover.core.conversation import Role, Status
from boilover.core.scores import Level, Reading, Reason, State, confidence


class TurnReport(Struct, frozen=True):
    role: Role
    text: str
    status: Status
    anger: float
    trust: float
    level: Level | Literal["unread"]  # A turn in a language that the model can't read is never called calm.
    reasons: tuple[Reason, ...]
    language: str
    supported: bool
    signals: dict[str, float]
    confidence: dict[str, float]


def turn_report(text: str, reading: Reading, state: State) -> TurnReport:
    return TurnReport(
        role=reading.role,
        text=text,
        status=reading.status,
        anger=state.anger,
        trust=state.trust,
        level=state.level if reading.supported or state.level != "calm" else "unread",
        reasons=state.reasons,
        language=reading.language,
        supported=reading.supported,
        signals=reading.signals,
        confidence=confidence(reading.signals),
    )
