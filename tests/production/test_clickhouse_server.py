"""ClickHouse by DSN. Set BOILOVER_TEST_CLICKHOUSE to run these, and the other tests here, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

from boilover.core.clock import now_us
from boilover.core.conversation import Conversation
from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.settings import Settings
from boilover.scorer.worker.recorder import Recorder
from boilover.store.conversations import load_conversation
from boilover.store.database import open_database
from boilover.store.database.migrate import migrate
from boilover.store.erasure import erase_conversations
from boilover.store.retention import expire
from boilover.store.tombstones import buried, bury
from tests.production.chats import CALM
from tests.support.clickhouse_server import clickhouse_server
from tests.support.traffic import WRITER, alternating


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with clickhouse_server(tmp_path_factory.mktemp("clickhouse")) as running:
        yield running


@pytest.fixture
def database(server):
    with open_database(Settings(clickhouse=server.dsn)) as opened:
        yield opened


def test_pods_that_start_together_migrate_to_the_same_tables(server):
    def start(_):
        with open_database(Settings(clickhouse=server.dsn)) as database:
            return [row["name"] for row in database.rows("SELECT name FROM migrations FINAL ORDER BY name", dict)]

    with ThreadPoolExecutor(6) as pods:
        ledgers = list(pods.map(start, range(6)))
    assert ledgers == [sorted(file.name for file in (files("boilover.store.database") / "migrations").iterdir())] * 6


@pytest.mark.parametrize("id_", ["plain", 'it\'s a \\ "quote" & {id:String} ü %41'])
def test_a_conversation_is_stored_kept_and_erased_over_http(database, server, model, id_):
    exchange = WRITER.from_conversation(Conversation(id_, alternating(*CALM)), "live", now_us()).exchange
    Recorder(database, model, keep_text=True).record([exchange])
    expire(database, Settings(clickhouse=server.dsn), now_us())
    assert tuple(turn.text for turn in load_conversation(database, id_).turns) == CALM
    erase_conversations(database, [id_])
    assert load_conversation(database, id_) is None


def test_an_insert_waits_out_another_scorers_quorum_and_no_other_error(database, server):
    server.refuse(286, 286)
    bury(database, [("conversation", "waited")], 1)
    assert buried(database, [("conversation", "waited")])
    server.refuse(243)
    with pytest.raises(UnavailableError, match="243"):
        bury(database, [("conversation", "refused")], 1)


def test_for_a_cluster_every_table_is_replicated_in_sql_that_parses(database):
    statements = []

    class Parsing:
        """Replicated tables need a Keeper, which chDB lacks, so the engine only parses them."""

        def execute(self, sql, parameters):
            statements.append(sql)
            database.execute(f"EXPLAIN AST {sql}")

        def query(self, sql, parameters):
            return b""

        def insert(self, table, json_lines):
            pass

    migrate(Parsing(), replicated=True, embedded=False)
    created = [sql for sql in statements if "CREATE TABLE" in sql]
    assert len(created) == len(database.rows("SELECT name FROM system.tables WHERE database = currentDatabase()", dict))
    assert all("ENGINE = ReplicatedReplacingMergeTree" in sql for sql in created)


def test_replicated_tables_are_refused_in_a_database_that_is_not(server):
    with pytest.raises(UnavailableError, match="--clickhouse-replicated"):
        open_database(Settings(clickhouse=server.dsn, clickhouse_replicated=True))


@pytest.mark.parametrize(
    ("right", "wrong", "fix"),
    [
        ("a-test-password", "not-the-one", "user or password"),
        ("_test_", "_none_", "no such database"),
        ("http", "tcp", "HTTP port"),
    ],
)
def test_a_bad_dsn_names_its_fix_and_no_password(server, right, wrong, fix):
    with pytest.raises(BoiloverError, match=fix) as raised:
        open_database(Settings(clickhouse=server.dsn.replace(right, wrong)))
    assert "a-test-password" not in str(raised.value)
    assert "not-the-one" not in str(raised.value)
