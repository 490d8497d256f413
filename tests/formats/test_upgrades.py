"""Tables as an earlier release left them give the same answers after the later migrations."""

import shutil
from importlib import import_module
from importlib.resources import files

from boilover.core.clock import now_us
from boilover.core.settings import Settings
from boilover.store.alerts.preview import preview
from boilover.store.alerts.rules import Rule
from boilover.store.database import Database, open_database
from boilover.store.insight.figures import tally_cells, total
from boilover.store.insight.queue import open_conversations
from boilover.store.insight.scope import Scope
from tests.dashboard.sites import ANGRY, CALM, MINUTE, Site, chat


def test_rows_from_before_the_scan_columns_are_counted_and_raise_alerts(tmp_path, monkeypatch):
    earlier = tmp_path / "release"
    later = shutil.ignore_patterns("000[5-9]*", "00[1-9]*")
    shutil.copytree(files("boilover.store.database") / "migrations", earlier / "migrations", ignore=later)
    settings = Settings(data=tmp_path / "data")
    with monkeypatch.context() as patch:
        patch.setattr(import_module("boilover.store.database.migrate"), "files", lambda _: earlier)
        with Database(settings) as database:
            site = Site(settings, database)
            site.store(chat("angry", ANGRY), chat("calm", CALM), chat("asks", ["a person, please"], ago=MINUTE))
            site.store(chat("angry", ANGRY))
            assert len(site.column("SELECT name FROM migrations")) == 4

    with open_database(settings) as database:
        tally = total(tally_cells(database, Scope(), outcomes=True))
        assert (tally.conversations, tally.escalated) == (3, 1)
        assert [each.course.wants_human_at for each in open_conversations(database, Scope())] == [1]
        assert preview(database, Rule(name="risk", when="high_risk"), now_us()).conversations == ["angry"]
