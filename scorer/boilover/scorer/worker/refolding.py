"""Fold one conversation again, asking the model only about what is new."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from boilover.core.conversation import Turn
from boilover.core.scores import Reading, Trajectory
from boilover.scorer.model import Model
from boilover.scorer.scoring import read_last
from boilover.scorer.tracker import TRACKER_VERSION, fold
from boilover.store.rows import SignalRow


class Refolded(Struct, frozen=True):
    readings: list[Reading]
    trajectory: Trajectory
    changed: dict[int, bytes]  # The encoding of each turn whose row must be written, by position.


class Refolding:
    """`turns` are in order; `stored` are their signals so far, by turn id."""

    def __init__(self, model: Model, turns: Sequence[Turn], stored: Mapping[str, SignalRow]) -> None:
        self._model = model
        self.turns = turns
        self._stored = stored
        # A late turn changes the context of every turn after it.
        self._first_unread = next((at for at in range(len(turns)) if not self._is_read(at)), len(turns))
        same_tracker = all(row.tracker == TRACKER_VERSION for row in stored.values())
        self._first_changed = self._first_unread if same_tracker else 0
        self.first_needed = max(0, min(self._first_changed, self._first_unread - model.context_turns))

    def run(self, encodings: Mapping[str, bytes]) -> Refolded:
        """`encodings` are the stored ones from `first_needed` on, by turn id."""
        readings = [self._stored[turn.id].reading(turn) for turn in self.turns[: self._first_unread]]
        window: list[tuple[Turn, bytes]] = []
        changed: dict[int, bytes] = {}
        for at in range(self.first_needed, len(self.turns)):
            turn = self.turns[at]
            window.append((turn, encodings.get(turn.id) or self._model.encode(turn)))
            stored = self._stored.get(turn.id)
            # Once a turn's text has expired, its last reading is the best there can be.
            expired = stored if not turn.text and not encodings.get(turn.id) else None
            if at >= self._first_unread:
                readings.append(expired.reading(turn) if expired else read_last(self._model, window))
            if at >= self._first_changed:
                changed[at] = b"" if expired else window[-1][1]
        return Refolded(readings, fold(readings), changed)

    def _is_read(self, at: int) -> bool:
        row = self._stored.get(self.turns[at].id)
        return row is not None and row.position == at and row.model == self._model.version
