"""The one scoring path: redact, encode, read in context, fold."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boilover.core.conversation import Conversation, Turn
from boilover.core.redaction import Redactor
from boilover.core.report import turn_report
from boilover.core.scores import Reading, Trajectory
from boilover.scorer.model import Model
from boilover.scorer.tracker import fold


class ScoredConversation(Struct, frozen=True):
    """A redacted conversation with one reading and one state for each turn."""

    conversation: Conversation
    readings: tuple[Reading, ...]
    trajectory: Trajectory

    def to_dict(self) -> dict[str, Any]:
        trajectory = self.trajectory
        turns = zip(self.conversation.turns, self.readings, trajectory.states, strict=True)
        return {
            "id": self.conversation.id,
            "escalated": trajectory.escalated,
            "dimensions": trajectory.dimensions,
            "episodes": msgspec.to_builtins(trajectory.episodes),
            "language": trajectory.language,
            "supported": trajectory.supported,
            "turns": [msgspec.to_builtins(turn_report(turn.text, reading, state)) for turn, reading, state in turns],
        }

    def to_json(self) -> str:
        return msgspec.json.encode(self.to_dict()).decode()


def read_last(model: Model, encoded: Sequence[tuple[Turn, bytes]]) -> Reading:
    """Read the last turn in the light of those just before it."""
    return model.read(encoded[-model.context_turns - 1 :])


class Follower:
    """Scores one conversation as it grows."""

    def __init__(self, model: Model, redactor: Redactor) -> None:
        self._model = model
        self._redactor = redactor
        self.encoded: list[tuple[Turn, bytes]] = []
        self.readings: list[Reading] = []

    def add(self, turn: Turn) -> Reading:
        turn = replace(turn, text=self._redactor.redact(turn.text))
        self.encoded.append((turn, self._model.encode(turn)))
        self.readings.append(read_last(self._model, self.encoded))
        return self.readings[-1]

    def trajectory(self) -> Trajectory:
        return fold(self.readings)


class Scorer:
    def __init__(self, model: Model, redactor: Redactor | None = None) -> None:
        self.model = model
        self.redactor = redactor or Redactor()

    def follow(self) -> Follower:
        return Follower(self.model, self.redactor)

    def score(self, conversation: Conversation) -> ScoredConversation:
        follower = self.follow()
        for turn in conversation.turns:
            follower.add(turn)
        redacted = replace(conversation, turns=tuple(turn for turn, _ in follower.encoded))
        return ScoredConversation(redacted, tuple(follower.readings), follower.trajectory())
