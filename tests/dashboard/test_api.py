import json
from urllib.parse import quote

import pytest
from litestar.testing import TestClient
from msgspec.structs import replace

from boilover.cli.dashboard_parts import dashboard_app
from boilover.core.clock import now_us
from boilover.core.settings import Settings
from boilover.scorer.scoring import Scorer
from boilover.store.database import Database
from boilover.store.insight import catalogue
from boilover.store.insight.paths import conversation_path
from boilover.store.rows import GatewayReportRow
from tests.dashboard.sites import ANGRY, BROWSER, CALM, DAY, MINUTE, RECOVERED, TENSE, CueModel, chat
from tests.support.processes import free_port


def ids(api, query):
    return [item["id"] for item in api.get("/api/v1/conversations", params=query).raise_for_status().json()["items"]]


def test_a_stored_conversation_has_the_numbers_of_the_score_command(site, api):
    conversation = chat("a", RECOVERED, version="v1")
    site.store(conversation)
    stored, scored = (
        api.get("/api/v1/conversations/a").json(),
        json.loads(Scorer(CueModel()).score(conversation).to_json()),
    )
    for stored_turn, scored_turn in zip(stored["turns"], scored.pop("turns"), strict=True):
        assert stored_turn.items() >= scored_turn.items()
    assert stored.items() >= (scored | {"version": "v1", "inferred": False, "ended": True}).items()


@pytest.mark.parametrize("id_", ["a/b", "/a//b/", "50% ?#&+é😀", "..", "/", "it's; DROP TABLE turns\\", "\\N"])
def test_an_id_may_hold_any_printable_character(site, api, id_):
    site.store(chat(id_, CALM), chat("other", CALM))
    path = conversation_path(id_)
    assert api.get(f"/api/v1{path}").json()["id"] == id_
    assert "When do you open?" in api.get(path).text
    assert ids(api, {"ids": quote(id_)}) == [id_]
    assert api.delete(f"/api/v1{path}").status_code == 204
    assert api.get(f"/api/v1{path}").status_code == api.delete(f"/api/v1{path}").status_code == 404
    assert ids(api, {}) == ["other"]


@pytest.mark.parametrize("order", ["newest", "hottest"])
def test_paging_meets_each_conversation_once_even_among_ties(site, api, order):
    start = now_us() - DAY
    site.store(*(chat(f"c{n}\\'", (CALM, ANGRY)[n % 2], at=start + n // 5) for n in range(23)))
    seen, query = [], {"limit": 4, "order": order}
    while query.get("cursor", True):
        page = api.get("/api/v1/conversations", params=query).json()
        seen += page["items"]
        query["cursor"] = page["next"]
    assert len({item["id"] for item in seen}) == len(seen) == 23
    ranks = [item["started_at" if order == "newest" else "peak_anger"] for item in seen]
    assert ranks == sorted(ranks, reverse=True)


def test_a_search_finds_whole_words_in_any_case_and_script(site, api):
    said = {
        "quoted": "I said “Refund” twice",
        "longer": "It was refunded",
        "phrase": "I can’t  log in (code 50%_x)",
        "accent": "The CAFÉ was shut",
        "unspaced": "我想要退款谢谢",
        "code": "x' OR 1=1 -- \\ [a-z]+",
    }
    site.store(*(chat(id_, [text, "OK."]) for id_, text in said.items()))
    searches = {"refund": "quoted", "can't log": "phrase", "50%_": "phrase", "café": "accent", "退款": "unspaced"}
    for words, id_ in (searches | {"' OR 1=1 -- \\": "code", "[a-z]+": "code"}).items():
        assert ids(api, {"q": words}) == [id_], words
        assert f'id="open-{id_}"' in api.get("/conversations", params={"q": words}).text
    assert ids(api, {"q": "log can't"}) == []


def test_one_word_is_found_by_the_index_alone_just_where_its_pattern_matches(site, api):
    said = ["my_REF.", "ref2", "a-ref", "éref", "pref", "ref\n", "re f", "退ref款"]
    site.store(*(chat(str(at), [text, "OK."]) for at, text in enumerate(said)))
    by_pattern = ids(api, {"q": "ref "})  # With a space, it is no lone token.
    assert sorted(ids(api, {"q": "ref"})) == sorted(by_pattern) == ["0", "2", "3", "5", "7"]


def test_a_conversation_still_under_way_is_not_yet_unresolved(site, api):
    site.store(chat("open", TENSE, ago=10 * MINUTE), chat("ended", TENSE, ago=40 * MINUTE))
    assert ids(api, {"only": "unresolved"}) == ["ended"]


def test_an_empty_store_has_no_rates_but_counts_what_went_unscored(site, api):
    site.database.insert("gateway_reports", [GatewayReportRow("r", now_us(), {"too_large": 3}, ())] * 2)
    summary = api.get("/api/v1/summary").json()
    assert (summary["conversations"], summary["escalation_rate"], summary["unscored"]) == (0, None, {"too_large": 3})
    assert set(summary["dimensions"].values()) == {None}
    assert api.get("/api/v1/conversations").json() == {"items": [], "next": None}
    assert api.get("/api/v1/trends").json() == {"items": []}


@pytest.mark.parametrize(
    "query",
    [
        *("since=yesterday", "since=0001-01-01T00:00+25:00", "until=9999-12-31", "since=2026-02-01&until=2026-01-01"),
        *("range=-1d", "tz=../../etc", "tz=Europe", "only=all", "source=x", "order=x", "limit=0", "limit=²"),
        *("cursor=%FF", "cursor=e30", "verison=v1", "tags=a", "q=" + "a" * 201),
    ],
)
def test_a_bad_parameter_is_named(api, query):
    answer = api.get(f"/api/v1/conversations?{query}")
    assert answer.status_code == 400
    assert answer.json()["detail"].startswith(query.partition("=")[0])


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b'{"conversation": "a"}',
        b'{"conversation": "a", "rating": 9}',
        b'{"id": "a", "rating": 1}',
        b'"\xff"',
    ],
)
def test_a_bad_outcome_is_refused(site, api, body):
    assert api.post("/api/v1/outcomes", content=body, headers={"content-type": "application/json"}).status_code == 400
    assert site.column("SELECT count() FROM outcomes") == [0]


def test_the_schema_describes_the_routes_and_their_filters(api):
    paths = api.get("/schema/openapi.json").json()["paths"]
    assert set(paths["/api/v1/conversations/{id}"]) == {"get", "delete"}
    assert {"cursor", "limit", "since"} <= {
        each["name"] for each in paths["/api/v1/conversations"]["get"]["parameters"]
    }
    assert all(path.startswith("/api/v1/") for path in paths)


def test_a_database_that_is_away_gives_503(tmp_path):
    settings = Settings(data=tmp_path, clickhouse=f"http://user:secret@127.0.0.1:{free_port()}/db")
    with TestClient(dashboard_app(settings, Database(settings), []), base_url="http://127.0.0.1") as client:
        for answer in (client.get("/api/v1/summary"), client.get("/", headers=BROWSER)):
            assert (answer.status_code, answer.headers["retry-after"]) == (503, "5")
            assert "is not answering" in answer.text
            assert "secret" not in answer.text


def test_old_revisions_never_take_a_place_on_a_page(site, api):
    site.database.execute("SYSTEM STOP MERGES conversations")
    start = now_us() - DAY
    chats = [chat(f"late{n}", CALM, at=start + n) for n in range(9)]
    site.store(*(replace(each, turns=each.turns[1:]) for each in chats), chat("middle", CALM, at=start + 100))
    site.store(*chats)  # Each now begins a second earlier, so before "middle".
    assert ids(api, {"limit": 2}) == ["middle", "late8"]
    site.database.execute("SYSTEM START MERGES conversations")


def test_a_large_stores_menus_and_times_take_in_what_is_new(site, monkeypatch):
    monkeypatch.setattr(catalogue, "_WORTH_KEEPING", 1)
    monkeypatch.setattr(catalogue, "_kept", {})
    site.store(chat("a", CALM, at=5 * DAY, version="v1"))
    catalogue.read_catalogue(site.database)
    site.store(chat("b", CALM, at=DAY, version="v2", tags=("vip",)), chat("c", CALM, at=9 * DAY))
    found = catalogue.read_catalogue(site.database)
    assert (found.first_us, found.last_us, found.version, found.tag) == (DAY, 9 * DAY, ["", "v1", "v2"], ["vip"])
