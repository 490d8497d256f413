"""Store a batch of exchanges and score the conversations that it touches. Doing it twice changes nothing."""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.core.conversation import Turn
from boilover.core.scores import Reading, Trajectory
from boilover.scorer.model import Model
from boilover.scorer.worker.intake import Addition, take_in
from boilover.scorer.worker.refolding import Refolding
from boilover.scorer.worker.results import conversation_row, labels_of, signal_rows
from boilover.store.conversations import load_encodings, load_rows, load_signals, load_turns
from boilover.store.database import Database
from boilover.store.erasure import finish_erasures
from boilover.store.rows import ConversationRow, SignalRow, TurnRow
from boilover.store.snapshots import drop_snapshots_if_late
from boilover.v1.turn_pb2 import Exchange

# Each batch folds the whole conversation again, so one id sent for all traffic would stall a scorer.
MAX_LIVE_TURNS = 5000


class Change(Struct, frozen=True):
    """A conversation before and after a batch. `new` are the positions of the turns that the batch brought."""

    before: ConversationRow | None
    after: ConversationRow
    turns: Sequence[Turn]
    readings: Sequence[Reading]
    trajectory: Trajectory
    new: Sequence[int]


class Recorded(Struct, frozen=True):
    changes: list[Change]
    too_long: list[str]  # Ids of the exchanges refused for MAX_LIVE_TURNS.
    insert_us: int  # When scoring ended and writing began.


Observer = Callable[[Sequence[Change]], None]


class Recorder:
    """Observers hear of each change at least once: they run before the row that makes it old news is written."""

    def __init__(self, database: Database, model: Model, keep_text: bool, observers: Sequence[Observer] = ()) -> None:
        self._database = database
        self._model = model
        self._keep_text = keep_text
        self._observers = observers

    def record(self, exchanges: Sequence[Exchange]) -> Recorded:
        started_us = now_us()
        additions = take_in(self._database, exchanges)
        return self._score(additions.keys(), additions, started_us)

    def rescore(self, conversation_ids: Collection[str]) -> Recorded:
        return self._score(conversation_ids, {}, now_us())

    def _score(self, ids: Collection[str], additions: Mapping[str, Addition], started_us: int) -> Recorded:
        if not ids:
            return Recorded([], [], started_us)
        before = load_rows(self._database, ids)
        too_long = {id_ for id_, added in additions.items() if _is_full(before.get(id_), added)}
        ids = [id_ for id_ in ids if id_ not in too_long and (id_ in before or id_ in additions)]
        # A conversation with no row may still have turns, left by a batch that was cut short.
        turns = load_turns(self._database, ids)
        new_turns = [
            (id_, turns[id_].setdefault(turn.id, turn))
            for id_ in ids
            for turn in (additions[id_].turns if id_ in additions else ())
            if turn.id not in turns[id_]
        ]
        stored = self._stored_signals(before)
        work = {id_: Refolding(self._model, _in_order(turns[id_]), stored.get(id_, {})) for id_ in ids if turns[id_]}
        starts = {id_: refolding.first_needed for id_, refolding in work.items() if id_ in stored}
        encodings = load_encodings(self._database, starts, self._model.version)

        changes: list[Change] = []
        signals: list[SignalRow] = []
        for id_, refolding in work.items():
            change, rows = self._fold(id_, refolding, encodings.get(id_, {}), before.get(id_), additions.get(id_))
            changes.append(change)
            signals += rows
        insert_us = now_us()
        self._database.insert("turns", [self._turn_row(id_, turn) for id_, turn in new_turns])
        self._database.insert("signals", signals)
        for observer in self._observers:
            observer(changes)
        self._database.insert("conversations", [change.after for change in changes])
        drop_snapshots_if_late(self._database, min((change.after.scored_us for change in changes), default=insert_us))
        finish_erasures(self._database, ids, since_us=started_us)
        return Recorded(changes, [exchange for id_ in too_long for exchange in additions[id_].exchange_ids], insert_us)

    def _stored_signals(self, rows: Mapping[str, ConversationRow]) -> dict[str, dict[str, SignalRow]]:
        """Each conversation's signals under the model that scored it last."""
        stored: dict[str, dict[str, SignalRow]] = {}
        for model in {row.model for row in rows.values()}:
            stored |= load_signals(self._database, [row.id for row in rows.values() if row.model == model], model)
        return stored

    def _fold(
        self,
        id_: str,
        refolding: Refolding,
        encodings: Mapping[str, bytes],
        before: ConversationRow | None,
        added: Addition | None,
    ) -> tuple[Change, list[SignalRow]]:
        first, *later = ([labels_of(before)] if before else []) + ([added.labels] if added else [])
        labels = first.merged(later[0]) if later else first
        turns, folded, now = refolding.turns, refolding.run(encodings), now_us()
        after = conversation_row(id_, labels, turns, folded, self._model.version, now)
        brought = {turn.id for turn in added.turns} if added and (not before or before.turns < len(turns)) else set()
        new = [at for at, turn in enumerate(turns) if turn.id in brought]
        change = Change(before, after, turns, folded.readings, folded.trajectory, new)
        return change, signal_rows(id_, turns, folded, self._model.version, now)

    def _turn_row(self, id_: str, turn: Turn) -> TurnRow:
        text = turn.text if self._keep_text else ""
        return TurnRow(id_, turn.id, turn.time_us, turn.role, text, turn.status, turn.latency_ms)


def _is_full(before: ConversationRow | None, added: Addition) -> bool:
    return before is not None and before.turns >= MAX_LIVE_TURNS and added.labels.source != "import"


def _in_order(turns: Mapping[str, Turn]) -> list[Turn]:
    return sorted(turns.values(), key=lambda turn: (turn.time_us, turn.id))
