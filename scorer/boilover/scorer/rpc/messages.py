"""Between plain values and the service's messages."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from boilover.core.conversation import Turn
from boilover.core.errors import BoiloverError
from boilover.core.scores import Dimension, Level, Reading, State
from boilover.core.wire import ROLES, SOURCES, STATUSES, turn_from_wire
from boilover.scorer.scoring import ScoredConversation
from boilover.store.rows import ConversationRow
from boilover.v1 import scorer_pb2 as pb
from boilover.v1 import turn_pb2

LEVELS: dict[Level, pb.Level.ValueType] = {
    "calm": pb.LEVEL_CALM,
    "tense": pb.LEVEL_TENSE,
    "escalated": pb.LEVEL_ESCALATED,
}


def turns_from(messages: Sequence[turn_pb2.Turn]) -> list[Turn]:
    if not all(message.role in ROLES.values() for message in messages):
        raise BoiloverError("Give each turn a role: ROLE_USER or ROLE_ASSISTANT.")
    return [turn_from_wire(message) for message in messages]


def state_message(state: State, supported: bool) -> pb.State:
    level = LEVELS[state.level] if supported or state.level != "calm" else pb.LEVEL_UNSPECIFIED
    return pb.State(anger=state.anger, trust=state.trust, level=level)


def turn_message(turn: Turn, reading: Reading, state: State) -> pb.ScoredTurn:
    return pb.ScoredTurn(
        turn=turn_pb2.Turn(
            id=turn.id,
            role=ROLES[turn.role],
            text=turn.text,
            status=STATUSES[turn.status],
            time_us=turn.time_us,
            latency_ms=turn.latency_ms,
        ),
        state=state_message(state, reading.supported),
        signals=reading.signals,
        reasons=[reason.text for reason in state.reasons],
    )


def scored_message(scored: ScoredConversation, model: str) -> pb.ScoreConversationResponse:
    trajectory = scored.trajectory
    verdict = pb.Verdict(
        state=state_message(trajectory.states[-1], trajectory.supported),
        escalated=trajectory.escalated,
        dimensions=_arisen(trajectory.dimensions),
        language=trajectory.language,
        supported=trajectory.supported,
        model=model,
    )
    turns = map(turn_message, scored.conversation.turns, scored.readings, trajectory.states)
    return pb.ScoreConversationResponse(verdict=verdict, turns=turns)


def conversation_message(row: ConversationRow) -> pb.Conversation:
    verdict = pb.Verdict(
        state=state_message(State(row.anger, row.trust, row.level), row.supported),
        escalated=row.escalated,
        dimensions=_arisen(row.dimensions()),
        language=row.language,
        supported=row.supported,
        model=row.model,
    )
    return pb.Conversation(
        id=row.id,
        verdict=verdict,
        origin=turn_pb2.Origin(**asdict(row.origin())),
        source=SOURCES[row.source],
        handoff=row.handoff,
        turn_count=row.turns,
        started_us=row.started_us,
        last_us=row.last_us,
        scored_us=row.scored_us,
        reason=row.reason,
        peak_level=LEVELS[row.peak_level],
    )


def _arisen(dimensions: Mapping[Dimension, float | None]) -> dict[str, float]:
    return {name: score for name, score in dimensions.items() if score is not None}
