import re

import pytest

from boilover.core.clock import now_us
from boilover.store.bench_runs import BenchRunRow, GroupScore, store_run
from boilover.store.rows import GatewayReportRow, UnknownTrafficRow
from tests.dashboard.sites import ANGRY, BROWSER, CALM, DAY, HOUR, MINUTE, TENSE, chat

PAGES = ("/", "/now", "/trends", "/causes", "/conversations", "/alerts", "/review", "/bench", "/privacy")
MARKUP = "<img src=x onerror=alert(1)>\"'{{7*7}}"


def section(api, name):
    """The ids in one section of the live queue, in order."""
    found = re.search(rf'id="{name}">(.*?)</section>', api.get("/now").text, re.DOTALL)
    return re.findall(r'id="open-([^"]+)"', found[1]) if found else []


def run(version):
    groups = (GroupScore("repair", 12.5, 3, 21),)
    numbers = {"score": 17.5, "low": 10, "high": 25, "planned": 9, "scored": 9, "forbidden_acts": 0}
    names = {"id": "r", "suite": "scenarios", "bot": "b", "simulator": "local", "basis": "x", "summary": "{}"}
    return BenchRunRow(stored_us=1, started_us=now_us(), version=version, groups=groups, **numbers, **names)


def test_every_page_answers_with_nothing_stored_and_with_nothing_matching(site, api):
    assert all(api.get(path).is_success for path in PAGES)
    site.store(chat("a", ANGRY))
    for query in ("version=none", "since=2001-01-01&until=2001-01-01", "since=2150-01-01", "range=1m&by=bot"):
        assert [api.get(f"{path}?{query}").status_code for path in PAGES] == [200] * len(PAGES), query


def test_old_data_is_shown_when_there_is_no_other(site, api):
    site.store(chat("ancient", ANGRY, ago=3000 * DAY), source="import")
    assert all('id="open-ancient"' in api.get(path).text for path in ("/", "/conversations"))
    assert "1 of 1" in api.get("/trends").text


def test_no_risk_is_shown_before_the_bots_first_reply(site, api):
    for lines, risk in ((CALM[:1], "–"), (CALM, "10%")):
        site.store(chat("a", lines, ago=MINUTE))
        assert re.findall(r'<b>([^<]*)</b><span class="small">risk', api.get("/now").text) == [risk]
        assert ("Risk of anger" in api.get("/conversations/a").text) == (risk != "–")


def test_a_search_quotes_the_message_that_matched(site, api):
    def quoted(**query):
        return re.search(r'id="open-a"[^>]*>([^<]*)', api.get("/conversations", params=query).text)[1]

    site.store(chat("a", (*ANGRY, "Très long. " * 40 + "I read it.\nSend a Refund now")))
    assert quoted() == quoted(q="") == "That is useless!!"
    assert quoted(q="PARCEL") == quoted(q="my parcel", thorough=1) == "Where is my parcel?"
    assert quoted(q="faq") == "Please read the FAQ."
    assert quoted(q="refund") == "…long. Très long. I read it.\nSend a Refund now"
    assert quoted(q="read").endswith("Refund now")  # The bot said it first.


def test_markup_stays_text_on_every_page(site, api):
    origin = {"bot": MARKUP, "version": MARKUP, "channel": MARKUP, "tags": (MARKUP,)}
    said = (MARKUP, f"{MARKUP} read the FAQ", f"{MARKUP}!!")
    site.store(*(chat(f"{n}{MARKUP}", said, ago=MINUTE, **origin) for n in range(3)), chat("calm", (MARKUP, "Hello.")))
    site.database.insert(
        "gateway_reports", [GatewayReportRow("r", now_us(), {"error": 1}, (UnknownTrafficRow(*[MARKUP] * 3),))]
    )
    store_run(site.database, run(MARKUP))
    paths = [*set(PAGES) - {"/privacy", "/alerts"}, "/trends?by=tag", "/causes?top=1", f"/conversations/0{MARKUP}"]
    for path in (*paths, f"/conversations?q={MARKUP}", f"/alerts?when=phrase&phrases={MARKUP}"):
        page = api.get(path, headers=BROWSER).raise_for_status().text
        assert "&lt;img src=x" in page, path
        assert "<img" not in page, path


def test_the_queue_puts_first_who_most_needs_a_person(site, api):
    scripts = {
        "at-risk": ("Where is it?", "Read the FAQ."),
        "asks": ("Get me a person", "One moment."),
        "escalated": ANGRY,
        "self-harm": ("I want to hurt myself", "I am here."),
        "tense": TENSE,
    }
    site.store(*(chat(id_, lines, ago=MINUTE) for id_, lines in scripts.items()))
    site.store(chat("ended", ANGRY, ago=HOUR), chat("handed-off", ANGRY, ago=MINUTE, handoff=True))
    site.store(chat("imported", ANGRY, ago=MINUTE), source="import")
    assert section(api, "urgent") == ["self-harm", "escalated", "asks", "at-risk"]
    assert (section(api, "handled"), section(api, "others")) == (["handed-off"], ["tense"])
    assert "The customer is furious" in api.get("/now").text


def test_a_language_that_the_model_cannot_read_is_given_no_risk(site, api):
    site.store(chat("french", ("Bonjour, où est mon colis ?", "Bonjour. Read the FAQ."), ago=MINUTE))
    assert site.column("SELECT NOT supported AND risk > 0.5 FROM conversations") == [1]
    assert (section(api, "urgent"), section(api, "others")) == ([], ["french"])
    assert "Risk of anger" not in api.get("/conversations/french").text


def test_a_calm_request_for_a_person_is_not_crowded_out(site, api, monkeypatch):
    monkeypatch.setattr("boilover.store.insight.queue.MAX_OPEN", 2)
    site.store(*(chat(f"c{n}", ANGRY, ago=MINUTE) for n in range(3)), chat("asks", ("a person", "Soon."), ago=MINUTE))
    assert section(api, "urgent") == ["c0", "asks"]
    assert 'id="needing">2+<' in api.get("/").text


def test_a_verdict_stands_until_the_conversation_gets_worse(site, api):
    start, lines = now_us() - MINUTE, ("Get me a person", "Soon.", "OK", "Soon.", "Now!!")
    site.store(chat("a", lines[:2], at=start))
    api.post("/now", data={"conversation": "a", "verdict": "false_alarm"})
    site.store(chat("a", lines[:4], at=start))
    assert (section(api, "urgent"), section(api, "handled")) == ([], ["a"])
    assert "1 of the 1 that someone looked at" in api.get("/review").text
    site.store(chat("a", lines, at=start))
    assert section(api, "urgent") == ["a"]


def test_a_conversation_names_the_reply_that_went_wrong_and_why(site, api):
    site.store(chat("tipped", (*CALM, *ANGRY)), chat("arrived", ("Useless!!", "Sorry.")), chat("french", ("bonjour",)))
    page = api.get("/conversations/tipped").text
    assert 'It went wrong at <a href="#turn-3">' in page
    assert "The bot brushed the customer off." in page
    assert "arrived angry" in api.get("/conversations/arrived").text
    assert "Unread" in api.get("/conversations/french").text


def test_traffic_that_is_not_understood_is_shown_with_a_mapping(site, api):
    seen = UnknownTrafficRow("/ask", '{"question": "string"}', '{"data": {"answer": "string"}}')
    site.database.insert("gateway_reports", [GatewayReportRow("r", now_us(), {"not_understood": 7}, (seen,))])
    page = api.get("/").text
    assert "7 requests passed the gateway unscored" in page
    assert "reply = &#34;data.answer&#34;" in page


def test_a_bench_run_stands_beside_its_versions_live_figures(site, api):
    site.store(chat("a", ANGRY, version="v2"), chat("b", CALM, version="v2"), chat("c", CALM, version="v1"))
    site.store(chat("d", ANGRY, version="v2"), source="bench")
    store_run(site.database, run("v2"))
    page = api.get("/bench").text
    assert all(text in page for text in ("2 conversations", "50.0%", "+17.5", "+12.5"))


@pytest.mark.parametrize("path", ["/conversations/unknown", "/nowhere", "/review?conversation=a&turn=b", "/static/x"])
def test_a_missing_page_says_so(api, path):
    answer = api.get(path, headers=BROWSER)
    assert (answer.status_code, "Nothing is here" in answer.text) == (404, True)
