"""The embedded database. One process owns a chDB folder; others borrow it from the owner, or take over when it goes."""

import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import clickhouse_connect
from clickhouse_connect.driver import Client
from filelock import FileLock, Timeout

from boilover.core.data_folder import make_data_folder
from boilover.core.errors import UnavailableError
from boilover.store.database.engine import SESSION_SETTINGS, ClientEngine, Engine
from boilover.store.database.lending import Borrower, Lender, OwnerGoneError

_HANDOVER_SECONDS = 60
_DATABASE = "boilover"
# By default each read that misses the page cache goes to another thread, which adds a third to scattered ones.
_SETTINGS = {"local_filesystem_read_method": "pread"}

T = TypeVar("T")


class FolderEngine:
    def __init__(self, data: Path) -> None:
        self._data = make_data_folder(data).resolve()
        self._ownership = FileLock(self._data / "clickhouse.lock", thread_local=False)
        self._address_file = self._data / "clickhouse.owner"
        self._choosing = threading.Lock()
        self._owned: ClientEngine | None = None
        self._lender: Lender | None = None

    def query(self, sql: str, parameters: Mapping[str, Any]) -> bytes:
        return self._run(lambda engine: engine.query(sql, parameters))

    def execute(self, sql: str, parameters: Mapping[str, Any]) -> None:
        self._run(lambda engine: engine.execute(sql, parameters))

    def insert(self, table: str, json_lines: bytes) -> None:
        self._run(lambda engine: engine.insert(table, json_lines))

    def close(self) -> None:
        with self._choosing:
            if self._owned and self._lender:
                self._lender.close()
                self._owned.close()
                self._owned = self._lender = None
                self._ownership.release()

    def _run(self, statement: Callable[[Engine], T]) -> T:
        # Running a statement twice is safe: tables deduplicate, and migrations are idempotent.
        deadline = time.monotonic() + _HANDOVER_SECONDS
        while time.monotonic() < deadline:
            try:
                return statement(self._engine())
            except OwnerGoneError:
                time.sleep(0.1)
        raise UnavailableError(f"Another process holds {self._data} and does not answer. Stop it, or use --clickhouse.")

    def _engine(self) -> Engine:
        with self._choosing:
            if self._owned is None:
                try:
                    self._ownership.acquire(blocking=False)
                except Timeout:
                    return Borrower(self._address_file)
                try:
                    self._owned = self._open()
                except BaseException:
                    self._ownership.release()
                    raise
                self._lender = Lender(self._owned, self._address_file)
            return self._owned

    def _open(self) -> ClientEngine:
        def connect() -> Client:
            path = str(self._data / "clickhouse")
            client = clickhouse_connect.get_client(interface="chdb", path=path, settings=SESSION_SETTINGS | _SETTINGS)
            client.command(f"CREATE DATABASE IF NOT EXISTS {_DATABASE}")
            client.database = _DATABASE
            return client

        return ClientEngine(connect, f"The embedded database in {self._data}")
