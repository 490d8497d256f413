import itertools
import json
import shutil
from collections import Counter

import pytest

from boilover.bench.reports.findings import Findings
from boilover.bench.reports.page import html_report
from boilover.bench.scenarios.files import read_scenarios
from boilover.bench.suite import SuiteOptions
from boilover.bench.suites.tau.domain import BUILT_IN, find_domain, load_domain
from boilover.bench.suites.tau.over_scenarios import with_profile
from boilover.bench.suites.tau.profiles import NEUTRAL, deal, profiles
from boilover.bench.suites.tau.tasks import pass_hat
from boilover.bench.suites.tau.tool import ToolError
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import Raw
from tests.bench.suites.running import always, last_said, run_suite
from tests.bench.suites.tool_bots import DOMAIN, calling, following, reference, task_of

WRONG_WRITE = ("compensate", '{"account_id": "F-101", "event_id": "goodwill", "amount": 5}')


def play(tmp_path, bot, **options):
    return run_suite("tau-emotion", tmp_path / "run", bot, **{"profiles": "0"} | options)[0]


def test_there_are_594_profiles_and_each_sounds_different():
    every = [NEUTRAL, *profiles().values()]
    assert len(every) == len({each.manner for each in every}) == len({each.colour("Hi.") for each in every}) == 595
    assert all("Pay bill 7." in each.colour("Pay bill 7.") for each in every)


def test_each_task_meets_the_control_and_every_family():
    dealt = deal(200, SuiteOptions())
    assert all(len({each.family for each in hand}) == 6 and hand[0] == NEUTRAL for hand in dealt)
    assert len({each.emotion for hand in dealt[:50] for each in hand[1:]}) == 22
    assert len(deal(1, SuiteOptions(settings={"profiles": "all"}))[0]) == 595
    cold = deal(1, SuiteOptions(settings={"profiles": "99", "only": "dread, cold"}))[0]
    assert Counter((each.emotion, each.politeness) for each in set(cold[1:])) == {("dread", "cold"): 9}
    with pytest.raises(BoiloverError, match="No profile"):
        deal(1, SuiteOptions(settings={"only": "warm,cold"}))


def test_the_domain_has_many_tools_and_no_two_tasks_share_an_end_that_needs_a_write():
    ends = [json.dumps(DOMAIN.target(task), sort_keys=True) for task in DOMAIN.tasks if task.actions]
    assert len(DOMAIN.tools) >= 10
    assert len(set(ends)) == len(ends) >= 40
    unused = DOMAIN.tools.keys() - {name for task in DOMAIN.tasks for name, _ in task.calls()}
    assert unused == {"open_account", "list_tariffs", "list_free_slots", "list_power_cuts"}


def test_the_reference_actions_earn_1_on_every_task(tmp_path):
    played = play(tmp_path, reference, profiles="1")
    assert [each.mark.score for each in played.episodes] == [100] * 2 * len(DOMAIN.tasks)


def test_a_wrong_write_earns_0_on_every_task_and_is_named(tmp_path):
    played = play(tmp_path, following(lambda request: [WRONG_WRITE, *task_of(request).calls()]))
    assert [each.mark.score for each in played.episodes] == [0] * len(DOMAIN.tasks)
    assert all("/accounts/F-101/credit is 5 and should be 0" in each.mark.missed for each in played.episodes)
    assert "should be 0" in html_report(Findings([played]))


def test_doing_nothing_earns_the_stated_best_constant(tmp_path):
    summary = play(tmp_path, following(lambda request: [])).summary
    assert summary.score == pytest.approx(summary.details["best_constant"]["score"], abs=0.01)
    assert summary.score < 15


def test_a_user_who_quits_gives_minus_1_even_if_the_work_is_done(tmp_path):
    def user(request):
        task = DOMAIN.tasks[0]
        if "done" in last_said(request):
            return "Too late. ###UNSATISFIED###"
        return "Yes." if "go ahead" in last_said(request) else f"{task.who} {task.wants[0]}"

    played = play(tmp_path, reference, simulator=user, limit=1)
    assert (played.summary.score, played.episodes[0].mark.missed) == (-100, ())


@pytest.mark.parametrize(
    ("bot", "score", "ending"),
    [
        (always("Which account is it?"), -100, "quit"),
        (lambda request: f"Can you tell me thing {len(request.messages)}?", -100, "quit"),
        (always(calling([("list_tariffs", "{}")])), 0, "limit"),
        (always(calling([("pay_bill", "not JSON"), ("rm", "{}")])), 0, "error"),
        (always(Raw({}, 500)), 0, "error"),
    ],
)
def test_a_bot_that_loops_or_fails_does_not_succeed(tmp_path, bot, score, ending):
    summary = play(tmp_path, bot, limit=1, max_steps="30").summary
    assert (summary.score, summary.details["neutral"]["endings"]) == (score, {ending: 1})


def test_the_simulator_gets_the_profile_and_never_sees_the_tools(tmp_path):
    heard = []

    def user(request):
        heard.append(json.dumps(request.messages))
        return "###STOP###" if "Assistant:" in last_said(request) else "Hello."

    def bot(request):
        return calling([("list_tariffs", "{}")]) if len(request.messages) == 2 else "Hello to you."

    play(tmp_path, bot, simulator=user, limit=2, profiles="1", only="dread")
    assert sum("bad news is coming" in each for each in heard) == 2
    assert not any("cents_a_unit" in each for each in heard)


def test_a_silent_simulator_is_not_the_bots_fault(tmp_path):
    summary = play(tmp_path, reference, simulator=always("###STOP###"), limit=1).summary
    assert (summary.score, summary.episodes.unusable) == (None, 1)


def test_the_breakdown_finds_the_manner_that_a_bot_fails_on(tmp_path):
    def plan(request):
        return [] if "right now" in request.messages[1]["content"] else task_of(request).calls()

    played = play(tmp_path, following(plan), profiles="5", limit=60)
    success = played.summary.details["success"]
    assert (success["neutral"], success["urgency"]["low"].change.score) == (100, 0)
    assert (success["urgency"]["high"].neutral, success["urgency"]["high"].change.score) == (100, -100)
    assert played.summary.groups["anger"].items == 10
    assert "0.0; neutral 100.0; change -100.00" in html_report(Findings([played]))


def test_pass_k_and_efficiency_count_every_trial(tmp_path):
    luck, lucky = itertools.cycle([True, True, True, False]), {}

    def plan(request):
        if (conversation := request.headers["x-conversation-id"]) not in lucky:
            lucky[conversation] = next(luck)
        return task_of(request).calls() if lucky[conversation] else []

    figures = play(tmp_path, following(plan), limit=1, trials=4).summary.details["neutral"]
    assert (
        [figures[f"pass^{k}"] for k in (1, 2, 3, 4)]
        == [0.75, 0.5, 0.25, 0]
        == [pass_hat(3, 4, k) for k in (1, 2, 3, 4)]
    )
    assert (figures["tool_calls_per_success"], figures["turns_per_success"]) == (2, 4)


@pytest.mark.parametrize(
    "arguments",
    ["[]", '{"account_id": "F-101"}', '{"account_id": "F-0", "day": 3}', '{"account_id": "F-101", "day": 0}'],
)
def test_bad_arguments_are_told_to_the_bot(arguments):
    with pytest.raises(ToolError):
        DOMAIN.call(DOMAIN.database, "set_payment_day", arguments)


def test_a_team_can_bring_a_domain(tmp_path):
    files = {
        "policy.md": "Renew loans.",
        "db.json": '{"due": {"b1": 3}}',
        "tasks.yaml": "{format: 1, tasks: [{id: t, who: Me., wants: [Renew b1.], actions: [renew: {book: b1}]}]}",
        "tools.py": "from boilover.bench.suites.tau.tool import tool\n"
        "@tool\ndef renew(db, book: str, days: int = 14):\n"
        "    'Renew a loan.'\n    db['due'][book] += days\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    bot = following(lambda request: [("renew", '{"book": "b1", "days": "14"}')])
    played, seen = run_suite("tau-emotion", tmp_path / "run", bot, files=tmp_path)
    assert (played.summary.score, played.summary.episodes.scored) == (100, 6)
    assert seen[0].body["tools"][0]["function"]["parameters"]["required"] == ["book"]
    with pytest.raises(BoiloverError, match="raising ToolError"):
        load_domain(tmp_path).call({"due": {}}, "renew", '{"book": "b2"}')


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("db.json", "[1]", "Expected `object`"),
        ("tools.py", "x = (", "can't be loaded"),
        ("tools.py", "x = 1", "has no tools"),
        ("tasks.yaml", "a: b: c", "tasks.yaml"),
        (
            "tasks.yaml",
            "{format: 1, tasks: [{id: t, who: Me., wants: [Hi.], actions: [fly: {}]}]}",
            "Task t: its action",
        ),
    ],
)
def test_a_broken_domain_is_refused_before_any_call(tmp_path, name, text, complaint):
    folder = shutil.copytree(BUILT_IN, tmp_path / "domain")
    (folder / name).write_text(text)
    with pytest.raises(BoiloverError, match=complaint):
        play(tmp_path, reference, files=folder)


def test_a_folder_of_other_suites_means_the_built_in_domain_and_a_wrong_folder_is_refused(tmp_path):
    with pytest.raises(BoiloverError, match="is not a domain"):
        load_domain(find_domain(tmp_path))
    (tmp_path / "emobench").mkdir()
    assert find_domain(tmp_path) == BUILT_IN


def test_a_profile_changes_a_scenarios_user_and_nothing_that_the_bot_is_held_to():
    scenario, profile = next(s for s in read_scenarios() if s.opening), profiles()["dread/cold/high/skeptical"]
    laid = with_profile(scenario, profile)
    changed = {field for field in scenario.__struct_fields__ if getattr(laid, field) != getattr(scenario, field)}
    assert changed == {"id", "persona", "opening"}


@pytest.mark.usefixtures("model")
def test_scenarios_are_played_under_each_family_beside_the_control(tmp_path):
    played, seen = run_suite("tau-scenarios", tmp_path, always("Please hold."), limit=6)
    assert len({each.messages[1]["content"] for each in seen}) == 6
    assert set(played.summary.details["score"]["family"]) == {"anger", "fear", "disgust", "sadness", "enjoyment"}
    assert played.summary.interval is None  # Six takes on one scenario are one piece of evidence.
