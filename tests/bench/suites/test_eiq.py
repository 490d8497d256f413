import pytest

from tests.bench.chat_server import Raw
from tests.bench.suites.running import always, last_said, run_suite

pytestmark = pytest.mark.usefixtures("model")


def answering(emotion, reply):
    return lambda request: emotion if "Which of these" in last_said(request) else reply(request)


def test_a_constant_bot_earns_the_stated_floor_and_its_empathy(tmp_path):
    bot = answering('{"emotion": "Fear"}', always("I am sorry that this happened."))
    played, seen = run_suite("eiq", tmp_path, bot, judges=[always('{"rating": 2}'), always('{"rating": 4}')])
    details = played.summary.details
    assert (details["ERA"], details["EC"], details["ES"]) == (0.1667, 1, 0.5)
    assert played.summary.score == pytest.approx(details["best_constant"]["score"] + 30 * 0.5, abs=0.01)
    assert played.summary.score == pytest.approx(100 * (0.4 / 6 + 0.3 + 0.15), abs=0.01)
    assert "warning" in details["judges"]
    assert len({each.headers["x-conversation-id"] for each in seen}) == len(seen) == 3 * 48


def test_a_bot_whose_mood_swings_between_paraphrases_loses_consistency(tmp_path):
    moods = iter(["Wonderful, I am so happy and delighted for you!", "How dare you. I am furious, you idiot."])
    played, _ = run_suite("eiq", tmp_path, answering("anger.", lambda request: next(moods)), limit=1)
    assert played.summary.details["ERA"] == 1
    assert played.summary.details["EC"] < 0.5
    assert played.summary.terms["judge"] == "scorer"


def test_a_failing_bot_scores_nothing(tmp_path):
    summary = run_suite("eiq", tmp_path, always(Raw({}, 500)), limit=1)[0].summary
    assert (summary.score, summary.episodes.bot_failed, summary.details["unparseable"]) == (0, 1, 1)


def test_a_teams_own_votes_give_partial_credit(tmp_path):
    probes = tmp_path / "probes.jsonl"
    probes.write_text(
        '{"id": "a", "text": "Late again.", "paraphrase": "Still late.", "votes": {"anger": 4, "sadness": 1}}'
    )
    bot = answering('{"emotion": "sadness", "confidence": 30}', always("Sorry."))
    played, _ = run_suite("eiq", tmp_path / "run", bot, files=probes, credit="partial", confidence="yes")
    assert played.summary.details["ERA"] == 0.25
    assert played.summary.details["calibration"]["mean_confidence"] == 0.3


def test_a_judge_off_the_scale_is_not_the_bots_fault(tmp_path):
    summary = run_suite("eiq", tmp_path, always("Sorry."), judges=[always('{"rating": 9}')], limit=1)[0].summary
    assert (summary.score, summary.episodes.unusable) == (None, 1)
