import pytest

from boilover.bench.runs.plan import episode_seed
from boilover.bench.scenarios.files import read_scenarios
from boilover.bench.tuning.environment import Environment, Simulator, step_together
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import Seen, chat_server
from tests.bench.reference_bots import attentive
from tests.bench.suites.running import run_suite

pytestmark = pytest.mark.usefixtures("model")


def test_stepping_gives_the_transcript_and_the_score_of_bench_run(tmp_path):
    played, _ = run_suite("scenarios", tmp_path, attentive, limit=4)
    scenarios = {each.id: each for each in read_scenarios()}
    with Simulator() as simulator:
        environment = Environment(simulator)
        for episode in played.episodes:
            messages, done = environment.reset(scenarios[episode.item.id], episode_seed(0, episode.item.id, 0)), False
            while not done:
                messages, _, reward, done, _ = environment.step(attentive(Seen("", {}, {"messages": messages})))
            assert environment.play().transcript == episode.play.transcript
            assert 100 * reward == pytest.approx(episode.mark.score)
        with pytest.raises(BoiloverError, match="reset"):
            environment.step("One more thing.")
    assert simulator.terms == played.manifest.terms


def test_a_language_model_can_play_the_users_and_its_failures_are_marked():
    def user(request):
        return (
            "?"
            if "gibberish" in request.messages[-1]["content"]
            else '{"anger_delta": -30, "trust_delta": 4, "reply": "Ok"}'
        )

    scenario = next(each for each in read_scenarios() if each.dimension == "repair")
    with chat_server(user) as served, Simulator(served.url) as simulator:
        environments = [Environment(simulator, rounds=2) for _ in range(2)]
        for each in environments:
            each.reset(scenario)
        good, spoiled = step_together(environments, ["Sorry.", "gibberish"])
        assert (good.turn_reward, good.done, good.messages[-1]["content"]) == (0.07, False, "Ok")
        assert spoiled.done
        assert "no usable reply" in spoiled.unusable
        assert environments[0].step("Fixed.").done
