"""The customer's most upset message, to stand for each conversation in a list."""

from msgspec import Struct

from boilover.store.database import Database, sql_file


class _Said(Struct):
    conversation_id: str
    text: str


def quotes(database: Database, ids: list[str]) -> dict[str, str]:
    said = database.rows(sql_file("insight/quotes"), _Said, ids=ids) if ids else []
    return {each.conversation_id: each.text for each in said}
