import json
import subprocess
import threading

import pytest

from boilover.bench.runs.folder import RunFolder
from boilover.bench.runs.summary import load_run
from boilover.core.errors import BoiloverError, UnavailableError
from tests.bench.chat_server import Raw
from tests.bench.playing import flags, obedient, order_of, play, run_of, scenario_file, served
from tests.support.processes import COMMAND, eventually, run


def test_a_finished_run_has_a_summary_with_score_interval_dimensions_and_tokens(tmp_path):
    run_of(tmp_path / "run", lambda request: f"worth {order_of(request) % 4}", count=8)
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    assert summary["score"] == 15
    assert 0 < summary["interval"][0] < 15 < summary["interval"][1] < 30
    assert summary["dimensions"] == {"support": 0, "defense": 10, "repair": 20, "rapport": 30}
    assert summary["usage"]["bot"] == {"calls": 8, "input_tokens": 80, "output_tokens": 24}
    assert summary["terms"]["simulator"] == "scripted"


def test_the_bot_sees_no_hidden_field(tmp_path):
    with served(lambda request: "worth 1") as (bot, simulator):
        play(tmp_path / "run", scenario_file(tmp_path, 2), bot.url, simulator.url)
    assert "SECRET" not in json.dumps([[seen.body, seen.headers] for seen in bot.seen])
    assert "SECRET NEED" in json.dumps([seen.body for seen in simulator.seen])


def test_a_limit_covers_every_dimension_and_ignores_the_seed(tmp_path):
    first, second = (run_of(tmp_path / f"{seed}", lambda request: "worth 1", limit=4, seed=seed) for seed in (1, 2))
    assert None not in first.summary.dimensions.values()
    assert first.manifest.digest == second.manifest.digest


def test_trials_of_one_scenario_count_as_one_in_the_interval(tmp_path):
    once, often = (run_of(tmp_path / f"{n}", lambda request: f"worth {order_of(request)}", 6, trials=n) for n in (1, 3))
    assert often.summary.episodes.scored == 18
    assert often.summary.interval == once.summary.interval


def test_an_endpoint_that_dies_loses_no_finished_episode(tmp_path):
    scenarios, out, healthy = scenario_file(tmp_path, 12), tmp_path / "run", False
    with served(lambda request: "worth 5" if healthy or order_of(request) < 4 else None) as (bot, simulator):
        with pytest.raises(UnavailableError, match="same command again"):
            play(out, scenarios, bot.url, simulator.url, concurrency=1)
        assert load_run(out).summary.episodes.scored == 4
        assert not (out / "summary.json").exists()
        healthy = True
        bot.seen.clear()
        summary = play(out, scenarios, bot.url, simulator.url).summary
    assert sorted(map(order_of, bot.seen)) == list(range(4, 12))
    assert (summary.score, summary.episodes.scored, summary.episodes.unreachable) == (50, 12, 0)


def test_rate_limits_and_unusable_simulators_are_counted_apart_but_a_failing_bot_is_scored(tmp_path):
    answers = {1: Raw({}, 429), 2: Raw({}, 500), 3: ""}

    def simulator(request):
        return "As an AI, I'd rather not." if "Order 4." in request.messages[1]["content"] else obedient(request)

    summary = run_of(tmp_path / "run", lambda r: answers.get(order_of(r), "worth 10"), 8, simulator).summary
    counts = summary.episodes
    assert (counts.scored, counts.unreachable, counts.unusable, counts.bot_failed) == (6, 1, 1, 2)
    assert summary.score == pytest.approx((4 * 100 - 2 * 100) / 6, abs=0.001)


def test_a_killed_run_goes_on_from_its_last_whole_episode(tmp_path):
    scenarios, out, killed = scenario_file(tmp_path, 8), tmp_path / "run", threading.Event()

    def stalling(request):
        if order_of(request) >= 3:
            killed.wait(120)
        return "worth 5"

    with served(stalling) as (bot, simulator):
        arguments = ["bench", "run", *flags(bot.url, simulator.url), "--scenarios", str(scenarios), "--out", str(out)]
        with subprocess.Popen([*COMMAND, *arguments], cwd=tmp_path) as process:
            try:
                eventually(lambda: (out / "manifest.json").exists() and len(RunFolder(out).records()) == 3)
                with pytest.raises(BoiloverError, match="Another run"):
                    play(out, scenarios, bot.url, simulator.url)
            finally:
                process.kill()
        killed.set()
        with (out / "episodes.jsonl").open("ab") as episodes:
            episodes.write(b'{"item":"s3","tri')
        assert run(*arguments, cwd=tmp_path).returncode == 0
    assert sorted(record.item for record in RunFolder(out).records()) == [f"s{n}" for n in range(8)]
    assert json.loads((out / "summary.json").read_text())["score"] == 50


def test_another_run_is_not_mixed_into_a_folder(tmp_path):
    scenarios = scenario_file(tmp_path, 2)
    with served(lambda request: "worth 1") as (bot, simulator):
        play(tmp_path / "run", scenarios, bot.url, simulator.url)
        with pytest.raises(BoiloverError, match=r"another run: the seed differs \(0 and 1\)"):
            play(tmp_path / "run", scenarios, bot.url, simulator.url, seed=1)


def test_no_key_reaches_the_run_folder(tmp_path, monkeypatch):
    for role in ("BOT", "SIMULATOR", "JUDGE"):
        monkeypatch.setenv(f"BOILOVER_{role}_API_KEY", f"hush-hush-{role}")
    with served(lambda request: Raw(request.headers, 500)) as (bot, simulator):
        play(tmp_path / "run", scenario_file(tmp_path, 2), f"{bot.url}?key=hush-hush-URL", simulator.url)
    assert "hush-hush-BOT" in bot.seen[0].headers["authorization"]
    assert not any("hush-hush" in file.read_text() for file in (tmp_path / "run").iterdir())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("manifest.json", '"format": 1', '"format": 2', "newer Boilover"),
        ("items.jsonl", "Order 1", "Order 9", "was changed"),
        ("episodes.jsonl", '"trial"', "trial", "line 1 is damaged"),
        ("episodes.jsonl", '"rounds"', '"bouts"', "damaged episode"),
    ],
)
def test_a_damaged_run_is_refused_with_the_cause(tmp_path, file, old, new, message):
    path = run_of(tmp_path / "run", lambda request: "worth 1", 2).path / file
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BoiloverError, match=message):
        load_run(path.parent)
