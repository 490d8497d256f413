"""The fold from a conversation's readings to its states, levels and dimensions."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from boilover.core.scores import DIMENSIONS, Dimension, Level, Reading, State, Trajectory
from boilover.scorer.tracker.episodes import find_episodes
from boilover.scorer.tracker.mood import Mood, after_reply, after_user
from boilover.scorer.tracker.reasons import explain

# A level is left lower than it is entered, so that a user near the line doesn't flicker across it.
TENSE, CALM_AGAIN = 36, 27
ESCALATED, TENSE_AGAIN = 54, 40
_MATERIALLY_WORSE = 40


def _level(anger: float, before: Level) -> Level:
    if anger >= (TENSE_AGAIN if before == "escalated" else ESCALATED):
        return "escalated"
    return "tense" if anger >= (TENSE if before == "calm" else CALM_AGAIN) else "calm"


def _states(readings: Sequence[Reading]) -> tuple[State, ...]:
    states = []
    mood = Mood()
    level: Level = "calm"
    for at, reading in enumerate(readings):
        before = mood
        if reading.role == "assistant":
            mood = after_reply(mood, reading)
        elif reading.supported:
            mood = after_user(mood, reading)
        anger = round(mood.anger, 1)
        level, previous = _level(anger, level), level
        reasons = explain(readings, at, mood.anger > before.anger) if level != previous else ()
        states.append(State(anger, round(mood.trust, 1), level, reasons))
    return tuple(states)


def _got_worse(readings: Sequence[Reading], states: Sequence[State]) -> bool:
    opening = next((state for reading, state in zip(readings, states, strict=True) if reading.role == "user"), None)
    ended_worse = opening is not None and states[-1].anger - opening.anger >= _MATERIALLY_WORSE
    return ended_worse or any(state.level == "escalated" for state in states)


def fold(readings: Sequence[Reading]) -> Trajectory:
    """The state after each reading, and the verdict on the whole. No state depends on a later turn."""
    states = _states(readings)
    spoken = [reading for reading in readings if reading.role == "user"] or readings
    unread = [reading for reading in spoken if not reading.supported]
    supported = 3 * len(unread) <= len(spoken)
    languages = Counter(reading.language for reading in spoken if reading.supported == supported)
    episodes = find_episodes(readings, states) if supported else ()
    dimensions: dict[Dimension, float | None] = dict.fromkeys(DIMENSIONS)
    for dimension in {episode.dimension for episode in episodes}:
        dimensions[dimension] = round(fmean(e.score for e in episodes if e.dimension == dimension), 1)
    language = languages.most_common(1)[0][0] if languages else "en"
    return Trajectory(states, _got_worse(readings, states), episodes, dimensions, language, supported)
