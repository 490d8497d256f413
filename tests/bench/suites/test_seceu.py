import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.bench.suites.seceu import parse_split
from boilover.core.errors import BoiloverError
from tests.bench.suites.running import always, run_suite

OPTIONS = ["Proud", "Sad", "Angry", "Calm"]


@pytest.fixture
def stories(tmp_path):
    def write(*norms):
        rows = [{"id": n, "story": "Li wins.", "options": OPTIONS, "norm": norm} for n, norm in enumerate(norms)]
        (tmp_path / "seceu.jsonl").write_text(json.dumps(rows))
        return tmp_path

    return write


def test_the_score_is_the_eq_of_the_mean_distance(stories, tmp_path):
    reply = '{"points": {"calm": 2, "angry": 0, "sad": 4, "proud": 14}, "confidence": 50}'
    folder = stories([7, 2, 0, 1], [4, 6, 0, 0], [4, 6, 0, 0])
    summary = run_suite("seceu", tmp_path / "run", always(reply), files=folder, confidence="yes")[0].summary
    distance = 2 * math.sqrt(9 + 16 + 1) / 3
    assert summary.score == pytest.approx(100 + 15 * (2.79 - distance) / 0.822, abs=1e-3)
    assert summary.details["rescaled_to_ten"] == 3
    assert summary.details["best_constant"]["answer"] == "4.0, 6.0, 0.0, 0.0"
    assert summary.details["calibration"]["share_right"] == 0.3333


@pytest.mark.parametrize("points", ["[1, 2, 3]", "[0, 0, 0, 0]", "[-1, 5, 3, 3]", '[1, "nan", 1, 1]', '{"Proud": 10}'])
def test_a_split_that_is_not_one_is_unparseable(points):
    assert parse_split(f'{{"points": {points}}}', OPTIONS) is None


@given(st.lists(st.floats() | st.integers() | st.text(max_size=3) | st.none(), min_size=4, max_size=4))
def test_any_split_that_is_read_can_be_scaled_to_ten(points):
    split = parse_split(json.dumps({"points": points}), OPTIONS)
    assert split is None or 0 < sum(split) < math.inf


def test_a_missing_file_or_a_wrong_norm_is_refused(stories, tmp_path):
    with pytest.raises(BoiloverError, match="from its authors"):
        run_suite("seceu", tmp_path / "run", always(""), files=tmp_path)
    with pytest.raises(BoiloverError, match="item 2: the norm must add up to 10"):
        run_suite("seceu", tmp_path / "run", always(""), files=stories([7, 2, 0, 1], [0.7, 0.2, 0, 0.1]))


def test_a_blank_story_is_refused(tmp_path):
    (tmp_path / "seceu.jsonl").write_text(json.dumps({"id": 1, "story": " ", "options": OPTIONS, "norm": [7, 2, 0, 1]}))
    with pytest.raises(BoiloverError, match=r"line 1.*story"):
        run_suite("seceu", tmp_path / "run", always(""), files=tmp_path)
