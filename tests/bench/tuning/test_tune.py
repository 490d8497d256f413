import json
import os
import subprocess
from itertools import groupby
from pathlib import Path

import pytest
from msgspec.structs import replace

from boilover.bench.runs.summary import load_run
from boilover.bench.scenarios.files import read_scenarios, write_scenarios
from boilover.bench.scenarios.scenario import Source
from boilover.bench.tuning.advantages import turn_advantages
from boilover.bench.tuning.recipe import Recipe
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import chat_server
from tests.support.needs import missing
from tests.support.processes import run


def moody_user(request):
    """Its feelings and the length of its answer hang on the reply, and it sometimes leaves early."""
    mood = len(request.messages[-1]["content"])
    reaction = {"anger_delta": mood % 9 - 4, "trust_delta": mood % 7 - 3, "reply": "No. " * (mood % 3) + "Go on."}
    return json.dumps(reaction | {"continue": "no" if mood % 5 == 0 else "yes"})


@pytest.fixture(scope="module")
def tuned(model, tmp_path_factory):
    if not (python := os.environ.get("BOILOVER_TRAIN_PYTHON")):
        missing("needs BOILOVER_TRAIN_PYTHON, a Python with the train extra")
    folder = tmp_path_factory.mktemp("tuning")
    write_scenarios(read_scenarios()[:6], folder / "scenarios.jsonl")
    flags = "--steps 2 --group 3 --scenarios-per-step 2 --rounds 3 --reply-tokens 6 --learning-rate 0.01"
    with chat_server(moody_user) as simulator:
        command = [python, Path(__file__).with_name("tiny_tuning.py"), folder, *flags.split()]
        command += ["--scenarios", "scenarios.jsonl", "--simulator", simulator.url]
        environment = os.environ | {"OMP_NUM_THREADS": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return folder / "out", json.loads((folder / "seen.json").read_text())


def stretches(row, values):
    """The row's values, cut where the speaker changes."""
    pairs = groupby(zip(row["mask"], values, strict=True), key=lambda pair: pair[0])
    return [(is_bot, [value for _, value in stretch]) for is_bot, stretch in pairs]


def test_only_the_bots_tokens_get_advantages_and_each_gets_its_turns(tuned):
    rows = tuned[1]["rows"]
    assert len(rows) == 12
    assert len({len(row["turn_rewards"][row["position"]]) for row in rows}) > 1
    for row in rows:
        by_turn = iter(turn_advantages(row["rewards"], row["turn_rewards"])[row["position"]])
        for is_bot, advantages in stretches(row, row["advantages"]):
            assert advantages == pytest.approx([next(by_turn) if is_bot else 0] * len(advantages), abs=1e-5)
        assert next(by_turn, None) is None


def test_the_mask_covers_the_bots_words_and_none_of_the_users(tuned):
    for row in tuned[1]["rows"]:
        for (is_bot, pieces), (role, said) in zip(stretches(row, row["pieces"]), row["said"], strict=False):
            assert role == ("assistant" if is_bot else "user")
            if not is_bot:
                assert "".join(pieces).endswith(f"<|im_start|>user\n{said}<|im_end|>\n<|im_start|>assistant\n")
            elif said.isascii():
                assert "".join(pieces).strip() == said


def test_the_loss_pushes_the_bots_tokens_by_their_advantage_and_no_others(tuned):
    for step in (tuned[1]["rows"][:6], tuned[1]["rows"][6:]):
        tokens = sum(sum(row["mask"]) for row in step)
        assert any(any(row["gradient"]) for row in step)
        for row in step:
            assert row["gradient"] == pytest.approx([-each / tokens for each in row["advantages"]], abs=1e-6)


def test_tokens_were_sampled_with_the_chances_that_the_trainer_sees(tuned):
    for row in tuned[1]["rows"]:
        seen = [logprob * is_bot for logprob, is_bot in zip(row["logprobs"], row["mask"], strict=True)]
        assert row["sampled_logprobs"] == pytest.approx(seen, abs=1e-3)


def test_the_adapter_loads_and_is_judged_on_scenarios_that_it_never_saw(tuned):
    out, seen = tuned
    record, after = json.loads((out / "tuning.json").read_text()), load_run(out / "after")
    assert seen["shift"] > 0.01
    assert (len(record["trained_on"]), len(after.items), len(record["step_rewards"])) == (4, 2, 2)
    assert not {item.id for item in after.items} & set(record["trained_on"])
    assert record["change"]["score"] == pytest.approx(after.summary.score - record["before"]["score"], abs=1e-3)


def test_a_time_limit_ends_training_and_the_result_is_still_judged(tuned):
    record = json.loads((tuned[0].with_name("hurried") / "tuning.json").read_text())
    assert (record["recipe"]["steps"], len(record["step_rewards"])) == (50, 1)
    assert record["terms"]["simulator"].startswith("local")
    assert record["after"]["interval"]


def test_scenarios_from_one_conversation_stay_on_one_side_for_any_seed():
    scenarios = [replace(each, source=Source(f"c{n // 4}")) for n, each in enumerate(read_scenarios()[:40])]
    training, held_out = Recipe().split(scenarios)
    assert len(held_out) == 8
    assert not {each.source for each in training} & {each.source for each in held_out}
    assert Recipe(seed=5).split(scenarios[::-1])[1] == held_out[::-1]
    with pytest.raises(BoiloverError, match="0 are left to train on"):
        Recipe().split(scenarios[:8])


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [(["--out", "new", "--group", "1"], "--group must be from 2"), (["--out", "."], "not empty")],
)
def test_bad_flags_are_refused_before_anything_loads(tmp_path, flags, complaint):
    (tmp_path / "kept.txt").touch()
    done = run("bench", "tune", *flags, cwd=tmp_path)
    assert done.returncode == 2
    assert complaint in done.stderr
