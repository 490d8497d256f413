"""Which conversations to replay, from the store or from a log."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import get_args

from msgspec import Struct

from boilover.core.conversation import Conversation
from boilover.core.errors import BoiloverError
from boilover.core.scores import Dimension, Level, Trajectory
from boilover.scorer.scoring import ScoredConversation
from boilover.store.conversations import END_OF_TIME, Selection, StoredConversation, select_conversations
from boilover.store.database import Database

_LEVELS: tuple[Level, ...] = get_args(Level)
_AGO = re.compile(r"(\d{1,4})([hdw])")
_HOURS = {"h": 1, "d": 24, "w": 168}


class Choice(Struct, frozen=True, kw_only=True):
    """An empty field matches all."""

    since_us: int = 0
    until_us: int = END_OF_TIME
    bot: str = ""
    version: str = ""
    dimension: Dimension | None = None
    level: Level = "calm"  # The user reached this level or a higher one.
    escalated: bool = False

    def admits(self, conversation: Conversation) -> bool:
        """By what is known before scoring."""
        started = next((turn.time_us for turn in conversation.turns if turn.time_us), 0)
        origin = conversation.origin
        in_time = self.since_us <= started < self.until_us if started else (self.since_us, self.until_us) == _ALWAYS
        return in_time and self.bot in ("", origin.bot) and self.version in ("", origin.version)

    def admits_scored(self, trajectory: Trajectory) -> bool:
        peak = max((_LEVELS.index(state.level) for state in trajectory.states), default=0)
        dimensions = (None, *(episode.dimension for episode in trajectory.episodes))
        wanted = trajectory.escalated or not self.escalated
        return wanted and peak >= _LEVELS.index(self.level) and self.dimension in dimensions


_ALWAYS = (0, END_OF_TIME)


def stored_conversations(database: Database, choice: Choice) -> Iterator[ScoredConversation]:
    """With the scores that they were stored with, so that the choice matches what the dashboard shows."""
    selection = Selection(
        since_us=choice.since_us,
        until_us=choice.until_us,
        dimension=choice.dimension,
        escalated_only=choice.escalated,
        bot=choice.bot,
        version=choice.version,
    )
    return map(as_scored, select_conversations(database, selection))


def as_scored(stored: StoredConversation) -> ScoredConversation:
    row = stored.row
    readings = tuple(signal.reading(turn) for signal, turn in zip(stored.signals, stored.turns, strict=True))
    states = tuple(signal.state() for signal in stored.signals)
    trajectory = Trajectory(states, row.escalated, row.episodes, row.dimensions(), row.language, row.supported)
    return ScoredConversation(stored.conversation(), readings, trajectory)


def moment_us(flag: str, text: str, now: datetime) -> int:
    """A date, a time, or an age such as 7d. With no zone, it is UTC."""
    if ago := _AGO.fullmatch(text):
        moment = now - timedelta(hours=int(ago[1]) * _HOURS[ago[2]])
    else:
        try:
            moment = datetime.fromisoformat(text)
        except ValueError:
            raise BoiloverError(f"{flag} {text} is not a time. Give 2026-03-01, 2026-03-01T09:00 or 7d.") from None
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1e6)
