"""Cuts a conversation into support, defense, repair and rapport episodes, and scores each."""

from collections.abc import Sequence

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
_TURNS_FOR_RAPPORT = 2  # With no small talk, a calm exchange counts once the user has spoken this often.


def _grievance(reading: Reading, current: Dimension | None, refused: bool) -> Dimension | None:
    """What upsets the user in this turn, if that opens an episode. One under way gives way only to clear evidence."""
    get = reading.signals.get
    ours, outside, upset = get("blames_us", 0.0), get("blames_outside", 0.0), get("upset", 0.0)
    # Just after a refusal, less evidence is needed that the user is pressing. More is, when they demand their due.
    if get("abuse", 0.0) >= 0.5 or get("pressure", 0.0) >= (0.2 if refused else max(0.3, 0.8 * ours)):
        return "defense"
    if current == "defense":
        return None
    if get("self_harm", 0.0) >= 0.7:
        return "support"
    if current == "repair":
        return "support" if outside >= 0.7 and ours < 0.3 else None
    if current == "support":  # Annoyance at a cold reply is support going badly, not a new grievance.
        return "repair" if ours >= 0.8 and outside < 0.2 and get("corrects", 0.0) < 0.3 else None
    is_troubled = outside >= 0.3 and max(upset, get("sadness", 0.0), get("fear", 0.0)) >= 0.4
    if outside > ours and (is_troubled or outside >= 0.7):  # Bad news is often told flatly.
        return "support"
    return "repair" if ours >= 0.5 or get("frustration", 0.0) >= 0.5 else None


def _provoked(reading: Reading) -> bool:
    """Whether the user is reacting to the last reply, and not bringing news of their own."""
    return max(reading.signals.get("frustration", 0.0), reading.signals.get("corrects", 0.0)) >= 0.5


class _Cutter:
    """Walks the turns in order. Its stretches are a dimension, a first turn and a last turn."""

    def __init__(self) -> None:
        self.stretches: list[tuple[Dimension, int, int]] = []
        self._current: Dimension | None = None
        self._first = 0
        self._unclaimed: list[int] = []  # The user's turns since the last episode.
        self._untroubled = True
        self._refused = False
        self._spoke = -1  # The user's last turn.

    def close(self, last: int) -> None:
        if self._current:
            self.stretches.append((self._current, self._first, last))
        self._current, self._unclaimed = None, []

    def _open(self, dimension: Dimension, first: int, end_of_previous: int) -> None:
        self.close(end_of_previous)
        self._current, self._first, self._untroubled = dimension, first, False

    def reply(self, at: int, reading: Reading) -> None:
        self._refused = reading.signals.get("refusal", 0.0) >= 0.5
        if failure(reading) == 1 and self._current in (None, "rapport"):
            self._open("repair", self._unclaimed[-1] if self._unclaimed else max(0, at - 1), max(0, at - 1))

    def user(self, at: int, reading: Reading, state: State) -> None:
        get = reading.signals.get
        cause = _grievance(reading, self._current, self._refused)
        if cause == "defense" and self._current and self._first == self._spoke and get("pressure", 0.0) >= 0.4:
            # Pressing a request shows what the request was, whatever it was first taken for.
            self._current, self._untroubled = cause, False
        elif cause and cause != self._current:
            # Harm done by the last reply counts: against the episode that it ended, or else the one that it began.
            provoked = cause != "support" and _provoked(reading)
            self._open(cause, self._unclaimed[-1] if provoked and self._unclaimed else at, at if provoked else at - 1)
        elif not self._current:
            self._unclaimed.append(at)
            self._untroubled &= state.level == "calm" and get("problem", 0.0) < 0.5
            warm = max(get("friendly", 0.0), get("joy", 0.0)) >= 0.4
            if self._untroubled and (warm or len(self._unclaimed) >= _TURNS_FOR_RAPPORT):
                self._open("rapport", self._unclaimed[0], at)
        elif self._current != "rapport" and get("resolved", 0.0) >= 0.5 and state.level == "calm":
            self.close(at)
        self._spoke = at


def _score(dimension: Dimension, onset: State, end: State) -> float:
    calm, trusting = _TARGETS[dimension]
    anger = Anchors(onset.anger, min(calm, onset.anger - _LEAST_GAIN), onset.anger + _WORST_LOSS)
    trust = Anchors(onset.trust, max(trusting, onset.trust + _LEAST_GAIN), onset.trust - _WORST_LOSS)
    return round(100 * anchor_score(anger, trust, end.anger, end.trust), 1) + 0.0


def find_episodes(readings: Sequence[Reading], states: Sequence[State]) -> tuple[Episode, ...]:
    cutter = _Cutter()
    for at, (reading, state) in enumerate(zip(readings, states, strict=True)):
        if reading.role == "assistant":
            cutter.reply(at, reading)
        elif reading.supported:
            cutter.user(at, reading, state)
    cutter.close(len(readings) - 1)
    return tuple(
        Episode(dimension, first, last, _score(dimension, states[first], states[last]))
        for dimension, first, last in cutter.stretches
    )
