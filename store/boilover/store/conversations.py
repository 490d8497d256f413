"""Find and load stored conversations."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from boilover.core.conversation import Conversation, Turn
from boilover.core.scores import Dimension, Level
from boilover.store.database import Database, sql_file
from boilover.store.rows import ConversationRow, SignalRow, TurnRow

_PAGE = 200
END_OF_TIME = 2**62


class StoredConversation(Struct, frozen=True):
    """A conversation's row, with its turns and their signals in order."""

    row: ConversationRow
    turns: tuple[Turn, ...]
    signals: tuple[SignalRow, ...]

    def conversation(self) -> Conversation:
        return Conversation(self.row.id, self.turns, self.row.origin(), self.row.handoff)


class Selection(Struct, frozen=True, kw_only=True):
    """Which conversations to go through. An empty field matches all."""

    since_us: int = 0
    until_us: int = END_OF_TIME
    dimension: Dimension | None = None
    peak_level: Level | None = None
    escalated_only: bool = False
    bot: str = ""
    version: str = ""
    include_bench: bool = False


class _EncodingRow(Struct):
    conversation_id: str
    turn_id: str
    encoding: bytes


def load_rows(database: Database, ids: Collection[str]) -> dict[str, ConversationRow]:
    return {row.id: row for row in database.rows(sql_file("conversations/by_id"), ConversationRow, ids=list(ids))}


def load_turns(database: Database, ids: Collection[str]) -> dict[str, dict[str, Turn]]:
    """Turns by conversation and then by turn id."""
    turns: dict[str, dict[str, Turn]] = defaultdict(dict)
    for row in database.rows(sql_file("conversations/turns"), TurnRow, ids=list(ids)):
        turns[row.conversation_id][row.id] = row.turn()
    return turns


def load_signals(database: Database, ids: Collection[str], model: str) -> dict[str, dict[str, SignalRow]]:
    """One model's signals, without encodings, by conversation and then by turn id."""
    signals: dict[str, dict[str, SignalRow]] = defaultdict(dict)
    for row in database.rows(sql_file("conversations/signals"), SignalRow, ids=list(ids), model=model):
        signals[row.conversation_id][row.turn_id] = row
    return signals


def load_encodings(database: Database, starts: dict[str, int], model: str) -> dict[str, dict[str, bytes]]:
    """The encodings of each conversation's turns from a position on, by conversation and then by turn id."""
    encodings: dict[str, dict[str, bytes]] = defaultdict(dict)
    if starts:
        sql = sql_file("conversations/encodings")
        for row in database.rows(sql, _EncodingRow, ids=list(starts), starts=list(starts.values()), model=model):
            encodings[row.conversation_id][row.turn_id] = row.encoding
    return encodings


def load_conversations(database: Database, rows: Sequence[ConversationRow]) -> list[StoredConversation]:
    turns = load_turns(database, [row.id for row in rows])
    signals = {
        model: load_signals(database, [row.id for row in rows if row.model == model], model)
        for model in {row.model for row in rows}
    }
    loaded = []
    for row in rows:
        # The worker writes the row last, so a turn newer than the row is left for the next read.
        scored = (signal for signal in signals[row.model][row.id].values() if signal.turn_id in turns[row.id])
        ordered = tuple(sorted(scored, key=lambda signal: (signal.time_us, signal.turn_id))[: row.turns])
        loaded.append(StoredConversation(row, tuple(turns[row.id][signal.turn_id] for signal in ordered), ordered))
    return loaded


def load_conversation(database: Database, conversation_id: str) -> StoredConversation | None:
    row = load_rows(database, [conversation_id]).get(conversation_id)
    return load_conversations(database, [row])[0] if row else None


def select_rows(database: Database, selection: Selection) -> Iterator[ConversationRow]:
    """Every matching conversation, in the order of ids."""
    filters = {name: getattr(selection, name) for name in selection.__struct_fields__}
    filters |= {"dimension": selection.dimension or "", "peak_level": selection.peak_level or ""}
    after = ""
    while page := database.rows(sql_file("conversations/select"), ConversationRow, after=after, page=_PAGE, **filters):
        yield from page
        after = page[-1].id


def select_conversations(database: Database, selection: Selection) -> Iterator[StoredConversation]:
    rows = select_rows(database, selection)
    while page := list(islice(rows, _PAGE)):
        yield from load_conversations(database, page)
