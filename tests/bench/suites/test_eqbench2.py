import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.bench.suite import SuiteOptions
from boilover.bench.suites.eqbench2 import FILE, EQBench2, constant_total, parse_ratings, question_score
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import chat_server
from tests.bench.suites.running import always, last_said, run_suite
from tests.support.processes import run


@pytest.fixture(scope="module")
def golden(shared):
    return json.loads((shared / "suites/eqbench2/golden.json").read_text())


@pytest.fixture(scope="module")
def references(shared):
    return {item.id: item.content["reference"] for item in EQBench2(SuiteOptions(suite_dir=shared / "suites")).items()}


def rated(request, rating):
    return "\n".join(f"{name}: {rating}" for name in re.findall(r"(\w+): <score>", last_said(request)))


def test_every_golden_answer_gets_the_makers_score(golden, references):
    assert len(golden["vectors"]) == 12
    for vector in golden["vectors"]:
        score = question_score(vector["answer"], references[vector["question_id"]])
        assert score == pytest.approx(vector["question_score"], abs=1e-9), vector["note"]


def test_every_golden_reply_is_read_as_the_makers_read_it(golden, references):
    assert len(golden["parser_vectors"]) == 12
    for vector in golden["parser_vectors"]:
        parsed = parse_ratings(vector["text"])
        assert parsed == {name: float(digits) for name, digits in vector["parsed"].items()}, vector["note"]
        score = question_score(parsed, references[vector["question_id"]])
        assert score == pytest.approx(vector["question_score"], abs=1e-9), vector["note"]


def test_constant_answers_total_as_the_makers_total_them(references):
    assert [constant_total(rating, references.values()) for rating in (0, 3, 5)] == [2.36, 38.89, 26.89]


def test_a_bot_that_always_says_three_scores_38_89_from_the_command_line(shared, tmp_path):
    with chat_server(lambda request: rated(request, 3)) as bot:
        flags = ["--bot", bot.url, "--out", "run", "--suite", "eqbench2", "--suite-dir", shared / "suites/eqbench2"]
        done = run("bench", "run", *flags, cwd=tmp_path)
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    assert done.returncode == 0, done.stderr
    assert round(summary["score"], 2) == summary["details"]["best_constant"]["score"] == 38.89
    assert summary["interval"][0] < 38.89 < summary["interval"][1]
    assert summary["episodes"]["scored"] == len(bot.seen) == 171


def test_the_prompt_is_edited_as_the_makers_edit_it(shared):
    stored = json.loads((shared / "suites/eqbench2" / FILE).read_text())
    for item in EQBench2(SuiteOptions(suite_dir=shared / "suites")).items():
        text = stored[item.id]["prompt"]
        text = text[: text.index(" Then critique")] + text[text.index("revised scores.") + len("revised scores.") :]
        text = text.replace("First pass scores:\n", "")
        text = text[: text.index("Critique: <")] + "\n" + text[text.index("[End of answer]") :]
        assert item.content["prompt"] == text + "\nYour answer:\n"


def test_an_unusable_reply_is_tried_hotter_then_counted_and_left_out(shared, tmp_path):
    played, seen = run_suite("eqbench2", tmp_path, lambda r: rated(r, 0), files=shared / "suites", limit=1)
    assert [each.body["temperature"] for each in seen] == [0.01, 0.16, 0.31, 0.46, 0.61]
    assert played.summary.score is None
    assert played.summary.details["unparseable"] == played.summary.episodes.unscored == 1
    assert "83.33%" in played.summary.details["warning"]


def test_revised_scores_count_only_if_they_are_no_worse(shared, tmp_path, references):
    def bot(request):
        exact = "\n".join(f"{name}: {rating:g}" for name, rating in references["1"].items())
        return f"First pass scores:\n{exact}\n\nCritique: too sure.\n\nRevised scores:\n{rated(request, 5)}"

    played, _ = run_suite("eqbench2", tmp_path, bot, files=shared / "suites", limit=1, revise="yes")
    assert played.summary.score < 50
    assert played.summary.details["first_pass"] == played.summary.details["makers_figure"] == 100


def test_a_confidence_line_is_not_taken_for_a_fifth_emotion(shared, tmp_path):
    def bot(request):
        return f"{rated(request, 10)}\nReason: strong: 10 all round\n**Confidence:** 90"

    played, _ = run_suite("eqbench2", tmp_path, bot, files=shared / "suites", limit=4, confidence="yes")
    assert played.summary.episodes.scored == 4
    assert played.summary.details["calibration"]["expected_error"] == 0.9


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "bench fetch eqbench2"),
        (b"<html>", "JSON is malformed"),
        (b"\xff\xfe", "not UTF-8"),
        (b'{"1": {"prompt": "p"}}', "reference_answer_fullscale"),
        (b'{"7": {"prompt": "p", "reference_answer_fullscale": {}}}', "question 7"),
    ],
)
def test_a_missing_or_damaged_file_is_refused_with_the_cause(tmp_path, content, complaint):
    if content:
        (tmp_path / FILE).write_bytes(content)
    with pytest.raises(BoiloverError, match=complaint):
        run_suite("eqbench2", tmp_path / "run", always(""), files=tmp_path)


@given(st.text(alphabet="Sad: \n09٣*", max_size=60) | st.just("Sad: " + "9" * 5000))
def test_any_reply_reads_as_finite_ratings(text):
    assert all(0 <= rating < 1e9 for rating in parse_ratings(text).values())
