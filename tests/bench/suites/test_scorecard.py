import json

import pytest

from boilover.bench.runs.summary import load_run
from boilover.bench.suites.scorecard import Scorecard
from boilover.core.errors import BoiloverError
from tests.bench.suites.running import always, run_suite
from tests.support.processes import run


@pytest.fixture(scope="module")
def runs(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    for n, (suite, name, letter, settings) in enumerate(
        [
            ("emobench", "old", "A", {"task": "EA"}),
            ("emobench", "new | <b>", "C", {"task": "EA"}),
            ("emobench", "old", "A", {"task": "EU"}),
            ("eqbench2", "old", "A", {}),
        ]
    ):
        bot = always(json.dumps({"answer": letter}))
        run_suite(suite, folder / str(n), bot, name=name, files=shared / "suites", limit=6, **settings)
    return folder


def test_bots_are_columns_and_only_like_runs_share_a_row(runs, tmp_path):
    done = run("bench", "scorecard", runs, runs / "0", "--json", "--markdown", "card.md", cwd=tmp_path)
    card = json.loads(done.stdout)
    assert [(row["name"], list(row["bots"])) for row in card["rows"]] == [
        ("emobench (1)", ["old", "new | <b>"]),
        ("emobench (2)", ["old"]),
        ("eqbench2", ["old"]),
    ]
    assert card["rows"][0]["bots"]["old"]["score"] == load_run(runs / "0").summary.score
    assert all(row["best_constant"] for row in card["rows"])
    page = (tmp_path / "card.md").read_text()
    assert "not run" in page
    assert "only 0 of 6 episodes were scored" in page
    assert "<b>" not in page


def test_two_runs_for_one_cell_are_refused(runs):
    with pytest.raises(BoiloverError, match="--bot-name"):
        Scorecard([load_run(runs / "0"), load_run(runs / "0")]).tables()
