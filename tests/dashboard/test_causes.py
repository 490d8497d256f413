from random import Random

import pytest

from boilover.core.clock import now_us
from boilover.scorer.alerts.duties import Duties
from boilover.store.alerts.rates import TICK_US
from tests.dashboard.sites import DAY, HOUR, chat

ASKED = {
    "Where is my parcel?": "It left our depot this morning and will reach you tomorrow.",
    "How do I change my password?": "Open Settings, choose Security, and press Change password.",
    "Can I have a copy of my invoice?": "I have emailed the invoice to you just now.",
    "What time does the shop open on Sunday?": "We open at ten on Sundays and close at four.",
    "Do you have this jacket in blue?": "Yes, the blue one is in stock in every size.",
}
PLANTED = (
    "That is not something I can help with. Please read the FAQ on our website.",
    "I can't help with that. Please read the FAQ on our website.",
    "I am unable to help with this. Have a look at the FAQ on our site.",
)
FURIOUS = (
    "This is absolutely useless! You are the worst service I have ever dealt with and I am furious.",
    "Are you kidding me?! What a pathetic waste of my time, you stupid useless bot!",
)


def test_a_planted_bad_reply_comes_first_and_fires_the_version_alert(site, api, model):
    random, chats = Random(1), []
    for number in range(200):
        version, (question, answer) = "v2" if number >= 100 else "v1", random.choice(list(ASKED.items()))
        planted = version == "v2" and random.random() < 0.4
        angry = random.random() < (0.9 if planted else 0.05)
        lines = (
            question,
            random.choice(PLANTED) if planted else answer,
            random.choice(FURIOUS) if angry else "Thanks!",
        )
        chats.append(chat(f"c{number}", lines, ago=HOUR if version == "v2" else DAY, version=version))
    site.store(*chats, model=model)

    first, *rest = api.get("/api/v1/causes").json()["replies"]
    assert {example["text"] for example in first["examples"]} <= set(PLANTED)
    assert first["versions"] == [["v2", 1.0]]
    assert first["escalations"] == sum(c.turns[1].text in PLANTED and c.turns[2].text in FURIOUS for c in chats)
    assert all(cause["cost"] < first["cost"] / 4 for cause in rest)

    settings = site.configured('[[alerts]]\nname = "release"\nwhen = "worse_version"')
    for later in (0, 0, TICK_US):
        Duties(settings, site.database).check_rates(now_us() + later)
    (alert,) = api.get("/api/v1/alerts").json()["items"]
    assert "with v2, against" in alert["reason"]


def test_a_common_reply_is_not_blamed_for_being_common(site, api):
    usual = [("Where is my order?", "Let me check that for you.", "No!!" if n < 12 else "thanks") for n in range(120)]
    other = [("Where is my order?", "Tomorrow by noon.", "No!!" if n < 6 else "thanks") for n in range(60)]
    rare = [("Please cancel my subscription today", "Read the FAQ.", "No!!")] * 8
    site.store(*(chat(f"c{n}", lines) for n, lines in enumerate(usual + other + rare)), chat("x", ("Hi!!", "Hello.")))
    causes = api.get("/api/v1/causes").json()
    (reply,) = causes["replies"]
    assert (reply["examples"][0]["text"], reply["examples"][0]["reaction"]) == ("Read the FAQ.", "No!!")
    assert (reply["rate"], reply["usual_rate"], reply["cost"]) == pytest.approx((1, 0.1, 8 - 8 * 0.1))
    assert reply["faults"] == ["The bot brushed the customer off."]
    assert causes["topics"][0]["examples"][0]["text"] == "Please cancel my subscription today"
    assert (causes["escalations"], causes["arrived_angry"], causes["is_estimate"]) == (27, 1, False)


def test_a_cause_that_may_be_chance_says_so_and_examples_differ(site, api):
    scripts = [("Help", "Let me check that for you.", "No!!" if n < 7 else "thanks") for n in range(20)]
    scripts += [("Help", "Tomorrow by noon.", "No!!" if n < 4 else "thanks") for n in range(20)]
    site.store(*(chat(f"c{n}", lines) for n, lines in enumerate(scripts)))
    assert [cause["may_be_chance"] for cause in api.get("/api/v1/causes").json()["replies"]] == [True]
    assert "May be chance" in api.get("/causes").text
    assert "No kind of reply stands out" in api.get("/causes?top=1").text

    reactions = ["No!!"] * 10 + ["Useless!!", "Go away!!"]
    site.store(*(chat(f"d{n}", ("Help", "Read the FAQ.", said)) for n, said in enumerate(reactions)))
    (first, *_) = api.get("/api/v1/causes").json()["replies"]
    assert not first["may_be_chance"]
    assert {example["reaction"] for example in first["examples"]} == set(reactions)
    assert '#reply-1"' in api.get("/causes?top=1").text


def test_a_sample_estimates_the_whole(site, api, monkeypatch):
    monkeypatch.setattr("boilover.dashboard.causes.ranking.SAMPLE", 40)
    scripts = [("Help", "Read the FAQ.", "No!!")] * 90 + [("Help", "Done now.", "thanks")] * 200
    site.store(*(chat(f"c{n}", lines) for n, lines in enumerate(scripts)))
    causes = api.get("/api/v1/causes").json()
    assert (causes["escalations"], causes["sampled"], causes["replies"][0]["cost"]) == (90, 40, 90)
