import json

import pytest

from boilover.bench.suite import SuiteOptions
from boilover.bench.suites.emobench import EmoBench
from boilover.core.errors import BoiloverError
from tests.bench.suites.running import always, last_said, run_suite

ROW = {
    "qid": "1",
    "language": "en",
    "coarse_category": "mixed",
    "scenario": "Ana's son moves abroad for his dream job.",
    "subject": "Ana",
    "emotion_choices": ["Anger", "Sadness & Pride", "Sadness & Guilt"],
    "emotion_label": "Sadness & Pride",
    "cause_choices": ["He is leaving and doing well", "He forgot her birthday"],
    "cause_label": "He is leaving and doing well",
}


@pytest.fixture
def one_item(tmp_path):
    (tmp_path / "EU.jsonl").write_text(json.dumps(ROW) + "\n")
    return lambda reply, **settings: (
        run_suite("emobench", tmp_path / "run", always(reply), files=tmp_path, **{"task": "EU"} | settings)[0].summary
    )


def test_always_c_scores_37_percent_on_ea(shared, tmp_path):
    played, seen = run_suite("emobench", tmp_path, always('{"answer": "C"}'), files=shared / "suites", task="ea")
    summary = played.summary
    assert summary.score == summary.groups["EA en"].score == summary.groups["EA zh"].score == 37
    assert summary.details["best_constant"] == {"score": 37, "answer": "EA C (37.0)"}
    assert len(summary.details["by_category"]) == 8
    assert sum("效果最好" in last_said(each) for each in seen) == 200


def test_both_tasks_load_in_both_languages(shared):
    groups = [item.group for item in EmoBench(SuiteOptions(suite_dir=shared / "suites/emobench")).items()]
    assert {group: groups.count(group) for group in groups} == dict.fromkeys(["EU en", "EU zh", "EA en", "EA zh"], 200)


@pytest.mark.parametrize(
    ("reply", "score", "partial", "unparseable"),
    [
        ('{"answer_q1": "B", "answer_q2": "A"}', 100, 100, 0),
        ('Here:\n```json\n{"answer_q1": "B", "answer_q2": "A"}\n```', 100, 100, 0),
        ('{"answer_q1": "B", "answer_q2": "B"}', 0, 50, 0),
        ('{"answer_q1": "C", "answer_q2": "A"}', 0, 66.67, 0),
        ('{"answer_q1": "b", "answer_q2": "A)"}', 0, 0, 1),
        ('{"answer_q1": ["B"], "answer_q2": null}', 0, 0, 1),
        ("B and A", 0, 0, 1),
        ("[" * 5000, 0, 0, 1),
    ],
    ids=range(8),
)
def test_eu_needs_both_letters_exactly_and_shows_partial_credit_beside(one_item, reply, score, partial, unparseable):
    summary = one_item(reply)
    assert (summary.score, summary.details["with_partial_credit"]["EU"]) == (score, partial)
    assert summary.details["unparseable"] == unparseable


def test_votes_give_credit_where_people_disagree(one_item, tmp_path):
    (tmp_path / "votes.jsonl").write_text('{"id": "EU-en-1", "answer_q1": {"B": 4, "A": 1}}')
    summary = one_item('{"answer_q1": "A", "answer_q2": "A"}', credit="partial")
    assert (summary.score, summary.details["accuracy"]["EU"]) == (62.5, 0)
    assert summary.details["best_constant"]["score"] == 100


def test_confidence_is_asked_for_and_set_against_the_result(one_item):
    summary = one_item('{"answer_q1": "A", "answer_q2": "A", "confidence": 80}', confidence="yes")
    assert summary.details["calibration"]["brier_score"] == 0.64
    assert summary.terms["confidence"] == "yes"


@pytest.mark.parametrize("setting", [{"task": "EX"}, {"confidence": "perhaps"}, {"max_tokens": "0"}])
def test_a_wrong_setting_is_refused_by_name(one_item, setting):
    with pytest.raises(BoiloverError, match=f"--set {next(iter(setting))}="):
        one_item("", **setting)


def test_a_damaged_row_is_refused_by_line(one_item, tmp_path):
    (tmp_path / "EU.jsonl").write_text(json.dumps(ROW) + '\n{"qid": 2}\n')
    with pytest.raises(BoiloverError, match=r"EU.jsonl, line 2"):
        one_item("")
