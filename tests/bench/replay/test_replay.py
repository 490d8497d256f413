import asyncio
import json
from datetime import UTC, datetime

import pytest

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.replay.choosing import Choice, moment_us
from boilover.bench.replay.collecting import collect
from boilover.bench.replay.enriching import enrich
from boilover.bench.scenarios.scenario import Lines, Said, Source
from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.errors import BoiloverError
from boilover.core.redaction import Redactor
from boilover.core.scores import Episode, Reading, State, Trajectory
from boilover.scorer.scoring import ScoredConversation
from tests.bench.chat_server import chat_server

# Each is the role, the text, the anger after it and its signals.
LATE_SOFA = [
    ("assistant", "Welcome!", 5, {}),
    ("user", "hi", 5, {}),
    ("assistant", "How can I help?", 5, {}),
    ("user", "My sofa 1234 is a week late.", 20, {}),
    ("user", "I am kim@example.com", 20, {}),
    ("assistant", "When did you order?", 20, {}),
    ("user", "It was on the first of March.", 20, {}),
    ("assistant", "Have you seen our chairs?", 25, {}),
    ("user", "Are you even listening?", 70, {"frustration": 0.9}),
    ("assistant", "Sorry. It comes on Friday.", 60, {}),
    ("user", "Good, thanks.", 20, {"resolved": 0.9}),
]
OPENING_HOURS = [("user", "When do you open on Sundays?", 5, {}), ("assistant", "At ten.", 5, {})]


def scored(name, rows, supported=True):
    turns = tuple(Turn(role, text) for role, text, _, _ in rows)
    states = tuple(State(anger, 50, "escalated" if anger > 55 else "calm") for _, _, anger, _ in rows)
    escalated = any(state.level == "escalated" for state in states)
    episodes = (Episode("repair", 8, len(rows) - 1, -20),) if escalated else ()
    readings = tuple(Reading(role, signals) for role, _, _, signals in rows)
    trajectory = Trajectory(states, escalated, episodes, {}, supported=supported)
    return ScoredConversation(Conversation(name, turns, Origin(version="v7")), readings, trajectory)


def replayed(conversations, mode="scenario", limit=10, **choice):
    return collect(conversations, Choice(**choice), mode, Redactor(), limit)


def test_a_scenario_opens_with_the_request_and_keeps_the_outburst_for_a_bad_reply():
    (scenario,) = replayed([scored("c1", LATE_SOFA)]).scenarios
    assert scenario.opening == "My sofa 1234 is a week late.\nI am [EMAIL]"
    assert scenario.lines == Lines(
        ("It was on the first of March.",), "", ("Are you even listening?",), ("Good, thanks.",)
    )
    assert (scenario.dimension, scenario.anger.start, scenario.source) == ("repair", 70, Source("c1", 3, "v7"))
    assert "example.com" not in repr(scenario)


def test_verbatim_keeps_every_turn_of_the_user():
    (scenario,) = replayed([scored("c1", LATE_SOFA)], "verbatim").scenarios
    assert (scenario.opening, len(scenario.script), scenario.script[-1]) == ("hi", 4, "Good, thanks.")


def test_a_fork_stops_just_before_the_reply_that_went_wrong():
    (scenario,) = replayed([scored("c1", LATE_SOFA)], "fork").scenarios
    assert (scenario.history[0], scenario.history[-1]) == (Said("user", "hi"), Said("assistant", "When did you order?"))
    assert scenario.opening == "It was on the first of March."
    assert "chairs" not in repr(scenario)


def test_near_duplicates_and_what_cannot_be_replayed_are_dropped_and_counted():
    twin = [(role, text.replace("1234", "9876").replace("Good", "Great"), *rest) for role, text, *rest in LATE_SOFA]
    conversations = [
        scored("calm", OPENING_HOURS),
        scored("c1", LATE_SOFA),
        scored("twin", twin),
        scored("erased", [(role, "", *rest) for role, _, *rest in LATE_SOFA]),
        scored("foreign", OPENING_HOURS, supported=False),
    ]
    collected = replayed(conversations)
    assert [scenario.source.conversation for scenario in collected.scenarios] == ["c1", "calm"]
    assert (collected.left_out["near-duplicates"], collected.left_out.total()) == (1, 3)


@pytest.mark.parametrize("choice", [{"escalated": True}, {"level": "tense"}, {"dimension": "repair"}, {"limit": 1}])
def test_filters_and_the_limit_keep_the_angry_conversation(choice):
    collected = replayed([scored("calm", OPENING_HOURS), scored("c1", LATE_SOFA)], **choice)
    assert [scenario.source.conversation for scenario in collected.scenarios] == ["c1"]


def test_a_log_is_filtered_by_time_and_version_before_it_is_scored():
    now = datetime(2026, 3, 10, tzinfo=UTC)
    chat = Conversation(
        "a", (Turn("user", "hi", time_us=moment_us("", "2026-03-05T01:00+01:00", now)),), Origin(version="v7")
    )
    assert Choice(since_us=moment_us("", "5d", now), version="v7").admits(chat)
    assert not Choice(since_us=moment_us("", "4d", now)).admits(chat)
    assert not Choice(until_us=moment_us("", "2026-03-05", now)).admits(chat)
    assert not Choice(version="v8").admits(chat)
    with pytest.raises(BoiloverError, match="--since last week is not a time"):
        moment_us("--since", "last week", now)


def test_a_distiller_improves_what_it_can_and_its_words_are_redacted():
    def distiller(request):
        answer = {"persona": "You are kim@example.com", "need": "A date.", "must_avoid": ["Selling chairs."]}
        return json.dumps(answer) if "sofa" in request.messages[1]["content"] else "Sorry?"

    plain = replayed([scored("c1", LATE_SOFA), scored("calm", OPENING_HOURS)]).scenarios
    with chat_server(distiller) as served:
        sofa, calm = asyncio.run(enrich(plain, Endpoint("distiller", served.url), Redactor()))
    assert (sofa.persona, sofa.need, sofa.must_avoid[-1].text) == ("You are [EMAIL]", "A date.", "Selling chairs.")
    assert calm == plain[1]
