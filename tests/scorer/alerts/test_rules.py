import re
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.scorer.alerts.duties import Duties
from boilover.store.alerts.log import newest_alerts
from boilover.store.alerts.preview import preview
from boilover.store.alerts.rates import TICK_US, Count, is_worse
from boilover.store.alerts.rules import Rule, read_rules
from boilover.store.conversations import load_rows
from tests.dashboard.sites import ANGRY, CALM, DAY, HOUR, MINUTE, RECOVERED, chat

CHATS = {
    "angry": ANGRY,
    "twice": (*RECOVERED, "Good.", "It broke again!!"),
    "person": ("Get me a person", "Your Lawyer can't help."),
    "harm": ("I may hurt myself", "I am here."),
    "legal": ("My LAWYER will call", "Noted."),
    "french": ("bonjour a person", "Hello."),
    "calm": CALM,
}


def duties(site, rule):
    return Duties(site.configured(f'[[alerts]]\nname = "rule"\n{rule}'), site.database)


def raised(site):
    return newest_alerts(site.database, 1000)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ('when = "escalated"', ["angry", "twice"]),
        ('when = "escalated"\ncooldown_minutes = 0', ["angry", "twice", "twice"]),
        ('when = "escalated"\ntag = "angry"', ["angry"]),
        ('when = "high_risk"\nthreshold = 0.8', ["angry", "twice"]),
        ('when = "high_risk"\nthreshold = 0.81', []),
        ('when = "wants_human"', ["person"]),
        ('when = "self_harm"', ["harm"]),
        ('when = "phrase"\nphrases = ["my lawyer", "%"]', ["legal"]),
        ('when = "phrase"\nphrases = ["lawyer"]\nspeaker = "assistant"', ["person"]),
    ],
)
def test_a_rule_fires_once_however_turns_arrive_and_as_its_preview_says(site, rule, expected):
    own = duties(site, rule)
    chats = [chat(id_, lines, tags=(id_,)) for id_, lines in CHATS.items()]
    for upto in (3, 99, 99):
        site.store(*(replace(each, turns=each.turns[:upto]) for each in chats), observers=[own.observe] * 2)
    assert sorted(alert.conversation_id for alert in raised(site)) == expected
    (read,) = read_rules(site.settings.data.parent / "boilover.toml")
    assert preview(site.database, read, now_us()).alerts == len(expected)
    assert preview(site.database, read, now_us() + 8 * DAY).alerts == 0


def test_imports_the_bench_and_rules_that_are_off_raise_nothing(site):
    for source in ("import", "bench"):
        site.store(chat(source, ANGRY), source=source, observers=[duties(site, 'when = "escalated"').observe])
    site.store(chat("live", ANGRY), observers=[duties(site, 'when = "escalated"\nenabled = false').observe])
    assert raised(site) == []


def test_a_rate_rule_needs_enough_conversations_and_cools_down(site):
    tick = now_us() // TICK_US * TICK_US - DAY
    rule = 'when = "rate"\nthreshold = 0.3\nmin_conversations = 10\nwindow_minutes = 90'
    site.store(*(chat(f"c{n}", ANGRY if n < 4 else CALM, at=tick - 2 * MINUTE + n // 9 * TICK_US) for n in range(10)))
    own = duties(site, rule)
    for minutes in (0, 5, 10, 60, 65, 130):
        own.check_rates(tick + minutes * MINUTE)
    assert [(alert.time_us - tick) // MINUTE for alert in raised(site)] == [65, 5]
    assert "40% (4 of 10)" in raised(site)[0].reason
    assert preview(site.database, read_rules(site.settings.data.parent / "boilover.toml")[0], now_us()).alerts == 2


@pytest.mark.parametrize(("new_rate", "alerts"), [(0.15, 0), (0.08, 0), (0.25, 1)])
def test_only_a_worse_version_fires_in_a_simulated_week(site, new_rate, alerts):
    site.store(chat("seed", CALM, ago=9 * DAY, version="v1"))
    seed, random, now = load_rows(site.database, ["seed"])["seed"], np.random.default_rng(0), now_us()
    rows = [
        replace(
            seed, id=f"{name}-{at}", version=name, started_us=at, last_us=at, escalated=bool(random.random() < rate)
        )
        for name, rate in (("v1", 0.15), ("v0-but-newer", new_rate))
        for at in range(now - 7 * DAY, now, HOUR // 12)
    ]
    site.database.insert("conversations", rows)
    assert preview(site.database, Rule(name="r", when="worse_version"), now).alerts == alerts


@pytest.mark.parametrize(("rate", "each_tick"), [(0.03, 5), (0.15, 1), (0.4, 20)])
def test_looking_every_five_minutes_for_a_week_seldom_accuses_an_equal_version(rate, each_tick):
    random, accused = np.random.default_rng(1), 0
    for _ in range(150):
        new, old = random.binomial(each_tick, rate, (2, 2016)).cumsum(axis=1).tolist()
        looks = ((Count(new[at], n), Count(old[at], n)) for at in range(2016) if (n := each_tick * (at + 1)) >= 30)
        accused += any(is_worse(*look) for look in looks)
    assert accused <= 3


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ('when = "angry"', "alert 'rule': `when` must be one of escalated, "),
        ('when = "rate"', "needs a `threshold`"),
        ('when = "rate"\nthreshold = 25', "<= 1.0"),
        ('when = "phrase"', "`phrases`"),
        ('when = "escalated"\ncooldown = 5', "unknown field `cooldown`"),
        ('when = "escalated"\nurl = "file:///tmp/x"', "must look like https://"),
        ('when = "escalated"\nurl_env = "BOILOVER_TEST_UNSET"', "is not set"),
        ('when = "escalated"\nurl = "http://127.0.0.1:1"\nsecret = "hunter2"', "in base64"),
        ('when = "escalated"\n[[alerts]]\nname = "rule"\nwhen = "self_harm"', "two alerts are called"),
    ],
)
def test_a_bad_rule_is_refused_at_the_start(shared_site, rule, advice):
    with pytest.raises(BoiloverError, match=re.escape(advice)):
        duties(shared_site, rule)


def test_the_documented_rules_can_be_read(shared_site):
    page = (Path(__file__).parents[3] / "docs" / "alerts.md").read_text()
    rules = read_rules(shared_site.configured("\n".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL))).config)
    assert len(rules) >= 3
