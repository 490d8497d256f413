"""What is stored: its span of time, and the labels that it can be filtered by."""

from msgspec import Struct

from boilover.store.database import Database, sql_file


class Catalogue(Struct, frozen=True):
    first_us: int  # When the oldest and the newest conversation began; both 0 when there is none.
    last_us: int
    bot: list[str]
    version: list[str]
    channel: list[str]
    language: list[str]
    tag: list[str]


def read_catalogue(database: Database) -> Catalogue:
    return database.rows(sql_file("insight/catalogue"), Catalogue)[0]
