import json

import pytest

from boilover.bench.scenarios.files import read_scenarios
from boilover.core.settings import StoreSettings
from boilover.store.bench_runs import newest_runs
from boilover.store.database import open_database
from tests.bench import reference_bots
from tests.bench.chat_server import chat_server
from tests.bench.playing import order_of, run_of
from tests.support.processes import free_port, run


def test_logged_chats_become_a_benchmark_that_tells_two_bots_apart(shared, model, tmp_path):
    def boilover(*arguments, code=0):
        done = run(*arguments, cwd=tmp_path)
        assert done.returncode == code, done.stderr
        return done.stdout

    chats = (shared / "data/maia/dev.jsonl").read_text().splitlines(keepends=True)[:16]
    (tmp_path / "chats.jsonl").write_text("".join(chats))
    boilover("import", "chats.jsonl")
    boilover("replay", "--out", "stored.yaml", "--limit", 6)
    scenarios = read_scenarios(tmp_path / "stored.yaml")
    assert len(scenarios) == 6
    assert {each.source.conversation for each in scenarios} <= {json.loads(chat)["id"] for chat in chats}
    for name in ("attentive", "dismissive"):
        with chat_server(getattr(reference_bots, name)) as bot:
            boilover(
                "bench", "run", "--bot", bot.url, "--bot-version", name, "--scenarios", "stored.yaml", "--out", name
            )
    reports = ["--html", "out/report.html", "--markdown", "out/comment.md", "--junit", "out/junit.xml", "--json"]
    assert json.loads(boilover("bench", "gate", "attentive", "dismissive", *reports, code=1))["verdict"] == "fail"
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["comment.md", "junit.xml", "report.html"]
    assert "From conversation" in (tmp_path / "out/report.html").read_text()

    boilover("bench", "store", "attentive")
    with open_database(StoreSettings(data=tmp_path / "boilover-data")) as database:
        newer, older = newest_runs(database)
        assert newest_runs(database, version="attentive") == [older]
    assert older.score == json.loads((tmp_path / "attentive/summary.json").read_text())["score"] > newer.score
    assert older.basis == newer.basis


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    run_of(folder / "steady", lambda request: "worth 0")
    run_of(folder / "noisy", lambda request: f"worth {9 if order_of(request) % 2 else -9}")
    run_of(folder / "better", lambda request: "worth 3")
    return folder


@pytest.mark.parametrize(("arguments", "code"), [("better", 0), ("noisy", 3), ("better --floor repair=50", 1)])
def test_the_gates_verdict_is_its_exit_code(runs, arguments, code):
    assert run("bench", "gate", "steady", *arguments.split(), cwd=runs).returncode == code


def test_a_run_is_scored_again_after_its_servers_have_gone(runs):
    summary = (runs / "better/summary.json").read_text()
    (runs / "better/summary.json").unlink()
    assert "30.00" in run("bench", "score", "better", cwd=runs).stdout
    assert (runs / "better/summary.json").read_text() == summary


def test_several_runs_are_each_compared_with_the_first(runs):
    compared = json.loads(run("bench", "compare", "steady", "better", "noisy", "--json", cwd=runs).stdout)
    assert [each["difference"]["score"] for each in compared["comparisons"]] == [30, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bench gate steady nowhere", "nowhere is not a run"),
        ("bench gate steady better --floor repair=high", "is not a number"),
        ("bench run --bot URL --out new --suite nope", "no suite named 'nope'"),
        ("bench run --bot URL --out new --scenarios nope.yaml", "nope.yaml: No such file"),
        ("bench run --bot URL --out new --simulator URL --judge URL --limit 2 --retries 0", "can't be reached"),
        ("replay --out new.yaml", "no stored conversations"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(runs, arguments, message):
    done = run(*arguments.replace("URL", f"http://127.0.0.1:{free_port()}/v1").split(), cwd=runs)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert message in done.stderr
