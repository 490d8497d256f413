"""What an earlier release stored still opens. The samples here are never made again: a new version adds its own."""

import hashlib
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from boilover.core.settings import StoreSettings
from boilover.core.telemetry import Telemetry
from boilover.core.wire import decode_envelope
from boilover.scorer.worker.loop import Worker
from boilover.scorer.worker.recorder import Recorder
from boilover.store.conversations import Selection, select_conversations
from boilover.store.database import open_database
from boilover.store.queue.spool import Spool
from tests.support.traffic import chat

HERE = Path(__file__).parent
PAYLOADS = [bytes.fromhex(line) for line in (HERE / "envelopes-v1.hex").read_text().split()]
TEXTS = ["My parcel is late.", "Sorry, I'll check.", "Any news?", "It comes today."]


def test_a_version_1_spool_is_scored_whole(tmp_path, model):
    with closing(sqlite3.connect(tmp_path / "spool.sqlite")) as old, old:
        old.executescript((HERE / "spool-v1.sql").read_text())
        old.executemany("INSERT INTO queue (key, payload) VALUES (x'00', ?)", [(payload,) for payload in PAYLOADS])
    with closing(Spool(tmp_path)) as spool, open_database(StoreSettings(data=tmp_path)) as database:
        Worker(spool, database, lambda: Recorder(database, model, keep_text=True), Telemetry("test")).step()
        (stored,) = select_conversations(database, Selection())
    assert [turn.text for turn in stored.turns] == TEXTS


def test_marks_and_customer_hashes_are_those_of_version_1():
    """Otherwise an upgrade would split every open conversation, and lose every customer for erasure."""
    for payload, now in zip(PAYLOADS, chat(*TEXTS, customer="c"), strict=True):
        then = decode_envelope(payload).exchange
        assert (then.marks, then.origin) == (now.exchange.marks, now.exchange.origin)


def test_a_released_migration_is_never_edited():
    folder = files("boilover.store.database") / "migrations"
    for digest, name in map(str.split, (HERE / "migrations.sha256").read_text().splitlines()):
        assert hashlib.sha256((folder / name).read_bytes()).hexdigest() == digest, f"add a migration; leave {name}"
