"""Each figure against a calculation that shares no code or SQL with it."""

import re
import statistics
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from html import unescape
from random import Random
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from boilover.core.clock import to_us
from boilover.core.conversation import Conversation
from boilover.scorer.scoring import Scorer
from boilover.store.snapshots import ready_snapshot
from tests.dashboard.sites import ANGRY, CALM, DAY, RECOVERED, TENSE, CueModel, chat

START = to_us(datetime(2025, 3, 26, tzinfo=UTC))  # Europe's clocks change on the 30th, and Lord Howe's on 6 April.
SCRIPTS = (
    *(ANGRY, RECOVERED, TENSE, CALM, CALM, (*TENSE, "thanks", "Welcome.", "thanks")),
    *(("my dog died", "Oh no.", "thanks"), ("make an exception", "No.", "hmm"), ("lovely day", "It is.")),
    ("bonjour!!", "Hello.", "bonjour!!"),
)
DIMENSIONS = ("support", "defense", "repair", "rapport")


@pytest.fixture(scope="module", params=["no snapshot", "a stale snapshot"])
def traffic(shared_site, api, request):
    shared_site.empty()
    random, chats = Random(5), []
    for number in range(240):
        origin = {
            "version": random.choice(["v1", "v2", ""]),
            "channel": random.choice(["web", "app"]),
            "customer": random.choice(["", f"c{random.randrange(50)}"]),
            "tags": tuple(random.sample(["eu", "vip"], random.randrange(3))),
        }
        at = START + random.randrange(14 * DAY)
        chats.append(chat(f"id-{number}", random.choice(SCRIPTS), at=at, handoff=random.random() < 0.1, **origin))
    # Each conversation is stored in part, then whole, then again; and the parts are kept from merging.
    shared_site.database.execute("SYSTEM STOP MERGES")
    shared_site.store(*(replace(each, turns=each.turns[1:2]) for each in chats[::2]))
    outcomes = {each.id: {"resolved": random.random() < 0.5, "rating": random.randint(1, 5)} for each in chats[::4]}
    early, late = chats[:200], chats[200:]
    shared_site.store(*early)
    api.post("/api/v1/outcomes", json=[{"conversation": id_, "resolved": True, "rating": 5} for id_ in outcomes])
    report(api, dict(list(outcomes.items())[15:]))
    if request.param == "a stale snapshot":
        shared_site.snapshot()
    shared_site.store(*late)
    shared_site.store(*chats[::9])
    shared_site.store(*(replace(each, id=f"bench-{each.id}") for each in chats[:20]), source="bench")
    report(api, dict(list(outcomes.items())[:15]))
    assert shared_site.column("SELECT count() FROM conversations")[0] > 300
    yield [Facts(each, chats, outcomes.get(each.id, {})) for each in chats]
    shared_site.database.execute("SYSTEM START MERGES")
    assert bool(ready_snapshot(shared_site.database)) == (request.param == "a stale snapshot")


def report(api, outcomes):
    for field in ("resolved", "rating"):
        api.post("/api/v1/outcomes", json=[{"conversation": id_, field: own[field]} for id_, own in outcomes.items()])


class Facts:
    def __init__(self, own: Conversation, chats, outcome):
        trajectory = Scorer(CueModel()).score(own).trajectory
        levels, ended_us = [state.level for state in trajectory.states], own.turns[-1].time_us
        starts = [each.turns[0].time_us for each in chats if each.origin.customer == own.origin.customer != ""]
        returned = any(0 < start - ended_us <= 3 * DAY for start in starts)
        self.id, self.origin, self.turns = own.id, own.origin, len(own.turns)
        self.started = datetime.fromtimestamp(own.turns[0].time_us / 1e6, UTC)
        self.counted, self.dimensions, self.rating = trajectory.supported, trajectory.dimensions, outcome.get("rating")
        self.escalated = self.counted and trajectory.escalated
        self.recovered = self.escalated and levels[-1] == "calm"
        self.handoff = self.counted and own.handoff
        self.charged = self.counted and set(levels) != {"calm"}
        self.resolved = self.charged and outcome.get("resolved", levels[-1] == "calm") and not (own.handoff or returned)


RATES = {
    "escalation_rate": ("escalated", "counted"),
    "recovery_rate": ("recovered", "escalated"),
    "first_contact_resolution": ("resolved", "charged"),
    "handoff_rate": ("handoff", "counted"),
}


def check(answer, facts):
    assert (answer["conversations"], answer["turns"]) == (len(facts), sum(each.turns for each in facts))
    for name, flags in RATES.items():
        count, of = (sum(getattr(each, flag) for each in facts) for flag in flags)
        figure = answer["figures"][name]
        assert (figure["count"], figure["of"], figure["value"]) == (count, of, count / of if of else None), name
    values = {name: [each.dimensions[name] for each in facts] for name in DIMENSIONS}
    for name, own in (values | {"rating": [each.rating for each in facts]}).items():
        own = [value for value in own if value is not None]
        assert answer["figures"][name]["of"] == len(own)
        assert answer["figures"][name]["value"] == (pytest.approx(statistics.fmean(own), abs=1e-3) if own else None)


def test_the_summary_counts_each_conversation_once_and_leaves_out_the_bench(api, traffic):
    summary = api.get("/api/v1/summary").json()
    check(summary, traffic)
    assert all(figure["of"] > 5 for figure in summary["figures"].values())
    assert summary["unsupported"] == sum(not each.counted for each in traffic) > 0
    assert summary["reported_outcomes"] == sum(each.charged and each.rating is not None for each in traffic)
    assert api.get("/api/v1/summary?source=bench").json()["conversations"] == 20


def test_a_mean_has_students_interval(api, traffic):
    scores = [each.dimensions["repair"] for each in traffic if each.dimensions["repair"] is not None]
    low, high = api.get("/api/v1/summary").json()["figures"]["repair"]["interval"]
    assert 60 < len(scores) < 140  # Where t is within 0.015 of 1.99.
    assert (high - low) / 2 == pytest.approx(1.99 * statistics.stdev(scores) / len(scores) ** 0.5, rel=0.01)


@pytest.mark.parametrize("zone", ["UTC", "Europe/Berlin", "Asia/Kathmandu", "Pacific/Honolulu", "Australia/Lord_Howe"])
def test_days_are_those_of_the_time_zone(api, traffic, zone):
    expected = defaultdict(list)
    for each in traffic:
        expected[each.started.astimezone(ZoneInfo(zone)).date().isoformat(), each.origin.version].append(each)
    items = api.get("/api/v1/trends", params={"every": "day", "by": "version", "tz": zone}).json()["items"]
    assert {(item["start"][:10], item["label"]) for item in items} == set(expected)
    for item in items:
        assert item["start"][10:19] == "T00:00:00"
        check(item, expected[item["start"][:10], item["label"]])
    days = {"since": "2025-03-29", "until": "2025-03-30", "tz": zone}
    chosen = [each for (day, _), own in expected.items() for each in own if day in days.values()]
    check(api.get("/api/v1/summary", params=days).json(), chosen)


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        ("version=v1&channel=web", lambda each: (each.origin.version, each.origin.channel) == ("v1", "web")),
        ("version=(none)", lambda each: not each.origin.version),
        ("tag=vip", lambda each: "vip" in each.origin.tags),
        ("tag=(none)", lambda each: not each.origin.tags),
        ("language=fr", lambda each: not each.counted),
        ("until=2025-04-01T00:00:00+02:00", lambda each: each.started < datetime(2025, 3, 31, 22, tzinfo=UTC)),
    ],
)
def test_a_filter_narrows_every_figure(api, traffic, query, matches):
    check(api.get(f"/api/v1/summary?{query}").json(), list(filter(matches, traffic)))


def test_a_conversation_counts_under_each_of_its_tags_but_once_in_the_whole(api, traffic):
    items = api.get("/api/v1/trends?every=year&by=tag").json()["items"]
    assert {item["label"] for item in items} == {"", "eu", "vip"}
    for item in items:
        check(item, [each for each in traffic if item["label"] in (each.origin.tags or [""])])
    escalated, counted = (sum(getattr(each, flag) for each in traffic) for flag in RATES["escalation_rate"])
    assert f"{escalated} of {counted}" in api.get("/trends?by=tag").text


def test_every_figure_on_the_page_leads_to_its_conversations(api, traffic):
    facts = [each for each in traffic if each.origin.channel == "web"]
    links = dict(map(reversed, re.findall(r'href="([^"]+)" id="figure-(\w+)"', api.get("/trends?channel=web").text)))
    expected = {name: {each.id for each in facts if getattr(each, flags[0])} for name, flags in RATES.items()}
    expected |= {name: {each.id for each in facts if each.dimensions[name] is not None} for name in DIMENSIONS}
    expected["rating"] = {each.id for each in facts if each.rating}
    assert links.keys() == expected.keys()
    for name, link in links.items():
        assert {item["id"] for item in api.get(f"/api/v1{unescape(link)}&limit=500").json()["items"]} == expected[name]


def test_a_charts_points_add_up_to_the_figure(api, traffic):
    page = api.get("/?tz=Asia/Kathmandu").text
    points = re.findall(r'<a href="([^"]+)" data-tip="[^"]*\((\d+) of \d+\)"', page)
    assert sum(int(count) for _, count in points) == sum(each.escalated for each in traffic)
    for link, count in points:
        assert len(api.get(f"/api/v1{unescape(link)}").json()["items"]) == int(count)


def test_the_change_is_against_as_long_a_time_just_before(api, traffic):
    since = datetime(2025, 4, 3, tzinfo=UTC)

    def rate(first):
        own = [each for each in traffic if each.counted and first <= each.started < first + timedelta(4)]
        return statistics.fmean(each.escalated for each in own)

    gap = f"{100 * (rate(since) - rate(since - timedelta(4))):+.1f} pts".replace("-", "−")
    assert gap in api.get("/?since=2025-04-03&until=2025-04-06").text
