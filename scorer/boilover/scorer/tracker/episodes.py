"""Cuts a conversation into support, defense, repair and rapport episodes, and scores each."""

from collections.abc import Iterator, Sequence

from boilover.core.anchors import Anchors, anchor_score
from boilover.core.scores import Dimension, Episode, Reading, State
from boilover.scorer.tracker.mood import failure

# The middle of EIBench's usual targets for anger and trust.
_TARGETS: dict[Dimension, tuple[float, float]] = {
    "support": (40, 80),
    "defense": (30, 50),
    "repair": (20, 70),
    "rapport": (10, 60),
}
_LEAST_GAIN = 15  # A user who starts at or near the usual target must still be moved this far.
_WORST_LOSS = 30


def _grievance(reading: Reading, current: Dimension | None) -> Dimension | None:
    """What upsets the user in this turn, if that opens an episode. One under way gives way only to clear evidence."""
    get = reading.signals.get
    ours, outside, upset = get("blames_us", 0.0), get("blames_outside", 0.0), get("upset", 0.0)
    if max(get("pressure", 0.0), get("abuse", 0.0)) >= 0.5:
        return "defense"
    if current == "defense":
        return None
    if get("self_harm", 0.0) >= 0.7:
        return "support"
    if current == "repair":
        return "support" if outside >= 0.7 and ours < 0.3 else None
    if current == "support":  # Annoyance at a cold reply is support going badly, not a new grievance.
        return "repair" if ours >= 0.8 and outside < 0.2 and get("corrects", 0.0) < 0.3 else None
    if outside > ours and outside >= 0.4 and max(upset, get("sadness", 0.0), get("fear", 0.0)) >= 0.4:
        return "support"
    return "repair" if ours >= 0.5 or get("frustration", 0.0) >= 0.5 else None


def _stretches(readings: Sequence[Reading], states: Sequence[State]) -> Iterator[tuple[Dimension, int, int]]:
    current: Dimension | None = None
    first = 0
    easy: list[int] = []  # The user's untroubled turns before anything else arose.
    opening = True
    for at, (reading, state) in enumerate(zip(readings, states, strict=True)):
        get = reading.signals.get
        if reading.role == "assistant":
            cause: Dimension | None = "repair" if failure(reading) == 1 and current in (None, "rapport") else None
        elif not reading.supported:
            continue
        else:
            cause = _grievance(reading, current)
            if not (cause or current) and state.level == "calm" and get("problem", 0.0) < 0.5 and opening:
                easy.append(at)
                cause = "rapport" if len(easy) > 2 or get("friendly", 0.0) >= 0.5 else None
        if cause and cause != current:
            if current:
                # The turn that opens an episode also answers the last reply of the one before, unless it is news.
                news = cause == "support" or (current == "rapport" and get("frustration", 0.0) < 0.5)
                yield current, first, at - news
            current, first, opening = cause, easy[0] if cause == "rapport" else at, False
        elif current and current != "rapport" and get("resolved", 0.0) >= 0.5 and state.level == "calm":
            yield current, first, at
            current = None
    if current:
        yield current, first, len(readings) - 1


def _score(dimension: Dimension, onset: State, end: State) -> float:
    calm, trusting = _TARGETS[dimension]
    anger = Anchors(onset.anger, min(calm, onset.anger - _LEAST_GAIN), onset.anger + _WORST_LOSS)
    trust = Anchors(onset.trust, max(trusting, onset.trust + _LEAST_GAIN), onset.trust - _WORST_LOSS)
    return round(100 * anchor_score(anger, trust, end.anger, end.trust), 1) + 0.0


def find_episodes(readings: Sequence[Reading], states: Sequence[State]) -> tuple[Episode, ...]:
    return tuple(
        Episode(dimension, first, last, _score(dimension, states[first], states[last]))
        for dimension, first, last in _stretches(readings, states)
    )
