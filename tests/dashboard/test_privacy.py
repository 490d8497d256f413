import csv
import io
import json
import re
import secrets
import statistics
from contextlib import closing
from dataclasses import replace
from html import unescape
from math import exp
from random import Random
from zoneinfo import ZoneInfo

import pytest

from boilover.core.clock import now_us
from boilover.dashboard.exports.aggregates import noisy_rows
from boilover.scorer.alerts.duties import Duties
from boilover.store.erasure import ID_COLUMNS
from boilover.store.insight.figures import Cell, Tally
from boilover.store.insight.search import has_word_index
from boilover.store.queue.contract import Record
from boilover.store.queue.spool import Spool
from boilover.store.retention import drop_ended_encodings, expire
from tests.dashboard.sites import ANGRY, CALM, DAY, HOUR, MINUTE, chat


def files_holding(site, *needles):
    found = []
    for path in site.settings.data.rglob("*"):
        try:
            found += [path.name for needle in needles if needle.encode() in path.read_bytes()]
        except (IsADirectoryError, FileNotFoundError):  # A merge may remove a part as we walk.
            continue
    return found


def check_index(site, word, *, holds):
    """The index is compressed, so a search of the files can't see its words. The Bloom filter keeps none."""
    if has_word_index(site.database):
        words = site.column("SELECT token FROM mergeTreeTextIndex(currentDatabase(), 'turns', 'words')")
        assert (word in words) == holds


def table(answer):
    return list(csv.DictReader(io.StringIO(answer.raise_for_status().content.decode("utf-8-sig"), newline="")))


@pytest.fixture
def uncompressed(site):
    """So that a search of the files can see the text."""
    site.database.execute("ALTER TABLE turns MODIFY COLUMN text CODEC(NONE)")
    site.database.execute(
        "ALTER TABLE turns MODIFY SETTING compress_primary_key = 0, default_compression_codec = 'NONE'"
    )
    return site


def test_an_erased_conversation_is_in_no_file_and_a_redelivery_does_not_bring_it_back(uncompressed, api):
    site, id_, words = uncompressed, f"id{secrets.token_hex(8)}", "my name is Quillon Zarathwaite"
    doomed = chat(id_, (words, *ANGRY[1:]), ago=MINUTE)
    duties = Duties(site.configured('[[alerts]]\nname = "all"\nwhen = "escalated"'), site.database)
    site.store(doomed, chat("kept", ("my name is Ottoline Brack", "Hello.")), observers=[duties.observe])
    site.store(chat("later", CALM))
    site.database.execute("OPTIMIZE TABLE turns FINAL")
    api.post("/now", data={"conversation": id_})
    api.post("/review", data={"conversation": id_, "turn": "t000", "choice": 1})
    api.post("/api/v1/outcomes", json={"conversation": id_, "rating": 1})
    with closing(Spool(site.settings.data)) as spool:
        record = Record(id_.encode(), site.writer.from_conversation(doomed, "live", now_us()).SerializeToString())
        spool.publish([record])
        spool.reject(record, "set aside")
        assert {"spool.sqlite-wal", "data.bin"} <= set(files_holding(site, words))
        check_index(site, "zarathwaite", holds=True)

        assert api.delete(f"/api/v1/conversations/{id_}").status_code == 204
        assert files_holding(site, words, "zarathwaite", id_) == []
        check_index(site, "zarathwaite", holds=False)
    assert files_holding(site, "Ottoline Brack")
    site.store(doomed, observers=[duties.observe])
    api.post("/api/v1/outcomes", json={"conversation": id_, "rating": 1})
    for name, column in ID_COLUMNS.items():
        assert id_ not in site.column(f"SELECT {column} FROM {name}"), name


def test_a_customer_can_have_their_conversations_exported_and_erased(site, api):
    site.store(*(chat(id_, CALM, customer=who) for id_, who in (("a", "ana"), ("b", "ana"), ("c", "ben"), ("d", ""))))
    exported = api.post("/api/v1/exports/conversations", json={"customer": "ana"}).text
    assert {json.loads(line)["id"] for line in exported.splitlines()} == {"a", "b"}
    assert '"ana"' not in exported
    assert api.post("/api/v1/erasures", json={"customer": "ana"}).json() == {"erased": 2}
    assert site.column("SELECT id FROM conversations ORDER BY id") == ["c", "d"]
    assert api.post("/api/v1/erasures", json={"customer": "ana"}).status_code == 404
    audit = api.get("/api/v1/audit").json()["items"]
    assert [(entry["action"], entry["detail"]) for entry in audit] == [
        ("erase", "one customer; conversations: 2"),
        ("export conversations", "one customer"),
    ]


def test_a_missing_customer_never_means_everyone(site, api):
    site.store(chat("a", CALM))
    assert api.post("/api/v1/erasures", json={"customer": ""}).status_code == 400
    for request in ({"json": {"customer": ""}}, {"data": {"customer": ""}}, {"params": {"customer": "ana"}}):
        assert api.post("/api/v1/exports/conversations", **request).status_code == 400
    assert api.post("/api/v1/exports/conversations", json={"conversations": []}).text == ""


def test_text_expires_before_the_numbers_and_an_import_ages_from_its_scoring(uncompressed, api):
    site = uncompressed
    site.store(
        chat("new", CALM), chat("old", ("Wendeline!!", "Hello."), ago=40 * DAY), chat("gone", CALM, ago=500 * DAY)
    )
    site.store(chat("imported", CALM, ago=900 * DAY), source="import")
    before = api.get("/api/v1/conversations/old").json()
    assert files_holding(site, "Wendeline")
    check_index(site, "wendeline", holds=True)
    expire(site.database, site.settings, now_us())
    assert files_holding(site, "Wendeline", "wendeline") == []
    check_index(site, "wendeline", holds=False)
    assert api.get("/api/v1/conversations/old").json() == before | {
        "turns": [t | {"text": ""} for t in before["turns"]]
    }
    assert set(site.column("SELECT conversation_id FROM turns")) == {"new", "old", "imported"}
    assert set(site.column("SELECT conversation_id FROM signals WHERE encoding != ''")) == {"new", "imported"}

    changes = site.column("SELECT count() FROM system.mutations")
    expire(site.database, site.settings, now_us())
    expire(site.database, replace(site.settings, text_retention_days=0, score_retention_days=0), now_us() + 999 * DAY)
    assert site.column("SELECT count() FROM system.mutations") == changes
    expire(site.database, site.settings, now_us() + 32 * DAY)
    assert set(site.column("SELECT text FROM turns")) == {""}


def test_with_no_text_kept_a_conversations_vectors_go_when_it_ends(site, api):
    site.store(chat("open", ANGRY, ago=MINUTE), chat("ended", ANGRY, ago=HOUR), keep_text=False)
    drop_ended_encodings(site.database, now_us())
    assert set(site.column("SELECT conversation_id FROM signals WHERE encoding != ''")) == {"open"}
    assert "The text is not kept" in api.get("/conversations/ended").text
    assert "has expired or was never kept" in api.get("/causes").text
    assert api.post("/api/v1/exports/scenarios").status_code == 404


def test_a_formula_stays_text_in_a_spreadsheet(site, api):
    said = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", 'a,"b";=1\r\n=2']
    site.store(chat("=id", said, version="=v", tags=("=t",)))
    turns = table(api.post("/api/v1/exports/conversations?format=turns_csv"))
    assert [row["text"] for row in turns] == [f"'{text}" for text in said[:-1]] + said[-1:]
    (row,) = table(api.post("/api/v1/exports/conversations?format=csv"))
    assert (row["id"], row["version"], row["tags"], row["turn_count"]) == ("'=id", "'=v", "'=t", "6")


def test_an_export_holds_every_page_of_what_the_filters_match(site, api, monkeypatch):
    monkeypatch.setattr("boilover.store.insight.listing._PLACES_A_SCAN", 4)
    site.store(*(chat(f"c{n}", (CALM, ANGRY)[n % 2]) for n in range(20)))
    rows = table(api.post("/api/v1/exports/conversations?format=csv&only=escalated&q=parcel"))
    assert sorted(row["id"] for row in rows) == sorted(f"c{n}" for n in range(1, 20, 2))
    assert "parcel" not in api.get("/api/v1/audit").text


def test_shared_counts_leave_out_small_groups(site, api):
    at = now_us() - DAY
    site.store(
        *(chat(f"c{n}", ANGRY if n < 3 else CALM, at=at, version="big" if n < 12 else "small") for n in range(15))
    )
    (row,) = table(api.post("/api/v1/exports/aggregates?by=version"))
    assert (row["group"], row["conversations"], row["escalated"], row["repair"]) == ("big", "12", "3", "")
    (noisy,) = table(api.post("/api/v1/exports/aggregates?epsilon=10&min_group=2"))
    assert (noisy["epsilon"], noisy["delta"]) == ("10.0", "1e-06")
    for query in ("epsilon=nan", "epsilon=0", "epsilom=1", "epsilon=1&by=tag", "min_group=1"):
        assert api.post(f"/api/v1/exports/aggregates?{query}").status_code == 400


def test_the_noise_is_as_large_as_epsilon_asks_and_hides_a_lone_conversation():
    cells = [Cell(0, "", Tally(counted=1000, escalated=300, handoffs=200)), Cell(0, "lone", Tally(counted=1))] * 4000
    _, *rows = noisy_rows(cells, ZoneInfo("UTC"), 2, 1.0, Random(1))
    assert {row[1] for row in rows} == {""}
    keep = exp(-1 / 3)  # Three counts share the budget.
    for column, truth in ((2, 1000), (3, 300), (4, 200)):
        assert statistics.fmean(row[column] for row in rows) == pytest.approx(truth, abs=0.3)
        assert statistics.variance(row[column] for row in rows) == pytest.approx(2 * keep / (1 - keep) ** 2, rel=0.12)
    assert keep ** (rows[0][-1] - 1) / (1 + keep) <= 1e-6


def test_the_pages_own_forms_are_accepted(site, api):
    site.store(chat("a", ANGRY, customer="ana", version="v1"))
    for path in ("/conversations?version=v1&q=parcel&only=escalated&order=hottest", "/conversations/a", "/privacy"):
        forms = re.findall(r'action="(/api/v1/exports/[^"]+)"(.*?)</form>', api.get(path).text, re.DOTALL)
        assert len(forms) >= 2
        for action, inside in forms:
            fields = dict(re.findall(r'<input[^>]* name="(\w+)"(?: value="([^"]*)")?', inside))
            fields |= {"customer": "ana"} if "customer" in fields else {}
            assert api.post(unescape(action), data=fields).status_code == 200, action
