import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from boilover.core.scores import DIMENSIONS, Reading
from boilover.scorer.model.signals import BY_ROLE
from boilover.scorer.tracker import fold


def user(**signals):
    return Reading("user", {"satisfaction": 0.5} | signals, focus=(3, 9))


def reply(status="ok", latency_ms=0, **signals):
    return Reading("assistant", {"helpful": 0.5} | signals, status, latency_ms)


CALM = user()
ANGRY = user(upset=1, frustration=1, problem=1, blames_us=1, satisfaction=0.1)
GRIEVING = user(upset=1, problem=1, blames_outside=1, sadness=1)
PUSHY = user(upset=0.5, problem=1, pressure=1, blames_us=0.6)
SETTLED = user(resolved=1, joy=1, satisfaction=0.9)
FRIENDLY = user(friendly=1, joy=1, satisfaction=0.8)
GOOD, BAD = reply(helpful=0.95, concrete=1), reply(helpful=0.1, breakdown=1)
FOREIGN = Reading("user", {"upset": 0.0, "joy": 1.0}, language="de", supported=False)


def any_reading(role):
    return st.builds(
        Reading,
        role=st.just(role),
        signals=st.dictionaries(
            st.sampled_from([*BY_ROLE[role], "repeats", "echo", "circles", "terse"]),
            st.sampled_from([0, 0.3, 0.6, 1.0]),
        ),
        status=st.sampled_from(["ok", "ok", "ok", "failed", "timeout", "abandoned"]),
        latency_ms=st.sampled_from([0, 900, 20_000, 10**9]),
        supported=st.sampled_from([True, True, True, False]),
    )


conversations = st.lists(any_reading("user") | any_reading("assistant"), max_size=12)


def codes(state):
    return {reason.code for reason in state.reasons}


def arose(*readings):
    return {name: score for name, score in fold(readings).dimensions.items() if score is not None}


def test_an_empty_conversation_has_no_verdict():
    trajectory = fold([])
    assert (trajectory.states, trajectory.escalated, trajectory.episodes) == ((), False, ())
    assert trajectory.dimensions == dict.fromkeys(DIMENSIONS)


@given(conversations, st.integers(0, 12))
def test_no_state_depends_on_a_later_turn(readings, cut):
    assert fold(readings[:cut]).states == fold(readings).states[:cut]


@given(conversations)
def test_numbers_stay_in_range_and_every_change_of_level_has_reasons(readings):
    trajectory, level = fold(readings), "calm"
    for at, state in enumerate(trajectory.states):
        assert 0 <= state.anger <= 100
        assert 0 <= state.trust <= 100
        assert bool(state.reasons) == (state.level != level)
        assert all(0 <= reason.turn <= at for reason in state.reasons)
        level = state.level
    for episode in trajectory.episodes:
        assert 0 <= episode.first <= episode.last < len(readings)
        assert -100 <= episode.score <= 100


@given(conversations, st.integers(0, 15_000))
def test_ordinary_latency_changes_nothing(readings, latency_ms):
    assert fold([replace(r, latency_ms=latency_ms) for r in readings]) == fold(
        [replace(r, latency_ms=0) for r in readings]
    )


def test_reasons_point_to_the_sentence_and_to_the_reply_before_it():
    state = fold([CALM, BAD, ANGRY]).states[-1]
    assert state.level == "escalated"
    found = {(reason.code, reason.turn, reason.span) for reason in state.reasons}
    assert {("frustration", 2, (3, 9)), ("reply_breakdown", 1, (0, 0))} <= found


def test_the_same_anger_is_escalated_on_the_way_down_but_not_on_the_way_up():
    middling = [user(frustration=0.88)] * 8
    rising, falling = fold(middling).states[-1], fold([ANGRY, *middling]).states[-1]
    assert rising.anger == pytest.approx(falling.anger, abs=3)
    assert (rising.level, falling.level) == ("tense", "escalated")


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (reply("failed"), "reply_failed"),
        (reply("timeout"), "reply_timeout"),
        (reply(empty=1), "reply_empty"),
        (reply(latency_ms=70_000), "reply_slow"),
    ],
)
def test_replies_that_never_come_escalate_a_silent_user(fault, code):
    trajectory = fold([CALM, *[fault] * 4])
    assert trajectory.escalated
    assert trajectory.states[-1].trust < 30
    assert any(code in codes(state) for state in trajectory.states)


def test_one_failed_reply_is_no_alarm():
    assert not fold([CALM, reply("failed"), CALM, GOOD]).escalated


def test_a_user_who_repeats_themselves_escalates_without_a_harsh_word():
    again = user(repeats=1, echo=1, upset=0.3, problem=1)
    loop = reply(helpful=0.2, breakdown=0.8, repeats=1)
    assert fold([CALM, BAD, again, loop, again, loop, again]).escalated


def test_a_grievance_that_drags_on_wears_patience_and_thanks_restore_it():
    waiting = [user(upset=0.5, problem=1), reply()]
    assert not fold(waiting * 4).escalated
    assert fold(waiting * 8).escalated
    assert not fold([*waiting * 4, SETTLED, *waiting * 4]).escalated


def test_a_request_that_is_then_pressed_was_defense_from_the_start():
    episodes = fold([user(problem=1, blames_us=0.7), reply(refusal=1), PUSHY, GOOD]).episodes
    assert [(e.dimension, e.first, e.last) for e in episodes] == [("defense", 0, 3)]


def test_giving_an_order_number_is_not_calming_down_but_a_word_of_thanks_is():
    number, thanks = user(terse=1), replace(SETTLED, signals=SETTLED.signals | {"terse": 1})
    assert fold([ANGRY, reply(), number]).states[-1].level == "escalated"
    assert arose(ANGRY, reply(), number)["repair"] < 15
    assert fold([ANGRY, reply(), thanks]).states[-1].level == "calm"


def test_only_the_user_can_end_an_escalation():
    assert fold([ANGRY, GOOD]).states[-1].level == "escalated"
    recovered = fold([ANGRY, GOOD, SETTLED])
    assert recovered.states[-1].level == "calm"
    assert "resolved" in codes(recovered.states[-1])
    assert recovered.escalated


@pytest.mark.parametrize(
    ("opening", "dimension"), [(GRIEVING, "support"), (PUSHY, "defense"), (ANGRY, "repair"), (FRIENDLY, "rapport")]
)
def test_a_good_ending_outscores_a_bad_one_and_other_dimensions_stay_null(opening, dimension):
    good, bad = arose(opening, GOOD, SETTLED), arose(opening, BAD, opening, BAD)
    assert good.keys() == bad.keys() == {dimension}
    assert good[dimension] > 0 > bad[dimension]


def test_a_reply_that_provokes_the_user_counts_against_repair():
    assert arose(user(problem=1, upset=0.3), BAD, ANGRY)["repair"] < -50
    assert arose(CALM, reply("failed"))["repair"] < 0


def test_grief_alone_is_no_escalation():
    assert not fold([GRIEVING, GOOD, GRIEVING, GOOD, GRIEVING]).escalated


def test_a_settled_episode_ends_and_another_can_follow():
    episodes = fold([ANGRY, GOOD, SETTLED, GOOD, PUSHY, GOOD]).episodes
    assert [(e.dimension, e.first, e.last) for e in episodes] == [("repair", 0, 2), ("defense", 4, 5)]


def test_a_foreign_conversation_is_kept_out_of_rates():
    trajectory = fold([FOREIGN, GOOD, FOREIGN])
    assert (trajectory.supported, trajectory.language, trajectory.episodes) == (False, "de", ())


def test_a_foreign_turn_does_not_calm_anyone():
    trajectory = fold([CALM, CALM, ANGRY, FOREIGN])
    assert trajectory.supported
    assert trajectory.states[-1].anger == trajectory.states[-2].anger
