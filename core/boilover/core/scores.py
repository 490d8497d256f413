"""What the scorer says about turns and conversations."""

from typing import Literal, get_args

from msgspec import Struct

from boilover.core.conversation import Role, Status

Level = Literal["calm", "tense", "escalated"]
LEVELS: tuple[Level, ...] = get_args(Level)  # From the mildest up.
Dimension = Literal["support", "defense", "repair", "rapport"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)


class Reading(Struct, frozen=True):
    """What the model read in one turn. It holds no text, so it can outlive the text."""

    role: Role
    signals: dict[str, float]
    status: Status = "ok"
    latency_ms: int = 0
    language: str = "en"
    supported: bool = True  # False when the model can't read this language.
    focus: tuple[int, int] = (0, 0)  # The characters of the sentence that carries the feeling.


class Reason(Struct, frozen=True):
    """Why the level changed, in a support lead's words. It quotes nothing; `span` points into the turn's text."""

    code: str
    text: str
    turn: int
    span: tuple[int, int] = (0, 0)


class State(Struct, frozen=True):
    """The user's tracked state after one turn. Anger and trust run from 0 to 100."""

    anger: float
    trust: float
    level: Level
    reasons: tuple[Reason, ...] = ()


class Episode(Struct, frozen=True):
    """A stretch of turns, `first` to `last` inclusive, with its anchor score from -100 to 100."""

    dimension: Dimension
    first: int
    last: int
    score: float


class Trajectory(Struct, frozen=True):
    """The tracker's whole verdict on a conversation: one state for each turn."""

    states: tuple[State, ...]
    escalated: bool
    episodes: tuple[Episode, ...]
    dimensions: dict[Dimension, float | None]
    language: str = "en"
    supported: bool = True  # False keeps the conversation out of every rate.


_RATINGS = frozenset({"valence", "arousal", "dominance", "satisfaction", "helpful", "terse"})  # Not chances.


def confidence(signals: dict[str, float]) -> dict[str, float]:
    """For each yes-or-no signal, the chance of its likelier answer: 0.5 is a toss-up and 1 is sure."""
    return {name: round(max(value, 1 - value), 3) for name, value in signals.items() if name not in _RATINGS}
