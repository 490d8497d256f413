"""A folded conversation as table rows."""

from collections.abc import Sequence

from msgspec import Struct

from boilover.core.conversation import MAX_TAGS, Origin, Source, Turn
from boilover.core.scores import LEVELS
from boilover.scorer.tracker import TRACKER_VERSION
from boilover.scorer.worker.refolding import Refolded
from boilover.store.rows import ConversationRow, SignalRow


class Labels(Struct, frozen=True):
    """What is known of a conversation apart from its turns."""

    source: Source
    inferred: bool
    origin: Origin
    handoff: bool

    def merged(self, later: "Labels") -> "Labels":
        """The first value of each label stands, so that a redelivery changes none."""
        old, new = self.origin, later.origin
        origin = Origin(
            bot=old.bot or new.bot,
            version=old.version or new.version,
            channel=old.channel or new.channel,
            customer=old.customer or new.customer,
            tags=tuple(dict.fromkeys(old.tags + new.tags))[:MAX_TAGS],
        )
        return Labels(self.source, self.inferred, origin, self.handoff or later.handoff)


def labels_of(row: ConversationRow) -> Labels:
    return Labels(row.source, row.inferred, row.origin(), row.handoff)


def _revision(turns: int, now_us: int) -> int:
    # More turns beat a later write: a scorer that lost its partition may still finish a stale batch.
    return turns << 42 | now_us // 1000


def signal_rows(
    conversation_id: str, turns: Sequence[Turn], folded: Refolded, model: str, now_us: int
) -> list[SignalRow]:
    rows = []
    for at, encoding in folded.changed.items():
        reading, state = folded.readings[at], folded.trajectory.states[at]
        rows.append(
            SignalRow(
                conversation_id=conversation_id,
                model=model,
                turn_id=turns[at].id,
                revision=_revision(len(turns), now_us),
                time_us=turns[at].time_us,
                position=at,
                role=reading.role,
                signals=reading.signals,
                language=reading.language,
                supported=reading.supported,
                focus=reading.focus,
                encoding=encoding,
                tracker=TRACKER_VERSION,
                anger=state.anger,
                trust=state.trust,
                level=state.level,
                reasons=state.reasons,
            )
        )
    return rows


def conversation_row(
    conversation_id: str, labels: Labels, turns: Sequence[Turn], folded: Refolded, model: str, now_us: int
) -> ConversationRow:
    trajectory, origin = folded.trajectory, labels.origin
    states = trajectory.states
    reasons = next((state.reasons for state in reversed(states) if state.reasons), ())
    return ConversationRow(
        id=conversation_id,
        revision=_revision(len(turns), now_us),
        scored_us=now_us,
        source=labels.source,
        inferred=labels.inferred,
        bot=origin.bot,
        version=origin.version,
        channel=origin.channel,
        customer=origin.customer,
        tags=origin.tags,
        handoff=labels.handoff,
        started_us=turns[0].time_us,
        last_us=turns[-1].time_us,
        turns=len(turns),
        language=trajectory.language,
        supported=trajectory.supported,
        escalated=trajectory.escalated,
        level=states[-1].level,
        peak_level=max({state.level for state in states}, key=LEVELS.index),
        anger=states[-1].anger,
        trust=states[-1].trust,
        peak_anger=max(state.anger for state in states),
        risk=next((reading.signals["risk"] for reading in reversed(folded.readings) if "risk" in reading.signals), 0),
        reason=reasons[0].text if reasons else "",
        **trajectory.dimensions,
        episodes=trajectory.episodes,
        model=model,
        tracker=TRACKER_VERSION,
    )
