"""Which turn a reviewer sees next."""

from random import Random
from typing import NamedTuple

from boilover.dashboard.review.choices import SIGNALS
from boilover.store.conversations import StoredConversation, load_conversations, load_rows
from boilover.store.database import Database
from boilover.store.insight.samples import random_ids
from boilover.store.insight.scope import Scope
from boilover.store.labels import Drawn, labels_of, wanting_second_opinion
from boilover.store.rows import SignalRow

_POOLS = (16, 400)  # Conversations to choose among; the larger when this reviewer has done the smaller.
_SECOND_OPINIONS = 20
_MIX: tuple[Drawn, ...] = ("random", "random", "uncertain", "uncertain", "second")


class Task(NamedTuple):
    conversation: StoredConversation
    at: int
    drawn: Drawn


def doubt(signal: SignalRow) -> float:
    """One less the chance of the likelier answer, for the signal that the model is least sure of."""
    return max(min(chance := signal.signals.get(name, 0.0), 1 - chance) for name in SIGNALS[signal.role])


def next_task(database: Database, scope: Scope, reviewer: str, text_since_us: int, random: Random) -> Task | None:
    drawn = random.choice(_MIX)
    if drawn == "second" and (task := _second_opinion(database, reviewer)):
        return task
    for size in _POOLS:
        ids = random_ids(database, scope, size, random.getrandbits(63), text_since_us)
        seen = {
            (label.conversation_id, label.turn_id) for label in labels_of(database, ids) if label.reviewer == reviewer
        }
        pool = [
            (stored, at)
            for stored in _load(database, ids)
            for at, turn in enumerate(stored.turns)
            if (stored.row.id, turn.id) not in seen and _can_be_judged(stored, at)
        ]
        if pool and drawn == "uncertain":
            return Task(*max(pool, key=lambda each: doubt(each[0].signals[each[1]])), "uncertain")
        if pool:
            return Task(*random.choice(pool), "random")
    return None


def _second_opinion(database: Database, reviewer: str) -> Task | None:
    wanted = wanting_second_opinion(database, reviewer, _SECOND_OPINIONS)
    names = {(name.conversation_id, name.turn_id) for name in wanted}
    tasks = (
        Task(stored, at, "second")
        for stored in _load(database, [name.conversation_id for name in wanted])
        for at, turn in enumerate(stored.turns)
        if (stored.row.id, turn.id) in names and _can_be_judged(stored, at)
    )
    return next(tasks, None)


def _load(database: Database, ids: list[str]) -> list[StoredConversation]:
    return load_conversations(database, list(load_rows(database, ids).values())) if ids else []


def _can_be_judged(stored: StoredConversation, at: int) -> bool:
    return bool(stored.turns[at].text.strip()) and stored.turns[at].status == "ok" and stored.signals[at].supported
