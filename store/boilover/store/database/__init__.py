"""ClickHouse, embedded or by DSN, behind one small class."""

import threading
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

    def __init__(self, settings: StoreSettings) -> None:
        """Connects on first use, so that a service can start while its server is away."""
        self._settings = settings
        self._engine = connect_to_server(settings) if settings.clickhouse else FolderEngine(settings.data)
        self._migrating = threading.Lock()
        self._applied: set[str] = set()

    def check(self) -> None:
        """Raises UnavailableError unless the database answers and its tables are up to date."""
        self._ready().query("SELECT 1", {})

    def has_migration(self, name: str) -> bool:
        """False for one that needs a newer ClickHouse than this process met when it started."""
        self._ready()
        return name in self._applied

    def rows(self, sql: str, shape: type[T], /, **parameters: Any) -> list[T]:
        return _decoder(shape).decode_lines(self._ready().query(sql, parameters))  # type: ignore[arg-type]

    def execute(self, sql: str, /, **parameters: Any) -> None:
        self._ready().execute(sql, parameters)

    def insert(self, table: str, rows: Sequence[msgspec.Struct]) -> None:
        if rows:
            self._ready().insert(table, msgspec.json.Encoder().encode_lines(rows))

    def close(self) -> None:
        self._engine.close()

    def _ready(self) -> Engine:
        with self._migrating:
            if not self._applied:
                replicated, embedded = self._settings.clickhouse_replicated, not self._settings.clickhouse
                self._applied = migrate(self._engine, replicated=replicated, embedded=embedded)
        return self._engine

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def open_database(settings: StoreSettings) -> Database:
    """Connect and bring the tables up to date. Raises UnavailableError while a server is away."""
    database = Database(settings)
    try:
        database.check()
    except BaseException:
        database.close()
        raise
    return database


@cache
def sql_file(name: str) -> str:
    """The text of boilover/store/sql/NAME.sql."""
    return files("boilover.store").joinpath(f"sql/{name}.sql").read_text(encoding="utf-8")


@cache
def _decoder(shape: type[T]) -> msgspec.json.Decoder[T]:
    return msgspec.json.Decoder(shape)
