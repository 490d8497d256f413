"""Whatever happens after a snapshot, or while it is taken, the figures are those of the conversations as they stand."""

from dataclasses import replace as with_settings

import pytest
from msgspec.structs import replace

from boilover.cli.dashboard_parts import dashboard_upkeep
from boilover.core.clock import now_us
from boilover.store import snapshots
from boilover.store.database import QueryError
from boilover.store.erasure import erase_conversations
from boilover.store.insight import facts, scope
from boilover.store.insight.facts import snapshot_is_due, take_snapshot
from boilover.store.insight.figures import tally_cells, total
from boilover.store.insight.listing import list_conversations
from boilover.store.insight.scope import Scope
from boilover.store.outcomes import Outcome, record_outcomes
from boilover.store.retention import expire
from boilover.store.snapshots import ready_snapshot
from tests.dashboard.sites import ANGRY, CALM, DAY, HOUR, MINUTE, RECOVERED, SECOND, chat


def counts(site):
    tally = total(tally_cells(site.database, Scope(), outcomes=True))
    return tally.conversations, tally.charged, tally.resolved


def kept(site):
    return site.column("SELECT count() FROM snapshot_facts")[0]


def around(monkeypatch, site, method, marker, act):
    """Has `act` run in place of the next statement that holds `marker`, with a function that runs that statement."""
    original = getattr(site.database, method)

    def intercept(sql, *shape, **parameters):
        if marker not in sql:
            return original(sql, *shape, **parameters)
        monkeypatch.setattr(site.database, method, original)
        return act(lambda: original(sql, *shape, **parameters))

    monkeypatch.setattr(site.database, method, intercept)


def test_unchanged_conversations_are_read_from_the_snapshot(site):
    site.store(chat("a", RECOVERED))
    site.snapshot()
    site.database.execute("TRUNCATE TABLE conversations")
    assert counts(site) == (1, 1, 1)


def test_a_return_and_an_outcome_change_an_old_conversation(site):
    site.store(chat("a", RECOVERED, ago=DAY, customer="ana"), chat("b", ANGRY, ago=DAY))
    site.snapshot()
    site.store(chat("again", CALM, customer="ana"))
    assert counts(site) == (3, 2, 0)
    record_outcomes(site.database, [Outcome("b", resolved=True)])
    assert counts(site) == (3, 2, 1)
    assert ready_snapshot(site.database)


@pytest.mark.parametrize("has_snapshot", [False, True])
def test_a_late_turn_can_show_that_a_customer_had_not_come_back(site, has_snapshot):
    start = now_us() - DAY
    other = chat("other", CALM, at=start + MINUTE, customer="ana")
    site.store(chat("a", RECOVERED, at=start, customer="ana"), other)
    if has_snapshot:
        site.snapshot()
    assert counts(site) == (2, 1, 0)
    site.database.execute("SYSTEM STOP MERGES")
    site.store(replace(other, turns=(replace(other.turns[0], id="late", time_us=start + SECOND),)))
    unmerged = counts(site)
    site.database.execute("SYSTEM START MERGES")
    assert unmerged == (2, 1, 1)


def test_a_conversation_that_was_open_ends_with_no_write(site, monkeypatch):
    site.store(chat("a", RECOVERED, ago=20 * MINUTE))
    site.snapshot()
    assert counts(site) == (1, 0, 0)
    monkeypatch.setattr(scope, "now_us", lambda: now_us() + 15 * MINUTE)
    assert counts(site) == (1, 1, 1)


def test_a_write_that_lands_long_after_its_time_is_counted(site, monkeypatch):
    site.store(chat("a", ANGRY, ago=DAY))
    site.snapshot()
    monkeypatch.setattr("boilover.scorer.worker.recorder.now_us", lambda: now_us() - 10 * MINUTE)
    site.store(chat("slow", CALM, ago=DAY))
    assert counts(site) == (2, 1, 0)
    site.snapshot()
    monkeypatch.setattr("boilover.store.outcomes.now_us", lambda: now_us() - 10 * MINUTE)
    record_outcomes(site.database, [Outcome("a", resolved=True)])
    assert counts(site) == (2, 1, 1)


def test_erasure_and_retention_leave_nothing_in_a_snapshot(site):
    site.store(chat("a", RECOVERED, ago=2 * DAY, customer="ana"), chat("b", CALM, customer="ana"))
    site.store(chat("old", CALM, ago=50 * DAY))
    site.snapshot()
    erase_conversations(site.database, ["b"])
    assert site.column("SELECT count() FROM system.parts WHERE table = 'snapshot_facts' AND rows") == [0]
    assert counts(site) == (2, 1, 1)
    site.snapshot()
    expire(site.database, with_settings(site.settings, score_retention_days=40), now_us())
    assert (kept(site), counts(site)) == (0, (1, 1, 1))


def test_an_erasure_while_a_snapshot_is_taken_is_not_undone_by_it(site, monkeypatch):
    def erase_before_its_rows_land(run):
        run()
        site.database.execute("CREATE TABLE on_the_way ENGINE = Log AS SELECT * FROM snapshot_facts")
        erase_conversations(site.database, ["a"])
        site.database.execute("INSERT INTO snapshot_facts SELECT * FROM on_the_way")
        site.database.execute("DROP TABLE on_the_way")

    site.store(chat("a", CALM), chat("b", CALM))
    around(monkeypatch, site, "execute", "INSERT INTO snapshot_facts", erase_before_its_rows_land)
    site.snapshot()
    assert (kept(site), counts(site)) == (0, (1, 0, 0))


@pytest.mark.parametrize("is_erasure", [True, False])
def test_a_deletion_whose_process_is_killed_is_not_undone_by_a_snapshot(site, monkeypatch, is_erasure):
    execute = site.database.execute

    def dead(*_):
        raise SystemExit

    def killed_after_the_last_deletion(sql, **parameters):
        execute(sql, **parameters)
        if "DELETE" in sql and parameters["table"] == "turns":
            take_snapshot(site.database)  # As the dashboard does while a large table is rewritten.
        if "DELETE" in sql and parameters["table"] == "conversations":
            patch.setattr(site.database, "insert", dead)
            dead()

    def delete():
        if is_erasure:
            erase_conversations(site.database, ["old"])
        else:
            expire(site.database, site.settings, now_us())

    site.store(chat("old", CALM, ago=500 * DAY), chat("new", CALM))
    site.snapshot()
    with monkeypatch.context() as patch:
        patch.setattr(site.database, "execute", killed_after_the_last_deletion)
        with pytest.raises(SystemExit):
            delete()
    assert (kept(site), counts(site)) == (0, (1, 0, 0))


def test_a_snapshot_from_before_the_clock_was_put_back_is_not_read_and_is_replaced(site, monkeypatch):
    site.store(chat("a", CALM))
    with monkeypatch.context() as patch:
        patch.setattr(snapshots, "now_us", lambda: now_us() + DAY)
        site.snapshot()
    site.store(chat("b", CALM))
    assert counts(site) == (2, 0, 0)
    monkeypatch.setattr(facts, "_WORTH_TAKING", 2)
    dashboard_upkeep(site.settings, site.database).step()
    assert kept(site) == 2


def test_a_snapshot_that_another_dashboard_replaces_under_a_query_is_not_believed(site, monkeypatch):
    site.store(chat("a", RECOVERED))
    site.snapshot()
    around(monkeypatch, site, "rows", "FROM snapshot_facts", lambda run: take_snapshot(site.database) or run())
    assert counts(site) == (1, 1, 1)
    assert kept(site) == 1


def test_a_snapshot_that_was_written_twice_or_failed_is_never_read(site, monkeypatch):
    def twice(run):
        site.database.execute("SYSTEM STOP MERGES")
        run()
        run()

    def failing(run):
        run()
        raise QueryError("The server went away.")

    site.store(chat("a", CALM))
    around(monkeypatch, site, "execute", "INSERT INTO snapshot_facts", twice)
    site.snapshot()
    site.database.execute("SYSTEM START MERGES")
    assert (ready_snapshot(site.database), counts(site)) == (None, (1, 0, 0))
    site.snapshot()
    earlier = ready_snapshot(site.database)
    around(monkeypatch, site, "execute", "INSERT INTO snapshot_facts", failing)
    with pytest.raises(QueryError):
        take_snapshot(site.database)
    assert (ready_snapshot(site.database), kept(site)) == (earlier, 1)


@pytest.mark.parametrize("order", ["newest", "hottest"])
def test_pages_of_a_subset_hold_each_conversation_once_even_when_all_tie(site, order):
    start = now_us() - DAY
    site.store(*(chat(f"{n}", ANGRY, at=start + n // 6) for n in range(9)), chat("calm", CALM))
    site.snapshot()
    record_outcomes(site.database, [Outcome("4", resolved=True)])
    pages = [list_conversations(site.database, Scope(only="unresolved"), 1, order)]
    while pages[-1].next:
        pages.append(list_conversations(site.database, Scope(only="unresolved"), 1, order, pages[-1].next))
    assert [row.id for page in pages for row in page.rows] == list("87653210")


def test_the_dashboard_keeps_a_snapshot_of_a_large_store_only(site, monkeypatch):
    def later(by):
        monkeypatch.setattr(facts, "now_us", lambda: now_us() + by)

    site.store(chat("a", ANGRY), chat("b", CALM))
    upkeep = dashboard_upkeep(site.settings, site.database)
    upkeep.step()
    assert kept(site) == 0
    monkeypatch.setattr(facts, "_WORTH_TAKING", 2)
    upkeep.step()
    assert (kept(site), snapshot_is_due(site.database)) == (2, False)
    later(HOUR)
    assert snapshot_is_due(site.database)
    monkeypatch.setattr(facts, "_MOST_WRITTEN", 1)
    later(0)
    assert not snapshot_is_due(site.database)
    later(snapshots.LATE_US + MINUTE)
    assert snapshot_is_due(site.database)
