import sqlite3
from contextlib import closing

import pytest

from boilover.core.errors import BoiloverError, UnavailableError
from boilover.store.queue.contract import Record
from boilover.store.queue.spool import MAX_DEAD_LETTERS, Spool, SpoolFullError


def test_a_full_spool_takes_records_again_once_it_is_read(tmp_path):
    with closing(Spool(tmp_path, max_mb=0.1)) as spool:
        spool.publish([Record(b"", b"x" * 200_000)])
        with pytest.raises(SpoolFullError):
            spool.publish([Record(b"", b"dropped")])
        spool.poll(10, 0)
        spool.commit()
        spool.publish([Record(b"", b"kept")])
        assert spool.poll(10, 0) == [Record(b"", b"kept")]


def test_a_second_reader_stands_by_until_the_first_goes(tmp_path):
    with closing(Spool(tmp_path)) as first, closing(Spool(tmp_path)) as second:
        second.publish([Record(b"", b"one")])
        assert (len(first.poll(10, 0)), len(second.poll(10, 0))) == (1, 0)
        first.close()
        assert len(second.poll(10, 0)) == 1


def test_text_is_in_no_file_once_the_spool_has_drained(tmp_path):
    with closing(Spool(tmp_path)) as spool:
        spool.publish([Record(b"", b"private words")])
        spool.poll(10, 0)
        spool.commit()
        spool.poll(10, 0)
        assert not any(b"private" in path.read_bytes() for path in tmp_path.iterdir())


def test_forgetting_a_key_drops_its_records_and_dead_letters_alone(tmp_path):
    mine, theirs = Record("é".encode(), b"mine"), Record(b"b", b"theirs")
    with closing(Spool(tmp_path)) as spool:
        spool.publish([mine, theirs])
        spool.reject(mine, "bad")
        spool.forget([mine.key])
        assert (spool.poll(10, 0), spool.dead_letters()) == ([theirs], [])


def test_only_the_newest_dead_letters_are_kept(tmp_path):
    with closing(Spool(tmp_path)) as spool:
        for number in range(MAX_DEAD_LETTERS + 5):
            spool.reject(Record(b"", b"%d" % number), "bad")
        assert spool.resend_dead_letters() == MAX_DEAD_LETTERS
        assert (spool.poll(1, 0), spool.dead_letters()) == ([Record(b"", b"5")], [])


def test_a_newer_or_damaged_spool_is_named_and_left_alone(tmp_path):
    path = tmp_path / "spool.sqlite"
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 2")
    with pytest.raises(BoiloverError, match="newer Boilover"):
        Spool(tmp_path).backlog()
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(UnavailableError, match="move the file away"):
        Spool(tmp_path).backlog()
    assert path.read_bytes() == b"not a database" * 100
