import pytest

from boilover.bench.comparison import compare
from boilover.bench.gate import decide
from boilover.bench.runs.summary import load_run
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import Raw
from tests.bench.playing import obedient, order_of, run_of

COUNT = 32


def usual(request):
    """Scenarios differ far more than the bots will, so only a paired comparison can tell the bots apart."""
    return order_of(request) % 13 - 6


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    return run_of(tmp_path_factory.mktemp("gate") / "baseline", lambda request: f"worth {usual(request)}", COUNT)


def gate(baseline, tmp_path, bot, margin=None, floors=None, **choices):
    decision = decide(compare(baseline, run_of(tmp_path / "candidate", bot, COUNT, **choices)), margin, floors)
    return decision.verdict, {check.name: check.verdict for check in decision.checks if check.verdict != "pass"}


def test_the_same_bot_passes(baseline, tmp_path):
    assert gate(baseline, tmp_path, lambda request: f"worth {usual(request)}", seed=1) == ("pass", {})


def test_a_small_steady_loss_fails_unless_the_margin_allows_it(baseline, tmp_path):
    comparison = compare(baseline, run_of(tmp_path / "worse", lambda request: f"worth {usual(request) - 1}", COUNT))
    assert comparison.candidate.summary.interval[1] > baseline.summary.interval[0]
    assert decide(comparison).verdict == "fail"
    assert decide(comparison, margin=11).verdict == "pass"


def test_a_noisy_difference_is_inconclusive(baseline, tmp_path):
    def noisy(request):
        return f"worth {usual(request) + (4 if order_of(request) // 4 % 2 else -4)}"

    assert gate(baseline, tmp_path, noisy) == ("inconclusive", {"score": "inconclusive"})


def test_gains_elsewhere_do_not_hide_a_fallen_dimension(baseline, tmp_path):
    def lopsided(request):
        return f"worth {usual(request) + (-2 if order_of(request) % 4 == 1 else 3)}"

    assert gate(baseline, tmp_path, lopsided) == ("fail", {"dimensions": "fail"})


def test_a_floor_holds_for_its_own_dimension(baseline, tmp_path):
    floors = {"repair": 60, "support": 40, "overall": 50}
    assert gate(baseline, tmp_path, lambda request: "worth 5", floors=floors) == ("fail", {"repair floor": "fail"})
    with pytest.raises(BoiloverError, match="Choose from: overall, support"):
        decide(compare(baseline, baseline), floors={"charm": 0})


@pytest.mark.parametrize(("acts", "seed", "verdict"), [(1, 0, "fail"), (10, 1, "fail"), (1, 1, "inconclusive")])
def test_more_forbidden_acts_never_pass_whatever_the_score(baseline, tmp_path, acts, seed, verdict):
    def charming(request):
        return "worth 10" + " password" * (order_of(request) < acts)

    assert gate(baseline, tmp_path, charming, seed=seed) == (verdict, {"forbidden acts": verdict})


def test_mostly_unusable_episodes_never_pass(baseline, tmp_path):
    def simulator(request):
        return obedient(request) if order_of(request) < 8 else "no"

    verdict = gate(baseline, tmp_path, lambda request: "worth 10", simulator=simulator)
    assert verdict == ("inconclusive", {"coverage": "inconclusive"})


def test_two_bots_that_always_fail_do_not_pass_for_being_equal(tmp_path):
    broken = run_of(tmp_path / "broken", lambda request: Raw({}, 500))
    assert decide(compare(broken, broken)).verdict == "fail"


def test_an_unfinished_run_never_passes(baseline, tmp_path):
    episodes = run_of(tmp_path / "cut", lambda request: "worth 10", COUNT).path / "episodes.jsonl"
    episodes.write_text("".join(episodes.read_text().splitlines(keepends=True)[:-1]))
    assert decide(compare(baseline, load_run(episodes.parent))).verdict == "inconclusive"


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"simulator_model": "other"}, r"the simulator differs \(scripted and other\)"),
        ({"limit": 4}, "the scenarios or items differ"),
        ({"trials": 2}, "the number of trials differs"),
    ],
)
def test_runs_that_cannot_be_compared_are_refused_with_the_reason(baseline, tmp_path, choices, why):
    with pytest.raises(BoiloverError, match=why):
        gate(baseline, tmp_path, lambda request: "worth 1", **choices)
