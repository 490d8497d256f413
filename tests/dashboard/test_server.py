"""The same queries over ClickHouse's HTTP interface, where parameters travel differently."""

from boilover.core.clock import now_us
from boilover.core.settings import Settings
from boilover.store.database import Database
from boilover.store.insight.facts import take_snapshot
from boilover.store.retention import expire
from tests.dashboard.sites import ANGRY, CALM, DAY, MINUTE, Site, chat
from tests.dashboard.test_pages import PAGES
from tests.support.clickhouse_server import clickhouse_server


def test_pages_erasure_and_retention_work_against_a_server(tmp_path):
    with clickhouse_server(tmp_path) as server:
        settings = Settings(data=tmp_path / "data", clickhouse=server.dsn)
        with Database(settings) as database, (site := Site(settings, database)).client() as api:
            site.store(*(chat(f"it's\\{n}", ANGRY, ago=MINUTE) for n in range(3)), chat("old", CALM, ago=40 * DAY))
            take_snapshot(database)
            more = (
                "/conversations?only=unresolved",
                "/trends?by=tag",
                "/alerts?when=phrase&phrases=a",
                "/alerts?when=worse_version",
                "/conversations/old",
            )
            assert [path for path in (*PAGES, *more) if not api.get(path).is_success] == []
            assert len(api.get("/api/v1/conversations?q=parcel?").json()["items"]) == 3
            assert api.post("/api/v1/erasures", json={"conversation": "it's\\0"}).json() == {"erased": 1}
            assert site.column("SELECT count() FROM snapshot_facts") == [0]
            expire(database, settings, now_us())
            assert set(site.column("SELECT conversation_id FROM turns WHERE text != ''")) == {"it's\\1", "it's\\2"}
