"""Quick reads of conversations that are still going on."""

from msgspec import Struct

from boilover.core.conversation import Role, Status, Turn
from boilover.store.database import Database, sql_file


class _Revision(Struct):
    id: str
    revision: int


class _EncodedTurn(Struct):
    role: Role
    status: Status
    latency_ms: int
    encoding: bytes


def changed_since(database: Database, since_us: int, conversation_id: str) -> dict[str, int]:
    """The revision of each live conversation scored since then, oldest first. An empty id matches all."""
    rows = database.rows(sql_file("live/changed"), _Revision, since_us=since_us, id=conversation_id)
    return {row.id: row.revision for row in rows}


def recent_turns(database: Database, conversation_id: str, model: str, most: int) -> list[tuple[Turn, bytes]]:
    """The last turns, oldest first, each with its encoding in place of its text."""
    rows = database.rows(sql_file("live/recent_turns"), _EncodedTurn, id=conversation_id, model=model, most=most)
    return [(Turn(row.role, "", row.status, row.latency_ms), row.encoding) for row in rows]
