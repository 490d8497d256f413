"""One line of the customer's to stand for each conversation in a list."""

from typing import Literal

from msgspec import Struct

from boilover.store.database import Database, sql_file


class _Said(Struct):
    conversation_id: str
    text: str


def quotes(database: Database, ids: list[str], which: Literal["last", "hottest"]) -> dict[str, str]:
    said = database.rows(sql_file(f"insight/{which}_words"), _Said, ids=ids) if ids else []
    return {each.conversation_id: each.text for each in said}
