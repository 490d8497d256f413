"""ClickHouse, embedded or by DSN, behind one small class."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Self, TypeVar

import msgspec

from boilover.core.settings import StoreSettings
from boilover.store.database.engine import Engine, QueryError, connect_to_server
from boilover.store.database.folder import FolderEngine
from boilover.store.database.migrate import migrate

__all__ = ["Database", "QueryError", "open_database", "sql_file"]

T = TypeVar("T")


class Database:
    """Safe to share between threads. Values reach SQL only as `{name:Type}` parameters."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def rows(self, sql: str, shape: type[T], /, **parameters: Any) -> list[T]:
        return _decoder(shape).decode_lines(self._engine.query(sql, parameters))  # type: ignore[arg-type]

    def execute(self, sql: str, /, **parameters: Any) -> None:
        self._engine.execute(sql, parameters)

    def insert(self, table: str, rows: Sequence[msgspec.Struct]) -> None:
        if rows:
            self._engine.insert(table, msgspec.json.Encoder().encode_lines(rows))

    def close(self) -> None:
        self._engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def open_database(settings: StoreSettings) -> Database:
    """Connect and bring the tables up to date. Raises UnavailableError while a server is away."""
    engine = connect_to_server(settings) if settings.clickhouse else FolderEngine(settings.data)
    try:
        migrate(engine, replicated=settings.clickhouse_replicated, embedded=not settings.clickhouse)
    except BaseException:
        engine.close()
        raise
    return Database(engine)


@cache
def sql_file(name: str) -> str:
    """The text of boilover/store/sql/NAME.sql."""
    return files("boilover.store").joinpath(f"sql/{name}.sql").read_text(encoding="utf-8")


@cache
def _decoder(shape: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(shape)
