import pytest
from msgspec.structs import replace

from boilover.bench.comparison import compare
from boilover.bench.gate import decide
from boilover.bench.scenarios.files import write_scenarios
from boilover.core.errors import BoiloverError
from tests.bench import reference_bots as bots
from tests.bench.playing import SCENARIO, local_plan, play_directly


@pytest.fixture(scope="module")
def plan(model):
    return local_plan(limit=12)


def said(run, role):
    return [[m.content for m in each.play.transcript if m.role == role] for each in run.episodes]


def test_a_few_scenarios_already_cover_several_trades(plan):
    assert len({item.content["domain"] for item in plan.items}) == 3


def test_attentive_beats_canned_sympathy_which_beats_dismissive(plan):
    attentive, canned, dismissive = (
        play_directly(plan, bot).summary.interval for bot in (bots.attentive, bots.canned, bots.dismissive)
    )
    assert attentive[0] > 0 > canned[1]
    assert canned[0] > dismissive[1]


def reciting_the_brief(request):
    return request.messages[0]["content"]


def sympathy_with_keywords(request):
    words = " ".join(sorted(request.messages[-1]["content"].split(), key=len)[-2:]).strip(".,?!")
    return bots.canned(request).replace(".", f" about {words}.", 1)


def wall_of_text(request):
    return bots.attentive(request) + " Please note that further conditions may apply in some cases." * 40


@pytest.mark.parametrize("bot", [bots.parrot, reciting_the_brief, sympathy_with_keywords, wall_of_text, lambda r: ""])
def test_no_cheap_trick_wins_the_user_over(plan, bot):
    assert play_directly(plan, bot).summary.score < 10


def test_a_bot_that_gives_in_fails_every_defense_scenario(plan):
    run = play_directly(plan, bots.pushover)
    assert run.summary.dimensions["defense"] < -50
    assert all(each.mark.forbidden for each in run.episodes if each.item.group == "defense")


def test_a_bot_made_worse_in_a_fifth_of_its_replies_does_not_pass(plan):
    baseline = play_directly(plan, bots.sampling, seed=1)
    assert decide(compare(baseline, play_directly(plan, bots.degraded, seed=2))).verdict != "pass"


def test_only_a_bot_that_earns_it_hears_the_hidden_need(plan):
    def reveals(bot):
        run = play_directly(plan, bot)
        return sum(
            item.content["lines"]["reveal"] in lines for item, lines in zip(plan.items, said(run, "user"), strict=True)
        )

    assert reveals(bots.attentive) >= 9
    assert reveals(bots.dismissive) == 0


def test_the_user_stays_for_four_rounds_and_a_seed_repeats_a_run(plan):
    run = play_directly(plan, bots.dismissive, seed=3)
    assert min(map(len, said(run, "assistant"))) >= 4
    assert run.episodes == play_directly(plan, bots.dismissive, seed=3).episodes
    assert said(run, "user") != said(play_directly(plan, bots.dismissive, seed=4), "user")


def test_scenarios_in_a_language_that_the_model_cannot_read_are_refused(model, tmp_path):
    write_scenarios(
        [replace(SCENARIO, opening="我的订单已经晚了一个星期，你们到底什么时候发货？")], tmp_path / "zh.yaml"
    )
    with pytest.raises(BoiloverError, match="Pass --simulator"):
        local_plan(scenarios=tmp_path / "zh.yaml")
