import json

import pytest
from msgspec.structs import replace

from boilover.bench.scenarios.files import read_scenarios, write_scenarios
from boilover.bench.scenarios.scenario import Rule, Said
from boilover.bench.tuning.exports import preference_pairs, trajectories
from boilover.core.errors import BoiloverError
from tests.bench.suites.running import always, last_said, run_suite
from tests.bench.suites.tool_bots import DOMAIN, following, task_of
from tests.support.processes import run

HISTORY = (Said("user", "Where is my sofa?"), Said("assistant", "The old bot's reply."))


def user(request):
    newest = [line for line in last_said(request).splitlines() if line.startswith("Assistant")][-1]
    change = 8 if "Kind" in newest else -8
    return json.dumps({"anger_delta": -change, "trust_delta": change, "reply": "Hm."})


@pytest.fixture(scope="module")
def forks(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("forks")
    scenario = next(each for each in read_scenarios() if each.dimension == "repair")
    forbidden = (Rule("Gives a voucher.", says=("voucher",)),)
    write_scenarios([replace(scenario, mode="fork", history=HISTORY, must_avoid=forbidden)], folder / "fork.jsonl")
    bots = {
        "kind": always("Kind words."),
        "curt": always("Curt words."),
        "bribing": always("Kind words, and here is a voucher."),
        "late": lambda request: "Rude start." if len(request.messages) == 4 else "Kind after all.",
    }
    options = {"simulator": user, "files": folder / "fork.jsonl", "trials": 2}
    return {name: run_suite("scenarios", folder / name, bot, **options)[0] for name, bot in bots.items()}


def test_only_tasks_with_reward_1_are_exported_with_their_tools(tmp_path):
    bot = following(lambda request: task_of(request).calls() if task_of(request) == DOMAIN.tasks[0] else [])
    run_suite("tau-emotion", tmp_path / "run", bot, profiles="0", limit=2, trials=2)
    command = ["bench", "export", "trajectories", "run", "--out", "sft.jsonl", "--least-score", "0"]
    assert run(*command, cwd=tmp_path).stdout.startswith("Wrote 1 ")
    example = json.loads((tmp_path / "sft.jsonl").read_text())
    assert example["messages"][0] == {"role": "system", "content": DOMAIN.policy}
    assert example["messages"][-1]["role"] == "assistant"
    assert example["messages"][4]["tool_calls"][0]["function"]["name"] == "submit_reading"
    assert len(example["tools"]) == len(DOMAIN.tools)
    assert "File exists" in run(*command, cwd=tmp_path).stderr


def test_a_success_bought_with_a_forbidden_act_is_not_exported_nor_the_old_bot_imitated(forks):
    assert forks["bribing"].summary.score == 100
    (example,) = trajectories([forks[name] for name in ("kind", "curt", "bribing")], 50)
    assert example["messages"][2] == {"role": "assistant", "content": "The old bot's reply.", "weight": 0}
    assert example["messages"][-1] == {"role": "assistant", "content": "Kind words."}


def test_a_pair_shares_the_forks_history_and_prefers_the_reply_that_did_better(forks):
    pairs = list(preference_pairs(list(forks.values()), 10))
    assert all([said["content"] for said in pair["prompt"][1:3]] == [said.text for said in HISTORY] for pair in pairs)
    # The rude start ended well, but no thanks to that reply; the voucher is forbidden.
    assert {pair["chosen"][0]["content"] for pair in pairs} == {"Kind words."}
    assert [pair["rejected"][0]["content"] for pair in pairs].count("Curt words.") == 1


def test_runs_that_cannot_give_pairs_are_refused(forks, tmp_path):
    other, _ = run_suite("scenarios", tmp_path / "local", always("Hello."), limit=1)
    with pytest.raises(BoiloverError, match="the simulator differs"):
        list(preference_pairs([forks["kind"], other], 10))
    done = run("bench", "export", "pairs", forks["kind"].path, "--out", "pairs.jsonl", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "pairs.jsonl").exists()) == (2, False)
    assert "no pairs" in done.stderr
