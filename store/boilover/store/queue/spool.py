"""The spool: a capped SQLite queue on the gateway's own disk."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from boilover.core.data_folder import make_data_folder
from boilover.core.errors import BoiloverError, UnavailableError
from boilover.store.queue.contract import Record

FORMAT_VERSION = 1
MAX_DEAD_LETTERS = 1000
_ROWS_A_STATEMENT = 500
_POLL_SECONDS = 0.05
_POLL_BYTES = 4 * 2**20
_DEAD_SHARE = 0.1  # Of the cap, or large dead letters could fill the spool for good.


class SpoolFullError(UnavailableError):
    """The spool is at its cap, or its disk is full."""


class Spool:
    """Any number of processes may publish; one at a time reads. Safe to share between threads."""

    def __init__(self, data: Path, max_mb: float = 1024) -> None:
        self._path = make_data_folder(data) / "spool.sqlite"
        self._max_bytes = max_mb * 2**20
        self._reader_lock = FileLock(data / "spool.lock", thread_local=False)
        self._guard = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._polled_to = 0
        self._log_holds_deleted = True

    def publish(self, records: Sequence[Record]) -> None:
        with self._open() as spool, spool:
            if self._used_bytes(spool) >= self._max_bytes:
                raise SpoolFullError(f"{self._path} is at its cap. Start a scorer, or raise --spool-max-mb.")
            spool.execute("BEGIN IMMEDIATE")
            # Many rows a statement: each statement gives up the GIL, and a busy gateway is slow to hand it back.
            for at in range(0, len(records), _ROWS_A_STATEMENT):
                rows = records[at : at + _ROWS_A_STATEMENT]
                values = ",".join(["(?,?)"] * len(rows))
                spool.execute(f"INSERT INTO queue (key, payload) VALUES {values}", [x for row in rows for x in row])

    def poll(self, limit: int, timeout: float) -> list[Record]:
        deadline = time.monotonic() + timeout
        while not (rows := self._oldest(limit)) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        self._polled_to = rows[-1][0] if rows else 0
        return [Record(key, payload) for _, key, payload in rows]

    def commit(self) -> None:
        with self._open() as spool:
            spool.execute("DELETE FROM queue WHERE seq <= ?", (self._polled_to,))
        self._log_holds_deleted = True

    def reject(self, record: Record, reason: str) -> None:
        with self._open() as spool:
            seq = spool.execute("INSERT INTO dead (key, payload, reason) VALUES (?,?,?)", (*record, reason)).lastrowid
            spool.execute("DELETE FROM dead WHERE seq <= ? - ?", (seq, MAX_DEAD_LETTERS))
            spool.execute(
                "DELETE FROM dead WHERE seq IN (SELECT seq FROM "
                "(SELECT seq, sum(length(payload)) OVER (ORDER BY seq DESC) AS held FROM dead) WHERE held > ?)",
                (self._max_bytes * _DEAD_SHARE,),
            )

    def backlog(self) -> int:
        with self._open() as spool:
            (count,) = spool.execute(
                "SELECT coalesce((SELECT max(seq) FROM queue) - (SELECT min(seq) FROM queue) + 1, 0)"
            ).fetchone()
        return int(count)

    def dead_letters(self) -> list[tuple[Record, str]]:
        with self._open() as spool:
            rows = spool.execute("SELECT key, payload, reason FROM dead ORDER BY seq").fetchall()
        return [(Record(key, payload), reason) for key, payload, reason in rows]

    def resend_dead_letters(self) -> int:
        with self._open() as spool, spool:
            spool.execute("BEGIN IMMEDIATE")
            spool.execute("INSERT INTO queue (key, payload) SELECT key, payload FROM dead ORDER BY seq")
            return spool.execute("DELETE FROM dead").rowcount

    def forget(self, keys: Iterable[bytes]) -> None:
        """Drop the waiting records and the dead letters that have these keys."""
        wanted = json.dumps([key.hex().upper() for key in keys])
        with self._open() as spool:
            for table in ("queue", "dead"):
                spool.execute(f"DELETE FROM {table} WHERE hex(key) IN (SELECT value FROM json_each(?))", (wanted,))

    def scrub(self) -> bool:
        """Empty the write-ahead log, which still holds copies of deleted records. False if it was in use."""
        with self._open() as spool:
            busy, _, _ = spool.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy

    def close(self) -> None:
        with self._guard:
            if self._connection:
                self._connection.close()
                self._connection = None
            self._reader_lock.release(force=True)

    def _oldest(self, limit: int) -> list[tuple[int, bytes, bytes]]:
        if not self._reader_lock.is_locked:
            try:
                self._reader_lock.acquire(blocking=False)
            except Timeout:
                return []  # Another process is reading. This one stands by.
            except OSError as error:
                raise UnavailableError(f"{self._reader_lock.lock_file}: {error.strerror}.") from error
        with self._open() as spool:
            rows, size = [], 0
            with closing(spool.execute("SELECT seq, key, payload FROM queue ORDER BY seq LIMIT ?", (limit,))) as found:
                while size < _POLL_BYTES and (row := found.fetchone()):
                    rows.append(row)
                    size += len(row[2])
        if not rows and self._log_holds_deleted:
            self._log_holds_deleted = not self.scrub()
        return rows

    @staticmethod
    def _used_bytes(spool: sqlite3.Connection) -> int:
        (used,) = spool.execute(
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        ).fetchone()
        return int(used)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        # Opened on first use, so that a gateway starts even when its disk is full.
        with self._guard:
            try:
                self._connection = self._connection or self._connect()
                yield self._connection
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                    raise SpoolFullError(f"{self._path}: the disk is full. Free some space.") from error
                raise UnavailableError(f"{self._path}: {error}. Check its disk, or move the file away.") from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, timeout=10, isolation_level=None, check_same_thread=False)
        try:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise BoiloverError(f"{self._path} has format {version}, from a newer Boilover. Upgrade this one.")
            connection.executescript(files(__package__).joinpath("spool.sql").read_text(encoding="utf-8"))
        except BaseException:
            connection.close()
            raise
        return connection
