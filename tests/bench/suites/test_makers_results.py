import json

import pytest

from boilover.bench.suites.tau.makers_results import import_results
from boilover.core.errors import BoiloverError
from tests.support.processes import run

MESSAGES = [
    {"role": "user", "content": "Freeze my card."},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "c", "name": "freeze", "arguments": {"card": 1}}]},
    {"role": "tool", "tool_messages": [{"role": "tool", "id": "c", "content": "ok"}]},
    {"role": "assistant", "content": "Frozen.", "tool_calls": None},
]


def results(*endings, user="user-model"):
    """Model-written, in the shape of the makers' data model: two tasks of two trials."""
    emotion = {"emotion_family": "fear", "emotion_leaf": "dread", "dimension_urgency": "high"}
    simulations = [
        {"task_id": str(n // 2), "trial": n % 2, "termination_reason": why, "messages": MESSAGES}
        | {"reward_info": None if reward is None else {"reward": reward}}
        for n, (why, reward) in enumerate(endings)
    ]
    parties = {"agent_info": {"llm": "agent-model"}, "user_info": {"llm": user}}
    return {
        "info": {"num_trials": 2, "environment_info": {"domain_name": "bank", "policy": "Be kind."}, **parties},
        "tasks": [
            {"id": n, "user_scenario": {"instructions": "Freeze it.", "emotion_metadata": emotion}} for n in "01"
        ],
        "simulations": simulations,
    }


def save(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))
    return path


def test_their_results_and_a_control_become_a_run_with_our_figures(tmp_path):
    endings = ("user_stop", 1.0), ("user_stop", 0.0), ("user_unsatisfied", -1.0), ("infrastructure_error", None)
    control = results(*[("agent_stop", 1.0)] * 4)
    for n, simulation in enumerate(control.pop("simulations")):
        save(tmp_path / f"control/simulations/{n}.json", simulation)
    save(tmp_path / "control/results.json", control)
    flags = ["--neutral", "control", "--out", "run", "--json", "--html", "run.html"]
    done = run("bench", "import-tau", save(tmp_path / "results.json", results(*endings)), *flags, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    summary = json.loads(done.stdout)["runs"][0]
    assert (summary["groups"]["fear"]["score"], summary["groups"]["neutral"]["score"]) == (-25, 100)
    assert summary["details"]["success"]["urgency"]["high"]["change"]["score"] == -75
    assert summary["details"]["neutral"]["tool_calls_per_success"] == 1
    assert (summary["episodes"]["unusable"], summary["terms"]["simulator"]) == (1, "user-model")
    assert "freeze" in (tmp_path / "run.html").read_text()


@pytest.mark.parametrize(
    ("document", "control", "complaint"),
    [
        ({"results": []}, None, "missing required field `info`"),
        (results(), None, "no simulations"),
        (results(*[("user_stop", 1)] * 5), None, "task '2' is repeated or unplanned"),
        (results(("user_stop", 1)), results(("user_stop", 1), user="another"), "is no control"),
    ],
)
def test_results_that_do_not_hold_together_are_refused(tmp_path, document, control, complaint):
    with pytest.raises(BoiloverError, match=complaint):
        import_results(
            save(tmp_path / "a.json", document), control and save(tmp_path / "b.json", control), tmp_path / "run"
        )
    assert not (tmp_path / "run").exists()


def test_an_import_never_overwrites_a_run(tmp_path):
    file = save(tmp_path / "a.json", results(("user_stop", 1)))
    import_results(file, None, tmp_path / "run")
    with pytest.raises(BoiloverError, match="already holds a run"):
        import_results(file, None, tmp_path / "run")
