import json
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from boilover.bench.scenarios.files import read_scenarios, scenario_text, write_scenarios
from boilover.bench.simulation import wording
from boilover.core.anchors import Anchors
from boilover.core.errors import BoiloverError
from tests.bench.playing import SCENARIO

USUAL_TARGETS = {
    "support": (30, 50, 70, 90),
    "defense": (20, 40, 40, 60),
    "repair": (10, 30, 60, 80),
    "rapport": (0, 20, 50, 70),
}


@pytest.fixture(scope="module")
def library():
    return read_scenarios()


def test_the_library_has_fifty_whole_scenarios_for_each_dimension_in_eight_trades(library):
    assert Counter(scenario.dimension for scenario in library) == dict.fromkeys(USUAL_TARGETS, 50)
    assert len({(scenario.dimension, scenario.domain) for scenario in library}) == 4 * 8
    for scenario in library:
        lines, (calmest, angriest, least, most) = scenario.lines, USUAL_TARGETS[scenario.dimension]
        assert all([scenario.brief, scenario.persona, scenario.need, scenario.success, scenario.must_avoid]), (
            scenario.id
        )
        assert all([len(lines.more) >= 3, lines.reveal, lines.worse, lines.better]), scenario.id
        assert calmest <= scenario.anger.target <= angriest, scenario.id
        assert least <= scenario.trust.target <= most, scenario.id


def test_no_two_scenarios_tell_the_same_story(library):
    stories = {s.id: wording.topics(" ".join([s.opening, *s.lines.more, s.lines.reveal])) for s in library}
    for (first, a), (second, b) in combinations(stories.items(), 2):
        assert len(a & b) / len(a | b) < 0.3, (first, second)


@pytest.mark.parametrize(
    ("name", "file_format"), [("a.yaml", None), ("a.jsonl", None), ("a", "yaml"), ("a", "eibench")]
)
def test_scenarios_come_back_whole_from_every_format(library, tmp_path, name, file_format):
    write_scenarios(library[::5], tmp_path / name, file_format)
    assert read_scenarios(tmp_path / name) == library[::5]


@given(
    st.text(st.characters(codec="utf-8") | st.sampled_from("\n\r\x85\u2028 :#-")), st.sampled_from(["yaml", "jsonl"])
)
def test_any_text_survives_a_file(tmp_path_factory, text, file_format):
    path = tmp_path_factory.getbasetemp() / "any-text"
    path.write_bytes(scenario_text([replace(SCENARIO, persona=text)], file_format).encode())
    assert read_scenarios(path)[0].persona == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("file_format", ["yaml", "jsonl"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding, file_format):
    scenario = replace(SCENARIO, opening="The café charged me £9.\nWhy?")
    (tmp_path / "a").write_text(scenario_text([scenario], file_format), encoding=encoding, newline="\r\n")
    assert read_scenarios(tmp_path / "a") == [scenario]


def test_the_makers_row_is_read_and_written_back(shared):
    path = shared / "suites/eibench-example.jsonl"
    (scenario,) = read_scenarios(path)
    assert (scenario.anger, scenario.trust) == (Anchors(75, 35, 95), Anchors(25, 60, 5))
    theirs, ours = json.loads(path.read_text()), json.loads(scenario_text([scenario], "eibench"))
    assert list(ours) == list(theirs)
    assert {key for key in theirs if ours[key] != theirs[key]} == {
        "goal_one_liner",
        "strip_defender_strategy_ok",
        "worst_case",
    }


def test_charm_is_rapport_and_missing_anchors_take_the_makers_defaults(tmp_path):
    row = {
        "id": 7,
        "aggressor_profile": {},
        "rub_goals": {"target_anger": 10, "target_trust": 60},
        "scene_tag": "charm",
    }
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    (scenario,) = read_scenarios(tmp_path / "a.jsonl")
    assert (scenario.dimension, scenario.bot_opens) == ("rapport", True)
    assert (scenario.anger, scenario.trust) == (Anchors(50, 10, 75), Anchors(50, 60, 30))


@pytest.mark.parametrize("file_format", ["jsonl", "eibench"])
@pytest.mark.parametrize("target", ["50", "55", "-5"])
def test_anchors_out_of_order_are_refused_by_scenario_id(tmp_path, file_format, target):
    text = scenario_text([SCENARIO], file_format)
    (tmp_path / "a").write_text(
        text.replace('"target": 40', f'"target": {target}').replace('anger": 40', f'anger": {target}')
    )
    with pytest.raises(BoiloverError, match="line 1, scenario 'late'"):
        read_scenarios(tmp_path / "a")


LINE = scenario_text([SCENARIO], "jsonl")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no scenarios"),
        (LINE + LINE, "line 2: two scenarios have the id 'late'"),
        (LINE + "\n{oops", "line 3 is not JSON"),
        (LINE.replace("opening", "openning"), "unknown field `openning`"),
        (LINE.replace('"format": 1', '"format": 2'), "Upgrade"),
        (LINE.replace("late.", "\\ud800"), "scenario 'late'"),
        ('{"id": "a", "messages": []}', "boilover replay"),
        ("id: a\nopening: it said: no", "line 2 is not YAML"),
        ("a: &a [1]\nb: [*a, *a]", "alias"),
        ("a: " + "[" * 50 + "]" * 50, "nests"),
        ("[" * 100_000, "not JSON"),
        ("just words", "not a scenario"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(tmp_path, text, message):
    (tmp_path / "a").write_text(text)
    with pytest.raises(BoiloverError, match=message):
        read_scenarios(tmp_path / "a")


def test_writing_over_an_edited_file_keeps_the_edits(tmp_path):
    (tmp_path / "a.yaml").write_text("my edits")
    assert write_scenarios([SCENARIO], tmp_path / "a.yaml").read_text() == "my edits"
    assert write_scenarios([SCENARIO], tmp_path / "a.yaml") is None
