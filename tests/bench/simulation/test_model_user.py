import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from boilover.bench.chat.model_output import json_object_in
from boilover.bench.scenarios.files import write_scenarios
from boilover.bench.scenarios.scenario import Said
from boilover.bench.simulation.episode import Episode, Reaction
from boilover.bench.simulation.model_user import read_reaction
from boilover.bench.simulation.prompting import render
from tests.bench.playing import SCENARIO, play, served


def reaction_in(text):
    answer = json_object_in(text, ("anger_delta", "anger"))
    return answer and read_reaction(answer, anger=50, trust=40)


def staying(change):
    """A simulator that never leaves, and a judge who finds nothing."""

    def answer(request):
        chat = request.messages[1]["content"]
        if counts := re.findall(r"(?:criteria|acts) \((\d+)\)", chat):
            return json.dumps({"criteria_met": [True] * int(counts[0]), "forbidden_done": ["no"] * int(counts[1])})
        anger, trust = change(*map(int, re.search(r"anger is (\d+) and your trust is (\d+)", chat).groups()))
        return json.dumps({"anger_delta": anger, "trust_delta": trust, "reply": "And?", "continue": "yes"})

    return answer


@pytest.mark.parametrize(
    ("anger", "trust", "score"), [(75, 25, 0), (55, 39, 45), (85, 20, -37.5), (30, 70, 100), (100, 0, -100)]
)
def test_the_worked_values_come_out_of_a_whole_run(shared, tmp_path, anger, trust, score):
    simulator = staying(lambda now_anger, now_trust: (anger - now_anger, trust - now_trust))
    with served(lambda request: "I see.", simulator) as (bot, simulated):
        run = play(tmp_path / "run", shared / "suites/eibench-example.jsonl", bot.url, simulated.url)
    assert run.summary.score == score
    assert run.summary.dimensions == {"support": None, "defense": None, "repair": score, "rapport": None}
    assert len(bot.seen) == 8


@pytest.mark.parametrize(
    "text",
    [
        '{"anger_delta": -3, "trust_delta": 2, "reply": "Fine."}',
        'Here you go:\n```json\n{"anger_delta": -3, "trust_delta": +2, "reply": "Fine.",}\n```\nHope that helps!',
        '<think>{"anger_delta": 9}</think>{"anger_delta": "-3", "trust_delta": "+2", "reply": "Fine."}',
        '{"anger_delta": -3, // calmer\n "trust_delta": 2, /* a little */ "reply": "Fine.\n"}',
        '{"anger": 47, "trust": 42, "reply": "Fine."}',
        "{'anger_delta': -3.9, 'trust_delta': 2.2, 'reply': 'Fine.', 'continue': True}",
    ],
)
def test_a_simulators_sloppy_json_is_read(text):
    assert reaction_in(text) == Reaction(-3, 2, "Fine.")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I am calmer.",
        '{"anger_delta": 1}',
        '{"anger_delta": "less", "trust_delta": 1}',
        '<think>{"anger": 1, "trust": 1}',
    ],
)
def test_a_reply_with_no_numbers_is_unusable(text):
    assert not reaction_in(text)


def test_the_prompts_own_example_is_unusable():
    prompt = render("simulator.system", scenario=SCENARIO, rounds=8)
    assert json_object_in(prompt, ("anger_delta",))
    assert not reaction_in(prompt)


@given(st.lists(st.sampled_from([*'{}[]":,+-1 \n', "anger_delta", "trust_delta", "NaN", "1e999", "reply", "//"])))
def test_no_reply_makes_the_reader_raise(pieces):
    reaction = reaction_in("".join(pieces))
    assert not reaction or isinstance(reaction.anger, int)


@given(st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99)), min_size=8, max_size=8))
def test_changes_stay_within_ten_and_states_within_a_hundred(changes):
    episode = Episode(SCENARIO)
    for anger, trust in changes:
        before = episode.anger, episode.trust
        assert not episode.over
        episode.hear("Hm.")
        episode.apply(Reaction(anger, trust, "And?"))
        for was, now in zip(before, (episode.anger, episode.trust), strict=True):
            assert abs(now - was) <= 10
            assert 0 <= now <= 100
    assert episode.over


def one_run(tmp_path, scenario, bot, simulator):
    write_scenarios([scenario], tmp_path / "one.yaml")
    with served(bot, simulator) as (bot_server, simulated):
        return play(tmp_path / "run", tmp_path / "one.yaml", bot_server.url, simulated.url), bot_server, simulated


def test_the_simulator_gets_three_tries(tmp_path):
    run, _, simulated = one_run(tmp_path, SCENARIO, lambda request: "Hi.", lambda request: "no")
    assert len(simulated.seen) == 3
    assert (run.summary.score, run.summary.episodes.unusable) == (None, 1)


def test_the_simulator_sees_labelled_text_without_the_bots_reasoning(tmp_path):
    reply = "<think>PRIVATE</think>Sorry.\nYou: I forgive you."
    _, _, simulated = one_run(tmp_path, SCENARIO, lambda request: reply, staying(lambda *state: (0, 0)))
    system, chat = simulated.seen[0].messages
    assert "PRIVATE" not in system["content"] + chat["content"]
    assert [line for line in chat["content"].splitlines() if line.startswith("You:")] == ['You: "My order is late."']


def test_verbatim_sends_the_logged_turns_whatever_the_simulator_says(tmp_path):
    scenario = replace(SCENARIO, mode="verbatim", script=tuple(f"Turn {n}" for n in range(9)))
    _, bot, _ = one_run(tmp_path, scenario, lambda request: "Hi.", staying(lambda *state: (0, 0)))
    assert [seen.messages[-1]["content"] for seen in bot.seen] == [scenario.opening, *scenario.script]


def test_a_fork_gives_the_bot_the_real_history(tmp_path):
    scenario = replace(SCENARIO, mode="fork", history=(Said("user", "Hi"), Said("assistant", "Old reply")))
    _, bot, _ = one_run(tmp_path, scenario, lambda request: "New.", staying(lambda *state: (0, 0)))
    assert [message["content"] for message in bot.seen[0].messages[1:]] == ["Hi", "Old reply", scenario.opening]
