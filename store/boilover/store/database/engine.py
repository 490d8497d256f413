"""Run SQL through clickhouse-connect, which speaks to a server and to chDB alike."""

import logging
import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from queue import Empty, LifoQueue
from typing import Any, Protocol
from urllib.parse import urlsplit

import clickhouse_connect
from clickhouse_connect.driver import Client
from clickhouse_connect.driver.exceptions import ClickHouseError, OperationalError
from urllib3.exceptions import HTTPError

from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.settings import StoreSettings

SESSION_SETTINGS = {
    "output_format_json_quote_64bit_integers": 0,
    "max_partitions_per_insert_block": 0,  # One import may span years.
    "enable_shared_storage_snapshot_in_query": 1,  # insight/replaced.sql counts on it.
    # Compiling adds half a second to a page's first request, and saves the later ones next to nothing.
    **dict.fromkeys(("compile_expressions", "compile_aggregate_expressions", "compile_sort_description"), 0),
    "async_insert": 0,  # The worker batches for itself, and commits offsets on the insert's word.
}
_REPLICATED_SETTINGS = {"insert_quorum": "auto", "insert_quorum_parallel": 0, "select_sequential_consistency": 1}
_QUORUM_SECONDS = 10
_UNKNOWN_DATABASE = 81
_QUORUM_PENDING = 286
_ACCESS_DENIED = (164, 497)
_BAD_CREDENTIALS = (192, 193, 194, 516)


class QueryError(UnavailableError):
    """ClickHouse refused a statement. The message gives only the code: the full text may quote stored rows."""


class Engine(Protocol):
    def query(self, sql: str, parameters: Mapping[str, Any]) -> bytes:
        """The result as JSON lines."""

    def execute(self, sql: str, parameters: Mapping[str, Any]) -> None: ...

    def insert(self, table: str, json_lines: bytes) -> None: ...

    def close(self) -> None: ...


class ClientEngine:
    """A pool of clients, since one client runs one statement at a time."""

    def __init__(self, connect: Callable[[], Client], place: str) -> None:
        self._connect = connect
        self._place = place
        self._idle: LifoQueue[Client] = LifoQueue()

    def query(self, sql: str, parameters: Mapping[str, Any]) -> bytes:
        with self._client() as client:
            return client.raw_query(sql, dict(parameters), fmt="JSONEachRow")

    def execute(self, sql: str, parameters: Mapping[str, Any]) -> None:
        with self._client() as client:
            client.command(sql, dict(parameters))

    def insert(self, table: str, json_lines: bytes) -> None:
        with self._client() as client:
            deadline = time.monotonic() + _QUORUM_SECONDS
            while True:
                try:
                    client.raw_insert(table, insert_block=json_lines, fmt="JSONEachRow")
                    return
                except ClickHouseError as error:
                    # Replicas take quorum inserts one at a time, and turn away one that meets another's.
                    if getattr(error, "code", None) != _QUORUM_PENDING or time.monotonic() > deadline:
                        raise
                time.sleep(random.uniform(0.01, 0.1))

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    @contextmanager
    def _client(self) -> Iterator[Client]:
        try:
            try:
                client = self._idle.get_nowait()
            except Empty:
                client = self._connect()
            try:
                yield client
            finally:
                self._idle.put(client)
        except (ClickHouseError, HTTPError, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> BoiloverError:
        code = getattr(error, "code", None)
        if code in _BAD_CREDENTIALS:
            return QueryError(f"{self._place} refused the user or password. Correct them in --clickhouse.")
        if code == _UNKNOWN_DATABASE:
            return QueryError(f"{self._place} has no such database. Create it, or correct --clickhouse.")
        if code in _ACCESS_DENIED:
            return QueryError(f"{self._place} denied our user a statement. Grant it the rights in docs/deploy.md.")
        if code:
            return QueryError(f"{self._place} answered with error {code} {getattr(error, 'name', None) or ''}".strip())
        if isinstance(error, OSError) and error.strerror:
            return UnavailableError(f"{self._place}: {error.strerror}.")
        unreachable = isinstance(error, OperationalError | HTTPError)
        return UnavailableError(f"{self._place} {'is not answering' if unreachable else 'failed'}. Check that it runs.")


def connect_to_server(settings: StoreSettings) -> ClientEngine:
    try:
        address = urlsplit(settings.clickhouse)
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BoiloverError("--clickhouse must look like https://user:password@host:8443/database, on the HTTP port.")

    # Their warnings about retries quote the URL, which can hold ids. Our callers log an outage once.
    for library in ("urllib3.connectionpool", "clickhouse_connect"):
        logging.getLogger(library).setLevel(logging.ERROR)

    place = f"ClickHouse at {address.netloc.rpartition('@')[2]}"

    def connect() -> Client:
        client = clickhouse_connect.get_client(
            dsn=settings.clickhouse,
            secure=address.scheme == "https",
            settings=SESSION_SETTINGS | (_REPLICATED_SETTINGS if settings.clickhouse_replicated else {}),
            autogenerate_session_id=False,
            connect_timeout=5,
            form_encode_query_params=True,  # Parameters hold search words and ids, and URLs get logged.
        )
        kind = client.command("SELECT engine FROM system.databases WHERE name = currentDatabase()")
        # Plain tables in a Replicated database would give each replica its own share of the turns, and no error.
        if kind != "Shared" and (kind == "Replicated") != settings.clickhouse_replicated:
            client.close()
            raise QueryError(
                f"{place} has a database with the {kind!s} engine. "
                "Set --clickhouse-replicated for the Replicated engine, and only for that."
            )
        return client

    return ClientEngine(connect, place)
