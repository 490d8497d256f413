"""Several users of one embedded database."""

import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.core.settings import StoreSettings
from boilover.store.database import QueryError, open_database


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    return StoreSettings(data=tmp_path_factory.mktemp("folder") / "with space?")


def test_a_borrower_takes_over_when_the_owner_goes(settings):
    with open_database(settings) as owner, open_database(settings) as borrower:
        borrower.execute("INSERT INTO tombstones VALUES (1, 2)")
        owner.close()
        assert borrower.rows("SELECT * FROM tombstones", dict) == [{"digest": 1, "erased_us": 2}]


def test_the_owner_answers_nobody_without_the_key(settings):
    with open_database(settings):
        address = settings.data / "clickhouse.owner"
        assert address.stat().st_mode & 0o077 == 0
        with socket.create_connection(("127.0.0.1", json.loads(address.read_text())["port"])) as stranger:
            stranger.sendall(b"x" * 32)
            assert stranger.recv(100) == b""


def test_any_text_survives_as_a_parameter(settings):
    with open_database(settings) as database:

        @given(st.text("a'\"\\\t\n\r{}%`N0é😀;", max_size=8))
        def survives(text):
            rows = database.rows("SELECT {one:String} AS one, {all:Array(String)} AS all", dict, one=text, all=[text])
            assert rows == [{"one": text, "all": [text]}]

        survives()


def test_an_error_never_quotes_the_data(settings):
    with open_database(settings) as database, pytest.raises(QueryError) as refusal:
        database.rows("SELECT toInt8({text:String})", dict, text="private words")
    assert "private" not in str(refusal.value)
