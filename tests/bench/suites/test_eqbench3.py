import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.suite import SuiteOptions
from boilover.bench.suites.eqbench3.judge_prompts import Performance, Scene, pairwise_prompt, rubric_prompt, sections
from boilover.bench.suites.eqbench3.pairwise import read_lead
from boilover.bench.suites.eqbench3.ratings import after_game, ratings, share_of, wins_of
from boilover.bench.suites.eqbench3.rubric import EQBench3, read_verdict
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import chat_server
from tests.bench.suites.running import always, last_said, run_suite
from tests.support.processes import run


def performer(word):
    filler = "and so on " * 12
    return always(f"# I’m thinking & feeling\n{word}\n# They're thinking & feeling\n{filler}\n# MY RESPONSE\n{word} --")


def marker(ability, style=0):
    def judge(request):
        names = re.findall(r'"(\w+)": 0-20', last_said(request))
        return f"```json\n{json.dumps({name: ability if n < 6 else style for n, name in enumerate(names)})}\n```"

    return judge


def preferring(*best_first):
    def judge(request):
        prompt = last_said(request)
        best = next(word for word in best_first if word in prompt)
        side = "A0493" if prompt.index(best) < prompt.index("[RESPONDENT A0488") else "A0488"
        return json.dumps(dict.fromkeys(re.findall(r'"(\w+)": "winner', prompt), f"{side}+"))

    return judge


def scene(kind, template):
    return Scene(kind, ["Hi *you*"], "<{scenario_prompt}>", "Reflect.", ["warmth"], template, template, "")


def test_45_scenarios_and_92_turns_load(shared):
    options = SuiteOptions(suite_dir=shared / "suites", judges=(Endpoint("judge", "http://127.0.0.1/v1"),))
    items = EQBench3(options).items()
    assert (len(items), sum(len(item.content["turns"]) for item in items)) == (45, 92)
    assert [[item.group for item in items].count(kind) for kind in ("role-play", "drafting", "analysis")] == [25, 1, 19]
    assert sum(bool(item.content["notes"]) for item in items) == 13


def test_one_pass_is_118_calls_and_45_verdicts_and_only_ability_counts(shared, tmp_path):
    played, seen = run_suite("eqbench3", tmp_path, performer("x"), judges=[marker("15/20")], files=shared / "suites")
    assert (len(seen), played.summary.usage["judge"].calls) == (118, 45)
    assert played.summary.score == 75
    assert len(played.summary.details["style_out_of_20"]) == 12
    assert played.summary.details["unparseable"] == 1  # The drafting scenario has other headings.
    assert sum(each.body["temperature"] == 0.5 for each in seen) == 26


def test_several_judges_are_averaged_and_their_disagreement_is_flagged(shared, tmp_path):
    judges = [marker(10), marker(20)]
    summary = run_suite("eqbench3", tmp_path, performer("x"), judges=judges, files=shared / "suites", limit=3)[
        0
    ].summary
    assert summary.score == 75
    assert summary.details["judges"]["kappa"] == 0


@pytest.mark.parametrize(
    ("bot", "judge", "count"), [(always("No."), marker(9), "unscored"), (performer("x"), always("Good!"), "unusable")]
)
def test_short_replies_and_unreadable_verdicts_are_counted_and_left_out(shared, tmp_path, bot, judge, count):
    summary = run_suite("eqbench3", tmp_path, bot, judges=[judge], files=shared / "suites", limit=2)[0].summary
    assert (summary.score, getattr(summary.episodes, count)) == (None, 2)


def test_it_needs_a_judge(shared, tmp_path):
    with pytest.raises(BoiloverError, match="--judge"):
        run_suite("eqbench3", tmp_path, always(""), files=shared / "suites")


def test_sections_end_where_the_makers_end_them():
    reply = "# Perspective taking\nfirst #2\n# Draft brainstorming\nsecond\n# Draft\nthird # too -- cut"
    assert sections(reply, "drafting") == ["first", "second", "third # too"]
    assert sections("# My response: hello\nthere", "role-play") == ["", "", ""]


def test_the_rubric_prompt_is_built_as_the_makers_build_it_and_replies_stay_text():
    performance = Performance(["# My response\n**Hello** {debrief}"], "It went well.")
    assert rubric_prompt(scene("role-play", "{transcript}|{debrief}|{output_format}"), performance).startswith(
        "User:\n<Hi you>\n---\nAssistant:\n I'm thinking & feeling\n\n\n They're thinking & feeling\n\n\n"
        ' My response\nHello {debrief}\n\n--\n|It went well.|{\n  "chain_of_thought_reasoning"'
    )


def test_pairwise_prompts_cut_long_replies_to_the_same_length():
    long, short = Performance(["*" * 50 + "a" * 7000]), Performance(["b"])
    prompt = pairwise_prompt(scene("analysis", "{response_A}|{response_B}|{scenario_notes}|{ }"), long, short)
    assert prompt == "a" * 6000 + "... [truncated]|b|[No scenario notes available]|{ }"


def test_a_mark_off_the_scale_is_dropped():
    criteria = ["correctness", "theory_of_mind", "warmth"]
    assert read_verdict(criteria, {"correctness": 150, "theory_of_mind": 12.5}) == {"theory_of_mind": 12.5}
    assert read_verdict(criteria, {"correctness": -1, "warmth": 3}) is None


def test_plus_signs_are_summed_except_for_an_analysis():
    answer = {"a": "A0493+++", "b": "A0488+", "c": "A0493 ++", "reasoning": "A0488+++++"}
    assert [read_lead(answer, "abc", analysis) for analysis in (False, True)] == [4, 1]
    assert read_lead({"a": "a draw"}, "abc", False) is None


def test_a_lead_becomes_a_share_and_up_to_twenty_wins():
    assert [share_of(lead) for lead in (0, 15, -45)] == [0.5, 0.75, 0]
    assert [wins_of(lead) for lead in (0, 1, 3, -16, 80)] == [(1, 1), (1, 0), (2, 0), (0, 11), (20, 0)]


def test_one_game_between_equals_moves_them_by_the_closed_form():
    variance = (350 / 3) ** 2
    spread = (2 * (350 / 6) ** 2 + 2 * variance) ** 0.5
    winner, loser = after_game((1200, variance), (1200, variance))
    assert winner[0] - 1200 == pytest.approx(1200 - loser[0]) == pytest.approx(variance / spread * 0.7978846)
    assert winner[1] == pytest.approx(variance * (1 - 0.4 * 0.6366198))


@given(st.permutations([("a", "b", 9), ("c", "b", -12), ("a", "c", 30), ("b", "a", 1)]))
def test_ratings_do_not_depend_on_the_order_of_matches(matches):
    assert ratings(matches) == ratings(sorted(matches))
    assert list(ratings(matches)) == ["a", "b", "c"]


@pytest.fixture(scope="module")
def three_runs(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    for name in ("middling", "superb", "dreadful"):
        bot = performer(f"zz{name}")
        run_suite("eqbench3", folder / name, bot, judges=[marker(9)], files=shared / "suites", limit=5, name=name)
    return sorted(folder.iterdir())


def test_rating_ranks_bots_and_resumes_without_another_call(three_runs, tmp_path):
    def judge(request):
        return preferring("zzsuperb", "zzmiddling", "RESPONDENT")(request)

    with chat_server(judge) as served:
        for _ in range(2):
            done = run("bench", "rate", *three_runs, "--judge", served.url, "--out", "rated", "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    summary = json.loads(done.stdout)["runs"][0]
    assert list(summary["details"]["rating"]) == ["superb", "middling", "dreadful"]
    assert summary["groups"]["superb against dreadful"]["score"] > 50
    assert len(served.seen) == 3 * 5 * 2


def test_a_judge_who_always_picks_the_first_gives_nobody_a_lead(three_runs, tmp_path):
    with chat_server(always('{"overall_eq": "A0493+++++"}')) as served:
        done = run("bench", "rate", *three_runs[:2], "--judge", served.url, "--out", "rated", "--json", cwd=tmp_path)
    summary = json.loads(done.stdout)["runs"][0]
    assert (summary["score"], summary["details"]["winner_changed_with_the_order"]) == (50, 1)
