"""Tables as an earlier release left them give the same answers after the later migrations."""

import shutil
from contextlib import contextmanager
from importlib import import_module
from importlib.resources import files

import pytest

from boilover.core.clock import now_us
from boilover.core.settings import Settings
from boilover.store.alerts.preview import preview
from boilover.store.alerts.rules import Rule
from boilover.store.database import Database, open_database
from boilover.store.database.engine import ClientEngine
from boilover.store.insight.figures import Cell, tally_cells, total
from boilover.store.insight.listing import first_matches
from boilover.store.insight.queue import open_conversations
from boilover.store.insight.scope import Scope, scoped_rows
from boilover.store.insight.search import has_word_index
from boilover.store.outcomes import Outcome, record_outcomes
from tests.dashboard.sites import ANGRY, CALM, DAY, MINUTE, RECOVERED, TENSE, Site, chat
from tests.support.needs import missing
from tests.support.processes import eventually


@contextmanager
def release(migrations, settings):
    """A site whose tables have had only the first few migrations."""
    folder = settings.data.parent / "release"
    shutil.copytree(files("boilover.store.database") / "migrations", folder / "migrations")
    for later in sorted((folder / "migrations").iterdir())[migrations:]:
        later.unlink()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(import_module("boilover.store.database.migrate"), "files", lambda _: folder)
        with Database(settings) as database:
            yield (site := Site(settings, database))
            assert len(site.column("SELECT name FROM migrations")) == migrations


@contextmanager
def older_clickhouse(version):
    """The engine gives this as its version, and has no function that reads a text index."""
    query = ClientEngine.query

    def older(engine, sql, parameters):
        return query(engine, sql.replace("version()", f"'{version}'").replace("hasAllTokens", "unknown"), parameters)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ClientEngine, "query", older)
        yield


def check_older_turns_get_indexed(site):
    eventually(lambda: not site.column("SELECT 1 FROM system.mutations WHERE NOT is_done"))
    if has_word_index(site.database):
        assert "useless" in site.column("SELECT token FROM mergeTreeTextIndex(currentDatabase(), 'turns', 'words')")


def test_rows_from_before_the_scan_columns_are_counted_and_raise_alerts(tmp_path):
    settings = Settings(data=tmp_path / "data")
    with release(4, settings) as site:
        site.store(chat("angry", ANGRY), chat("calm", CALM), chat("asks", ["a person, please"], ago=MINUTE))
        site.store(chat("angry", ANGRY))

    with open_database(settings) as database:
        tally = total(tally_cells(database, Scope(), outcomes=True))
        assert (tally.conversations, tally.escalated) == (3, 1)
        assert [each.course.wants_human_at for each in open_conversations(database, Scope())] == [1]
        assert preview(database, Rule(name="risk", when="high_risk"), now_us()).conversations == ["angry"]


def test_a_store_from_before_snapshots_and_the_word_index_gives_the_same_figures_and_searches(tmp_path):
    def found(database):
        return [first_matches(database, Scope(words=words))[0].ids for words in ("USELESS", "you open", "open you")]

    settings = Settings(data=tmp_path / "data")
    with release(5, settings) as site:
        site.store(chat("left", RECOVERED, ago=2 * DAY, customer="ana"), chat("back", CALM, customer="ana"))
        site.store(chat("helped", TENSE), chat("left", RECOVERED[:1], ago=2 * DAY))
        record_outcomes(site.database, [Outcome("helped", resolved=True, rating=4)])
        (before,) = scoped_rows(site.database, "insight/tallies", Cell, Scope(), "outcomes", edges=[0])
        assert (before.tally.conversations, before.tally.charged, before.tally.resolved) == (3, 2, 1)

    with open_database(settings) as database:
        site = Site(settings, database)
        assert (tally_cells(database, Scope(), outcomes=True), found(database)) == (
            [before],
            [("left",), ("back",), ()],
        )
        check_older_turns_get_indexed(site)
        site.snapshot()
        assert (tally_cells(database, Scope(), outcomes=True), found(database)) == (
            [before],
            [("left",), ("back",), ()],
        )


def test_an_upgrade_does_not_wait_for_a_rewrite_of_the_turns(tmp_path):
    settings = Settings(data=tmp_path / "data")
    with release(5, settings) as site:
        site.store(chat("angry", ANGRY))
        # It stands for a long erasure or expiry: it can't end while this row is there.
        site.database.execute("CREATE TABLE hold ENGINE = Log AS SELECT 'angry' AS id")
        site.database.execute(
            "ALTER TABLE turns DELETE WHERE throwIf(conversation_id IN (SELECT id FROM hold)) "
            "SETTINGS mutations_sync = 0, allow_nondeterministic_mutations = 1"
        )

    with open_database(settings) as database:
        site = Site(settings, database)
        site.store(chat("calm", CALM))
        assert site.column("SELECT 1 FROM system.mutations WHERE NOT is_done AND command LIKE '%throwIf%'")
        found = [first_matches(database, Scope(words=word))[0].ids for word in ("useless", "open")]
        assert found == [("angry",), ("calm",)]
        database.execute("KILL MUTATION WHERE command LIKE '%throwIf%'")
        check_older_turns_get_indexed(site)


@pytest.mark.parametrize("version", ["25.8.2.1", "26.1.12.3"])
def test_an_older_clickhouse_searches_without_the_word_index_and_gets_it_once_upgraded(tmp_path, version):
    def found(database):
        searches = ("USELESS", "use", "when do you open", "open you", "!!")
        return [first_matches(database, Scope(words=words))[0].ids for words in searches]

    settings, expected = Settings(data=tmp_path / "data"), [("angry",), (), ("calm",), (), ("angry",)]
    indexes = "SELECT name FROM system.data_skipping_indices WHERE table = 'turns'"
    with older_clickhouse(version), open_database(settings) as database:
        site = Site(settings, database)
        site.store(chat("angry", ANGRY), chat("calm", CALM))
        assert (found(database), site.column(indexes)) == (expected, ["by_word"])
        applied = site.column("SELECT name FROM migrations")
        assert "0006_snapshots.sql" in applied
        assert "0007_word_index.sql" not in applied

    with open_database(settings) as database:
        site = Site(settings, database)
        if site.column("SELECT 1 FROM system.table_functions WHERE name = 'mergeTreeTextIndex'") == []:
            missing("needs a ClickHouse with the text index")
        assert has_word_index(database)
        check_older_turns_get_indexed(site)
        assert (found(database), site.column(indexes)) == (expected, ["words"])
